package save

import (
	"encoding/json"
	"fmt"
	"regexp"
)

// A Section describes one part of the saved data, whose value is a T that
// encoding/json can write and read.
type Section[T any] struct {
	// Name is the file's name without ".json", and what the player is told that it
	// is: lower-case letters, digits and hyphens, such as "settings".
	Name string

	// Version starts at 1. Raise it when a stored field changes its meaning or shape,
	// and teach Upgrade the step. A new field needs no new version.
	Version int

	// Default is the value when nothing is stored, and fills the fields that a stored
	// value lacks. So a field whose default is not zero must not be omitted when empty.
	Default T

	// Upgrade turns the data of version from into that of version from+1.
	Upgrade func(from int, data json.RawMessage) (json.RawMessage, error)

	// Merge, if set, decides what is written when a value is already stored, perhaps
	// by another copy of the game: a personal best keeps the greater. It runs in the
	// background. Without it, only the fields that this copy changed are replaced.
	Merge func(stored, saved T) T
}

// Load returns the section's value: the last one saved, or else the stored one, or
// else the default. The first call for a section reads storage, so make it at
// start-up. It panics if the section's name or version is not valid.
func (s Section[T]) Load(store *Store) T {
	var value T

	if err := json.Unmarshal(store.get(s.schema()), &value); err != nil {
		panic(fmt.Sprintf("save: section %q has two types: %v", s.Name, err))
	}

	return value
}

// Save copies the value and returns at once; it is written in the background. It
// panics if the section's name or version is not valid.
func (s Section[T]) Save(store *Store, value T) {
	data, err := json.Marshal(value)
	if err != nil {
		store.notify(fmt.Sprintf("Could not save your %s: %v.", s.Name, err))

		return
	}

	store.put(s.schema(), data)
}

// A schema is a Section without its type.
type schema struct {
	name    string
	version int
	upgrade func(from int, data json.RawMessage) (json.RawMessage, error)
	// complete checks data against the type and returns it with the defaults filled in.
	complete func(data []byte) ([]byte, error)
	// merge returns what to write over stored, given what this copy last settled on.
	merge func(stored, settled, saved []byte) ([]byte, error)
}

var validName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]*$`)

func (s Section[T]) schema() schema {
	if !validName.MatchString(s.Name) || s.Version < 1 {
		panic(fmt.Sprintf("save: section %q, version %d, is not valid", s.Name, s.Version))
	}

	return schema{name: s.Name, version: s.Version, upgrade: s.Upgrade, complete: s.complete, merge: s.merge}
}

// decode reads data over a deep copy of the default. Nil data gives the default.
func (s Section[T]) decode(data []byte) (T, error) {
	var value T

	defaults, err := json.Marshal(s.Default)
	if err != nil {
		return value, err
	}

	if err := json.Unmarshal(defaults, &value); err != nil || data == nil {
		return value, err
	}

	err = json.Unmarshal(data, &value)

	return value, err
}

func (s Section[T]) complete(data []byte) ([]byte, error) {
	value, err := s.decode(data)
	if err != nil {
		return nil, err
	}

	return json.Marshal(value)
}

func (s Section[T]) merge(stored, settled, saved []byte) ([]byte, error) {
	known, err := s.complete(stored)
	if err != nil {
		return nil, err
	}

	if s.Merge != nil {
		if saved, err = s.applyMerge(stored, saved); err != nil {
			return nil, err
		}

		settled = known
	}

	return mergeFields(respelled(fields(stored), fields(known)), settled, saved)
}

func (s Section[T]) applyMerge(stored, saved []byte) ([]byte, error) {
	storedValue, err := s.decode(stored)
	if err != nil {
		return nil, err
	}

	savedValue, err := s.decode(saved)
	if err != nil {
		return nil, err
	}

	return json.Marshal(s.Merge(storedValue, savedValue))
}
