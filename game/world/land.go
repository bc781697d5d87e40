package world

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"

	"farshore/assets"
)

// GeneratorVersion rises whenever the same place would get another height or prop.
const GeneratorVersion = 1

// The land's fixed measures, in metres.
const (
	SeaLevel    = assets.SeaLevel
	PlazaHeight = assets.PlazaHeight
	PlazaRadius = assets.PlazaRadius // of its paving
	// CellSize is the side of the squares whose triangles make the finest ground.
	CellSize = assets.HeightmapSpacing
)

// Land is the shape of the ground. It never changes, and is safe for concurrent use.
type Land struct {
	heights *image.Gray16
	middle  int // the plaza's column and row
}

// Load reads the island from the built-in heightmap.
func Load() (*Land, error) {
	picture, err := png.Decode(bytes.NewReader(assets.Heightmap))
	if err != nil {
		return nil, fmt.Errorf("reading the heightmap: %w", err)
	}

	heights, ok := picture.(*image.Gray16)
	if !ok {
		return nil, fmt.Errorf("the heightmap is %T, not 16-bit grey", picture)
	}

	return &Land{heights: heights, middle: heights.Rect.Dx() / 2}, nil
}

// Corner returns the height at a corner of the cells, counted from the plaza.
// Beyond the island lies a flat sea bed at 0.
func (l *Land) Corner(column, row int) float64 {
	return float64(l.heights.Gray16At(column+l.middle, row+l.middle).Y) / assets.HeightmapUnits
}

// Height returns the ground's height. It follows the finest mesh's own
// triangles, which halve each cell from its north-west corner to its south-east.
func (l *Land) Height(x, z float64) float64 {
	column, east := splitCell(x)
	row, south := splitCell(z)
	northWest := l.Corner(column, row)
	southEast := l.Corner(column+1, row+1)

	if east > south {
		northEast := l.Corner(column+1, row)

		return northWest + east*(northEast-northWest) + south*(southEast-northEast)
	}

	southWest := l.Corner(column, row+1)

	return northWest + south*(southWest-northWest) + east*(southEast-southWest)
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
