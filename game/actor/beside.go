package actor

import (
	"math"

	"github.com/quasilyte/gmath"
)

// Beside returns a free place next to a spot: on its level, clear of obstacles, and not one that taken refuses.
// It tries the nearest first, from the south-east round, so that a camera behind sees both. With none free, it returns the spot.
func (g *Ground) Beside(spot gmath.Vec, taken func(at gmath.Vec) bool) gmath.Vec {
	const (
		nearest, pitch = 2.2, 1.3 // metres
		rings          = 8
		steepest       = 0.6 // metres risen in a metre
	)

	level := g.Floor(spot)

	for ring := range rings {
		reach := nearest + pitch*float64(ring)
		places := math.Floor(2 * math.Pi * reach / pitch)

		for index := range int(places) {
			at := spot.MoveInDirection(reach, gmath.Rad(math.Pi/4+2*math.Pi*float64(index)/places))
			floor := g.Floor(at)

			if math.Abs(floor-level) <= steepest*reach && g.isClear(at, floor) && !taken(at) {
				return at
			}
		}
	}

	return spot
}
