package save

import (
	"errors"
	"fmt"
	"io/fs"
)

func fileName(schema schema) string   { return schema.name + ".json" }
func backupName(schema schema) string { return schema.name + ".backup.json" }

// load returns a section's stored value, or its default.
func (s *Store) load(schema schema) []byte {
	data, err := s.read(schema, fileName(schema))
	if errors.Is(err, errDamaged) {
		data, err = s.loadDamaged(schema)
	}

	switch {
	case errors.Is(err, errNewer):
		s.notifyNewer(schema)
	case err != nil:
		s.notify(fmt.Sprintf("Could not open your saved %s: %v.", schema.name, rootCause(err)))
	}

	value, err := schema.complete(data)
	if err != nil {
		panic(fmt.Sprintf("save: the default of section %q is not JSON: %v", schema.name, err))
	}

	return value
}

// loadDamaged repairs a section. Where it cannot, as on a full disk, the last good
// value still opens.
func (s *Store) loadDamaged(schema schema) ([]byte, error) {
	var data []byte

	err := s.medium.locked(func() (err error) {
		data, err = s.readOrRepair(schema)

		return err
	})
	if err != nil {
		data, _ = s.read(schema, backupName(schema)) // The first error is the one to tell.
	}

	return data, err
}

// write merges an entry with what is stored at this moment, and replaces both copies.
func (s *Store) write(pending entry) error {
	schema := pending.schema

	return s.medium.locked(func() error {
		stored, err := s.readOrRepair(schema)
		if errors.Is(err, errNewer) {
			s.notifyNewer(schema)

			return nil
		} else if err != nil {
			return err
		}

		data := pending.value
		if stored != nil {
			if data, err = schema.merge(stored, pending.settled, pending.value); err != nil {
				return err
			}
		}

		return s.writeFiles(schema, data, fileName(schema), backupName(schema))
	})
}

func (s *Store) writeFiles(schema schema, data []byte, names ...string) error {
	file, err := encodeFile(schema, data)
	if err != nil {
		return err
	}

	for _, name := range names {
		if err := s.medium.write(name, file); err != nil {
			return err
		}
	}

	return nil
}

// read returns the data in a file, or nil if there is no such file.
func (s *Store) read(schema schema, name string) ([]byte, error) {
	file, err := s.medium.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}

	return decodeFile(schema, file)
}

// readOrRepair reads a section; if it is damaged, sets it aside and puts the backup
// in its place. The caller holds the medium's lock.
func (s *Store) readOrRepair(schema schema) ([]byte, error) {
	data, damage := s.read(schema, fileName(schema))
	if !errors.Is(damage, errDamaged) {
		return data, damage
	}

	data, err := s.read(schema, backupName(schema))
	if errors.Is(err, errDamaged) {
		if _, err = s.copyAside(schema, backupName(schema)); err == nil {
			err = s.medium.remove(backupName(schema))
		}
	}

	if err != nil {
		return nil, err
	}

	kept, err := s.copyAside(schema, fileName(schema))
	if err != nil {
		return nil, err
	}

	notice := fmt.Sprintf("The file %s was %v. It is kept as %s", fileName(schema), damage, kept)
	if data == nil {
		s.notify(notice + ".")

		return nil, s.medium.remove(fileName(schema))
	}

	s.notify(notice + ", and the last good one is back.")

	return data, s.writeFiles(schema, data, fileName(schema))
}

// copyAside copies a file to a name that nothing has used, and returns that name.
func (s *Store) copyAside(schema schema, name string) (string, error) {
	file, err := s.medium.read(name)
	if err != nil {
		return "", err
	}

	for number := 1; ; number++ {
		aside := fmt.Sprintf("%s.damaged-%d.json", schema.name, number)

		if _, err := s.medium.read(aside); errors.Is(err, fs.ErrNotExist) {
			return aside, s.medium.write(aside, file)
		} else if err != nil {
			return "", err
		}
	}
}

func (s *Store) notifyNewer(schema schema) {
	s.notify(fmt.Sprintf(
		"A newer Farshore saved %s, so it is left as it is, and changes made here last only until you leave.",
		fileName(schema)))
}
