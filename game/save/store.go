// Package save keeps what a player expects to find again: named, versioned
// sections of JSON, in a data directory or in the browser's storage.
//
// Each section is a file of its own, so a section that this build does not know
// is never touched, and damage to one harms no other. Trouble with storage never
// stops the game: it becomes a sentence for the player, see [Store.Notice].
package save

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
)

// A Store holds a player's sections. It is safe for concurrent use.
type Store struct {
	medium medium

	// flushing lets one flush at a time use the medium.
	flushing sync.Mutex
	writers  sync.WaitGroup

	mutex   sync.Mutex
	entries map[string]*entry
	// flushQueued is true while a background flush has yet to collect its work.
	flushQueued bool
	// notices holds every notice so far; the first noticesRead have been handed out.
	notices     []string
	noticesRead int
}

// An entry is one section as this copy of the game sees it.
type entry struct {
	schema schema
	// value is the newest value, and settled the last one that was loaded or written.
	value, settled []byte
	unwritten      bool
}

// Open returns the store in a data directory, which is made at the first write.
// The empty string means "Farshore" in the user's configuration directory. A
// browser has no directories and uses the page's local storage.
func Open(directory string) *Store {
	return newStore(platformMedium(directory))
}

// InMemory returns a store that starts empty and keeps nothing, for replays and tests.
func InMemory() *Store {
	return newStore(newMemory())
}

func newStore(medium medium) *Store {
	return &Store{medium: medium, entries: map[string]*entry{}}
}

// Notice returns the next sentence that the player should see about their saved
// data, if there is one. Each comes once. It is cheap enough to call every frame.
func (s *Store) Notice() (text string, ok bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()

	if s.noticesRead == len(s.notices) {
		return "", false
	}

	s.noticesRead++

	return s.notices[s.noticesRead-1], true
}

// Flush returns once everything saved so far is synced to storage. What could not
// be written is tried again at the next save or flush.
func (s *Store) Flush() error {
	s.flushing.Lock()
	defer s.flushing.Unlock()

	var failures []error

	for _, pending := range s.takeUnwritten() {
		err := s.write(pending)
		s.settle(pending, err == nil)

		if err != nil {
			s.notify(fmt.Sprintf("Could not save your %s: %v.", pending.schema.name, rootCause(err)))
			failures = append(failures, fmt.Errorf("saving %s: %w", pending.schema.name, err))
		}
	}

	return errors.Join(failures...)
}

// Close flushes the store and waits for its background writes to end.
func (s *Store) Close() error {
	s.writers.Wait()

	return s.Flush()
}

// get returns a section's newest value, reading the medium only the first time.
func (s *Store) get(schema schema) []byte {
	s.mutex.Lock()
	known, ok := s.entries[schema.name]

	if ok {
		defer s.mutex.Unlock()

		return known.value
	}

	s.mutex.Unlock()

	value := s.load(schema)

	s.mutex.Lock()
	defer s.mutex.Unlock()

	if s.entries[schema.name] == nil {
		s.entries[schema.name] = &entry{schema: schema, value: value, settled: value}
	}

	return s.entries[schema.name].value
}

// put records a section's value and has it written in the background. Values that
// arrive during a write share the next one.
func (s *Store) put(schema schema, value []byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()

	if s.entries[schema.name] == nil {
		s.entries[schema.name] = &entry{schema: schema}
	}

	s.entries[schema.name].value = value
	s.entries[schema.name].unwritten = true

	if !s.flushQueued {
		s.flushQueued = true
		s.writers.Go(func() {
			_ = s.Flush() // The player gets a notice, and Close tries again.
		})
	}
}

func (s *Store) takeUnwritten() []entry {
	s.mutex.Lock()
	defer s.mutex.Unlock()

	s.flushQueued = false

	var taken []entry

	for _, name := range slices.Sorted(maps.Keys(s.entries)) {
		if known := s.entries[name]; known.unwritten {
			known.unwritten = false
			taken = append(taken, *known)
		}
	}

	return taken
}

func (s *Store) settle(taken entry, written bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()

	if written {
		s.entries[taken.schema.name].settled = taken.value
	} else {
		s.entries[taken.schema.name].unwritten = true
	}
}

func (s *Store) notify(text string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()

	if !slices.Contains(s.notices, text) {
		s.notices = append(s.notices, text)
	}
}

// rootCause strips the paths and steps that mean nothing to a player.
func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}

	return err
}
