package cluster

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go/jetstream"

	"farshore/netplay/hub"
)

var errWatchEnded = errors.New("the connection to NATS has closed")

// Get is [hub.Backbone]'s.
func (b *Backbone) Get(ctx context.Context, shelf hub.Shelf, key string) (hub.Record, error) {
	entry, err := b.buckets[shelf].Get(ctx, key)

	switch {
	case errors.Is(err, jetstream.ErrKeyNotFound):
		return hub.Record{}, nil
	case err != nil:
		return hub.Record{}, err
	default:
		return recordOf(entry), nil
	}
}

func recordOf(entry jetstream.KeyValueEntry) hub.Record {
	return hub.Record{Key: entry.Key(), Value: entry.Value(), Revision: entry.Revision()}
}

// Put is [hub.Backbone]'s.
func (b *Backbone) Put(ctx context.Context, shelf hub.Shelf, key string, value []byte) error {
	_, err := b.buckets[shelf].Put(ctx, key, value)

	return err
}

// Swap is [hub.Backbone]'s.
func (b *Backbone) Swap(ctx context.Context, shelf hub.Shelf, key string, value []byte, revision uint64) (uint64, error) {
	var err error

	if revision == 0 {
		revision, err = b.buckets[shelf].Create(ctx, key, value)
	} else {
		revision, err = b.buckets[shelf].Update(ctx, key, value, revision)
	}

	if errors.Is(err, jetstream.ErrKeyExists) || errors.Is(err, jetstream.ErrKeyRevisionMismatch) {
		return 0, hub.ErrChanged
	}

	return revision, err
}

// Delete is [hub.Backbone]'s.
func (b *Backbone) Delete(ctx context.Context, shelf hub.Shelf, key string) error {
	return b.buckets[shelf].Delete(ctx, key)
}

// Watch is [hub.Backbone]'s.
func (b *Backbone) Watch(ctx context.Context, shelf hub.Shelf, word string, hear func(hub.Record)) (stop func(), err error) {
	watching, stop := context.WithCancel(context.Background())
	defer context.AfterFunc(ctx, stop)()

	watcher, err := b.buckets[shelf].Watch(watching, word+".>", jetstream.IgnoreDeletes())
	if err != nil {
		stop()

		return nil, err
	}

	caughtUp := make(chan error, 2)

	// The watcher ends only once its updates have been read.
	b.workers.Go(func() {
		for entry := range watcher.Updates() {
			if entry == nil {
				caughtUp <- nil
			} else if watching.Err() == nil {
				hear(recordOf(entry))
			}
		}

		caughtUp <- errWatchEnded
	})

	if err := <-caughtUp; err != nil {
		stop()

		return nil, errors.Join(ctx.Err(), err)
	}

	return stop, nil
}
