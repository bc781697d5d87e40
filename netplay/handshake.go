package netplay

import (
	"errors"
	"net"
	"net/url"
	"strconv"
	"time"

	"farshore/netplay/wire"
)

func (s *session) streamOpened(opened *stream) {
	s.stream, s.knock = opened, wire.NewKnock(s.hub.Host)
	s.tellHub(s.knock)
}

// hearChallenge shows the player's key for a hub only to one that has proved itself to be that hub.
func (s *session) hearChallenge(challenge *wire.Challenge) {
	knock := s.knock
	s.knock = nil

	if knock == nil || !challenge.Answers(knock) {
		s.stream.end(&wire.Refusal{Final: true, Reason: s.hub.Host + " could not prove which hub it is."})

		return
	}

	s.refreshSelf()
	s.toldFarewell = s.client.farewell

	hello := &wire.Hello{
		Room: s.options.Room, Profile: s.self.Profile, Farewell: s.toldFarewell.Clean(),
		Direct: s.self.Direct, Maker: s.options.Maker, Owner: s.options.Owner,
	}
	hello.Sign(s.options.Keyring.Account(challenge.Hub), knock, challenge)

	s.self.Player, s.client.society.identity.Hub = hello.Key.Player(), challenge.Hub
	s.tellHub(hello)
}

func (s *session) hearWelcome(welcome *wire.Welcome, now time.Duration) {
	s.welcomed, s.welcomedAt, s.hasRoster = true, now, false
	s.ghosts.markStale()
	s.client.models.asked = nil
	s.hubLink.retryAtOnce(now)

	s.udpAddress = ""
	if welcome.UDPPort != 0 {
		s.udpAddress = net.JoinHostPort(s.hub.Hostname(), strconv.Itoa(welcome.UDPPort))
	}

	client := s.client
	identity := &client.society.identity

	if !client.welcomed {
		identity.Returning, identity.Resume, identity.Known = welcome.Returning, welcome.Resume, welcome.Known
	}

	identity.Player, identity.OneRoom = s.self.Player, welcome.OneRoom

	client.clock.welcome(welcome.Clock, now)
	client.state, client.reason, client.redialling = wire.InRoom, "", false
	client.world, client.welcomed = welcome.World, true
	client.shared = friendsURL(s.hub, welcome)
}

func friendsURL(hub *url.URL, welcome *wire.Welcome) string {
	if !wire.IsLoopback(hub) {
		return hub.String()
	}

	told, err := wire.ParseHub(welcome.FriendsURL)
	if err != nil {
		return ""
	}

	return told.String()
}

// streamEnded tells the player of an outage once, and not at all if the first
// attempt to come back succeeds.
func (s *session) streamEnded(cause error) {
	refusal, refused := errors.AsType[*wire.Refusal](cause)
	isFinal := refused && refusal.Final

	switch {
	case refused:
		s.trouble = refusal.Reason
	case s.welcomed:
		s.trouble = "Lost touch with " + s.hub.Host + ". Trying again."
	case s.trouble == "" && !s.options.Guessed:
		s.trouble = "Can't reach " + s.hub.Host + ". Trying again."
	}

	if s.welcomed && !isFinal {
		s.client.state = wire.Connecting
	} else {
		s.client.state, s.client.reason = wire.Alone, s.trouble
		s.client.society.roster = nil
	}

	s.client.redialling = s.client.welcomed && !isFinal
	s.stream, s.welcomed = nil, false
	s.dropHubLink()
	clear(s.seats[:])

	for _, other := range s.others {
		other.onHub = false
	}

	if isFinal {
		s.forgetRoom()
	}
}

// forgetRoom is for a player who is not coming back.
func (s *session) forgetRoom() {
	for _, other := range s.others {
		s.forget(other)
	}

	s.ghosts = haunting{changed: true}
	s.client.society.standing = wire.Standing{}
}
