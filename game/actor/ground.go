package actor

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

// Wading, by the water's depth in metres.
const (
	ankleDepth = 0.25
	waistDepth = 0.9
	// ChestDepth is as far into the sea as a body goes.
	ChestDepth = 1.3

	// wadingPace is the share of a body's speed left at waist depth.
	wadingPace = 0.6

	// At its depth, a body follows the shore if it is heading along it, and stops
	// if it is heading out. These are sines of the angle between the two.
	alongShore, outToSea = 0.3, 0.55
)

// Climbing, by the metres risen in a metre.
const (
	steepGrade, sheerGrade = 0.55, 1.2
	// climbingPace is the share of a body's speed left on sheer ground.
	climbingPace = 0.4
)

// slippingPace is the least share of its speed with which a body goes round an obstacle.
const slippingPace = 0.7

// probe is how far to each side of a body the ground's slope is measured.
const probe = 0.5 // metres

// Land is what bodies stand on. [world.Land] is the real one.
type Land interface {
	Height(x, z float64) float64
	AppendObstacles(obstacles []world.Obstacle, x, z, reach float64) []world.Obstacle
}

// Ground answers a body's questions about the land. It is not safe for concurrent use.
type Ground struct {
	land Land

	// nearby has every obstacle within nearbyReach of centre. Looking them up
	// costs more than the rest of a step, and bodies stay near where they were.
	nearby []world.Obstacle
	centre gmath.Vec
}

const nearbyReach = 24 // metres

// NewGround returns the ground of a land.
func NewGround(land Land) *Ground {
	const roomForObstacles = 512

	ground := &Ground{land: land, nearby: make([]world.Obstacle, 0, roomForObstacles)}
	ground.lookAround(gmath.Vec{})

	return ground
}

// SetLand puts another land under every body that uses the ground.
func (g *Ground) SetLand(land Land) {
	g.land = land
	g.lookAround(g.centre)
}

func (g *Ground) lookAround(at gmath.Vec) {
	g.centre = at
	g.nearby = g.land.AppendObstacles(g.nearby[:0], at.X, at.Y, nearbyReach)
}

// Depth returns how deep the sea is at a spot; it is negative on dry land.
func (g *Ground) Depth(at gmath.Vec) float64 {
	return world.SeaLevel - g.land.Height(at.X, at.Y)
}

// Floor returns the height of feet at a spot. In deep water they tread it.
func (g *Ground) Floor(at gmath.Vec) float64 {
	return max(g.land.Height(at.X, at.Y), world.SeaLevel-ChestDepth)
}

// Surface returns the height of the land or the sea, whichever is higher.
func (g *Ground) Surface(at gmath.Vec) float64 {
	return max(g.land.Height(at.X, at.Y), world.SeaLevel)
}

// keepOut returns the nearest spot at which a body overlaps no obstacle.
func (g *Ground) keepOut(at gmath.Vec) gmath.Vec {
	if at.DistanceTo(g.centre) > nearbyReach-2*Radius {
		g.lookAround(at)
	}

	for _, obstacle := range g.nearby {
		centre := gmath.Vec{X: obstacle.X, Y: obstacle.Z}
		gap := obstacle.Radius + Radius

		if at.DistanceSquaredTo(centre) < gap*gap {
			at = centre.Add(awayFrom(centre, at, gmath.Vec{X: 1}).Mulf(gap))
		}
	}

	return at
}

// slip returns where a stride ends. One that meets an obstacle goes on round it,
// by the nearer side, or to the right if it is dead ahead.
func (g *Ground) slip(from, stride gmath.Vec) gmath.Vec {
	wished := from.Add(stride)
	reached := g.keepOut(wished)
	owed := slippingPace*stride.Len() - reached.DistanceTo(from)

	if reached == wished || owed <= 0 {
		return reached
	}

	outward := reached.Sub(wished).Normalized()

	round := gmath.Vec{X: outward.Y, Y: -outward.X}
	if round.Dot(stride) < -gmath.Epsilon {
		round = round.Neg()
	}

	// A second obstacle in the way makes a corner, which does stop a body.
	if further := reached.Add(round.Mulf(owed)); g.keepOut(further) == further {
		return further
	}

	return reached
}

// climb returns what steep ground leaves of a wished velocity. Going across it or down is free.
func (g *Ground) climb(at, velocity gmath.Vec) gmath.Vec {
	if velocity.IsZero() {
		return velocity
	}

	ahead := velocity.Normalized().Mulf(probe)
	grade := (g.Floor(at.Add(ahead)) - g.Floor(at.Sub(ahead))) / (2 * probe)

	return velocity.Mulf(gmath.Lerp(1, climbingPace, share(steepGrade, sheerGrade, grade)))
}

// wade returns what the sea leaves of a wished velocity: it slows a body, and
// brings it to rest at its depth. One that began out of its depth may go any way.
func (g *Ground) wade(at, velocity gmath.Vec) gmath.Vec {
	depth := g.Depth(at)
	velocity = velocity.Mulf(gmath.Lerp(1, wadingPace, share(ankleDepth, waistDepth, depth)))

	if depth <= waistDepth || depth > ChestDepth {
		return velocity
	}

	deeper := gmath.Vec{
		X: g.Depth(at.Add(gmath.Vec{X: probe})) - g.Depth(at.Sub(gmath.Vec{X: probe})),
		Y: g.Depth(at.Add(gmath.Vec{Y: probe})) - g.Depth(at.Sub(gmath.Vec{Y: probe})),
	}.Normalized()

	// The root makes the braking even, so that it ends.
	left := math.Sqrt(1 - share(waistDepth, ChestDepth, depth))
	following := velocity.Sub(deeper.Mulf(max(0, velocity.Dot(deeper)) * (1 - left)))

	return following.LinearInterpolate(velocity.Mulf(left), share(alongShore, outToSea, velocity.Normalized().Dot(deeper)))
}

// tooDeep reports whether going from one spot to the next takes a body out of its depth.
func (g *Ground) tooDeep(from, to gmath.Vec) bool {
	return g.Depth(to) > ChestDepth && g.Depth(from) <= ChestDepth
}

// share returns how far value is from low to high, from 0 to 1.
func share(low, high, value float64) float64 {
	return gmath.Clamp(gmath.InvLerp(low, high, value), 0, 1)
}

// awayFrom returns the direction from source to spot, or fallback if they coincide.
func awayFrom(source, spot, fallback gmath.Vec) gmath.Vec {
	if source.EqualApprox(spot) {
		return fallback
	}

	return spot.Sub(source).Normalized()
}
