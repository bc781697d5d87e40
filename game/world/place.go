// Package world owns where things are: places, the land's height, and what
// stands on it. It is the same on every device, and has no display.
package world

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Realm is a space with coordinates of its own.
type Realm uint8

// IslandRealm is the world that holds the island.
const IslandRealm Realm = 0

// AreaSize is the side of an [Area], in metres.
const AreaSize = 128

// Place is a point in a realm, in metres. Y is up, and north is -Z.
type Place struct {
	Realm   Realm
	X, Y, Z float64
}

// Vector returns the place's coordinates.
func (p Place) Vector() mgl64.Vec3 {
	return mgl64.Vec3{p.X, p.Y, p.Z}
}

// Area names a square of the map. Area (0, 0) has the plaza at its middle.
type Area struct {
	X, Z int
}

// Area returns the square that holds the place.
func (p Place) Area() Area {
	return Area{
		X: int(math.Floor(p.X/AreaSize + 0.5)),
		Z: int(math.Floor(p.Z/AreaSize + 0.5)),
	}
}

// Middle returns the point at the middle of the area.
func (a Area) Middle() (x, z float64) {
	return float64(a.X) * AreaSize, float64(a.Z) * AreaSize
}
