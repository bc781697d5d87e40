// Package world owns where things are: places, the land's height, and what
// stands on it. It is the same on every device, and has no display.
package world

import (
	"github.com/go-gl/mathgl/mgl64"

	"farshore/area"
)

// Realm is a space with coordinates of its own.
type Realm uint8

// IslandRealm is the world that holds the island.
const IslandRealm Realm = 0

// AreaSize is the side of an [Area], in metres.
const AreaSize = area.Size

// Place is a point in a realm, in metres. Y is up, and north is -Z.
type Place struct {
	Realm   Realm
	X, Y, Z float64
}

// Vector returns the place's coordinates.
func (p Place) Vector() mgl64.Vec3 {
	return mgl64.Vec3{p.X, p.Y, p.Z}
}

// Area names a square of the map.
type Area = area.Area

// Neighbourhood is the 3 x 3 areas that a player holds in full.
type Neighbourhood = area.Neighbourhood

// Area returns the square that holds the place.
func (p Place) Area() Area {
	return area.At(p.X, p.Z)
}
