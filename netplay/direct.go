package netplay

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"farshore/netplay/wire"
)

const (
	// Two players have a link while each is among the other's nearest maxLinks.
	maxLinks = 12

	// loyalty scales the squared distance of whoever has a link, so that two who
	// are about as far away don't keep taking it from each other.
	loyalty = 0.6

	rankInterval = time.Second
)

// mayLink holds when both players have agreed, and the other is near.
func (s *session) mayLink(known *other) bool {
	return s.wantsDirect() && s.self.Direct && known.agreed && known.rank < maxLinks
}

// rankOthers orders by distance those who have agreed to direct links, and ends the links of those who are too far.
func (s *session) rankOthers(now time.Duration) {
	if !s.wantsDirect() || now < s.nextRanking {
		return
	}

	willing := slices.DeleteFunc(slices.Collect(maps.Values(s.others)), func(known *other) bool { return !known.agreed })
	slices.SortFunc(willing, func(a, b *other) int { return cmp.Compare(s.remoteness(a), s.remoteness(b)) })

	for rank, known := range willing {
		if known.rank = rank; rank >= maxLinks {
			s.dropDirect(known)
		}
	}

	s.nextRanking = now + rankInterval
}

func (s *session) remoteness(known *other) float64 {
	squared := s.client.own.pose.DistanceSquared(known.slot.track.newest())

	switch {
	case !known.slot.visible():
		return math.Inf(1)
	case known.slot.direct:
		return loyalty * squared
	default:
		return squared
	}
}

// tendDirect makes, keeps or ends the link with one player, and has the hub
// relay their poses exactly while it is not live.
func (s *session) tendDirect(known *other, now time.Duration) {
	switch {
	case !s.mayLink(known):
		s.dropDirect(known)
	case known.link == nil:
		s.offerDirect(known, now)
	case now-known.link.heard >= linkLimit:
		s.dropDirect(known)
	case now-known.link.keptAlive >= keepAliveInterval:
		// It repeats the profile, so a change of that outlasts the hub too.
		s.keepAlive(known.link, &s.self, now)
	}

	known.slot.direct = known.link.live(now)

	if wanted := !known.slot.direct; known.onHub && wanted != known.relayed {
		known.relayed = wanted
		s.tellRoom(&wire.Relay{Player: known.slot.player, Wanted: wanted})
	}
}

// offerDirect begins a link if it is time to, and this end's turn: the player
// with the lower ID makes the offer.
func (s *session) offerDirect(known *other, now time.Duration) {
	// They can answer only once this player is in their view.
	inView := known.onHub && s.client.own.published

	if inView && s.self.Player < known.slot.player && now >= known.nextOffer {
		known.attempt++
		s.beginDirect(known, true, now)
	}
}

func (s *session) hearSignal(signal *wire.Signal, now time.Duration) {
	if signal.Peer == wire.HubPeer {
		s.hearHubSignal(signal, now)

		return
	}

	// An offer may come of a move since the last ranking.
	if signal.Step == wire.Offer {
		s.nextRanking = now
		s.rankOthers(now)
	}

	known := s.others[signal.Peer]
	if known == nil || !s.mayLink(known) {
		return
	}

	if signal.Step == wire.Offer && signal.Peer < s.self.Player {
		s.dropDirect(known)
		known.attempt = signal.Attempt
		s.beginDirect(known, false, now)
	}

	known.takeSignal(signal)
}

func (s *session) beginDirect(known *other, offers bool, now time.Duration) {
	// Links that are still closing count too, which bounds what a stream of
	// offers can cost.
	if len(s.client.links) >= maxLinks || s.runningLinks.Load() >= 2*maxLinks {
		return
	}

	s.beginLink(&known.tie, farEnd{
		peer: known.slot.player, offers: offers, stun: s.udpAddress,
		hear: func(message wire.Message, now time.Duration) { s.hearDirect(known, message, now) },
		drop: func() { s.dropDirect(known) },
	}, now)

	s.client.links[known.slot.player] = known.link.peer
}

// hearDirect takes a message from a link, on which a player speaks only for
// themselves, whatever IDs the message holds.
func (s *session) hearDirect(known *other, message wire.Message, now time.Duration) {
	known.heard = now

	switch message := message.(type) {
	case *wire.Poses:
		if len(message.List) == 1 && message.List[0].Player == known.slot.player {
			s.hearPose(known, &message.List[0].Pose, message.List[0].Clock, now)
		}
	case *wire.Member:
		if !known.onHub {
			known.slot.profile = message.Profile
		}
	}

	s.tendDirect(known, now)
}

func (s *session) dropDirect(known *other) {
	if known.link != nil {
		known.drop(s.client.now())
		known.slot.direct = false
		delete(s.client.links, known.slot.player)
	}
}
