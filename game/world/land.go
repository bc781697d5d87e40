package world

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"

	"farshore/assets"
	"farshore/assets/plan"
	"farshore/assets/relief"
)

// GeneratorVersion rises whenever the same place would get another height or prop.
const GeneratorVersion = 3

// The land's fixed measures, in metres.
const (
	SeaLevel    = relief.SeaLevel
	PlazaHeight = plan.PlazaHeight
	PlazaRadius = plan.PlazaRadius // of its paving
	// CellSize is the side of the squares whose triangles make the finest ground.
	CellSize = assets.HeightmapSpacing
)

// Land is the shape of the ground: the home island, which is the same in every
// world, and round it an endless archipelago from a seed. Between the islands
// lies a flat sea bed at 0. A Land never changes, and is safe for concurrent use.
type Land struct {
	seed  uint64
	noise relief.Noise
	home  *image.Gray16
}

// Load reads the home island from the built-in heightmap. The archipelago is that of seed 0.
func Load() (*Land, error) {
	picture, err := png.Decode(bytes.NewReader(assets.Heightmap))
	if err != nil {
		return nil, fmt.Errorf("reading the heightmap: %w", err)
	}

	heights, ok := picture.(*image.Gray16)
	if !ok {
		return nil, fmt.Errorf("the heightmap is %T, not 16-bit grey", picture)
	}

	return &Land{noise: relief.NewNoise(0), home: heights}, nil
}

// WithSeed returns the land of another world. It is quick.
func (l *Land) WithSeed(seed uint64) *Land {
	return &Land{seed: seed, noise: l.noise, home: l.home}
}

// Seed returns what the archipelago comes from.
func (l *Land) Seed() uint64 {
	return l.seed
}

// Corner returns the height at a corner of the cells, counted from the plaza.
func (l *Land) Corner(column, row int) float64 {
	island, ok := l.IslandAt(float64(column*CellSize), float64(row*CellSize))
	if !ok {
		return 0
	}

	return island.Corner(column, row)
}

// Height returns the ground's height.
func (l *Land) Height(x, z float64) float64 {
	island, ok := l.IslandAt(x, z)
	if !ok {
		return 0
	}

	return island.Height(x, z)
}

// Surface returns the height of the ground or the sea, whichever is higher.
func (l *Land) Surface(x, z float64) float64 {
	return max(l.Height(x, z), SeaLevel)
}

// splitCell returns the cell that holds a coordinate, and how far through it that lies.
func splitCell(metres float64) (cell int, fraction float64) {
	cells := metres / CellSize
	whole := math.Floor(cells)

	return int(whole), cells - whole
}

func floorDivide(value, divisor int) int {
	return int(math.Floor(float64(value) / float64(divisor)))
}
