package actor

import (
	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

// probe is how far to each side of a spot the ground's slope is measured, which evens out its creases.
const probe = 0.6 // metres

// Land is what bodies stand on. [world.Land] is the real one.
type Land interface {
	Height(x, z float64) float64
	AppendObstacles(obstacles []world.Obstacle, x, z, reach float64) []world.Obstacle
}

// Ground answers questions about the land and the sea, for any number of bodies,
// however far apart. It is not safe for concurrent use.
type Ground struct {
	land  Land
	tiles tiles
	sea   world.Sea
	// swell is the most that the waves stray from the sea's level, in metres.
	swell float64
}

// NewGround returns the ground of a land.
func NewGround(land Land) *Ground {
	ground := &Ground{land: land}
	ground.tiles.makeRoom()

	return ground
}

// SetLand puts another land under every body that uses the ground.
func (g *Ground) SetLand(land Land) {
	g.land = land
	g.tiles.forget()
}

// SetSea tells the ground how the waves stand. Until then the sea is flat.
func (g *Ground) SetSea(sea world.Sea) {
	g.sea, g.swell = sea, 0

	for index := range sea {
		g.swell += sea[index].Height
	}
}

// Sea returns the height of the sea's surface at a spot. Bodies, cameras and marks all take it from here.
func (g *Ground) Sea(at gmath.Vec) float64 {
	return g.sea.Height(at)
}

// Height returns the height of the land or the sea bed.
func (g *Ground) Height(at gmath.Vec) float64 {
	return g.land.Height(at.X, at.Y)
}

// Depth returns how deep the sea is at a spot; it is negative on dry land.
func (g *Ground) Depth(at gmath.Vec) float64 {
	return g.Sea(at) - g.Height(at)
}

// LeastDepth returns how deep the sea is at a spot in the lowest trough that the present waves can make.
func (g *Ground) LeastDepth(at gmath.Vec) float64 {
	return world.SeaLevel - g.swell - g.Height(at)
}

// Floor returns the height of feet at rest at a spot. In deep water they tread it.
func (g *Ground) Floor(at gmath.Vec) float64 {
	return max(g.Height(at), g.Sea(at)-WaistDepth)
}

// Surface returns the height of the land or the sea, whichever is higher.
func (g *Ground) Surface(at gmath.Vec) float64 {
	return max(g.Height(at), g.Sea(at))
}

// Obstacles returns all that comes within [ObstacleReach] of a spot, crowns included,
// and perhaps more. The result is valid until the next call on the ground.
func (g *Ground) Obstacles(near gmath.Vec) []world.Obstacle {
	return g.tiles.at(g.land, near)
}

// slope points uphill. Its length is the grade: the metres risen in a metre.
func (g *Ground) slope(at gmath.Vec) gmath.Vec {
	east, south := gmath.Vec{X: probe}, gmath.Vec{Y: probe}

	return gmath.Vec{
		X: g.Height(at.Add(east)) - g.Height(at.Sub(east)),
		Y: g.Height(at.Add(south)) - g.Height(at.Sub(south)),
	}.Divf(2 * probe)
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
