package sim_test

import (
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/world"
	"farshore/input"
)

// clickOn clicks where the picture shows the ground at a spot.
func clickOn(game *simtest.Game, spot gmath.Vec) {
	place := world.Place{X: spot.X, Y: game.Ground().Surface(spot), Z: spot.Y}
	game.Click(game.Outline(place, 0, 0, 0).Min)
}

func TestAClickWalksThereAndAFarOneRuns(t *testing.T) {
	for name, trip := range map[string]struct {
		from, way gmath.Vec
		move      actor.Move
	}{
		"near":    {way: gmath.Vec{X: 3, Y: -4}, move: actor.Walk},
		"far":     {way: gmath.Vec{X: 1, Y: -18}, move: actor.Run},
		"far out": {from: gmath.Vec{X: 1e7 + 300, Y: 1e7}, way: gmath.Vec{X: -2, Y: -5}},
	} {
		game := simtest.New(t, sim.Options{At: &trip.from})
		clickOn(game, trip.from.Add(trip.way))
		game.Wait(0.5)

		if trip.move != actor.Idle {
			simtest.Equal(t, name+": the move", game.Player().Move, trip.move)
		}

		game.Until("arriving", 5, func() bool { return !game.Errand().UnderWay() })
		game.Wait(1)
		simtest.Near(t, name+": the miss", game.Player().Spot().DistanceTo(trip.from.Add(trip.way)), 0, 0.2)
	}
}

func TestADragTheSkyAndAButtonLeadNowhere(t *testing.T) {
	game := simtest.New(t, sim.Options{Start: "meadow"})
	from := game.Player().Spot()

	game.Click(gmath.Vec{X: 640, Y: 20})
	game.Click(game.Middle("hud.menu"))
	game.Click(game.Middle("menu.resume"))
	game.Drag(gmath.Vec{X: 600, Y: 600}, gmath.Vec{X: 640, Y: 600})
	game.Wait(1)

	simtest.Equal(t, "the spot", game.Player().Spot(), from)
}

func TestAnyOtherMoveCancelsAClickButLookingDoesNot(t *testing.T) {
	for name, other := range map[string]struct {
		do      func(*simtest.Game)
		cancels bool
	}{
		"a key":    {func(g *simtest.Game) { g.Press("KeyA") }, true},
		"a jump":   {func(g *simtest.Game) { g.Press("Space") }, true},
		"flying":   {func(g *simtest.Game) { g.Press("KeyQ") }, true},
		"the menu": {func(g *simtest.Game) { g.Press("Escape") }, true},
		"a tap":    {func(g *simtest.Game) { g.Tap(gmath.Vec{X: 600, Y: 400}) }, true},
		"a stick":  {func(g *simtest.Game) { g.Send(input.Event{Kind: input.KindPadAxis, Axis: input.AxisLeftX, Value: 1}) }, true},
		"a drag":   {func(g *simtest.Game) { g.Drag(gmath.Vec{X: 600, Y: 400}, gmath.Vec{X: 700, Y: 400}) }, false},
	} {
		game := simtest.New(t, sim.Options{})
		clickOn(game, gmath.Vec{Y: -10})
		other.do(game)
		game.Step()

		simtest.Equal(t, "the walk having ended after "+name, !game.Errand().UnderWay(), other.cancels)
	}
}

func TestAClickInFlightLandsThere(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Press("KeyQ")
	game.Wait(2)
	clickOn(game, gmath.Vec{Y: -24})
	game.Until("arriving", 6, func() bool { return !game.Errand().UnderWay() })
	game.Wait(1)

	simtest.Equal(t, "the move", game.Player().Move, actor.Idle)
	simtest.Near(t, "the miss", game.Player().Spot().DistanceTo(gmath.Vec{Y: -24}), 0, 0.6)
}
