package actor

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

const (
	partingRate = 6 // see Ease
	// touching is an overlap too small to act on, so that parting ends.
	touching = 0.01 // metres
)

// Parting returns how far the body should shift in one step to be room metres
// from another. Each of the two does its own share. If they stand on the very same
// spot, it goes the way that the yaw fallback faces.
func (b *Body) Parting(other world.Place, room, fallback float64) gmath.Vec {
	overlap := room - b.Spot().DistanceTo(SpotOf(other))

	if overlap < touching || other.Realm != b.Place.Realm || math.Abs(other.Y-b.Place.Y) >= Height {
		return gmath.Vec{}
	}

	return awayFrom(SpotOf(other), b.Spot(), Forward(fallback)).Mulf(overlap * Ease(partingRate))
}
