package world

import (
	"image"
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets"
	"farshore/assets/relief"
)

// Biome is a kind of island.
type Biome uint8

// The biomes.
const (
	Home Biome = iota
	Atoll
	Forest
	Mesa
	Volcano
	Ice
	Biomes // how many there are
)

// String returns the biome's name, in lower case.
func (b Biome) String() string {
	return [Biomes]string{"home", "atoll", "forest", "mesa", "volcano", "ice"}[b]
}

// Island is one island with its shallows. Its methods take the world's
// coordinates, and are quicker than [Land]'s, which first find the island.
type Island struct {
	Berth Berth
	Biome Biome
	// X and Z are its middle, which is on a corner of the cells.
	X, Z float64
	// Radius is roughly that of its coast. Beyond Reach it has no height. Both are metres.
	Radius, Reach float64

	seed  uint64
	noise relief.Noise
	// narrowing is the way across it, as long as it is squeezed that way.
	narrowing gmath.Vec
	heights   *image.Gray16 // of the home island
}

// IsIslet reports whether it is one of the small ones between the islands.
func (i *Island) IsIslet() bool {
	return i.Berth.X&1 == 1
}

// Dice returns the dice of a square of any grid on the island. Home's are the same in every world.
func (i *Island) Dice(column, row int) Dice {
	return newSeededDice(i.seed, column, row)
}

// Corner returns the height at a corner of the cells, counted from the plaza.
func (i *Island) Corner(column, row int) float64 {
	at := i.local(float64(column*CellSize), float64(row*CellSize))

	switch {
	case !isWithin(at.X, at.Y, i.Reach-2*CellSize):
		return 0
	case i.Biome == Home:
		middle := i.heights.Rect.Dx() / 2

		return float64(i.heights.Gray16At(column+middle, row+middle).Y) / assets.HeightmapUnits
	default:
		return i.landform(at)
	}
}

// Height returns the ground's height. It follows the finest mesh's own
// triangles, which halve each cell from its north-west corner to its south-east.
func (i *Island) Height(x, z float64) float64 {
	column, east := splitCell(x)
	row, south := splitCell(z)
	northWest := i.Corner(column, row)
	southEast := i.Corner(column+1, row+1)

	if east > south {
		northEast := i.Corner(column+1, row)

		return northWest + east*(northEast-northWest) + south*(southEast-northEast)
	}

	southWest := i.Corner(column, row+1)

	return northWest + south*(southWest-northWest) + east*(southEast-southWest)
}

// Slope returns the height of the cell that holds a point, at its north-west
// corner, and roughly the metres that it rises in a metre, the steepest way.
func (i *Island) Slope(x, z float64) (height, grade float64) {
	column, _ := splitCell(x)
	row, _ := splitCell(z)
	height = i.Corner(column, row)

	return height, math.Hypot(i.Corner(column+1, row)-height, i.Corner(column, row+1)-height) / CellSize
}

// local returns a point as seen from the island's middle, where noise is as exact as at home.
func (i *Island) local(x, z float64) gmath.Vec {
	return gmath.Vec{X: x - i.X, Y: z - i.Z}
}
