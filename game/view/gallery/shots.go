package main

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/camera"
	"farshore/game/world"
)

const (
	gallerySeed = 7
	fieldOfView = 0.9 // radians
	afternoon   = 0.74 * world.Sunset
	// settlingTime lets the islanders get going before a picture is taken.
	settlingTime = 6 // seconds
)

// shot is one picture.
type shot struct {
	name string
	// eye and target have their Y above the land or the sea.
	eye, target world.Place
	// player is where the player stands, facing the way of yaw.
	player gmath.Vec
	yaw    float64
	// hour is the seconds of the world's clock, or 0 for the afternoon.
	hour    float64
	weather world.Weather
}

func galleryOf(land *world.Land) []shot {
	return []shot{
		{name: "plaza", eye: world.Place{X: 9, Y: 3.4, Z: 11}, target: world.Place{X: -3, Y: 2.2, Z: -4}, player: gmath.Vec{X: 4, Y: 3}, yaw: -2.7},
		{name: "ridge", eye: world.Place{X: -199, Y: 3.6, Z: -241}, target: world.Place{X: 20, Y: 30}, player: gmath.Vec{X: -192.5, Y: -235}, yaw: -2.3},
		approach(land, world.Atoll, 1.25, 75, 0),
		approach(land, world.Forest, 1.3, 55, 0),
		approach(land, world.Mesa, 1.15, 45, 0),
		approach(land, world.Volcano, 1.3, 70, -35),
		approach(land, world.Ice, 1.3, 35, -25),
		{
			name: "sunset", eye: world.Place{X: 250, Y: 6, Z: 8}, target: world.Place{X: 100, Y: 9, Z: -62},
			hour: world.Sunset - 78, weather: world.Cloudy,
		},
		{name: "night", eye: world.Place{X: 9, Y: 3.4, Z: 11}, target: world.Place{X: -3, Y: 2.8, Z: -4}, player: gmath.Vec{X: 4, Y: 3}, yaw: -2.7, hour: world.Midnight + 40},
		{name: "storm", eye: world.Place{X: 54, Y: 2.5, Z: 3}, target: world.Place{X: 100, Y: 7, Z: -15}, player: gmath.Vec{X: 61, Y: 2}, yaw: -1.3, weather: world.Storm},
		{name: "snow", eye: world.Place{X: 9, Y: 3.4, Z: 11}, target: world.Place{X: -3, Y: 2.2, Z: -4}, player: gmath.Vec{X: 4, Y: 3}, yaw: -2.7, weather: world.Snowfall},
		{name: "underwater", eye: world.Place{X: 130, Y: -2.2, Z: -20}, target: world.Place{X: 110, Y: -0.5, Z: -10}, player: gmath.Vec{X: 125, Y: -19}, yaw: 2},
	}
}

// approach looks from the south at the nearest island of a biome: from so many of
// its radii out and metres up, at a point so many metres above its middle.
func approach(land *world.Land, biome world.Biome, radii, altitude, aim float64) shot {
	nearest := world.Island{X: math.Inf(1)}

	land.VisitIslands(0, 0, 2*world.IslandSpacing, func(island world.Island) {
		if island.Biome == biome && !island.IsIslet() && math.Hypot(island.X, island.Z) < math.Hypot(nearest.X, nearest.Z) {
			nearest = island
		}
	})

	eye := world.Place{X: nearest.X + 0.2*radii*nearest.Radius, Y: altitude, Z: nearest.Z + radii*nearest.Radius}

	return shot{name: biome.String(), eye: eye, target: world.Place{X: nearest.X, Y: aim, Z: nearest.Z}, player: actor.SpotOf(eye)}
}

// parseShot reads NAME:X,Y,Z:X,Y,Z. The player stands just behind the eye.
func parseShot(text string) (s shot, err error) {
	var places string

	s.name, places, _ = strings.Cut(text, ":")

	if _, err := fmt.Sscanf(places, "%f,%f,%f:%f,%f,%f", &s.eye.X, &s.eye.Y, &s.eye.Z, &s.target.X, &s.target.Y, &s.target.Z); err != nil {
		return s, fmt.Errorf("the view %q is not NAME:X,Y,Z:X,Y,Z: %w", text, err)
	}

	s.player = actor.SpotOf(s.eye).MoveTowards(actor.SpotOf(s.target), -2)

	return s, nil
}

func (s *shot) prepare(simulation *sim.Sim) {
	simulation.Player().Stand(simulation.Ground(), s.player, s.yaw)

	simulation.SetSky(cmp.Or(s.hour, afternoon)-settlingTime, s.weather)

	for range actor.Steps(settlingTime) {
		simulation.Step()
	}
}

func (s *shot) view(land *world.Land) camera.View {
	view := camera.View{Eye: s.eye, Target: s.target, FieldOfView: fieldOfView}
	view.Eye.Y += land.Surface(s.eye.X, s.eye.Z)
	view.Target.Y += land.Surface(s.target.X, s.target.Z)

	// Shadows gather round the target, which in play is never far.
	const furthestFocus = 14 // metres

	distance := actor.SpotOf(view.Eye).DistanceTo(actor.SpotOf(view.Target))
	view.Target = actor.Between(view.Eye, view.Target, min(1, furthestFocus/distance))

	return view
}
