package hub

import (
	"time"

	"farshore/netplay/wire"
)

// rank is who may moderate, and whom.
type rank uint8

const (
	guest rank = iota
	maker      // of an invited room
	owner      // of the hub
)

// presence is what hubs tell each other of a player in a room.
type presence struct {
	Player  wire.PlayerID
	Profile wire.Profile
	Direct  bool
	Rank    rank
	Source  string // see Hub.disguise

	// Since is when their stream began. Of two streams, the later is the player.
	Since time.Duration

	// Arrived is true once they have left the start screen. Spot is then roughly where they are.
	Arrived bool
	Spot    wire.Spot
}

// player is anyone in a room, on this hub or another.
type player struct {
	presence

	// edition counts the changes to what a Member says of them.
	edition int
	// heard is when another hub last vouched for them.
	heard time.Duration

	// square is where they are, if someone on this hub hears that area.
	square *square
	// latest and previous are their last poses, and poses counts all that have come.
	latest, previous wire.StampedPose
	poses            int
}

// meet takes news of a player, from this hub or another.
func (r *room) meet(told *presence) {
	known := r.players[told.Player]
	if known == nil {
		known = &player{}
		r.players[told.Player] = known
	}

	if told.Since < known.Since {
		return
	}

	if local := r.members[told.Player]; local != nil && local.since < told.Since {
		r.supersede(local)
	}

	if told.Profile != known.Profile || told.Direct != known.Direct {
		known.edition++
	}

	known.presence, known.heard = *told, r.hub.clock()

	r.list(known)
	r.reviewGhost(told.Player, known.heard)
}

// departure says that one of a player's streams has ended.
type departure struct {
	Player   wire.PlayerID
	Since    time.Duration
	Expelled bool
}

func (r *room) part(gone *departure) {
	known := r.players[gone.Player]
	if known == nil || known.Since != gone.Since {
		return
	}

	delete(r.players, gone.Player)
	r.file(known, nil)
	r.roster.strike(gone.Player)

	// A direct link reaches further than the hub's relay, so all who may have one are told.
	for _, listener := range r.members {
		if gone.Expelled && listener.player.Direct {
			listener.connection.outbox.send(&wire.Left{Player: gone.Player, Expelled: true})
		}
	}
}

// dropTheUnheard lets go of the players of a hub that has fallen silent.
func (r *room) dropTheUnheard(now time.Duration) {
	for id, known := range r.players {
		if r.members[id] == nil && now-known.heard >= wire.SilenceLimit {
			r.part(&departure{Player: id, Since: known.Since})
		}
	}
}
