// Package cluster makes a hub's backbone of NATS: its subjects carry news, and JetStream keeps
// records. The server is embedded, or is an outside cluster; past connecting, the code is the same.
package cluster

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"farshore/netplay/hub"
)

const (
	// prefix keeps the hub's subjects and buckets apart from those of a cluster's other users.
	prefix = "farshore"

	// maxMessageSize bounds news and records, in bytes. It is the default of NATS servers.
	maxMessageSize = 1 << 20

	// maxUnheard is how much news may wait for the hub. More is dropped, and the next roll call makes up for it.
	maxUnheard = 16 << 10

	// replicas is how many servers of an outside cluster keep each record.
	replicas = 3

	setupTimeout = 30 * time.Second
)

// Backbone is a [hub.Backbone], to be closed after the hub.
type Backbone struct {
	connection *nats.Conn
	buckets    map[hub.Shelf]jetstream.KeyValue

	// stopServer stops an embedded server. It is nil for an outside one.
	stopServer func()

	unheard chan *nats.Msg
	closed  chan struct{}
	workers sync.WaitGroup

	mutex   sync.Mutex
	hearers map[*nats.Subscription]func(data []byte)
}

// Join connects to an outside cluster, given one or more URLs with commas between them.
func Join(urls string) (*Backbone, error) {
	return connect(urls, replicas)
}

func connect(urls string, copies int, options ...nats.Option) (*Backbone, error) {
	options = append(options,
		nats.Name("farshore-hub"), nats.NoEcho(), nats.MaxReconnects(-1), nats.ReconnectWait(250*time.Millisecond),
		// Rooms publish under their locks, so a server that has stopped reading must be given up quickly.
		nats.FlusherTimeout(time.Second), nats.PingInterval(2*time.Second), nats.MaxPingsOutstanding(2),
	)

	connection, err := nats.Connect(urls, options...)
	if err != nil {
		return nil, fmt.Errorf("connecting to NATS: %w", err)
	}

	b := &Backbone{
		connection: connection,
		buckets:    map[hub.Shelf]jetstream.KeyValue{},
		unheard:    make(chan *nats.Msg, maxUnheard),
		closed:     make(chan struct{}),
		hearers:    map[*nats.Subscription]func([]byte){},
	}

	if err := b.makeBuckets(copies); err != nil {
		connection.Close()

		return nil, err
	}

	b.workers.Go(b.dispatch)

	return b, nil
}

func (b *Backbone) makeBuckets(copies int) error {
	ctx, cancel := context.WithTimeout(context.Background(), setupTimeout)
	defer cancel()

	streams, err := jetstream.New(b.connection)
	if err != nil {
		return err
	}

	for shelf, life := range hub.Shelves() {
		b.buckets[shelf], err = streams.CreateOrUpdateKeyValue(ctx, jetstream.KeyValueConfig{
			Bucket: prefix + "-" + string(shelf), TTL: life, History: 1, MaxValueSize: maxMessageSize,
			Storage: jetstream.FileStorage, Replicas: copies,
		})
		if err != nil {
			return fmt.Errorf("opening the JetStream bucket %s-%s with %d replicas: %w", prefix, shelf, copies, err)
		}
	}

	return nil
}

// Close disconnects, and stops an embedded server.
func (b *Backbone) Close() {
	b.connection.Close()
	close(b.closed)
	b.workers.Wait()

	if b.stopServer != nil {
		b.stopServer()
	}
}

// Publish is [hub.Backbone]'s.
func (b *Backbone) Publish(subject string, data []byte) {
	_ = b.connection.Publish(prefix+"."+subject, data) // News arrives at most once.
}

// Subscribe is [hub.Backbone]'s. All subjects share one queue, which keeps their order and needs no goroutine for each.
func (b *Backbone) Subscribe(subject string, hear func(data []byte)) (stop func()) {
	b.mutex.Lock()
	defer b.mutex.Unlock()

	subscription, err := b.connection.ChanSubscribe(prefix+"."+subject, b.unheard)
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
		case <-b.closed:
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
