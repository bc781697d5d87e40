package netplay

import (
	"time"

	"farshore/netplay/wire"
)

// pool is the fixed set of slots that other players are drawn from.
type pool [wire.MaxOthers]slot

// slot is what the game may know of one other player.
type slot struct {
	taken   bool
	direct  bool // their poses come over a direct link
	player  wire.PlayerID
	profile wire.Profile
	track   track
}

// take returns the lowest free slot, or nil.
func (p *pool) take(player wire.PlayerID) *slot {
	for i := range p {
		if !p[i].taken {
			p[i] = slot{taken: true, player: player}

			return &p[i]
		}
	}

	return nil
}

func (s *slot) visible() bool {
	return s.taken && s.track.count > 0
}

func (p *pool) appendOthers(others []wire.Other, now time.Duration) []wire.Other {
	for i := range p {
		if s := &p[i]; s.visible() {
			others = append(others, wire.Other{ID: s.player, Slot: i, Profile: s.profile, Pose: s.track.pose(now)})
		}
	}

	return others
}

// count returns how many others there are, how many of those can be seen, and
// how many of those directly.
func (p *pool) count() (present, visible, direct int) {
	for i := range p {
		s := &p[i]

		if s.taken {
			present++
		}

		if s.visible() {
			visible++
		}

		if s.visible() && s.direct {
			direct++
		}
	}

	return present, visible, direct
}
