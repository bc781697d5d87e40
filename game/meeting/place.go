package meeting

import (
	"farshore/game/link"
	"farshore/game/sim"
	"farshore/netplay/wire"
)

// scheme begins a link to a place that no hub or page has a part in.
const scheme = "farshore:"

// Whom a link to a place brings, for its sharer to know.
const (
	noteAlone   = "It opens this spot in a copy of your world."
	noteCommand = "It opens this spot in a copy of your world: run farshore with the link, in quotes."
	notePublic  = "It leads to this spot in the public room."
	noteRoom    = "It brings anyone who has it into your room, at this spot."
	noteLocal   = "It works only on this device."
)

// Place returns where the player's link leads, if anywhere. A room's own world takes the place of the link's.
func (m *Meeting) Place() link.Place {
	if m.first.hub != "" {
		return link.Place{At: m.first.place.At}
	}

	return m.first.place
}

// Followed is [sim.Options.Followed]. It takes the spot off a page's address, so that a reload resumes instead of going back there.
func (m *Meeting) Followed() {
	m.setAddress(link.WithoutSpot(m.options.Page))
}

// LinkTo is [sim.Options.LinkTo]. In a room, the link leads into that room, which has its own world.
func (m *Meeting) LinkTo(place link.Place) sim.Invitation {
	if !m.isWelcomed() {
		return m.linkAlone(place)
	}

	place.World = nil
	address, _ := m.friendsAddress()
	made := sim.Invitation{Link: place.Add(address + m.venue.ending), Reason: noteRoom}

	switch {
	case m.client.FriendsURL() == "":
		made.Reason = noteLocal
	case m.venue.room.Kind == wire.Public:
		made.Reason = notePublic
	}

	return made
}

func (m *Meeting) isWelcomed() bool {
	if m.client == nil {
		return false
	}

	_, welcomed := m.client.World()

	return welcomed
}

func (m *Meeting) linkAlone(place link.Place) sim.Invitation {
	if m.options.Page == "" {
		return sim.Invitation{Link: place.Add(scheme), Reason: noteCommand}
	}

	// The page's query may have the player's own name in it.
	return sim.Invitation{Link: place.Add(bareAddress(m.options.Page)), Reason: noteAlone}
}
