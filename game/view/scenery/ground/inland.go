package ground

import (
	"math"

	"farshore/game/world"
)

// highestWave is further above the sea's level than any wave comes.
const highestWave = 1.2 // metres

// stepsToWater spreads the count from the wet points in two sweeps: down the grid, and back up it.
func (r *relief) stepsToWater() []uint8 {
	steps := make([]uint8, len(r.heights))

	for index, height := range r.heights {
		if height > world.SeaLevel+highestWave {
			steps[index] = math.MaxUint8 - 1
		}
	}

	// The grid's rim is all sea, so only what lies within it has neighbours to ask.
	margin := r.side + 1

	for index := margin; index < len(steps)-margin; index++ {
		steps[index] = min(steps[index], 1+min(steps[index-1], steps[index-r.side-1], steps[index-r.side], steps[index-r.side+1]))
	}

	for index := len(steps) - margin - 1; index >= margin; index-- {
		steps[index] = min(steps[index], 1+min(steps[index+1], steps[index+r.side+1], steps[index+r.side], steps[index+r.side-1]))
	}

	return steps
}

// inland returns metres within which of a point on the island there is surely no water.
func (s *skyline) inland(x, z float64) float64 {
	const doubt = 1.8 // steps: for the point's place between the grid's, and the water's

	column := min(max(int((x-s.west)/skylineStep+0.5), 0), s.side-1)
	row := min(max(int((z-s.north)/skylineStep+0.5), 0), s.side-1)

	return (float64(s.toWater[row*s.side+column]) - doubt) * skylineStep
}
