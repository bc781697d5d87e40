package netplay

import (
	"slices"
	"time"

	"farshore/netplay/wire"
)

const (
	// maxFetchedBytes bounds the models that are kept after they have come. Those wanted least lately go first.
	maxFetchedBytes = 32 << 20
	// maxFetches bounds how many are remembered at all.
	maxFetches = 256

	// The wait before asking again for a model that the hub lacks, as while its wearer sends it, doubles between these.
	firstRetry, lastRetry = time.Second / 2, 16 * time.Second
)

// models is the player's own model, and those of others.
type models struct {
	own     *wire.Model
	wanted  []wire.ModelHash // the most wanted first
	fetches []*fetch         // the one wanted last is last
	// asked has the wishes that the present stream has yet to answer.
	asked []wire.Wish
}

// fetch is a model that is on its way, or has come.
type fetch struct {
	hash     wire.ModelHash
	assembly *wire.Assembly // nil once it has ended
	model    *wire.Model    // nil unless it ended well
	size     int

	retryAt, wait time.Duration
}

// Share gives the model that the hub may ask for. Call it before wearing that in the profile.
func (c *Client) Share(model *wire.Model) {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	c.models.own = model
}

// WantModels says which to fetch, the most wanted first. Calling it with the same in every frame costs nothing.
func (c *Client) WantModels(hashes []wire.ModelHash) {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	if !slices.Equal(hashes, c.models.wanted) {
		c.models.wanted = append(c.models.wanted[:0], hashes...)
		c.wakeSession()
	}
}

// Model returns one that has come and has its hash, or nil. Nothing else about it has been checked.
func (c *Client) Model(hash wire.ModelHash) *wire.Model {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	if own := c.models.own; own != nil && own.Hash == hash {
		return own
	}

	if at := c.models.indexOf(hash); at >= 0 {
		return c.models.fetches[at].model
	}

	return nil
}

func (m *models) indexOf(hash wire.ModelHash) int {
	return slices.IndexFunc(m.fetches, func(known *fetch) bool { return known.hash == hash })
}

// want returns a model's fetch, and makes it the last to be forgotten.
func (m *models) want(hash wire.ModelHash) *fetch {
	var wanted *fetch

	if at := m.indexOf(hash); at >= 0 {
		wanted = m.fetches[at]
		m.fetches = slices.Delete(m.fetches, at, at+1)
	} else {
		wanted = &fetch{hash: hash, assembly: wire.NewAssembly(hash), wait: firstRetry}
	}

	m.fetches = append(m.fetches, wanted)

	return wanted
}

// trim forgets the models that are past the bounds, but none that is wanted.
func (m *models) trim() {
	count, total := len(m.fetches), 0
	for _, known := range m.fetches {
		total += known.size
	}

	m.fetches = slices.DeleteFunc(m.fetches, func(known *fetch) bool {
		if count <= maxFetches && total <= maxFetchedBytes || slices.Contains(m.wanted, known.hash) {
			return false
		}

		count, total = count-1, total-known.size

		return true
	})
}

func (s *session) sharesModels() bool {
	return s.welcomed && !s.client.society.standing.Rules.Has(wire.NoModels)
}

// askForModels keeps a wish out for each of the first few models that are still to come.
func (s *session) askForModels(now time.Duration) {
	m := &s.client.models

	if !s.sharesModels() {
		return
	}

	for _, hash := range m.wanted {
		next := m.want(hash)
		isOwn := m.own != nil && m.own.Hash == hash

		if isOwn || next.assembly == nil || now < next.retryAt || len(m.asked) == wire.MaxWishes {
			continue
		}

		if wish := next.assembly.Next(); !slices.Contains(m.asked, wish) {
			m.asked = append(m.asked, wish)
			s.tellRoom(new(wish))
		}
	}

	if len(m.fetches) > maxFetches {
		m.trim()
	}
}

func (s *session) hearWish(wish *wire.Wish) {
	if s.sharesModels() {
		s.tellRoom(s.client.models.own.Answer(*wish))
	} else {
		s.tellRoom(&wire.Piece{Wish: *wish})
	}
}

// hearPiece ignores one that was not asked for. A model that turns out wrong is not asked for again.
func (m *models) hearPiece(piece *wire.Piece, now time.Duration) {
	asked := slices.Index(m.asked, piece.Wish)
	if asked < 0 {
		return
	}

	m.asked = slices.Delete(m.asked, asked, asked+1)

	at := m.indexOf(piece.Hash)
	if at < 0 || m.fetches[at].assembly == nil || m.fetches[at].assembly.Next() != piece.Wish {
		return
	}

	m.fetches[at].add(piece, now)
	m.trim()
}

func (f *fetch) add(piece *wire.Piece, now time.Duration) {
	if piece.Size == 0 {
		f.retryAt, f.wait = now+f.wait, min(2*f.wait, lastRetry)

		return
	}

	var err error

	f.size = piece.Size

	switch f.model, err = f.assembly.Add(piece); {
	case err != nil:
		f.assembly, f.size = nil, 0
	case f.model != nil:
		f.assembly = nil
	}
}
