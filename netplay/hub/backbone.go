package hub

import (
	"context"
	"errors"
	"time"

	"farshore/netplay/wire"
)

// Why a [Backbone] refuses a write.
var (
	ErrChanged = errors.New("the record has changed since it was read")
	ErrFull    = errors.New("the hub's disk is nearly full")
)

// Backbone carries news between the hubs of one world, and keeps what must last. Package
// cluster makes one of NATS. Its methods are safe to call concurrently.
//
// Subjects and keys are words of letters, digits and dashes, joined by dots.
type Backbone interface {
	// Publish tells the other hubs, at most once and in order. It does not wait for them.
	Publish(subject string, data []byte)
	// Subscribe calls hear with what other hubs publish, one call at a time across all subjects,
	// and perhaps once more after stop. A subject has one subscriber at a time.
	Subscribe(subject string, hear func(data []byte)) (stop func())

	// Get returns the zero Record for a key that has none.
	Get(ctx context.Context, shelf Shelf, key string) (Record, error)
	// Put returns once the value is on disk, as Swap does.
	Put(ctx context.Context, shelf Shelf, key string, value []byte) error
	// Swap replaces the record of a revision, or with 0 makes a new one. Otherwise it returns ErrChanged.
	Swap(ctx context.Context, shelf Shelf, key string, value []byte, revision uint64) (newRevision uint64, err error)
	// Delete frees a key's room, even on a full disk.
	Delete(ctx context.Context, shelf Shelf, key string) error
	// Watch calls hear with each record whose key begins with a word and a dot, and returns. It
	// goes on to call it with each new value, in order, until stop. The context bounds only the first part.
	Watch(ctx context.Context, shelf Shelf, word string, hear func(Record)) (stop func(), err error)
}

// Record is a stored value. Revisions grow with each write to a shelf, from 1.
type Record struct {
	Key      string
	Value    []byte
	Revision uint64
}

// Shelf is a set of records with one purpose.
type Shelf string

// The shelves; docs/formats.md gives their records.
const (
	shelfHub      Shelf = "hub"
	shelfAccounts Shelf = "accounts"
	shelfRooms    Shelf = "rooms"
	shelfGhosts   Shelf = "ghosts"
	shelfCodes    Shelf = "codes"
	shelfModels   Shelf = "models"
)

// Shelves returns every shelf, with how long a record stays there after it is written. 0 is for ever.
func Shelves() map[Shelf]time.Duration {
	return map[Shelf]time.Duration{
		shelfHub: 0, shelfAccounts: 0, shelfRooms: 0, shelfGhosts: wire.GhostLife, shelfCodes: wire.CodeLife, shelfModels: modelLife,
	}
}

// IsVital reports whether a hub needs the shelf to start and to let anyone in. Such a shelf has only a few records.
func (s Shelf) IsVital() bool {
	return s == shelfHub
}
