package peer

import (
	"errors"

	"farshore/netplay/wire"
)

// channelLabel names the data channel. Both ends make it themselves, as channel 0, which saves a round trip.
const channelLabel = "poses"

var errBroken = errors.New("the direct link broke")

// events are what a connection reports. None of them may block.
type events struct {
	opened, broke func()
	received      func(packet []byte)    // of at most wire.MaxPacketSize bytes
	found         func(candidate string) // each UDP candidate, as a line of SDP
}

// endpoint is a WebRTC connection and its negotiation. Callbacks only fill its
// channels, so one goroutine sends every step, and a description always leaves
// before its candidates.
type endpoint struct {
	options    Options
	connection *connection

	opened     chan struct{}
	candidates chan string
}

func newEndpoint(options Options, end func(error)) (*endpoint, error) {
	e := &endpoint{options: options, opened: make(chan struct{}, 1), candidates: make(chan string, maxSteps)}

	var err error

	e.connection, err = newConnection(options, events{
		opened:   func() { offerTo(e.opened, struct{}{}) },
		broke:    func() { end(errBroken) },
		received: options.Receive,
		found:    func(candidate string) { offerTo(e.candidates, candidate) },
	})

	return e, err
}

func offerTo[T any](queue chan<- T, value T) {
	select {
	case queue <- value:
	default:
	}
}

// describe makes this end's offer or answer, and sends it.
func (e *endpoint) describe(step wire.SignalStep) error {
	sdp, err := e.connection.describeLocal(step)
	if err != nil {
		return err
	}

	e.options.Signal(step, sdp)

	return nil
}

func (e *endpoint) apply(remote signal) error {
	switch remote.step {
	case wire.Offer:
		if err := e.connection.describeRemote(wire.Offer, remote.text); err != nil {
			return err
		}

		return e.describe(wire.Answer)
	case wire.Answer:
		return e.connection.describeRemote(wire.Answer, remote.text)
	default:
		// A candidate that is no use here leaves the others to be tried.
		_ = e.connection.addCandidate(remote.text)

		return nil
	}
}

func (e *endpoint) send(packet []byte) {
	if e.connection.unsentBytes() <= maxUnsentBytes {
		_ = e.connection.send(packet) // A failure is one more lost packet.
	}
}
