package sim

import (
	"slices"

	"farshore/game/link"
	"farshore/netplay/wire"
)

// Room says which room a [Network] leads to.
type Room struct {
	// ID is what the player's answer on direct links is saved under, so it must
	// not be the room's secret. With none, the answer lasts for this visit.
	ID string
	// Own is true if this player made the invitation, and so is not asked.
	Own bool
	// Invited is true if this player came by someone else's invitation.
	Invited bool
	// Arrival, if set, takes the player to their place in the room, with what their
	// link says of that. Without it they stay where they stand, as when inviting.
	Arrival *link.Place
	// World, if set, returns the room's world once its hub has told it. It must not block.
	World func() (world wire.World, known bool)
	// Clock, if set, returns the seconds that that world's clock reads now. It must not block.
	Clock func() (seconds float64, known bool)
	// Hear, if set, is given the news of the room's links, each Relink and Code, and returns the room's ID from then on.
	Hear func(news wire.Message) (id string)
	// Change is set if the player comes as another account than before.
	Change AccountChange
}

// hearOfLinks carries the player's answer on direct links over to a room's new link.
func (s *Sim) hearOfLinks(news wire.Message) {
	room := &s.friends.room
	if room.Hear == nil {
		return
	}

	direct, answered := s.saved.consents.find(room.ID)
	old := room.ID

	if room.ID = room.Hear(news); answered && room.ID != old {
		s.answer(direct)
	}
}

// HostAmong returns the name of whoever a guest has come to: the inviter, or else a moderator. It is empty if neither is there.
func HostAmong(roster []wire.Listing, inviter wire.PlayerID) string {
	index := slices.IndexFunc(roster, func(listed wire.Listing) bool { return listed.Player == inviter })
	if index < 0 {
		index = slices.IndexFunc(roster, func(listed wire.Listing) bool { return listed.Moderator })
	}

	if index < 0 {
		return ""
	}

	return roster[index].Name
}

// headcount returns how many others are in the whole room.
func (s *Sim) headcount() int {
	if s.friends.network == nil {
		return 0
	}

	return max(s.friends.status.Others, len(s.friends.network.Roster()))
}
