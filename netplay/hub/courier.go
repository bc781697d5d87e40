package hub

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"farshore/netplay/wire"
)

const (
	// piecesPerSecond is the pace of one client's models, each way: 512 KiB a second.
	piecesPerSecond = 32

	// uploadTimeout bounds one model's way from its wearer to the disk.
	uploadTimeout = 3 * time.Minute
	// A wearer's model is looked for when they change, but at most every leastReview, and at least every mostReview.
	leastReview, mostReview = time.Second, 10 * time.Minute
)

var (
	errUnasked = errors.New("the hub did not ask for that piece of a model")
	// errWithdrawn ends an upload of a model that its wearer no longer has, or may no longer share.
	errWithdrawn = errors.New("the model is no longer on offer")
)

// courier carries models between one client and the shelf, outside the room's lock and apart from their errands.
type courier struct {
	// changed is signalled when the client's character or the room's rules may have changed.
	changed chan struct{}
	wishes  chan wire.Wish

	// awaited is what the client has been asked for and has not sent. Its answer goes to pieces.
	awaited atomic.Pointer[wire.Wish]
	pieces  chan *wire.Piece
}

func newCourier() *courier {
	return &courier{changed: make(chan struct{}, 1), wishes: make(chan wire.Wish, wire.MaxWishes), pieces: make(chan *wire.Piece, 1)}
}

func (c *courier) review() {
	select {
	case c.changed <- struct{}{}:
	default:
	}
}

// awaitedPiece returns the piece in a message if it is the one that was asked for, which counts against no rate.
func (c *courier) awaitedPiece(data []byte) *wire.Piece {
	awaited := c.awaited.Load()
	if awaited == nil || len(data) < wire.PieceSize/2 {
		return nil
	}

	message, _ := wire.Decode(data) // A faulty one is refused with all the others.
	if piece, isPiece := message.(*wire.Piece); isPiece && piece.Wish == *awaited {
		return piece
	}

	return nil
}

func (c *courier) hearPiece(piece *wire.Piece) error {
	if awaited := c.awaited.Swap(nil); awaited == nil || *awaited != piece.Wish {
		return refuseMessage(errUnasked)
	}

	c.pieces <- piece // It has room, since nothing more is asked for until this has been taken.

	return nil
}

func (c *courier) hearWish(wish *wire.Wish) error {
	select {
	case c.wishes <- *wish:
		return nil
	default:
		return refuseForNow("A game may ask the hub for %d pieces of models at a time.", wire.MaxWishes)
	}
}

// carryModels works until the connection ends.
func (m *member) carryModels() {
	m.room.hub.workers.Go(m.grantWishes)
	m.room.hub.workers.Go(m.collectModels)
}

func (m *member) grantWishes() {
	c, pace := m.connection, rate.NewLimiter(piecesPerSecond, wire.MaxWishes)

	for {
		select {
		case <-c.ended.Done():
			return
		case wish := <-c.courier.wishes:
			if pace.Wait(c.ended) == nil {
				c.outbox.send(m.grant(wish))
			}
		}
	}
}

// grant gives one answer for a model that is missing and for one that the member may not have.
func (m *member) grant(wish wire.Wish) *wire.Piece {
	hub, allowed := m.room.hub, false

	m.room.locked(func() { allowed = m.maySee(wish.Hash.Character()) })

	if !allowed {
		return &wire.Piece{Wish: wish}
	}

	ctx, cancel := context.WithTimeout(context.Background(), storageTimeout)
	defer cancel()

	piece, err := hub.models.piece(ctx, wish)
	if piece.Size > 0 && wish.Index == 0 {
		_, err = hub.models.use(ctx, wish.Hash)
	}

	if err != nil {
		hub.noteFailure(err)
	}

	return piece
}

// maySee reports whether a model is worn by another in the room, or by a ghost that the member has been sent.
func (m *member) maySee(character string) bool {
	if m.room.charter.Rules.Has(wire.NoModels) {
		return false
	}

	for ghost := range m.sight.ghosts {
		if ghost.Profile.Character == character {
			return true
		}
	}

	for _, other := range m.room.players {
		if other != m.player && other.Profile.Character == character {
			return true
		}
	}

	return false
}

// offered returns the model that the member wears, if they may share one.
func (m *member) offered() (hash wire.ModelHash, ok bool) {
	m.room.locked(func() {
		if !m.room.charter.Rules.Has(wire.NoModels) {
			hash, ok = wire.ParseModel(m.player.Profile.Character)
		}
	})

	return hash, ok
}

// collectModels keeps what the member wears on the shelf, and marked as in use.
func (m *member) collectModels() {
	c, pace := m.connection, rate.NewLimiter(rate.Every(leastReview), 1)

	for told := ""; pace.Wait(c.ended) == nil; {
		if trouble := m.collectWorn(); trouble != told {
			if told = trouble; trouble != "" {
				c.notify("Others can't see your model. " + trouble)
			}
		}

		select {
		case <-c.ended.Done():
		case <-c.courier.changed:
		case <-time.After(mostReview):
		}
	}
}

// collectWorn returns a sentence on why it failed, or none.
func (m *member) collectWorn() string {
	hash, isOffered := m.offered()
	if !isOffered {
		return ""
	}

	// A model that has all come is stored even if its wearer leaves, since their ghost needs it.
	ctx, cancel := context.WithTimeout(m.room.hub.closing, uploadTimeout)
	defer cancel()

	isKept, err := m.room.hub.models.use(ctx, hash)
	if err == nil && !isKept {
		err = m.collect(ctx, hash)
	}

	if sentence, isNotice := errors.AsType[notice](err); isNotice {
		return string(sentence)
	}

	if err == nil || isKept || errors.Is(err, errWithdrawn) || m.room.hub.closing.Err() != nil {
		return ""
	}

	return m.room.hub.excuse(err)
}

func (m *member) collect(ctx context.Context, hash wire.ModelHash) error {
	hub, assembly := m.room.hub, wire.NewAssembly(hash)

	piece, err := m.ask(ctx, assembly.Next())
	if err != nil {
		return err
	}

	size := int64(piece.Size)

	switch {
	case size > hub.models.capacity():
		return notice(fmt.Sprintf("The hub keeps at most %d MiB of models.", hub.limits.ModelMebibytes))
	case !hub.gate.spend(m.connection.from.source, storedBytes, modelCost(piece.Size)):
		return notice(storedBytes.refusal(&hub.limits))
	case hub.models.arriving.Acquire(ctx, size) != nil:
		return notice("The hub is busy with other players' models.")
	}

	defer hub.models.arriving.Release(size)

	for pace := rate.NewLimiter(piecesPerSecond, 1); ; {
		model, err := assembly.Add(piece)
		if err != nil {
			return notice("It was damaged on its way to the hub.")
		}

		if model != nil {
			return hub.models.keep(ctx, model)
		}

		time.Sleep(pace.Reserve().Delay())

		if piece, err = m.ask(ctx, assembly.Next()); err != nil {
			return err
		}
	}
}

// ask returns a piece from the member. One who never answers has their stream ended, to start afresh.
func (m *member) ask(ctx context.Context, wish wire.Wish) (*wire.Piece, error) {
	c := m.connection

	if hash, isOffered := m.offered(); !isOffered || hash != wish.Hash {
		return nil, errWithdrawn
	}

	c.courier.awaited.Store(&wish)
	c.outbox.send(&wish)

	select {
	case piece := <-c.courier.pieces:
		if piece.Size > 0 {
			return piece, nil
		}
	case <-ctx.Done():
		c.end(refuseForNow("The hub waits at most %.0f minutes for a model.", uploadTimeout.Minutes()))
	case <-c.ended.Done():
	}

	return nil, errWithdrawn
}
