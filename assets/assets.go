// Package assets holds the files that are built into the game. Generators under
// assets/gen write all of them.
package assets

import _ "embed" // for go:embed

// Heightmap is the island: a square 16-bit grey PNG with north at the top and
// the plaza at its middle pixel. Package plan has its layout.
//
//go:embed heightmap.png
var Heightmap []byte

// The scale of Heightmap.
const (
	HeightmapSpacing = 2   // metres between pixels
	HeightmapUnits   = 512 // grey levels in a metre of height
)
