package netplay

import (
	"context"
	"time"

	"farshore/netplay/peer"
	"farshore/netplay/wire"
)

const (
	maxLinks = 12

	// Each end speaks on a link at least every keepAliveInterval. A link that
	// is quiet for quietLimit gives way to the hub's relay, and one that is
	// quiet for linkLimit, or takes as long to open, is closed.
	keepAliveInterval = 500 * time.Millisecond
	quietLimit        = 2 * time.Second
	linkLimit         = 15 * time.Second

	// The wait before offering a failed link again doubles between these.
	firstOfferWait = time.Second
	lastOfferWait  = time.Minute
)

// link is a direct link to one other player.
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

// mayLink holds when both players have agreed.
func (s *session) mayLink(known *other) bool {
	return s.wantsDirect() && s.self.Direct && known.agreed
}

// tendLink makes, keeps or ends the link with one player, and has the hub
// relay their poses exactly while it is not live.
func (s *session) tendLink(known *other, now time.Duration) {
	switch {
	case !s.mayLink(known):
		s.dropLink(known)
	case known.link == nil:
		s.offerLink(known, now)
	case now-known.link.heard >= linkLimit:
		s.dropLink(known)
	case now-known.link.keptAlive >= keepAliveInterval:
		s.keepAlive(known, now)
	}

	known.slot.direct = known.link.live(now)

	if wanted := !known.slot.direct; known.onHub && wanted != known.relayed {
		known.relayed = wanted
		s.tellHub(&wire.Relay{Player: known.slot.player, Wanted: wanted})
	}
}

// offerLink begins a link if it is time to, and this end's turn: the player
// with the lower ID makes the offer.
func (s *session) offerLink(known *other, now time.Duration) {
	if known.onHub && s.self.Player < known.slot.player && now >= known.nextOffer {
		known.attempt++
		s.beginLink(known, true, now)
	}
}

// keepAlive repeats the profile, so a change of it outlasts the hub too.
func (s *session) keepAlive(known *other, now time.Duration) {
	known.link.keptAlive = now

	if data, err := wire.Encode(&s.self); err == nil {
		s.sendDirect(known, data)
	}
}

func (s *session) sendDirect(known *other, data []byte) {
	if known.link != nil {
		s.outgoing = append(s.outgoing, linkPacket{known.link.peer, data})
	}
}

func (s *session) hearSignal(signal *wire.Signal, now time.Duration) {
	known := s.others[signal.Peer]
	if known == nil || !s.mayLink(known) {
		return
	}

	if signal.Step == wire.Offer && signal.Peer < s.self.Player {
		s.dropLink(known)
		known.attempt = signal.Attempt
		s.beginLink(known, false, now)
	}

	if known.link != nil && signal.Attempt == known.attempt {
		known.link.peer.Signal(signal.Step, signal.Text)
	}
}

func (s *session) beginLink(known *other, offers bool, now time.Duration) {
	// Links that are still closing count too, which bounds what a stream of
	// offers can cost.
	if len(s.client.links) >= maxLinks || s.runningLinks.Load() >= 2*maxLinks {
		return
	}

	ctx, stop := context.WithCancel(context.Background())
	begun := &link{stop: stop, heard: now}
	player, attempt := known.slot.player, known.attempt

	begun.peer = peer.New(peer.Options{
		Network: s.network,
		Offers:  offers,
		STUN:    s.stun,
		Signal: func(step wire.SignalStep, text string) {
			s.postForLink(ctx, func() { s.tellHub(&wire.Signal{Peer: player, Attempt: attempt, Step: step, Text: text}) })
		},
		Receive: func(packet []byte) {
			if message, err := wire.Decode(packet); err == nil {
				s.postForLink(ctx, func() { s.hearLink(known, message) })
			}
		},
	})

	known.link = begun
	s.client.links[player] = begun.peer
	s.runningLinks.Add(1)

	s.workers.Go(func() {
		defer s.runningLinks.Add(-1)

		_ = begun.peer.Run(ctx) // Whatever ended it, the hub relays meanwhile.

		s.postForLink(ctx, func() { s.dropLink(known) })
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

// hearLink takes a message from a link, on which a player speaks only for
// themselves, whatever IDs the message holds.
func (s *session) hearLink(known *other, message wire.Message) {
	now := s.client.now()

	known.heard = now
	known.offerWait = 0
	known.link.heard = now
	known.link.spoken = true

	switch message := message.(type) {
	case *wire.Poses:
		if len(message.List) == 1 && message.List[0].Player == known.slot.player {
			known.slot.track.add(message.List[0].Pose, message.List[0].Clock, now)
		}
	case *wire.Member:
		if !known.onHub {
			known.slot.profile = message.Profile
		}
	}

	s.tendLink(known, now)
}

func (s *session) dropLink(known *other) {
	if known.link == nil {
		return
	}

	known.link.stop()
	known.link = nil
	known.slot.direct = false
	delete(s.client.links, known.slot.player)

	known.offerWait = min(max(2*known.offerWait, firstOfferWait), lastOfferWait)
	known.nextOffer = s.client.now() + known.offerWait
}
