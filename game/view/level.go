package view

import (
	"math"

	"farshore/game/view/scenery"
)

// Level is how much a picture may cost. Each takes about one and a half times
// the pixels of the one before.
type Level int

// The levels that have names. Automatic quality uses those between as well.
const (
	Lowest Level = 0
	Low    Level = 3
	Medium Level = 5
	High   Level = 7
)

// quality is what a level allows.
type quality struct {
	// pixels is the most that the world is drawn in; a larger screen gets it stretched.
	pixels       int
	shadowTexels int
	// tolerance is how many of those pixels a level of detail may stray.
	tolerance float32
	reach     scenery.Reach
}

func (l Level) quality() quality {
	qualities := [High + 1]quality{
		{pixels: 432 * 243, shadowTexels: 256, tolerance: 1, reach: scenery.Reach{Props: 200}},
		{pixels: 544 * 306, shadowTexels: 256, tolerance: 1, reach: scenery.Reach{Props: 240}},
		{pixels: 672 * 378, shadowTexels: 384, tolerance: 1.1, reach: scenery.Reach{Props: 280, Grass: 14}},
		Low: {pixels: 848 * 477, shadowTexels: 512, tolerance: 1.2, reach: scenery.Reach{Props: 320, Grass: 18}},
		{pixels: 1056 * 594, shadowTexels: 768, tolerance: 1.2, reach: scenery.Reach{Props: 360, Grass: 22}},
		Medium: {pixels: 1280 * 720, shadowTexels: 1024, tolerance: 1.2, reach: scenery.Reach{Props: 400, Grass: 26}},
		{pixels: 1920 * 1080, shadowTexels: 1024, tolerance: 1.3, reach: scenery.Reach{Props: 500, Grass: 32}},
		High: {pixels: 2560 * 1440, shadowTexels: 1536, tolerance: 1.3, reach: scenery.Reach{Props: 650, Grass: 40}},
	}

	return qualities[min(max(l, Lowest), High)]
}

// fit returns the size of the picture for a screen.
func (q *quality) fit(width, height int) (fitWidth, fitHeight int) {
	scale := min(1, math.Sqrt(float64(q.pixels)/float64(width*height)))

	return max(1, int(math.Round(float64(width)*scale))), max(1, int(math.Round(float64(height)*scale)))
}
