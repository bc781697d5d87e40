//go:build !js

package save

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

const (
	lockPatience = 5 * time.Second // how long another copy of the game may hold the lock
	lockRetry    = 5 * time.Millisecond
)

// directory is a medium on disk.
type directory struct {
	path string
	// missing says why there is no path.
	missing error
}

func platformMedium(path string) medium {
	path, err := Directory(path)

	return directory{path: path, missing: err}
}

// Directory returns the data directory: the given one, or if that is empty the usual one.
func Directory(path string) (string, error) {
	if path != "" {
		return path, nil
	}

	parent, err := os.UserConfigDir()

	return filepath.Join(parent, "Farshore"), err
}

func (d directory) read(name string) ([]byte, error) {
	if d.missing != nil {
		return nil, d.missing
	}

	return os.ReadFile(filepath.Join(d.path, name))
}

func (d directory) write(name string, file []byte) error {
	if err := atomic.WriteFile(filepath.Join(d.path, name), bytes.NewReader(file)); err != nil {
		return err
	}

	return syncDirectory(d.path)
}

func (d directory) remove(name string) error {
	return os.Remove(filepath.Join(d.path, name))
}

func (d directory) locked(change func() error) error {
	if d.missing != nil {
		return d.missing
	}

	if err := makeDirectory(d.path); err != nil {
		return err
	}

	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()

	lock := flock.New(filepath.Join(d.path, "lock"))

	if _, err := lock.TryLockContext(ctx, lockRetry); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another copy of the game is holding the data directory")
	} else if err != nil {
		return err
	}

	err := change()

	if unlockErr := lock.Unlock(); err == nil {
		return unlockErr
	}

	return err
}

// makeDirectory makes a directory that only its owner can read, since keys will lie in it.
func makeDirectory(path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}

	if err := os.MkdirAll(path, 0o700); err != nil {
		return err
	}

	return syncDirectory(filepath.Dir(filepath.Clean(path)))
}

// syncDirectory makes the names in a directory durable. Windows cannot sync a
// directory; there the rename itself is written through.
func syncDirectory(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}

	handle, err := os.Open(path)
	if err != nil {
		return err
	}

	return errors.Join(handle.Sync(), handle.Close())
}
