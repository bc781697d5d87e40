package actor

import (
	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

const (
	// gentleSwell is the most that a trough may leave a swimmer aground by.
	gentleSwell = 0.25 // metres

	// The waves carry a body fully up to carriedHeight over its floor, and not at all from clearHeight.
	carriedHeight, clearHeight = 0.3, 1.5 // metres
)

// steadyLevel returns the height of water that a body can count on: the sea's level, or less in a heavy sea.
func (g *Ground) steadyLevel() float64 {
	return world.SeaLevel - max(0, g.swell-gentleSwell)
}

// OffWaves returns the height that feet would have if the sea were flat. Players
// tell each other this, since each has a weather, and so waves, of their own.
func (g *Ground) OffWaves(feet world.Place) float64 {
	if g.isOverWaves(feet) {
		return feet.Y
	}

	flat, lift := g.lift(SpotOf(feet), g.Height(SpotOf(feet)))

	return feet.Y - lift*carried(feet.Y-flat-lift)
}

// OnWaves undoes [Ground.OffWaves], with the waves as they stand here and now.
func (g *Ground) OnWaves(feet world.Place) float64 {
	if g.isOverWaves(feet) {
		return feet.Y
	}

	bed := g.Height(SpotOf(feet))
	flat, lift := g.lift(SpotOf(feet), bed)

	return max(bed, feet.Y+lift*carried(feet.Y-flat))
}

func (g *Ground) isOverWaves(feet world.Place) bool {
	return feet.Y > world.SeaLevel-WaistDepth+g.swell+clearHeight
}

// lift returns the height of feet at rest on a flat sea, and how much higher the waves have them.
func (g *Ground) lift(at gmath.Vec, bed float64) (flat, lift float64) {
	flat = max(bed, world.SeaLevel-WaistDepth)

	return flat, max(bed, g.Sea(at)-WaistDepth) - flat
}

// carried returns how much of the waves' lift a body has, so many metres over its floor.
func carried(height float64) float64 {
	return 1 - share(carriedHeight, clearHeight, height)
}
