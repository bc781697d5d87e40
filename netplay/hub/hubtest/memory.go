//go:build !js

package hubtest

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"farshore/netplay/hub"
)

// Memory stands in for NATS, whose pooled timers cannot run on testing/synctest's clock.
// Hubs that share one are a cluster, and a hub that gets one again has restarted.
type Memory struct {
	mutex    sync.Mutex
	failure  error
	revision uint64
	shelves  map[hub.Shelf]map[string]shelved
	hearers  map[*hearer]bool
}

type shelved struct {
	hub.Record

	written time.Time
}

// hearer is a subscription to a subject, or a watch on a shelf.
type hearer struct {
	node  *Node
	shelf hub.Shelf
	name  string
	hear  func(hub.Record)
}

// NewMemory returns an empty one.
func NewMemory() *Memory {
	m := &Memory{shelves: map[hub.Shelf]map[string]shelved{}, hearers: map[*hearer]bool{}}

	for shelf := range hub.Shelves() {
		m.shelves[shelf] = map[string]shelved{}
	}

	return m
}

// Fail makes every write return an error, or with nil work again.
func (m *Memory) Fail(err error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	m.failure = err
}

// Node is one hub's [hub.Backbone].
type Node struct {
	*Memory

	calls chan func()
	cut   bool
}

// Node returns a backbone for one hub, which lasts until the test's cleanup.
func (m *Memory) Node(t testing.TB) *Node {
	const roomy = 1 << 14 // calls

	n := &Node{Memory: m, calls: make(chan func(), roomy)}

	var worker sync.WaitGroup

	worker.Go(func() {
		for call := range n.calls {
			call()
		}
	})

	t.Cleanup(func() {
		n.Cut()
		close(n.calls)
		worker.Wait()
	})

	return n
}

// Cut makes it as if the node's hub had been killed: it is heard no more, hears nothing, and stores nothing.
func (n *Node) Cut() {
	n.mutex.Lock()
	defer n.mutex.Unlock()

	n.cut = true
}

// Publish is [hub.Backbone]'s.
func (n *Node) Publish(subject string, data []byte) {
	n.mutex.Lock()
	defer n.mutex.Unlock()

	for h := range n.hearers {
		if h.shelf == "" && h.name == subject && h.node != n && !n.cut {
			h.tell(hub.Record{Value: data})
		}
	}
}

func (h *hearer) tell(record hub.Record) {
	if !h.node.cut {
		h.node.calls <- func() { h.hear(record) }
	}
}

// Subscribe is [hub.Backbone]'s.
func (n *Node) Subscribe(subject string, hear func(data []byte)) (stop func()) {
	n.mutex.Lock()
	defer n.mutex.Unlock()

	return n.add(&hearer{node: n, name: subject, hear: func(record hub.Record) { hear(record.Value) }})
}

func (n *Node) add(h *hearer) (stop func()) {
	n.hearers[h] = true

	return func() {
		n.mutex.Lock()
		defer n.mutex.Unlock()

		delete(n.hearers, h)
	}
}

// Subjects returns those that some hub hears, in order.
func (m *Memory) Subjects() (subjects []string) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	for h := range m.hearers {
		if h.shelf == "" {
			subjects = append(subjects, h.name)
		}
	}

	slices.Sort(subjects)

	return subjects
}

// shelf returns a shelf's records, less those that have expired.
func (m *Memory) shelf(shelf hub.Shelf) map[string]shelved {
	if life := hub.Shelves()[shelf]; life > 0 {
		maps.DeleteFunc(m.shelves[shelf], func(_ string, old shelved) bool { return time.Since(old.written) >= life })
	}

	return m.shelves[shelf]
}

// Get is [hub.Backbone]'s.
func (n *Node) Get(_ context.Context, shelf hub.Shelf, key string) (hub.Record, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()

	return n.shelf(shelf)[key].Record, nil
}

// Put is [hub.Backbone]'s.
func (n *Node) Put(_ context.Context, shelf hub.Shelf, key string, value []byte) error {
	n.mutex.Lock()
	defer n.mutex.Unlock()

	_, err := n.write(shelf, key, value)

	return err
}

// Swap is [hub.Backbone]'s.
func (n *Node) Swap(_ context.Context, shelf hub.Shelf, key string, value []byte, revision uint64) (uint64, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()

	if n.shelf(shelf)[key].Revision != revision {
		return 0, hub.ErrChanged
	}

	return n.write(shelf, key, value)
}

func (n *Node) write(shelf hub.Shelf, key string, value []byte) (uint64, error) {
	if n.cut || n.failure != nil {
		return 0, cmp.Or(n.failure, context.Canceled)
	}

	n.revision++
	record := hub.Record{Key: key, Value: value, Revision: n.revision}
	n.shelves[shelf][key] = shelved{Record: record, written: time.Now()}

	for h := range n.hearers {
		if h.shelf == shelf && strings.HasPrefix(key, h.name) {
			h.tell(record)
		}
	}

	return n.revision, nil
}

// Delete is [hub.Backbone]'s.
func (n *Node) Delete(_ context.Context, shelf hub.Shelf, key string) error {
	n.mutex.Lock()
	defer n.mutex.Unlock()

	delete(n.shelves[shelf], key)

	return nil
}

// Watch is [hub.Backbone]'s.
func (n *Node) Watch(_ context.Context, shelf hub.Shelf, word string, hear func(hub.Record)) (stop func(), err error) {
	caughtUp := make(chan struct{})
	watch := &hearer{node: n, shelf: shelf, name: word + ".", hear: hear}

	n.mutex.Lock()

	for key, kept := range n.shelf(shelf) {
		if strings.HasPrefix(key, watch.name) {
			watch.tell(kept.Record)
		}
	}

	n.calls <- func() { close(caughtUp) }
	stop = n.add(watch)

	n.mutex.Unlock()
	<-caughtUp

	return stop, nil
}
