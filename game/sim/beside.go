package sim

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
	"farshore/input"
	"farshore/netplay/wire"
)

// goBeside takes the player to a free place next to a spot in the room, facing it.
// It does so by an event, so that a recording has it. Close any menu first.
func (s *Sim) goBeside(spot wire.Spot) {
	goal := gmath.Vec{X: float64(spot.X), Y: float64(spot.Z)}
	if !world.WithinLimit(goal.X, goal.Y) {
		return
	}

	// Facing it squarely would hide whoever is there behind the player.
	const askance = 0.45 // radians

	at := s.ground.Beside(goal, s.isTaken)
	way := goal.Sub(at)

	s.Handle(&input.Event{Kind: input.KindTravel, X: at.X, Y: at.Y, Value: math.Atan2(-way.X, -way.Y) - askance})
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
