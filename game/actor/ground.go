package actor

import (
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
)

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

// wade returns what the sea leaves of a wished velocity: it slows a body, and
// takes away more and more of what leads deeper.
func (g *Ground) wade(at, velocity gmath.Vec) gmath.Vec {
	const probe = 0.5 // metres

	depth := g.Depth(at)
	if depth <= ankleDepth {
		return velocity
	}

	deeper := gmath.Vec{
		X: g.Depth(at.Add(gmath.Vec{X: probe})) - g.Depth(at.Sub(gmath.Vec{X: probe})),
		Y: g.Depth(at.Add(gmath.Vec{Y: probe})) - g.Depth(at.Sub(gmath.Vec{Y: probe})),
	}.Normalized()

	refused := max(0, velocity.Dot(deeper)) * share(waistDepth, ChestDepth, depth)
	pace := gmath.Lerp(1, wadingPace, share(ankleDepth, waistDepth, depth))

	return velocity.Sub(deeper.Mulf(refused)).Mulf(pace)
}

// tooDeep reports whether going from one spot to the next takes a body out of its depth.
func (g *Ground) tooDeep(from, to gmath.Vec) bool {
	depth := g.Depth(to)

	return depth > ChestDepth && depth > g.Depth(from)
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
