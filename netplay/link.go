package netplay

import (
	"context"
	"time"

	"farshore/netplay/peer"
	"farshore/netplay/wire"
)

const (
	// Each end speaks on a link at least every keepAliveInterval. A link that
	// is quiet for quietLimit gives way to the stream, and one that is
	// quiet for linkLimit, or takes as long to open, is closed.
	keepAliveInterval = 500 * time.Millisecond
	quietLimit        = 2 * time.Second
	linkLimit         = 15 * time.Second

	// The wait before offering a failed link again doubles between these.
	firstOfferWait = time.Second
	lastOfferWait  = time.Minute
)

// link is a data channel to another player, or to the hub.
type link struct {
	peer *peer.Link
	stop context.CancelFunc

	spoken    bool          // the other end has been heard
	heard     time.Duration // when it last was, or else when the link was begun
	keptAlive time.Duration
}

type linkPacket struct {
	link *peer.Link
	data []byte
}

// live reports whether there is a link, and packets are coming over it.
func (l *link) live(now time.Duration) bool {
	return l != nil && l.spoken && now-l.heard < quietLimit
}

// tie is the attempts at a link with one other end.
type tie struct {
	link      *link // nil when none is open or being made
	attempt   uint8
	nextOffer time.Duration
	offerWait time.Duration
}

func (t *tie) retryAtOnce(now time.Duration) {
	t.offerWait, t.nextOffer = 0, now
}

func (t *tie) takeSignal(signal *wire.Signal) {
	if t.link != nil && signal.Attempt == t.attempt {
		t.link.peer.Signal(signal.Step, signal.Text)
	}
}

func (t *tie) drop(now time.Duration) {
	if t.link == nil {
		return
	}

	t.link.stop()
	t.link = nil
	t.offerWait = min(max(2*t.offerWait, firstOfferWait), lastOfferWait)
	t.nextOffer = now + t.offerWait
}

// farEnd says whom a link is to, and what becomes of its messages and its end.
type farEnd struct {
	peer   wire.PlayerID
	offers bool
	stun   string
	hear   func(message wire.Message, now time.Duration)
	drop   func()
}

func (s *session) beginLink(t *tie, to farEnd, now time.Duration) {
	ctx, stop := context.WithCancel(context.Background())
	begun, attempt := &link{stop: stop, heard: now}, t.attempt

	begun.peer = peer.New(peer.Options{
		Network: s.options.Network,
		Offers:  to.offers,
		STUN:    to.stun,
		Signal: func(step wire.SignalStep, text string) {
			// The hub only answers checks, so it need not learn this device's other addresses.
			if to.peer != wire.HubPeer || step != wire.Candidate {
				s.postForLink(ctx, func() { s.tellRoom(&wire.Signal{Peer: to.peer, Attempt: attempt, Step: step, Text: text}) })
			}
		},
		Receive: func(packet []byte) {
			if message, err := wire.Decode(packet); err == nil {
				s.postForLink(ctx, func() {
					begun.spoken, begun.heard, t.offerWait = true, s.client.now(), 0
					to.hear(message, begun.heard)
				})
			}
		},
	})

	t.link = begun
	s.runningLinks.Add(1)

	s.workers.Go(func() {
		defer s.runningLinks.Add(-1)

		_ = begun.peer.Run(ctx) // Whatever ended it, the stream serves meanwhile.

		s.postForLink(ctx, to.drop)
	})
}

// postForLink posts an event that is void once its link has been dropped.
func (s *session) postForLink(ctx context.Context, event func()) {
	s.post(ctx, func() {
		if ctx.Err() == nil {
			event()
		}
	})
}

// sendOver queues a packet for a link, if there is one.
func (s *session) sendOver(over *link, data []byte) {
	if over != nil {
		s.outgoing = append(s.outgoing, linkPacket{over.peer, data})
	}
}

func (s *session) keepAlive(over *link, message wire.Message, now time.Duration) {
	over.keptAlive = now

	if data, err := wire.Encode(message); err == nil {
		s.sendOver(over, data)
	}
}
