package netplay

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/url"
	"time"

	"golang.org/x/sync/errgroup"

	"farshore/netplay/wire"
)

const (
	// The wait between attempts to reach the hub doubles between these.
	firstRedial = 250 * time.Millisecond
	lastRedial  = 10 * time.Second

	// maxUnsent is how many messages may wait for a slow hub.
	maxUnsent = 512
)

var errSlowHub = errors.New("the hub is not keeping up")

// socket is an ordered, reliable way to a hub. One goroutine may read while
// another writes.
type socket interface {
	read(ctx context.Context) ([]byte, error)
	write(ctx context.Context, message []byte) error
	close()
}

type dialFunc func(ctx context.Context, address string) (socket, error)

// stream is the session's end of one connection to the hub.
type stream struct {
	unsent chan []byte
	end    context.CancelCauseFunc
}

// send never blocks. A stream that is too far behind is ended, to start afresh.
func (s *stream) send(message []byte) {
	select {
	case s.unsent <- message:
	default:
		s.end(errSlowHub)
	}
}

// backedUp reports whether a pose would be stale by the time that it left.
func (s *stream) backedUp() bool {
	const maxAheadOfPose = 4 // messages

	return len(s.unsent) > maxAheadOfPose
}

// stayConnected keeps a stream to the hub until the context ends or the hub
// says that trying again is no use.
func (s *session) stayConnected(ctx context.Context, dial dialFunc) {
	wait := firstRedial

	for ctx.Err() == nil {
		began := time.Now()
		err := s.connect(ctx, dial)
		s.post(ctx, func() { s.streamEnded(err) })

		if refusal, refused := errors.AsType[*wire.Refusal](err); refused && refusal.Final {
			return
		}

		if time.Since(began) > 2*wire.SilenceLimit {
			wait = firstRedial
		}

		// The jitter spreads out a crowd that lost the hub together. A player
		// who has been away does not wait, as their device may have slept.
		select {
		case <-time.After(wait/2 + rand.N(wait/2)):
			wait = min(2*wait, lastRedial)
		case <-s.client.back:
			wait = firstRedial
		case <-ctx.Done():
		}
	}
}

// connect runs one stream, and returns why it ended.
func (s *session) connect(ctx context.Context, dial dialFunc) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)

	silence := time.AfterFunc(wire.SilenceLimit, func() { end(errSlowHub) })
	defer silence.Stop()

	connection, err := dial(ctx, streamAddress(s.hub))
	if err != nil {
		return err
	}
	defer connection.close()

	opened := &stream{unsent: make(chan []byte, maxUnsent), end: end}
	s.post(ctx, func() { s.streamOpened(opened) })

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return writeAll(ctx, connection, opened.unsent) })
	group.Go(func() error { return s.readAll(ctx, connection, silence) })

	err = group.Wait()

	// The session may have ended the stream itself, with a reason.
	if refusal, refused := errors.AsType[*wire.Refusal](context.Cause(ctx)); refused {
		return refusal
	}

	return err
}

func writeAll(ctx context.Context, connection socket, unsent <-chan []byte) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case message := <-unsent:
			// The reader reports a broken socket, after any refusal that
			// came before the break.
			if connection.write(ctx, message) != nil {
				return nil
			}
		}
	}
}

func (s *session) readAll(ctx context.Context, connection socket, silence *time.Timer) error {
	for {
		data, err := connection.read(ctx)
		if err != nil {
			return err
		}

		silence.Reset(wire.SilenceLimit)

		message, err := wire.Decode(data)
		if err != nil {
			return err
		}

		if refusal, refused := message.(*wire.Refusal); refused {
			return refusal
		}

		s.post(ctx, func() { s.hearHub(message) })
	}
}

func streamAddress(hub *url.URL) string {
	address := hub.JoinPath(wire.StreamPath)
	address.Scheme = "ws"

	if hub.Scheme == "https" {
		address.Scheme = "wss"
	}

	return address.String()
}
