// Package area owns the grid that the endless map is cut into. The game loads the
// land by it, and a hub decides by it who hears whom.
package area

import "math"

// Size is the side of an [Area], in metres.
const Size = 128

// Area names a square of the map. Area (0, 0) has the plaza at its middle.
type Area struct {
	X, Z int
}

// At returns the area that holds a point.
func At(x, z float64) Area {
	return Area{X: int(math.Floor(x/Size + 0.5)), Z: int(math.Floor(z/Size + 0.5))}
}

// Middle returns the point at the middle of the area.
func (a Area) Middle() (x, z float64) {
	return float64(a.X) * Size, float64(a.Z) * Size
}
