package save

import (
	"io/fs"
	"sync"
)

// A medium is a flat set of named files.
type medium interface {
	// read returns a whole file, or an error that wraps fs.ErrNotExist.
	read(name string) ([]byte, error)
	// write replaces a file whole or not at all, and returns once that would survive a
	// power cut. Like remove, it is called only inside locked.
	write(name string, file []byte) error
	remove(name string) error
	// locked runs change while no other copy of the game is changing the medium.
	locked(change func() error) error
}

// memory is a medium that lasts as long as the process.
type memory struct {
	changing sync.Mutex
	mutex    sync.Mutex
	files    map[string][]byte
}

func newMemory() *memory {
	return &memory{files: map[string][]byte{}}
}

func (m *memory) read(name string) ([]byte, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	file, ok := m.files[name]
	if !ok {
		return nil, fs.ErrNotExist
	}

	return file, nil
}

func (m *memory) write(name string, file []byte) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	m.files[name] = file

	return nil
}

func (m *memory) remove(name string) error {
	m.mutex.Lock()
	defer m.mutex.Unlock()

	delete(m.files, name)

	return nil
}

func (m *memory) locked(change func() error) error {
	m.changing.Lock()
	defer m.changing.Unlock()

	return change()
}
