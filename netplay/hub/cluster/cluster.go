// Package cluster makes a hub's backbone of NATS: its subjects carry news, and JetStream keeps
// records. The server is embedded, or is an outside cluster; past connecting, the code is the same.
package cluster

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"farshore/netplay/hub"
)

const (
	// Replicas is how many servers of an outside cluster keep each record, unless it is told otherwise.
	Replicas = 3

	// The prefixes keep the hub's subjects and streams apart from those of a cluster's other users.
	// No subject of news begins with "record".
	newsPrefix   = "farshore."
	recordPrefix = "farshore.record."
	streamPrefix = "farshore-"

	// maxMessageSize bounds news and records, in bytes, with their headers. It is the default of NATS servers.
	maxMessageSize = 1 << 20

	// maxUnheard is how much news may wait for the hub. More is dropped, and the next roll call makes up for it.
	maxUnheard = 16 << 10
)

// Options say where a backbone is.
type Options struct {
	// URLs are those of an outside cluster, with commas between them. No error or log repeats their credentials.
	URLs     string
	Replicas int

	// Folder is where the embedded server, which runs if there are no URLs, keeps its records.
	Folder string

	Log *slog.Logger
}

// Backbone is a [hub.Backbone], to be closed after the hub.
type Backbone struct {
	connection *nats.Conn
	jetStream  jetstream.JetStream
	streams    map[hub.Shelf]jetstream.Stream
	log        *slog.Logger

	// These are nil for an outside cluster.
	stopServer func()
	freeBytes  func() uint64

	unheard chan *nats.Msg
	closing context.Context
	close   context.CancelFunc
	closed  sync.Once
	workers sync.WaitGroup

	mutex   sync.Mutex
	hearers map[*nats.Subscription]func(data []byte)
	// unbroken ends when the connection next drops.
	unbroken context.Context
	broken   context.CancelFunc
}

// Open starts the embedded server or joins the cluster. The context bounds only that.
func Open(ctx context.Context, options Options) (*Backbone, error) {
	b := &Backbone{
		streams: map[hub.Shelf]jetstream.Stream{},
		log:     cmp.Or(options.Log, slog.New(slog.DiscardHandler)),
		unheard: make(chan *nats.Msg, maxUnheard),
		hearers: map[*nats.Subscription]func([]byte){},
	}
	b.closing, b.close = context.WithCancel(context.Background())
	b.unbroken, b.broken = context.WithCancel(b.closing)

	var err error

	if options.URLs == "" {
		err = b.embed(ctx, options.Folder)
	} else if err = CheckURLs(options.URLs); err == nil {
		err = b.connect(ctx, options.URLs, cmp.Or(options.Replicas, Replicas))
	}

	if err != nil {
		b.Close()

		return nil, err
	}

	b.workers.Go(b.dispatch)

	return b, nil
}

func (b *Backbone) connect(ctx context.Context, urls string, replicas int, options ...nats.Option) (err error) {
	options = append(options,
		nats.Name("farshore-hub"), nats.NoEcho(), nats.NoCallbacksAfterClientClose(),
		nats.MaxReconnects(-1), nats.ReconnectWait(250*time.Millisecond), nats.IgnoreAuthErrorAbort(),
		nats.DisconnectErrHandler(b.noteBreak),
		nats.ReconnectHandler(func(c *nats.Conn) { b.log.Info("reconnected to NATS", "server", c.ConnectedServerName()) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { b.log.Warn("trouble with NATS", "error", err) }),
		// Rooms publish under their locks, so a server that has stopped reading must be given up quickly.
		nats.FlusherTimeout(time.Second), nats.PingInterval(2*time.Second), nats.MaxPingsOutstanding(2),
	)

	if b.connection, err = nats.Connect(urls, options...); err != nil {
		return fmt.Errorf("connecting to NATS: %w", err)
	}

	if b.jetStream, err = jetstream.New(b.connection); err != nil {
		return err
	}

	return b.openShelves(ctx, replicas)
}

func (b *Backbone) noteBreak(_ *nats.Conn, err error) {
	b.log.Warn("lost the connection to NATS", "error", err)

	b.mutex.Lock()
	defer b.mutex.Unlock()

	b.broken()
	b.unbroken, b.broken = context.WithCancel(b.closing)
}

// Close fails the calls that still wait, disconnects, and stops an embedded server. It may be called again.
func (b *Backbone) Close() {
	b.closed.Do(func() {
		b.mutex.Lock()
		b.close()
		b.mutex.Unlock()

		b.connection.Close()
		b.workers.Wait()

		if b.stopServer != nil {
			b.stopServer()
		}
	})
}

// Publish is [hub.Backbone]'s.
func (b *Backbone) Publish(subject string, data []byte) {
	_ = b.connection.Publish(newsPrefix+subject, data) // News arrives at most once.
}

// Subscribe is [hub.Backbone]'s. All subjects share one queue, which keeps their order and needs no goroutine for each.
func (b *Backbone) Subscribe(subject string, hear func(data []byte)) (stop func()) {
	b.mutex.Lock()
	defer b.mutex.Unlock()

	subscription, err := b.connection.ChanSubscribe(newsPrefix+subject, b.unheard)
	if err != nil {
		return func() {} // The connection is closed, so there is nothing to hear.
	}

	b.hearers[subscription] = hear

	return func() {
		_ = subscription.Unsubscribe() // It fails only if it has ended already.

		b.mutex.Lock()
		defer b.mutex.Unlock()

		delete(b.hearers, subscription)
	}
}

func (b *Backbone) dispatch() {
	for {
		select {
		case <-b.closing.Done():
			return
		case message := <-b.unheard:
			b.mutex.Lock()
			hear := b.hearers[message.Sub]
			b.mutex.Unlock()

			if hear != nil {
				hear(message.Data)
			}
		}
	}
}
