// Package world owns where things are: places, the land's height, and what
// stands on it. It is the same on every device, and has no display.
package world

import "math"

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

// Start returns a named spot with open ground ahead, and the yaw that faces it.
// Yaw 0 is north, and grows to the left.
func Start(name string) (x, z, yaw float64, ok bool) {
	switch name {
	case "plaza":
		return 0, 0, 0, true
	case "beach":
		return 56, 0, -math.Pi / 2, true
	case "meadow":
		return 0, 96, math.Pi, true
	default:
		return 0, 0, 0, false
	}
}
