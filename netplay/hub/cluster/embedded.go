package cluster

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// ErrInUse is returned for a folder that another hub has open.
var ErrInUse = errors.New("another hub is using this folder")

// Embed runs a NATS server in this process, with its records in a folder. It opens no port.
func Embed(folder string) (*Backbone, error) {
	lock, err := lockFolder(folder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}

	embedded, err := server.NewServer(&server.Options{
		DontListen: true, NoSigs: true, NoLog: true, MaxPayload: maxMessageSize,
		JetStream: true, StoreDir: folder, SyncAlways: true,
	})
	if err != nil {
		return nil, errors.Join(err, lock.Unlock())
	}

	stop := func() {
		embedded.Shutdown()
		embedded.WaitForShutdown()

		_ = lock.Unlock() // The process's end would free it too.
	}

	embedded.Start()

	b, err := connect("", 1, nats.InProcessServer(embedded))
	if err != nil {
		stop()

		return nil, fmt.Errorf("%s: %w", folder, err)
	}

	b.stopServer = stop

	return b, nil
}

// lockFolder keeps a second server out, which NATS does not do itself.
func lockFolder(folder string) (*flock.Flock, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}

	lock := flock.New(filepath.Join(folder, "lock"))

	locked, err := lock.TryLock()
	if err == nil && !locked {
		err = ErrInUse
	}

	return lock, err
}
