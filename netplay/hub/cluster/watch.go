package cluster

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"farshore/netplay/hub"
)

const (
	// watchHeartbeat is how often a watch's server shows that it lives. After two are missed, the watch moves.
	watchHeartbeat = time.Second

	// abandonedAfter is when a server forgets the consumer of a watch that has stopped or moved.
	abandonedAfter = 10 * time.Second
)

var errGap = errors.New("a record was lost on its way")

// watch follows a shelf through one consumer after another, each starting where the last one failed.
// The client's own watches take ten seconds and more to miss a server, and some failures end them silently.
type watch struct {
	backbone *Backbone
	shelf    hub.Shelf
	word     string
	hear     func(hub.Record)

	revision uint64 // of the last record heard
	caughtUp func()
}

// Watch is [hub.Backbone]'s.
func (b *Backbone) Watch(ctx context.Context, shelf hub.Shelf, word string, hear func(hub.Record)) (stop func(), err error) {
	caughtUp := make(chan struct{})
	w := &watch{backbone: b, shelf: shelf, word: word, hear: hear, caughtUp: sync.OnceFunc(func() { close(caughtUp) })}
	watching, stop := context.WithCancel(b.closing)

	b.mutex.Lock()

	if b.closing.Err() == nil {
		b.workers.Go(func() { w.run(watching) })
	}

	b.mutex.Unlock()

	select {
	case <-caughtUp:
		return stop, nil
	case <-ctx.Done():
		err = ctx.Err()
	case <-b.closing.Done():
		err = nats.ErrConnectionClosed
	}

	stop()

	return nil, err
}

func (w *watch) run(ctx context.Context) {
	for {
		err := w.follow(ctx)
		if !w.backbone.pause(ctx) {
			return
		}

		w.backbone.log.Debug("a watch starts again", "shelf", w.shelf, "error", err)
	}
}

// follow reads from one consumer until anything goes wrong, or the connection drops, which may lose records unseen.
func (w *watch) follow(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	w.backbone.mutex.Lock()
	defer context.AfterFunc(w.backbone.unbroken, cancel)()
	w.backbone.mutex.Unlock()

	consumer, err := w.newConsumer(ctx)
	if err != nil {
		return err
	}

	messages, err := consumer.Messages(jetstream.PullHeartbeat(watchHeartbeat), jetstream.WithMessagesErrOnMissingHeartbeat(true))
	if err != nil {
		return err
	}
	defer messages.Stop()

	for count, pending := uint64(1), consumer.CachedInfo().NumPending; ctx.Err() == nil; count++ {
		if pending == 0 {
			w.caughtUp()
		}

		message, err := messages.Next(jetstream.NextContext(ctx))
		if err != nil {
			return err
		}

		if pending, err = w.take(message, count); err != nil {
			return err
		}
	}

	return ctx.Err()
}

func (w *watch) newConsumer(ctx context.Context) (jetstream.Consumer, error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()

	return w.backbone.streams[w.shelf].CreateConsumer(ctx, jetstream.ConsumerConfig{
		FilterSubject: subjectOf(w.shelf, w.word+".>"),
		DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: w.revision + 1,
		AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true, Replicas: 1, InactiveThreshold: abandonedAfter,
	})
}

// take passes on a message, if it is the consumer's next, and returns how many more are waiting.
func (w *watch) take(message jetstream.Msg, count uint64) (pending uint64, err error) {
	about, err := message.Metadata()
	if err != nil {
		return 0, err
	}

	if about.Sequence.Consumer != count {
		return 0, errGap
	}

	w.revision = about.Sequence.Stream
	w.hear(hub.Record{Key: strings.TrimPrefix(message.Subject(), subjectOf(w.shelf, "")), Value: message.Data(), Revision: w.revision})

	return about.NumPending, nil
}
