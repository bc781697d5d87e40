package hub

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"farshore/netplay/wire"
)

const (
	// What one client may send. The bursts cover making a dozen links at once.
	messagesPerSecond = 60
	messageBurst      = 1024
	bytesPerSecond    = 16 << 10
	byteBurst         = 256 << 10

	// batchInterval is the least time between two writes to a client, which
	// lets the poses of a crowd share messages.
	batchInterval = wire.PoseInterval / 2

	// farewell is how long a client has to take its refusal.
	farewell = time.Second
)

var errOutOfTurn = errors.New("the message came out of turn")

// connection is one client's stream, from the handshake to the end.
type connection struct {
	hub    *Hub
	socket *websocket.Conn
	outbox *outbox

	// The cause of ended is a *wire.Refusal if the client is to be told.
	ended context.Context
	end   context.CancelCauseFunc

	// Reads and writes use cutOff, which ends a little later: a WebSocket is
	// closed by the end of their context, and the refusal has yet to go out.
	cutOff context.Context
	cut    context.CancelFunc

	messageRate, byteRate *rate.Limiter
}

func newConnection(hub *Hub, socket *websocket.Conn) *connection {
	c := &connection{
		hub:         hub,
		socket:      socket,
		messageRate: rate.NewLimiter(messagesPerSecond, messageBurst),
		byteRate:    rate.NewLimiter(bytesPerSecond, byteBurst),
	}

	c.ended, c.end = context.WithCancelCause(context.Background())
	c.cutOff, c.cut = context.WithCancel(context.Background())
	c.outbox = newOutbox(c.end)

	socket.SetReadLimit(-1) // read sets the limit, to refuse in the protocol's own words.

	return c
}

func (c *connection) run(from visitor) {
	var workers sync.WaitGroup

	workers.Go(c.writeAll)
	workers.Go(c.cutOffAfterEnd)

	c.end(c.serve(from))
	c.drain()
	c.cut()

	workers.Wait()

	_ = c.socket.CloseNow()
}

// cutOffAfterEnd also ends the connection when the hub closes.
func (c *connection) cutOffAfterEnd() {
	select {
	case <-c.hub.closing.Done():
		c.end(refuseForNow(reasonStopping))
	case <-c.ended.Done():
	}

	select {
	case <-time.After(farewell):
		c.cut()
	case <-c.cutOff.Done():
	}
}

// drain reads until the client hangs up. Closing with bytes unread would reset
// the connection, and could lose the refusal.
func (c *connection) drain() {
	for {
		_, message, err := c.socket.Reader(c.cutOff)
		if err != nil {
			return
		}

		_, _ = io.Copy(io.Discard, message)
	}
}

// serve reads from the client until there is a reason to stop, and returns it.
func (c *connection) serve(from visitor) error {
	if err := c.hub.gate.enter(from.source); err != nil {
		return err
	}
	defer c.hub.gate.leave(from.source)

	silence := time.AfterFunc(wire.SilenceLimit, func() {
		c.end(refuseForNow("The hub heard nothing from this game for %v.", wire.SilenceLimit))
	})
	defer silence.Stop()

	joined, err := c.greet(from)
	if err != nil {
		return err
	}
	defer c.hub.leave(joined)

	for c.ended.Err() == nil {
		silence.Reset(wire.SilenceLimit)

		message, err := c.read()
		if err != nil {
			return err
		}

		if err := c.hub.hear(joined, message); err != nil {
			return err
		}
	}

	return nil
}

func (c *connection) greet(from visitor) (*member, error) {
	message, err := c.read()
	if err != nil {
		return nil, err
	}

	hello, isHello := message.(*wire.Hello)
	if !isHello {
		return nil, refuseMessage(errOutOfTurn)
	}

	if err := c.hub.admit(from, hello.Room); err != nil {
		return nil, err
	}

	return c.hub.join(hello, c.hub.welcome(from, hello.Room), c.outbox)
}

func (c *connection) read() (wire.Message, error) {
	_, reader, err := c.socket.Reader(c.cutOff)
	if err != nil {
		return nil, err
	}

	data, err := io.ReadAll(io.LimitReader(reader, wire.MaxMessageSize+1))
	if err != nil {
		return nil, err
	}

	if len(data) > wire.MaxMessageSize {
		c.end(refuseMessage(wire.ErrTooLarge))
		_, _ = io.Copy(io.Discard, reader)

		return nil, wire.ErrTooLarge
	}

	if now := time.Now(); !c.messageRate.AllowN(now, 1) || !c.byteRate.AllowN(now, len(data)) {
		return nil, refuseForNow("The hub takes at most %d messages and %d KiB a second.", messagesPerSecond, bytesPerSecond>>10)
	}

	message, err := wire.Decode(data)
	if err != nil {
		return nil, refuseMessage(err)
	}

	return message, nil
}

func (c *connection) writeAll() {
	heartbeats := time.NewTicker(wire.HeartbeatInterval)
	defer heartbeats.Stop()

	for c.ended.Err() == nil {
		select {
		case <-heartbeats.C:
			c.outbox.send(&wire.Heartbeat{Clock: c.hub.clock()})
		case <-c.outbox.filled:
			c.flush()
			time.Sleep(batchInterval)
		case <-c.ended.Done():
		}
	}

	if refusal, refused := errors.AsType[*wire.Refusal](context.Cause(c.ended)); refused {
		c.encodeAndWrite(refusal)
	}
}

func (c *connection) flush() {
	messages, poses := c.outbox.take()

	for _, message := range messages {
		c.write(message)
	}

	for batch := range slices.Chunk(poses, wire.MaxPosesPerMessage) {
		c.hub.posesRelayed.Add(uint64(len(batch)))
		c.encodeAndWrite(&wire.Poses{List: batch})
	}
}

func (c *connection) encodeAndWrite(message wire.Message) {
	data, err := wire.Encode(message)
	if err != nil {
		c.end(err)

		return
	}

	c.write(data)
}

func (c *connection) write(data []byte) {
	if err := c.socket.Write(c.cutOff, websocket.MessageBinary, data); err != nil {
		c.end(err)
	}
}
