package actor

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

const (
	// stepUp is how far under an obstacle's top feet may be and still get on to it.
	stepUp = 0.2 // metres
	// toehold is how far past an obstacle's edge feet still stand on it.
	toehold = 0.1 // metres

	// longestStride is less than a body's radius, so that no speed carries one through anything.
	longestStride = 0.3 // metres
	// slippingPace is the least share of its speed with which a body goes round an obstacle.
	slippingPace = 0.7
	// easingOut is how fast a body leaves an obstacle that it finds itself in, as when it drops past the edge.
	easingOut = 4 * StepSeconds // metres a step
	// grain is an overlap too small to count: far from the plaza, a spot is only so exact.
	grain = 1e-7 // metres
)

// MiddleOf returns where an obstacle stands on the ground's plane.
func MiddleOf(obstacle *world.Obstacle) gmath.Vec {
	return gmath.Vec{X: obstacle.X, Y: obstacle.Z}
}

// blocks reports whether a body at a spot, with its feet at a height, overlaps an obstacle.
func blocks(obstacle *world.Obstacle, at gmath.Vec, feet float64) bool {
	gap := obstacle.Radius + Radius - grain

	return at.DistanceSquaredTo(MiddleOf(obstacle)) < gap*gap && feet+stepUp < obstacle.Top
}

// isClear reports whether a body at a spot, with its feet at a height, overlaps nothing.
func (g *Ground) isClear(at gmath.Vec, feet float64) bool {
	obstacles := g.Obstacles(at)

	for index := range obstacles {
		if blocks(&obstacles[index], at, feet) {
			return false
		}
	}

	return true
}

// keepOut returns the spot nearest to where a body is going at which it overlaps no obstacle.
func (g *Ground) keepOut(from, to gmath.Vec, feet float64) gmath.Vec {
	obstacles := g.Obstacles(to)

	for index := range obstacles {
		if obstacle := &obstacles[index]; blocks(obstacle, to, feet) {
			middle := MiddleOf(obstacle)
			gap := gmath.Clamp(from.DistanceTo(middle)+easingOut, to.DistanceTo(middle), obstacle.Radius+Radius)
			to = middle.Add(awayFrom(middle, to, gmath.Vec{X: 1}).Mulf(gap))
		}
	}

	return to
}

// perch returns the height of the highest obstacle under feet, or -Inf. Nobody stands on a tree.
func (g *Ground) perch(at gmath.Vec, feet float64) float64 {
	highest := math.Inf(-1)
	obstacles := g.Obstacles(at)

	for index := range obstacles {
		obstacle := &obstacles[index]
		edge := obstacle.Radius + toehold

		if at.DistanceSquaredTo(MiddleOf(obstacle)) < edge*edge && feet+stepUp >= obstacle.Top && obstacle.CrownRadius == 0 {
			highest = max(highest, obstacle.Top)
		}
	}

	return highest
}

// sweep returns where a way of any length ends, for feet at a height.
func (g *Ground) sweep(from, way gmath.Vec, feet float64) gmath.Vec {
	strides := int(way.Len()/longestStride) + 1

	for range strides {
		from = g.slip(from, way.Divf(float64(strides)), feet)
	}

	return from
}

// slip returns where a stride ends. One that meets an obstacle goes on round it,
// by the nearer side, or to the right if it is dead ahead.
func (g *Ground) slip(from, stride gmath.Vec, feet float64) gmath.Vec {
	wished := from.Add(stride)

	reached := g.keepOut(from, wished, feet)
	if reached == wished {
		return reached
	}

	// Pushed out of one obstacle and into the next, a body would squeeze between them.
	if !g.isClear(reached, feet) && g.isClear(from, feet) {
		return from
	}

	outward := reached.Sub(wished).Normalized()

	round := gmath.Vec{X: outward.Y, Y: -outward.X}
	if round.Dot(stride) < -grain {
		round = round.Neg()
	}

	// A second obstacle in the way makes a corner, which does stop a body.
	owed := slippingPace*stride.Len() - reached.DistanceTo(from)
	if further := reached.Add(round.Mulf(owed)); owed > 0 && g.isClear(further, feet) {
		return further
	}

	return reached
}

// Footfall returns where someone let go at a place would come to stand: on an obstacle under them,
// or on the land beside any that is in the way. In deep water that is the sea bed; see [Ground.Afloat].
func (g *Ground) Footfall(from world.Place) world.Place {
	at := SpotOf(from)
	height := max(g.Height(at), g.perch(at, from.Y))

	// Each try eases it a little further out.
	for tries := StepsPerSecond; tries > 0 && !g.isClear(at, height); tries-- {
		at = g.keepOut(at, at, height)
		height = max(g.Height(at), g.perch(at, height))
	}

	return world.Place{Realm: from.Realm, X: at.X, Y: height, Z: at.Y}
}

// Afloat returns the height of feet that would stand at a place, once the sea has lifted them.
func (g *Ground) Afloat(feet world.Place) float64 {
	if g.isOverWaves(feet) {
		return feet.Y
	}

	return max(feet.Y, g.Sea(SpotOf(feet))-WaistDepth)
}
