package hub

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"farshore/netplay/wire"
)

const (
	// modelLife is how long the shelf keeps a record. A model counts as missing a day sooner, and its wearer is asked again.
	modelLife     = 30 * 24 * time.Hour
	modelLifeLeft = modelLife - 24*time.Hour

	// leastModelCost is what a small model counts as, which bounds how many there are.
	leastModelCost = 64 << 10 // bytes
	// useResolution is how exactly a model's last use is known.
	useResolution = time.Minute

	// maxArriving bounds the memory of all uploads in progress.
	maxArriving = 128 << 20 // bytes

	cardWord = "card"
)

// card describes a stored model. Times are the hub's clock's.
type card struct {
	Size   int           `json:"size"`
	Stored time.Duration `json:"stored"`
	Used   time.Duration `json:"used"`

	name string // that of the model's records
}

func modelCost(size int) int {
	return max(size, leastModelCost)
}

// modelShelf keeps players' models for every room and hub. A model's card is written first and deleted
// last, so that it always counts; its first piece is written last and deleted first, so that it says "whole".
type modelShelf struct {
	hub      *Hub
	arriving *semaphore.Weighted
	// clearing is held from counting what is there until a new card is written.
	clearing sync.Mutex
}

func newModelShelf(hub *Hub) *modelShelf {
	return &modelShelf{hub: hub, arriving: semaphore.NewWeighted(maxArriving)}
}

func modelName(hash wire.ModelHash) string {
	return fmt.Sprintf("%x", hash[:])
}

func pieceKey(name string, index int) string {
	return fmt.Sprintf("piece.%s.%d", name, index)
}

func (s *modelShelf) card(name string) shelved[card] {
	return shelved[card]{backbone: s.hub.backbone, shelf: shelfModels, key: cardWord + "." + name}
}

// piece returns an empty one if the shelf lacks it.
func (s *modelShelf) piece(ctx context.Context, wish wire.Wish) (*wire.Piece, error) {
	record, err := s.hub.backbone.Get(ctx, shelfModels, pieceKey(modelName(wish.Hash), wish.Index))

	message, _ := wire.Decode(record.Value) // A damaged record is as good as none.
	if piece, isPiece := message.(*wire.Piece); isPiece && piece.Wish == wish {
		return piece, nil
	}

	return &wire.Piece{Wish: wish}, err
}

// use notes that a model is wanted, and reports whether all of it is there.
func (s *modelShelf) use(ctx context.Context, hash wire.ModelHash) (bool, error) {
	first, err := s.piece(ctx, wire.Wish{Hash: hash})
	if first.Size == 0 {
		return false, err
	}

	now, isKept := s.hub.clock(), false

	_, _, err = s.card(modelName(hash)).change(ctx, func(kept *card, isNew bool) error {
		if isKept = !isNew && now-kept.Stored < modelLifeLeft; !isKept || now-kept.Used < useResolution {
			return errUnchanged
		}

		kept.Used = now

		return nil
	})

	return isKept, err
}

func (s *modelShelf) keep(ctx context.Context, model *wire.Model) error {
	name := modelName(model.Hash)

	if err := s.reserve(ctx, name, len(model.Data)); err != nil {
		return err
	}

	for index := wire.PieceCount(len(model.Data)) - 1; index >= 0; index-- {
		data, err := wire.Encode(model.Answer(wire.Wish{Hash: model.Hash, Index: index}))
		if err != nil {
			return err
		}

		if err := s.hub.backbone.Put(ctx, shelfModels, pieceKey(name, index), data); err != nil {
			return err
		}
	}

	return nil
}

// reserve drops the models that have gone unused for longest until a new one fits, and writes its card.
func (s *modelShelf) reserve(ctx context.Context, name string, size int) error {
	s.clearing.Lock()
	defer s.clearing.Unlock()

	cards, err := s.cards(ctx)
	if err != nil {
		return err
	}

	cards = slices.DeleteFunc(cards, func(kept card) bool { return kept.name == name })
	slices.SortFunc(cards, func(a, b card) int { return cmp.Compare(b.Used, a.Used) })

	total := int64(modelCost(size))

	for _, kept := range cards {
		if total += int64(modelCost(kept.Size)); total <= s.capacity() {
			continue
		}

		if err := s.drop(ctx, &kept); err != nil {
			return err
		}
	}

	now := s.hub.clock()

	return s.card(name).put(ctx, &card{Size: size, Stored: now, Used: now})
}

// capacity is in bytes.
func (s *modelShelf) capacity() int64 {
	return int64(s.hub.limits.ModelMebibytes) << 20
}

func (s *modelShelf) cards(ctx context.Context) ([]card, error) {
	var (
		mutex sync.Mutex
		cards []card
	)

	stop, err := s.hub.backbone.Watch(ctx, shelfModels, cardWord, func(record Record) {
		kept := card{name: strings.TrimPrefix(record.Key, cardWord+".")}
		if json.Unmarshal(record.Value, &kept) != nil {
			kept.Size = wire.MaxModelSize // It is the first to go, with any pieces that it may have.
		}

		mutex.Lock()
		defer mutex.Unlock()

		cards = append(cards, kept)
	})
	if err != nil {
		return nil, err
	}

	stop()

	mutex.Lock()
	defer mutex.Unlock()

	return slices.Clone(cards), nil
}

func (s *modelShelf) drop(ctx context.Context, kept *card) error {
	for index := range wire.PieceCount(kept.Size) {
		if err := s.hub.backbone.Delete(ctx, shelfModels, pieceKey(kept.name, index)); err != nil {
			return err
		}
	}

	return s.hub.backbone.Delete(ctx, shelfModels, s.card(kept.name).key)
}
