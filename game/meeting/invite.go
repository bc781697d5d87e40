package meeting

import (
	"strings"
	"time"

	"farshore/game/link"
	"farshore/game/sim"
	"farshore/netplay/wire"
)

const (
	reasonNoHub = "No hub can be reached from here, so there is nowhere to meet. " +
		"Farshore for desktop can host friends itself."

	// What a link's sharer should know about it.
	caveatOffline = "This link works only on this device. For friends to join, connect to their Wi-Fi and restart the game."
	caveatLocal   = "This link works only on this device. To play with others, invite them from Farshore for desktop, on the same Wi-Fi."
	caveatPublic  = "This leads to you in the public room. For friends only, make a new room."
	caveatNamed   = "This leads to your room. So does the room's name, for anyone who types it."
	caveatHosted  = "On your Wi-Fi, scan this or type the address and code into a browser. Guests may see your address."
	caveatMoved   = "Another program has your room's usual port, so friends need this new link."

	// retryPause is the break in asking after which hosting is tried again: the
	// player has closed the panel, and opened it anew.
	retryPause = time.Second

	// codeRenewal leaves whoever reads a code off the screen half of its life to type it in.
	codeRenewal = wire.CodeLife / 2
	// codePatience is how long an answer is awaited, which keeps within the hub's limit on asking.
	codePatience = 15 * time.Second
)

// shared is the invitation that was last given out. It is kept so that a frame makes no new string.
type shared struct {
	from sharing
	// ending is the link's query and fragment.
	link, ending string

	code string
	// asked is when a code was last asked for, by the wall clock, which runs on while a device sleeps.
	asked time.Time
	// shown is when the invitation was last wanted.
	shown time.Time
}

// sharing is all that a link is made from.
type sharing struct {
	address, ending string
	by              wire.PlayerID
}

// Invite is [sim.Options.Invite]. A player in a room shares that room. One with no
// hub in reach hosts their own, if they have a way to.
func (m *Meeting) Invite() sim.Invitation {
	var status wire.Status
	if m.client != nil {
		status = m.client.Status()
	}

	isAnew := time.Since(m.shared.shown) >= retryPause
	m.shared.shown = time.Now()

	switch {
	case m.errand != nil:
		return sim.Invitation{}
	case m.client == nil && m.spareHub != "":
		m.enterFreshRoom(m.spareHub)

		return sim.Invitation{}
	case status.State == wire.Alone && status.Others == 0 && !m.venue.hosted:
		return m.inviteWithoutHub(status.Reason, isAnew)
	case status.State == wire.Connecting, status.Reason != "":
		return sim.Invitation{Reason: status.Reason}
	default:
		return m.share()
	}
}

// MakeRoom is [sim.Lobby.MakeRoom].
func (m *Meeting) MakeRoom() {
	if m.canMakeRoom() {
		m.enterFreshRoom(m.venue.hub)
	}
}

// canMakeRoom is false on a hub that has just one room.
func (m *Meeting) canMakeRoom() bool {
	return m.isWelcomed() && !m.client.Identity().OneRoom
}

// hasNoNewRoom is true where waiting for the hub would not make canMakeRoom true.
func (m *Meeting) hasNoNewRoom() bool {
	if m.client == nil {
		return m.spareHub == ""
	}

	return m.venue.hosted || m.client.Identity().OneRoom || m.client.Status().State == wire.Alone
}

func (m *Meeting) enterFreshRoom(hub string) {
	m.enter(ownVenue(wire.Invitation{Hub: hub, Secret: wire.NewSecret()}), nil)
	m.setAddress(m.pageAddress())
}

// share returns the invitation to the room that the player is in.
func (m *Meeting) share() sim.Invitation {
	address, caveat := m.friendsAddress()
	from := sharing{address: address, ending: m.venue.ending, by: m.client.Identity().Player}

	if from != m.shared.from {
		ending := link.Place{By: from.by}.Add(from.ending)
		m.shared = shared{from: from, ending: ending, link: address + ending, shown: m.shared.shown}
	}

	m.renewCode()

	_, short, _ := strings.Cut(address, "://")

	return sim.Invitation{Link: m.shared.link, Reason: caveat, Address: short, Code: m.shared.code, CanMakeRoom: m.canMakeRoom()}
}

func (m *Meeting) friendsAddress() (address, caveat string) {
	switch address = m.client.FriendsURL(); {
	case address == "" && m.venue.hosted:
		return m.venue.hub, caveatOffline
	case address == "":
		return m.venue.hub, caveatLocal
	case m.hosting.moved:
		return address, caveatMoved
	case m.venue.hosted:
		return address, caveatHosted
	case m.venue.room.Kind == wire.Named:
		return address, caveatNamed
	case m.venue.room.Kind == wire.Public:
		return address, caveatPublic
	default:
		return address, ""
	}
}

func (m *Meeting) renewCode() {
	s := &m.shared
	age := time.Since(s.asked)

	if age >= codeRenewal {
		s.code = ""
	}

	if s.code == "" && age >= codePatience && m.client.Send(&wire.Code{Ending: s.ending}) {
		s.asked = time.Now().Round(0)
	}
}

func (s *shared) hearCode(issued *wire.Code) {
	if issued.Ending == s.ending {
		s.code = issued.Code
	}
}

func (m *Meeting) inviteWithoutHub(reason string, isAnew bool) sim.Invitation {
	switch {
	case m.options.Host == nil && reason == "":
		return sim.Invitation{Reason: reasonNoHub}
	case m.options.Host == nil:
		return sim.Invitation{Reason: reason}
	case m.trouble != "" && !isAnew:
		return sim.Invitation{Reason: m.trouble}
	}

	m.host(nil)

	return sim.Invitation{}
}
