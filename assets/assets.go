// Package assets holds the files that are built into the game. Generators under
// assets/gen write all of them.
package assets

import _ "embed" // for go:embed

// Heightmap is the island: a square 16-bit grey PNG with north at the top and
// the plaza at its middle pixel.
//
//go:embed heightmap.png
var Heightmap []byte

// The measures that [Heightmap] is made to, in metres.
const (
	SeaLevel    = 8
	PlazaHeight = 20
	PlazaRadius = 15 // of its paving
)

// The scale of Heightmap.
const (
	HeightmapSpacing = 2   // metres between pixels
	HeightmapUnits   = 512 // grey levels in a metre of height
)
