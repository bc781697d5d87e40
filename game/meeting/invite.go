package meeting

import (
	"time"

	"farshore/game/sim"
	"farshore/netplay/wire"
)

const (
	reasonNoHub = "No hub can be reached from here, so there is nowhere to meet. " +
		"Farshore for desktop can host friends itself."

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
	case m.hosted != nil:
	case status.State == wire.Alone && status.Others == 0:
		return m.inviteWithoutHub(status.Reason)
	case status.State == wire.Connecting && !m.venue.own:
		return sim.Invitation{}
	case status.Reason != "":
		return sim.Invitation{Reason: status.Reason} // Those here stay, but nobody new can come.
	case m.venue.room.Kind == wire.Public:
		m.enterFreshRoom()
	}

	return m.venue.invitation
}

func (m *Meeting) enterFreshRoom() {
	invitation := wire.Invitation{Hub: m.venue.hub, Secret: wire.NewSecret()}

	fresh := invitedVenue(invitation)
	fresh.own = true
	m.enter(fresh)

	if m.options.SetFragment != nil {
		m.options.SetFragment(invitation.Fragment())
	}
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

	go func() { outcome <- startHub(m.options.Host) }()

	return sim.Invitation{}
}

func startHub(host func(secret wire.Secret) (Hosted, error)) hosting {
	secret := wire.NewSecret()

	hub, err := host(secret)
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
	m.enter(hostedVenue(outcome.hub, outcome.secret))

	return m.venue.invitation
}

func (m *Meeting) showFailure() sim.Invitation {
	m.failure.shown = time.Now()

	return sim.Invitation{Reason: m.failure.reason}
}
