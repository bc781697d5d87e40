package sim

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
	"farshore/input"
	"farshore/netplay/wire"
)

// goBeside takes the player to a free place to the side of someone in the room, facing them.
// It does so by an event, so that a recording has it. Close any menu first.
func (s *Sim) goBeside(pose *wire.Pose) {
	goal := gmath.Vec{X: pose.X, Y: pose.Z}
	if !world.WithinLimit(goal.X, goal.Y) {
		return
	}

	// Facing it squarely would hide whoever is there behind the player.
	const askance = 0.45 // radians

	at := s.ground.Beside(goal, pose.Yaw, s.isTaken)
	way := goal.Sub(at)

	s.Handle(&input.Event{Kind: input.KindTravel, X: at.X, Y: at.Y, Value: math.Atan2(-way.X, -way.Y) - askance})
}

// locate returns a player's pose if they are in view, and otherwise a guess from the roster's spot and a likely yaw.
func (s *Sim) locate(player wire.PlayerID, spot wire.Spot, yaw float64) *wire.Pose {
	for index := range s.friends.others {
		if other := &s.friends.others[index]; other.ID == player {
			return &other.Pose
		}
	}

	return &wire.Pose{X: float64(spot.X), Z: float64(spot.Z), Yaw: yaw}
}

// isTaken reports whether a player or a ghost in view stands at a place.
func (s *Sim) isTaken(at gmath.Vec) bool {
	isThere := func(pose *wire.Pose) bool { return at.DistanceTo(gmath.Vec{X: pose.X, Y: pose.Z}) < 3*actor.Radius }

	for index := range s.friends.others {
		if isThere(&s.friends.others[index].Pose) {
			return true
		}
	}

	if s.friends.network == nil {
		return false
	}

	for _, ghost := range s.friends.network.Ghosts() {
		if isThere(&ghost.Pose) {
			return true
		}
	}

	return false
}
