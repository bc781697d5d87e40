package hub

import (
	"maps"
	"slices"

	"farshore/netplay/wire"
)

// ReplaceOwner puts another secret, or none, in the place of [Options.Owner].
// Those who moderate by the old one are sent out, and come back without that rank.
func (h *Hub) ReplaceOwner(secret wire.Secret) {
	if *h.owner.Swap(&secret) == secret {
		return
	}

	h.log.Info("the owner link has been replaced")

	h.mutex.Lock()
	open := slices.Collect(maps.Values(h.rooms))
	h.mutex.Unlock()

	for _, held := range open {
		held.room.locked(func() {
			for _, local := range held.room.members {
				if local.player.Rank == owner {
					local.connection.end(refuseForNow("The hub's owner link has been replaced."))
				}
			}
		})
	}
}
