package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"farshore/netplay/hub"
)

const (
	setupTimeout = 30 * time.Second

	// repeatWindow is how long a server knows a write that is sent again, and answers as it did the first time.
	repeatWindow = time.Minute

	// A write that fails on a full disk makes JetStream shut down. So writes stop with this much still
	// free, in bytes, but for those that keep a hub running and its rooms in hand, which stop later.
	reserve     = 64 << 20
	lastReserve = 16 << 20 // the server rewrites its files in blocks of up to 8 MiB
)

// openShelves makes a stream for each shelf, with a subject for each key. They are no key-value
// buckets, since those are read from any replica, however far behind, and keep a mark for each deletion.
func (b *Backbone) openShelves(ctx context.Context, replicas int) (err error) {
	ctx, cancel := context.WithTimeout(ctx, setupTimeout)
	defer cancel()

	for shelf, life := range hub.Shelves() {
		config := jetstream.StreamConfig{
			Name: streamPrefix + string(shelf), Subjects: []string{subjectOf(shelf, ">")},
			MaxMsgsPerSubject: 1, MaxAge: life, MaxMsgSize: maxMessageSize, Duplicates: repeatWindow,
			Storage: jetstream.FileStorage, Replicas: replicas,
		}

		b.streams[shelf], err = persist(ctx, b, func(ctx context.Context) (jetstream.Stream, error) {
			return b.openStream(ctx, &config)
		})
		if err != nil {
			return fmt.Errorf("opening the JetStream stream %s (replicas: %d): %w", config.Name, replicas, err)
		}
	}

	return nil
}

// openStream writes nothing if the stream is as it should be, so that a hub starts even on a full disk.
func (b *Backbone) openStream(ctx context.Context, want *jetstream.StreamConfig) (jetstream.Stream, error) {
	stream, err := b.jetStream.Stream(ctx, want.Name)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		return b.jetStream.CreateStream(ctx, *want)
	} else if err != nil {
		return nil, err
	}

	if has := &stream.CachedInfo().Config; has.MaxAge != want.MaxAge || has.Replicas != want.Replicas {
		return b.jetStream.UpdateStream(ctx, *want)
	}

	return stream, nil
}

func subjectOf(shelf hub.Shelf, key string) string {
	return recordPrefix + string(shelf) + "." + key
}

// Get is [hub.Backbone]'s. The stream's leader answers.
func (b *Backbone) Get(ctx context.Context, shelf hub.Shelf, key string) (hub.Record, error) {
	message, err := persist(ctx, b, func(ctx context.Context) (*jetstream.RawStreamMsg, error) {
		return b.streams[shelf].GetLastMsgForSubject(ctx, subjectOf(shelf, key))
	})

	switch {
	case errors.Is(err, jetstream.ErrMsgNotFound):
		return hub.Record{}, nil
	case err != nil:
		return hub.Record{}, err
	default:
		return hub.Record{Key: key, Value: message.Data, Revision: message.Sequence}, nil
	}
}

// Put is [hub.Backbone]'s.
func (b *Backbone) Put(ctx context.Context, shelf hub.Shelf, key string, value []byte) error {
	if !b.hasRoom(shelf, false) {
		return hub.ErrFull
	}

	_, err := b.write(ctx, subjectOf(shelf, key), value)

	return err
}

// Swap is [hub.Backbone]'s.
func (b *Backbone) Swap(ctx context.Context, shelf hub.Shelf, key string, value []byte, revision uint64) (uint64, error) {
	if !b.hasRoom(shelf, revision != 0) {
		return 0, hub.ErrFull
	}

	return b.write(ctx, subjectOf(shelf, key), value, jetstream.WithExpectLastSequencePerSubject(revision))
}

func (b *Backbone) hasRoom(shelf hub.Shelf, amends bool) bool {
	switch {
	case b.freeBytes == nil:
		return true
	case amends || shelf.IsVital():
		return b.freeBytes() >= lastReserve
	default:
		return b.freeBytes() >= reserve
	}
}

func (b *Backbone) write(ctx context.Context, subject string, value []byte, options ...jetstream.PublishOpt) (uint64, error) {
	options = append(options, jetstream.WithMsgID(rand.Text()))

	receipt, err := persist(ctx, b, func(ctx context.Context) (*jetstream.PubAck, error) {
		return b.jetStream.Publish(ctx, subject, value, options...)
	})

	switch {
	case hasCode(err, server.JSStreamWrongLastSequenceErrF, server.JSStreamWrongLastSequenceConstantErr):
		return 0, hub.ErrChanged
	case isFull(err):
		return 0, hub.ErrFull
	case err != nil:
		return 0, err
	default:
		return receipt.Sequence, nil
	}
}

// Delete is [hub.Backbone]'s.
func (b *Backbone) Delete(ctx context.Context, shelf hub.Shelf, key string) error {
	_, err := persist(ctx, b, func(ctx context.Context) (nothing struct{}, err error) {
		return nothing, b.streams[shelf].Purge(ctx, jetstream.WithPurgeSubject(subjectOf(shelf, key)))
	})

	return err
}
