package islanders

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/assets/relief"
	"farshore/game/actor"
	"farshore/game/world"
)

// No islander sets foot in a circle of the plaza. It holds the spot where players
// arrive, the start screen's row, and the cameras that look at those from the south.
const clearingSouth, clearingRadius = 4.5, 11 // metres

const (
	// steepest is the most that ground off the paths may rise in a metre.
	steepest = 0.45
	// paddlingDepth is as far into the sea as anyone but a swimmer goes.
	paddlingDepth = 0.1 // metres
	// berth is the gap that an islander leaves in passing an obstacle.
	berth = 0.25 // metres
)

// terrain knows where islanders may walk.
type terrain struct {
	land actor.Land
	// found is scratch for looking up obstacles.
	found []world.Obstacle
}

func newTerrain(land actor.Land) terrain {
	const roomForObstacles = 1024

	return terrain{land: land, found: make([]world.Obstacle, 0, roomForObstacles)}
}

// allows reports whether a spot is fit to be in, obstacles apart.
func (t *terrain) allows(spot gmath.Vec, swimming bool) bool {
	if spot.DistanceSquaredTo(gmath.Vec{Y: clearingSouth}) < clearingRadius*clearingRadius {
		return false
	}

	height := t.land.Height(spot.X, spot.Y)
	if height < world.SeaLevel-paddlingDepth {
		return swimming
	}

	rise := gmath.Vec{X: t.land.Height(spot.X+1, spot.Y) - height, Y: t.land.Height(spot.X, spot.Y+1) - height}

	return rise.LenSquared() < steepest*steepest || plan.ToPath(spot) < plan.PathHalfWidth
}

// allowsWay reports whether all of a straight way is fit. Someone who has strayed may take its first stride over anything.
func (t *terrain) allowsWay(from, to gmath.Vec, swimming bool) bool {
	const stride = 1 // metres

	strides := math.Ceil(from.DistanceTo(to) / stride)

	for left := strides; left > 0; left-- {
		if !t.allows(from.LinearInterpolate(to, left/strides), swimming) {
			return false
		}
	}

	return true
}

// surrounds remembers the obstacles round one islander, since looking them up is dear.
type surrounds struct {
	middle    gmath.Vec
	obstacles []circle
}

type circle struct {
	middle gmath.Vec
	radius float64
}

// surroundsReach is how far from their middle surrounds know of every obstacle.
const surroundsReach = longestLeg + 6 // metres

func newSurrounds() surrounds {
	const roomForObstacles = 160

	return surrounds{middle: gmath.Vec{X: math.Inf(1)}, obstacles: make([]circle, 0, roomForObstacles)}
}

// lookRound makes sure that the surrounds hold all that a leg from a spot could meet.
func (s *surrounds) lookRound(t *terrain, spot gmath.Vec) {
	if spot.DistanceTo(s.middle) < surroundsReach-longestLeg-1 {
		return
	}

	s.middle, s.obstacles = spot, s.obstacles[:0]
	t.found = t.land.AppendObstacles(t.found[:0], spot.X, spot.Y, surroundsReach)

	for index := range t.found {
		found := &t.found[index]

		if middle := (gmath.Vec{X: found.X, Y: found.Z}); middle.DistanceTo(spot) < surroundsReach+found.Radius {
			s.obstacles = append(s.obstacles, circle{middle: middle, radius: found.Radius})
		}
	}
}

// room returns the least gap between a body on a straight way and the obstacles that it does not leave behind.
func (s *surrounds) room(from, to gmath.Vec) float64 {
	least, way := math.Inf(1), to.Sub(from)

	for _, obstacle := range s.obstacles {
		gap := obstacle.middle.DistanceTo(from)

		switch ahead := obstacle.middle.Sub(from).Dot(way); {
		case ahead < 0:
			continue
		case ahead > 0:
			gap = relief.DistanceToSegment(obstacle.middle, from, to)
		}

		least = min(least, gap-obstacle.radius-actor.Radius)
	}

	return least
}
