//go:build !js

package bots

import (
	"math"

	"farshore/netplay/wire"
)

// Layout is where a crowd goes.
type Layout uint8

const (
	// Plaza is the baseline's crowd: rings round the origin, where all see all.
	Plaza Layout = iota
	// Spread has each bot roam round a place of its own, within some 300 areas.
	Spread
)

const (
	plazaSpacing = 1.15 // metres
	plazaSpeed   = 1.5  // metres a second

	spreadRadius = 1200 // metres, within which the bots' places are evenly strewn
	leastLoop    = 30   // metres of radius
	greatestLoop = 90
	spreadSpeed  = 3.5 // metres a second
)

// goldenAngle strews points evenly round a middle, however many there are.
var goldenAngle = math.Pi * (3 - math.Sqrt(5))

// Footing returns the height of a player's feet at a place, and the game's number for how they get along there.
// It must be safe to call concurrently.
type Footing func(x, z float64) (y float64, move uint8)

// path is a circle that a bot goes round for ever.
type path struct {
	x, z, radius float64 // metres
	angle        float64 // radians from east to south, at the start
	speed        float64 // metres a second
	footing      Footing
}

func (l Layout) path(number, players int, footing Footing) path {
	angle, share := float64(number)*goldenAngle, float64(number)+0.5

	if l == Plaza {
		return path{radius: plazaSpacing * math.Sqrt(share), angle: angle, speed: plazaSpeed, footing: footing}
	}

	const sizes = 7

	out := spreadRadius * math.Sqrt(share/float64(players))
	loop := leastLoop + (greatestLoop-leastLoop)*float64(number%sizes)/(sizes-1)

	return path{x: out * math.Cos(angle), z: out * math.Sin(angle), radius: loop, angle: 3 * angle, speed: spreadSpeed, footing: footing}
}

// at returns the true pose, some seconds from the start.
func (p *path) at(seconds float64) wire.Pose {
	angle := p.angle + p.speed*seconds/p.radius
	south, east := math.Sincos(angle)

	pose := wire.Pose{X: p.x + p.radius*east, Z: p.z + p.radius*south, Yaw: math.Pi - angle, Speed: p.speed, MoveTime: seconds}
	pose.Y, pose.Move = p.footing(pose.X, pose.Z)

	return pose
}
