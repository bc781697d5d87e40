package bench

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/game"
	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/view/modeview"
	"farshore/game/world"
	"farshore/input"
)

// routeKind is a way through the real game.
type routeKind struct {
	name string
	// begin sets the route up in a game that stands on the plaza.
	begin func(game *sim.Sim) (modeview.Route, error)
	// steps is how long the route is, if a run must cover all of it however few its frames.
	steps int
}

func routeKinds() []routeKind {
	kinds := []routeKind{
		{name: "island", begin: beginIsland},
		{name: "travel", begin: beginTravel, steps: actor.Steps((travelAreas + 1) * world.AreaSize / actor.TopFlySpeed)},
		{name: "storm", begin: beginStorm},
		{name: "ocean", begin: beginOcean},
	}

	for _, mode := range game.ModeViews() {
		kinds = append(kinds, routeKind{name: mode.Name, begin: mode.NewRoute})
	}

	return kinds
}

// circuit runs or swims from point to point, round and round, by a player's own keys.
type circuit struct {
	game   *sim.Sim
	points []gmath.Vec
	next   int
}

func newCircuit(game *sim.Sim, points []gmath.Vec) *circuit {
	game.Player().Stand(game.Ground(), points[0], actor.YawOf(points[1].Sub(points[0])))
	game.Camera().Reset(game.Ground(), game.Player())
	hold(game, "ShiftLeft", "KeyW")

	return &circuit{game: game, points: points, next: 1}
}

// beginIsland runs across the plaza, among its buildings and people with the ridge behind
// them, and on up the path through the woods to the ruins.
func beginIsland(game *sim.Sim) (modeview.Route, error) {
	game.SetSky(0.74*world.Sunset, world.Cloudy)

	return newCircuit(game, thereAndBack(append([]gmath.Vec{{X: 9, Y: 9}, {X: -3, Y: -6}}, plan.ToRuins.Points...))), nil
}

// beginStorm runs down to the beach through a storm at dusk, when the lamps are lit.
func beginStorm(game *sim.Sim) (modeview.Route, error) {
	game.SetSky(world.Sunset, world.Storm)

	return newCircuit(game, thereAndBack(append([]gmath.Vec{{X: -8}}, plan.ToBeach.Points...))), nil
}

// beginOcean swims across the bay toward the low sun, with the ridge mirrored ahead.
func beginOcean(game *sim.Sim) (modeview.Route, error) {
	game.SetSky(0.88*world.Sunset, world.Cloudy)

	return newCircuit(game, []gmath.Vec{{X: 200, Y: -20}, {X: 100, Y: -50}}), nil
}

func thereAndBack(points []gmath.Vec) []gmath.Vec {
	for index := len(points) - 2; index > 0; index-- {
		points = append(points, points[index])
	}

	return points
}

func (c *circuit) Step() {
	const near, turnRate = 2.5, 3 // metres; radians a second

	way := c.points[c.next].Sub(c.game.Player().Spot())
	if way.Len() < near {
		c.next = (c.next + 1) % len(c.points)
	}

	const most = turnRate * actor.StepSeconds

	c.game.Camera().Orbit(gmath.Clamp(actor.WrapAngle(actor.YawOf(way)-c.game.Camera().Yaw), -most, most), 0)
	c.game.Step()
}

// travelAreas is how many areas the flight crosses.
const travelAreas = 100

// flight goes east at top speed, over an island every ten areas. It skims them, where there is most to load.
type flight struct {
	game *sim.Sim
}

func beginTravel(game *sim.Sim) (modeview.Route, error) {
	const runUp = 3 // seconds

	game.SetSky(world.Morning, world.Cloudy)
	game.Camera().Orbit(-math.Pi/2, 0)
	hold(game, "KeyQ", "ShiftLeft", "KeyW")

	route := flight{game: game}

	for range actor.Steps(runUp) {
		route.Step()
	}

	return route, nil
}

func (f flight) Step() {
	const clearance, foresight, stride = 22, 90, 30 // metres

	body, pitch := f.game.Player(), -1.0

	for ahead := float64(stride); ahead <= foresight; ahead += stride {
		rise := f.game.Land().Surface(body.Place.X+ahead, body.Place.Z) + clearance - body.Place.Y
		pitch = max(pitch, math.Atan2(rise, ahead))
	}

	f.game.Camera().Orbit(0, (f.game.Camera().Aim()-pitch)*actor.Ease(4))
	f.game.Step()
}

// hold presses keys, and never lets them go.
func hold(game *sim.Sim, codes ...string) {
	for _, code := range codes {
		game.Handle(&input.Event{Kind: input.KindKey, Code: code, Down: true})
	}
}
