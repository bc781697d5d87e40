// Package peer owns the link between two players, or a player and a hub: a WebRTC
// connection with one unordered data channel that never retransmits. The connection is
// pion's natively, and the browser's own in wasm, where pion would only add to the download.
package peer

import (
	"context"
	"fmt"
	"sync/atomic"

	"farshore/netplay/wire"
)

const (
	// maxSteps bounds the signalling of one link, each way.
	maxSteps = 64

	// maxUnsentBytes is the backlog at which packets are dropped, as they
	// would be stale by the time they left.
	maxUnsentBytes = 4096
)

// Network says where a native link may go. Browsers decide for themselves.
// The zero value uses every interface.
type Network struct {
	LoopbackOnly bool    // reach only players on this machine
	Sockets      Sockets // used in place of the system's, if set
	Berth        *Berth  // used in place of sockets of the link's own, if set
}

// Options describe one end of a link.
type Options struct {
	Network Network
	Offers  bool   // exactly one end makes the offer
	STUN    string // host:port of a STUN server, or empty for none

	// Signal must carry a step, reliably and in order, to the other end's
	// Link.Signal. The steps hold this device's addresses.
	Signal func(step wire.SignalStep, text string)

	// Receive is given each packet from the other end, on any goroutine.
	Receive func(packet []byte)
}

type signal struct {
	step wire.SignalStep
	text string
}

// Link is one end of a link. Its methods are safe to call concurrently.
type Link struct {
	options Options

	incoming chan signal
	received atomic.Int32 // steps given to Signal

	open atomic.Pointer[endpoint] // nil unless the channel is open
}

// New returns a link that touches no network until Run is called.
func New(options Options) *Link {
	return &Link{options: options, incoming: make(chan signal, maxSteps)}
}

// Signal takes a step from the other end. It never blocks.
func (l *Link) Signal(step wire.SignalStep, text string) {
	if l.received.Add(1) <= maxSteps {
		l.incoming <- signal{step, text}
	}
}

// Send sends a packet if the link is open and keeping up. It never blocks.
func (l *Link) Send(packet []byte) {
	if open := l.open.Load(); open != nil {
		open.send(packet)
	}
}

// Run connects, and keeps the link until it breaks or the context ends.
// It returns why, once the connection is closed.
func (l *Link) Run(ctx context.Context) error {
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)

	local, err := newEndpoint(l.options, end)
	if err != nil {
		return fmt.Errorf("making a WebRTC connection: %w", err)
	}
	defer local.connection.close()
	defer l.open.Store(nil)

	if l.options.Offers {
		err = local.describe(wire.Offer)
	}

	for err == nil {
		select {
		case <-local.opened:
			l.open.Store(local)
		case candidate := <-local.candidates:
			l.options.Signal(wire.Candidate, candidate)
		case step := <-l.incoming:
			err = local.apply(step)
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
	}

	return err
}

// Stats are a link's figures, as WebRTC itself reports them.
type Stats struct {
	// Succeeded is whether there is a succeeded ICE candidate pair. The rest
	// describes the one that has received the most.
	Succeeded bool

	BytesSent, BytesReceived uint64

	// The candidates' types: host, srflx, prflx or relay.
	LocalType, RemoteType string
}

// Stats waits for the link's statistics, so it is not for use in a frame.
func (l *Link) Stats() Stats {
	var busiest Stats

	open := l.open.Load()
	if open == nil {
		return busiest
	}

	for _, pair := range open.connection.succeededPairs() {
		if pair.BytesReceived >= busiest.BytesReceived {
			busiest = pair
		}
	}

	return busiest
}

// stunURL returns the STUN server's URL, or nothing if none is to be asked.
func (o *Options) stunURL() string {
	if o.STUN == "" || o.Network.LoopbackOnly {
		return ""
	}

	return "stun:" + o.STUN
}
