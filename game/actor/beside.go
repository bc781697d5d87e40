package actor

import (
	"math"

	"github.com/quasilyte/gmath"
)

// Beside returns a free place next to a spot: on its level, clear of obstacles, and not one that taken refuses.
// It tries the nearest first: to the right of one who stands there with a yaw, to their left, and then further
// forward, but never behind, where their camera is. With none free, it returns the spot.
func (g *Ground) Beside(spot gmath.Vec, yaw float64, taken func(at gmath.Vec) bool) gmath.Vec {
	const (
		nearest, pitch = 2.2, 1.3 // metres
		rings          = 8
		steepest       = 0.6 // metres risen in a metre
	)

	level := g.Floor(spot)

	for ring := range rings {
		reach := nearest + pitch*float64(ring)
		places := math.Ceil(math.Pi / 2 * reach / pitch) // on each side

		for index := range 2 * int(places) {
			side, forward := float64(index%2*2-1), float64(index/2)/places
			at := spot.Add(Forward(yaw + side*(1-forward)*math.Pi/2).Mulf(reach))
			floor := g.Floor(at)

			if math.Abs(floor-level) <= steepest*reach && g.isClear(at, floor) && !taken(at) {
				return at
			}
		}
	}

	return spot
}
