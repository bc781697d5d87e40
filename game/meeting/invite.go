package meeting

import (
	"strings"
	"time"

	"farshore/game/sim"
	"farshore/game/world"
	"farshore/netplay/wire"
)

const (
	reasonNoHub = "No hub can be reached from here, so there is nowhere to meet. " +
		"Farshore for desktop can host friends itself."

	// What a link's sharer should know about it.
	caveatOffline = "This link works only on this device. For friends to join, connect to their Wi-Fi and restart the game."
	caveatLocal   = "This link works only on this device. To play with others, invite them from Farshore for desktop, on the same Wi-Fi."
	caveatNamed   = "This link leads to your room. So does the room's name, for anyone who types it."
	caveatHosted  = "Friends on your network can open this link while your game runs. They may see your address."

	// retryPause is the break in asking after which hosting is tried again: the
	// player has closed the panel, and opened it anew.
	retryPause = time.Second
)

// hosting is the outcome of starting a hub.
type hosting struct {
	hub    Hosted // nil on failure
	secret wire.Secret
	err    error
}

type failure struct {
	reason string
	shown  time.Time
}

// Invite is [sim.Options.Invite]. A player in an invited or named room shares
// that room. One in the public room moves to a fresh invited room on the same
// hub. One with no hub in reach hosts a fresh room, if they have a way to.
func (m *Meeting) Invite() sim.Invitation {
	if m.hosting != nil {
		return m.awaitHosting()
	}

	var status wire.Status
	if m.client != nil {
		status = m.client.Status()
	}

	switch {
	case m.client == nil && m.spareHub != "":
		m.enterFreshRoom(m.spareHub)

		return sim.Invitation{}
	case status.State == wire.Alone && status.Others == 0 && m.hosted == nil:
		return m.inviteWithoutHub(status.Reason)
	case status.State == wire.Connecting, status.Reason != "":
		return sim.Invitation{Reason: status.Reason}
	case m.venue.room.Kind == wire.Public:
		m.enterFreshRoom(m.venue.hub)

		return sim.Invitation{}
	default:
		return m.share()
	}
}

func (m *Meeting) enterFreshRoom(hub string) {
	m.enter(ownVenue(hub, wire.NewSecret()))

	if m.options.SetFragment != nil {
		m.options.SetFragment(m.venue.ending)
	}
}

// share returns the link to the room that the player is in.
func (m *Meeting) share() sim.Invitation {
	address, caveat := m.client.FriendsURL(), ""

	switch {
	case address == "" && m.hosted != nil:
		address, caveat = m.venue.hub, caveatOffline
	case address == "":
		address, caveat = m.venue.hub, caveatLocal
	case m.hosted != nil:
		caveat = caveatHosted
	case m.venue.room.Kind == wire.Named:
		caveat = caveatNamed
	}

	if ending, found := strings.CutPrefix(m.link, address); !found || ending != m.venue.ending {
		m.link = address + m.venue.ending
	}

	return sim.Invitation{Link: m.link, Reason: caveat}
}

func (m *Meeting) inviteWithoutHub(reason string) sim.Invitation {
	switch {
	case m.options.Host == nil && reason == "":
		return sim.Invitation{Reason: reasonNoHub}
	case m.options.Host == nil:
		return sim.Invitation{Reason: reason}
	case time.Since(m.failure.shown) < retryPause:
		return m.showFailure()
	}

	outcome := make(chan hosting, 1)
	m.hosting = outcome

	// A hub's clock counts from the Unix epoch.
	dawn := time.Duration(time.Now().UnixNano()) - time.Duration(m.game.Clock()*float64(time.Second))
	present := wire.World{Seed: m.game.WorldSeed(), Generator: world.GeneratorVersion, Dawn: dawn}

	go func() { outcome <- startHub(&m.options, present) }()

	return sim.Invitation{}
}

func startHub(options *Options, present wire.World) hosting {
	secret := wire.NewSecret()

	hub, err := options.Host(secret, present)
	if err != nil {
		return hosting{err: err}
	}

	return hosting{hub: hub, secret: secret}
}

func (m *Meeting) awaitHosting() sim.Invitation {
	var outcome hosting

	select {
	case outcome = <-m.hosting:
		m.hosting = nil
	default:
		return sim.Invitation{}
	}

	if outcome.err != nil {
		m.failure.reason = "Could not host a game here: " + outcome.err.Error()

		return m.showFailure()
	}

	m.hosted = outcome.hub
	m.enter(ownVenue(outcome.hub.LocalURL(), outcome.secret))

	return sim.Invitation{}
}

func (m *Meeting) showFailure() sim.Invitation {
	m.failure.shown = time.Now()

	return sim.Invitation{Reason: m.failure.reason}
}
