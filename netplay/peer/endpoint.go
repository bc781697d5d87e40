package peer

import (
	"errors"

	"github.com/pion/webrtc/v4"

	"farshore/netplay/wire"
)

var errBroken = errors.New("the direct link broke")

// endpoint is a WebRTC connection and its negotiation. Callbacks only fill its
// channels, so one goroutine sends every step, and a description always leaves
// before its candidates.
type endpoint struct {
	options    Options
	connection *webrtc.PeerConnection
	channel    *webrtc.DataChannel

	opened     chan struct{}
	candidates chan string
}

func newEndpoint(options Options, end func(error)) (*endpoint, error) {
	connection, err := newConnection(options.Network, options.configuration())
	if err != nil {
		return nil, err
	}

	// Both ends make channel 0 themselves, which saves a round trip.
	channel, err := connection.CreateDataChannel("poses", &webrtc.DataChannelInit{
		Negotiated:     new(true),
		ID:             new(uint16(0)),
		Ordered:        new(false),
		MaxRetransmits: new(uint16(0)),
	})
	if err != nil {
		return nil, errors.Join(err, connection.Close())
	}

	e := &endpoint{
		options:    options,
		connection: connection,
		channel:    channel,
		opened:     make(chan struct{}, 1),
		candidates: make(chan string, maxSteps),
	}
	e.listen(end)

	return e, nil
}

func (e *endpoint) listen(end func(error)) {
	e.channel.OnOpen(func() { offerTo(e.opened, struct{}{}) })
	e.channel.OnClose(func() { end(errBroken) })

	e.channel.OnMessage(func(message webrtc.DataChannelMessage) {
		if len(message.Data) <= wire.MaxPacketSize {
			e.options.Receive(message.Data)
		}
	})

	onCandidate(e.connection, func(candidate string) { offerTo(e.candidates, candidate) })

	e.connection.OnConnectionStateChange(func(state webrtc.PeerConnectionState) {
		if state == webrtc.PeerConnectionStateFailed || state == webrtc.PeerConnectionStateClosed {
			end(errBroken)
		}
	})
}

func offerTo[T any](queue chan<- T, value T) {
	select {
	case queue <- value:
	default:
	}
}

func (e *endpoint) offer() error {
	offer, err := e.connection.CreateOffer(nil)
	if err != nil {
		return err
	}

	return e.describe(wire.Offer, offer)
}

func (e *endpoint) answer(sdp string) error {
	offer := webrtc.SessionDescription{Type: webrtc.SDPTypeOffer, SDP: sdp}
	if err := e.connection.SetRemoteDescription(offer); err != nil {
		return err
	}

	answer, err := e.connection.CreateAnswer(nil)
	if err != nil {
		return err
	}

	return e.describe(wire.Answer, answer)
}

func (e *endpoint) describe(step wire.SignalStep, description webrtc.SessionDescription) error {
	if err := e.connection.SetLocalDescription(description); err != nil {
		return err
	}

	e.options.Signal(step, description.SDP)

	return nil
}

func (e *endpoint) apply(remote signal) error {
	switch remote.step {
	case wire.Offer:
		return e.answer(remote.text)
	case wire.Answer:
		return e.connection.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeAnswer, SDP: remote.text})
	default:
		// A candidate that is no use here leaves the others to be tried.
		_ = e.connection.AddICECandidate(webrtc.ICECandidateInit{Candidate: remote.text, SDPMLineIndex: new(uint16(0))})

		return nil
	}
}

func (e *endpoint) send(packet []byte) {
	if e.channel.BufferedAmount() <= maxUnsentBytes {
		_ = e.channel.Send(packet) // A failure is one more lost packet.
	}
}

func (e *endpoint) pairs() []Stats {
	return succeededPairs(e.connection)
}

func (e *endpoint) close() {
	_ = e.channel.Close()
	closeConnection(e.connection)
}
