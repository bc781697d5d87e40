package sim

import "farshore/netplay/wire"

// Room says which room a [Network] leads to.
type Room struct {
	// ID is what the player's answer on direct links is saved under, so it must
	// not be the room's secret. With none, the answer lasts for this visit.
	ID string
	// Own is true if this player made the invitation, and so is not asked.
	Own bool
	// Invited is true if this player came by someone else's invitation.
	Invited bool
	// World, if set, returns the room's world once its hub has told it. It must not block.
	World func() (world wire.World, known bool)
	// Clock, if set, returns the seconds that that world's clock reads now. It must not block.
	Clock func() (seconds float64, known bool)
	// Hear, if set, is given the news of the room's links: each Relink and Code.
	Hear func(news wire.Message)
}

func (r *Room) hear(news wire.Message) {
	if r.Hear != nil {
		r.Hear(news)
	}
}
