package hub

import (
	"context"
	"errors"
	"io"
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

	offersPerMinute = 10

	// farewell is how long a client has to take its refusal.
	farewell = time.Second
)

var errOutOfTurn = errors.New("the message came out of turn")

// connection is one client's stream, from the handshake to the end.
type connection struct {
	hub     *Hub
	from    visitor
	socket  *websocket.Conn
	outbox  *outbox
	channel channel
	courier *courier

	errands     chan errand
	errandsDone chan struct{}

	// The cause of ended is a *wire.Refusal if the client is to be told.
	ended context.Context
	end   context.CancelCauseFunc

	// Reads and writes use cutOff, which ends a little later: a WebSocket is
	// closed by the end of their context, and the refusal has yet to go out.
	cutOff context.Context
	cut    context.CancelFunc

	messageRate, byteRate, codeRate *rate.Limiter
}

func newConnection(hub *Hub, from visitor, socket *websocket.Conn) *connection {
	c := &connection{
		hub:         hub,
		from:        from,
		socket:      socket,
		channel:     channel{offers: perMinute(offersPerMinute)},
		courier:     newCourier(),
		errands:     make(chan errand, maxErrands),
		errandsDone: make(chan struct{}),
		codeRate:    perMinute(codesPerMinute),
		messageRate: rate.NewLimiter(messagesPerSecond, messageBurst),
		byteRate:    rate.NewLimiter(bytesPerSecond, byteBurst),
	}

	c.ended, c.end = context.WithCancelCause(context.Background())
	c.cutOff, c.cut = context.WithCancel(context.Background())
	c.outbox = newOutbox(c.end)

	socket.SetReadLimit(-1) // read sets the limit, to refuse in the protocol's own words.

	return c
}

func perMinute(count int) *rate.Limiter {
	return rate.NewLimiter(rate.Every(time.Minute/time.Duration(count)), count)
}

func (c *connection) live() {
	var workers sync.WaitGroup

	workers.Go(c.writeAll)
	workers.Go(c.cutOffAfterEnd)

	c.end(c.serve())
	c.channel.close()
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
func (c *connection) serve() error {
	if err := c.hub.gate.enter(c.from.source); err != nil {
		return err
	}
	defer c.hub.gate.leave(c.from.source)

	silence := time.AfterFunc(wire.SilenceLimit, func() {
		c.end(refuseForNow("The hub heard nothing from this game for %v.", wire.SilenceLimit))
	})
	defer silence.Stop()

	joined, err := c.greet()
	if err != nil {
		return err
	}

	// They leave as soon as the connection ends, which a read that waits is slow to notice.
	left := make(chan struct{})

	context.AfterFunc(c.ended, func() {
		defer close(left)

		joined.leave()
	})

	go c.runErrands()

	joined.carryModels()

	c.end(c.listen(joined, silence))
	<-left

	return nil
}

func (c *connection) listen(joined *member, silence *time.Timer) error {
	for c.ended.Err() == nil {
		silence.Reset(wire.SilenceLimit)

		message, err := c.read()
		if err != nil {
			return err
		}

		if signal, isSignal := message.(*wire.Signal); isSignal && signal.Peer == wire.HubPeer {
			c.answer(joined, signal)
		} else if err := joined.hear(message); err != nil {
			return err
		}
	}

	return nil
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

	if piece := c.courier.awaitedPiece(data); piece != nil {
		return piece, nil
	}

	return c.decode(data)
}

// decode counts a message against the client's rates, whichever way it came.
func (c *connection) decode(data []byte) (wire.Message, error) {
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
			for _, data := range c.outbox.take() {
				c.write(data)
			}
		case <-c.ended.Done():
		}
	}

	if refusal, refused := errors.AsType[*wire.Refusal](context.Cause(c.ended)); refused {
		c.refuse(refusal)
	}
}

func (c *connection) refuse(refusal *wire.Refusal) {
	c.hub.counts.refusals.Add(1)
	c.hub.refusalLog.Do(func() { c.hub.log.Info("refused", "reason", refusal.Reason) })

	if data, err := wire.Encode(refusal); err == nil {
		c.write(data)
	}
}

func (c *connection) write(data []byte) {
	if err := c.socket.Write(c.cutOff, websocket.MessageBinary, data); err != nil {
		c.end(err)
	}
}
