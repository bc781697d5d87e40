package view

import (
	"math"

	"farshore/game/view/scenery"
	"farshore/game/view/scenery/flora"
)

// Level is how much a picture may cost. Each takes about one and a half times
// the pixels of the one before.
type Level int

// The levels that have names. Automatic quality uses those between as well.
const (
	Lowest Level = 0
	Low    Level = 4
	Medium Level = 6
	High   Level = 8
)

// quality is what a level allows.
type quality struct {
	// pixels is the most that the world is drawn in; a larger screen gets it stretched.
	pixels       int
	shadowTexels int
	// tolerance is how many of those pixels a level of detail may stray.
	tolerance float32
	reach     flora.Reach
}

var qualities = [High + 1]quality{
	Lowest: {pixels: 352 * 198, shadowTexels: 256, tolerance: 1.3, reach: flora.Reach{Models: 42, Woods: 90, Flowers: 22}},
	1:      {pixels: 448 * 252, shadowTexels: 384, tolerance: 1.1, reach: flora.Reach{Models: 48, Woods: 110, Flowers: 24}},
	2:      {pixels: 544 * 306, shadowTexels: 384, tolerance: 1.1, reach: flora.Reach{Models: 55, Woods: 130, Grass: 11, Flowers: 26}},
	3:      {pixels: 672 * 378, shadowTexels: 512, tolerance: 1.1, reach: flora.Reach{Models: 62, Woods: 150, Grass: 14, Flowers: 29}},
	Low:    {pixels: 848 * 477, shadowTexels: 512, tolerance: 1.2, reach: flora.Reach{Models: 68, Woods: 175, Grass: 18, Flowers: 32}},
	5:      {pixels: 1056 * 594, shadowTexels: 768, tolerance: 1.3, reach: flora.Reach{Models: 74, Woods: 205, Grass: 22, Flowers: 37}},
	Medium: {pixels: 1280 * 720, shadowTexels: 1024, tolerance: 1.55, reach: flora.Reach{Models: 80, Woods: 245, Grass: 26, Flowers: 42}},
	7:      {pixels: 1920 * 1080, shadowTexels: 1024, tolerance: 1.5, reach: flora.Reach{Models: 120, Woods: 340, Grass: 32, Flowers: 50}},
	High:   {pixels: 2560 * 1440, shadowTexels: 1536, tolerance: 1.5, reach: flora.Reach{Models: 160, Woods: 460, Grass: 40, Flowers: 60}},
}

func (l Level) quality() quality {
	return qualities[min(max(l, Lowest), High)]
}

func (l Level) detail() scenery.Detail {
	const particlesPerLevel = 45

	quality := l.quality()

	return scenery.Detail{ShadowTexels: quality.shadowTexels, Reach: quality.reach, Particles: particlesPerLevel * (2 + int(l))}
}

// Sharpness returns the share of the window's pixels, each way, that even the interface
// should make do with. Without a GPU, a browser spends half its frame on passes of that size.
func (l Level) Sharpness() float64 {
	switch l {
	case Lowest:
		return 0.5
	case Lowest + 1:
		return 0.75
	default:
		return 1
	}
}

// fit returns the size of the picture for a screen.
func (q *quality) fit(width, height int) (fitWidth, fitHeight int) {
	scale := min(1, math.Sqrt(float64(q.pixels)/float64(width*height)))

	return max(1, int(math.Round(float64(width)*scale))), max(1, int(math.Round(float64(height)*scale)))
}
