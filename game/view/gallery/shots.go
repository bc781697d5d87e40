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
	"farshore/game/sim/simtest"
	"farshore/game/world"
	"farshore/input"
)

const (
	gallerySeed = 7
	fieldOfView = 0.9 // radians
	afternoon   = 0.74 * world.Sunset
	// settlingTime lets the islanders get going before a picture is taken.
	settlingTime = 6   // seconds
	divingTime   = 0.9 // seconds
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
	// dives has the player go down for divingTime, and swim on for as long.
	dives bool
	// room, if set, has the other players and the ghosts.
	room *simtest.Network
}

func galleryOf(land *world.Land) []shot {
	plaza := shot{eye: world.Place{X: -3.1, Y: 2.5, Z: 8.3}, target: world.Place{X: -0.4, Y: 3.05, Z: -6}, player: gmath.Vec{X: -0.2, Y: 1.8}, yaw: 2.6}

	return []shot{
		plaza.at("plaza", 0, world.Clear),
		friendsShot(),
		{
			name: "ridge", eye: world.Place{X: -196, Y: 4.6, Z: -239.5}, target: world.Place{X: 42, Y: 24, Z: -33},
			player: gmath.Vec{X: -192.4, Y: -233.2}, yaw: -2.2, hour: 0.66 * world.Sunset,
		},
		approach(land, world.Atoll, vantage{bearing: 0.62, radii: 0.98, altitude: 78, aim: -18}).at("atoll", 0.4*world.Sunset, world.Clear),
		approach(land, world.Forest, vantage{bearing: 0.32, radii: 1.1, altitude: 40, aim: -42}),
		approach(land, world.Mesa, vantage{bearing: 0.2, radii: 0.97, altitude: 24, aim: -28}).at("mesa", 0.84*world.Sunset, world.Clear),
		approach(land, world.Volcano, vantage{bearing: 0.2, radii: 1.5, altitude: 42, aim: -40}).at("volcano", 0.88*world.Sunset, world.Clear),
		approach(land, world.Ice, vantage{bearing: -0.37, radii: 1.12, altitude: 22, aim: -38}).at("ice", 0.83*world.Sunset, world.Clear),
		{
			name: "sunset", eye: world.Place{X: 263, Y: 1.9, Z: 13}, target: world.Place{X: 100, Y: 12, Z: -50},
			player: gmath.Vec{X: 254.3, Y: 12.4}, yaw: 1.2, hour: world.DaySeconds + world.Sunset - 84, weather: world.Cloudy,
		},
		plaza.at("night", world.Midnight+40, world.Clear),
		{
			name: "storm", eye: world.Place{X: 84, Y: 1.6, Z: 30}, target: world.Place{X: 124, Y: 5, Z: 18},
			player: gmath.Vec{X: 90.5, Y: 26}, yaw: -1.2, hour: flashAhead(land, -1.3), weather: world.Storm,
		},
		plaza.at("snow", 0.86*world.Sunset, world.Snowfall),
		{
			name: "underwater", eye: world.Place{X: 122, Y: -2.6, Z: -22}, target: world.Place{X: 108, Y: -1.6, Z: -12},
			player: gmath.Vec{X: 119.5, Y: -16.5}, yaw: 0.3, dives: true, hour: 0.605 * world.Sunset,
		},
	}
}

// at returns the same view under another name, hour and weather.
func (s shot) at(name string, hour float64, weather world.Weather) shot {
	s.name, s.hour, s.weather = name, hour, weather

	return s
}

// flashAhead returns a moment of daylight just after far lightning has struck the way of a yaw.
func flashAhead(land *world.Land, yaw float64) float64 {
	for clock := world.Morning; ; clock += actor.StepSeconds {
		flash := world.FlashAt(land.Seed(), clock)

		if flash.Age > 0.04 && flash.Age < 0.1 && math.Abs(flash.Yaw-yaw) < 0.35 && flash.Distance < 800 && world.HourAt(clock).Night == 0 {
			return clock
		}
	}
}

// vantage is where an island is seen from: so many radians east of its south, and of its radii out.
type vantage struct {
	bearing, radii float64
	// The eye is altitude metres up, and looks at a point aim metres above the island's middle.
	altitude, aim float64
}

// approach looks at the largest island of a biome near home.
func approach(land *world.Land, biome world.Biome, from vantage) shot {
	var largest world.Island

	land.VisitIslands(0, 0, 2.5*world.IslandSpacing, func(island world.Island) {
		if island.Biome == biome && island.Radius > largest.Radius {
			largest = island
		}
	})

	east, south := math.Sincos(from.bearing)
	out := from.radii * largest.Radius
	eye := world.Place{X: largest.X + east*out, Y: from.altitude, Z: largest.Z + south*out}

	return shot{name: biome.String(), eye: eye, target: world.Place{X: largest.X, Y: from.aim, Z: largest.Z}, player: actor.SpotOf(eye)}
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

	if s.room != nil {
		simulation.Join(s.room, sim.Room{})
	}

	simulation.Camera().Reset(simulation.Ground(), simulation.Player())
	simulation.SetSky(cmp.Or(s.hour, afternoon)-settlingTime, s.weather)

	for step := range actor.Steps(settlingTime) {
		if left := actor.Steps(settlingTime) - step; s.dives && left <= 2*actor.Steps(divingTime) {
			simulation.Handle(&input.Event{Kind: input.KindKey, Code: "KeyS", Down: left > actor.Steps(divingTime)})
			simulation.Handle(&input.Event{Kind: input.KindKey, Code: "KeyW", Down: left <= actor.Steps(divingTime)})
		}

		simulation.Step()
	}
}

func (s *shot) view(land *world.Land) camera.View {
	view := camera.View{Eye: s.eye, Target: s.target, FieldOfView: fieldOfView}
	view.Eye.Y += land.Surface(s.eye.X, s.eye.Z)
	view.Target.Y += land.Surface(s.target.X, s.target.Z)

	// Shadows gather round the target, which in play is never far.
	furthestFocus := min(14, actor.SpotOf(s.eye).DistanceTo(s.player)+1) // metres

	distance := actor.SpotOf(view.Eye).DistanceTo(actor.SpotOf(view.Target))
	view.Target = actor.Between(view.Eye, view.Target, min(1, furthestFocus/distance))

	return view
}
