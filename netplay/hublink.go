package netplay

import (
	"time"

	"farshore/netplay/wire"
)

const (
	// probeInterval is how often a quiet link to the hub is asked for an echo.
	probeInterval = 200 * time.Millisecond

	busyHubWait = 3 * time.Minute
)

// tendHubLink makes and keeps the data channel to the hub. Poses use it exactly while it is live.
func (s *session) tendHubLink(now time.Duration) {
	switch open := s.hubLink.link; {
	case !s.welcomed || s.udpAddress == "" || s.options.StreamOnly:
	case open == nil && now >= s.hubLink.nextOffer:
		s.hubLink.attempt++
		s.beginLink(&s.hubLink, farEnd{peer: wire.HubPeer, offers: true, hear: s.hearHubLink, drop: s.dropHubLink}, now)
	case open == nil:
	case now-open.heard >= linkLimit:
		s.dropHubLink()
	case now-open.keptAlive >= probeInterval && (!open.spoken || now-open.heard >= keepAliveInterval):
		s.keepAlive(open, &wire.Heartbeat{}, now)
	}

	s.client.channel = s.hubLink.link.live(now)
}

// hearHubSignal takes an empty answer to mean that the hub is busy, and is not to be asked again soon.
func (s *session) hearHubSignal(signal *wire.Signal, now time.Duration) {
	if signal.Step != wire.Answer || signal.Text != "" {
		s.hubLink.takeSignal(signal)
	} else if signal.Attempt == s.hubLink.attempt {
		s.dropHubLink()
		s.hubLink.nextOffer = now + busyHubWait
	}
}

func (s *session) hearHubLink(message wire.Message, now time.Duration) {
	if batch, isBatch := message.(*wire.Batch); isBatch {
		s.hearBatch(batch, now)
	}
}

func (s *session) dropHubLink() {
	s.hubLink.drop(s.client.now())
	s.client.channel = false
}
