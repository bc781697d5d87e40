package cluster

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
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
	return Open(context.Background(), Options{Folder: folder})
}

func (b *Backbone) embed(ctx context.Context, folder string) error {
	// The server's own limit would be a share of what is free at its start. The backbone watches the disk instead.
	const unlimited = 1 << 60 // bytes

	lock, err := lockFolder(folder)
	if err != nil {
		return fmt.Errorf("%s: %w", folder, err)
	}

	embedded, err := server.NewServer(&server.Options{
		DontListen: true, NoSigs: true, MaxPayload: maxMessageSize,
		JetStream: true, StoreDir: folder, SyncAlways: true, JetStreamMaxStore: unlimited,
	})
	if err != nil {
		return errors.Join(err, lock.Unlock())
	}

	b.freeBytes = func() uint64 { return FreeBytes(folder) }
	b.stopServer = func() {
		embedded.Shutdown()
		embedded.WaitForShutdown()

		_ = lock.Unlock() // The process's end would free it too.
	}

	log := serverLog{log: b.log, fatal: make(chan error, 1)}
	embedded.SetLogger(log, false, false)
	embedded.Start()

	select {
	case err = <-log.fatal:
	default:
		err = b.connect(ctx, "", 1, nats.InProcessServer(embedded))
	}

	if err != nil {
		return fmt.Errorf("%s: %w", folder, err)
	}

	return nil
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

// serverLog passes on the embedded server's troubles, and keeps the one that stopped it from starting.
type serverLog struct {
	log   *slog.Logger
	fatal chan error
}

func (l serverLog) Fatalf(format string, figures ...any) {
	select {
	case l.fatal <- fmt.Errorf(format, figures...):
	default:
	}
}

func (l serverLog) Errorf(format string, figures ...any) {
	l.log.Error("trouble in storage", "detail", fmt.Sprintf(format, figures...))
}

func (l serverLog) Warnf(format string, figures ...any) {
	l.log.Warn("trouble in storage", "detail", fmt.Sprintf(format, figures...))
}

func (serverLog) Noticef(string, ...any) {}
func (serverLog) Debugf(string, ...any)  {}
func (serverLog) Tracef(string, ...any)  {}
