package sim_test

import (
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/world"
)

func TestTheViewTiltsWithTheLandAhead(t *testing.T) {
	level := pitchOf(simtest.New(t, sim.Options{}).View(1))

	if uphill := pitchOf(simtest.New(t, sim.Options{At: &gmath.Vec{X: -180, Y: -222}}).View(1)); uphill > level {
		t.Errorf("on the ridge's face it looks %.2f rad down, and %.2f on the level", uphill, level)
	}

	lookout := simtest.New(t, sim.Options{Start: "lookout"})
	village := lookout.Outline(world.Place{Y: world.PlazaHeight}, 0, 0, 0).Min

	if head := lookout.Outline(lookout.Player().Place, 0, 0, actor.Height).Min; village.Y < 0 || village.Y > head.Y {
		t.Errorf("from the lookout the village is at %v, and the player's head at %v", village, head)
	}
}

func TestTurningOnesBackToACliffShowsTheHorizonAndTheWholePlayer(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		game := simtest.New(t, sim.Options{At: &gmath.Vec{X: -180, Y: -222}, Width: size.X, Height: size.Y})
		game.Wait(2)

		for range 6 {
			game.Drag(gmath.Vec{X: 100, Y: 200}, gmath.Vec{X: 200, Y: 200})
		}

		game.Wait(2)

		view := game.View(1)
		if top := pitchOf(view) - view.FieldOfView/2; top > 0 {
			t.Errorf("in a window of %v the picture ends %.2f rad under the horizon", size, top)
		}

		body := game.Outline(game.Player().Place, 0.3, 0.3, actor.Height)
		if !(gmath.Rect{Max: size}).ContainsRect(body) || body.Height() > size.Y/4 {
			t.Errorf("in a window of %v the player takes %v", size, body)
		}
	}
}

func TestAClickOnAHouseLeadsToItsFoot(t *testing.T) {
	house := gmath.Vec{X: 7.9, Y: -20.5}
	game := simtest.New(t, sim.Options{})

	game.Click(game.Outline(world.Place{X: house.X, Y: world.PlazaHeight + 3.5, Z: house.Y}, 0, 0, 0).Min)
	game.Step()

	simtest.Near(t, "the goal's distance from the house", actor.SpotOf(game.Errand().Goal).DistanceTo(house), 3.5, 1.5)
}

func TestAFlierWhoGlidesOnUnderTheMapIsStillHere(t *testing.T) {
	game := aloft(t, sim.Options{})
	game.Hold("KeyW", "ShiftLeft")
	game.Wait(2)
	game.Press("Tab")
	game.Release("KeyW", "ShiftLeft")
	game.Wait(1)

	simtest.Equal(t, "being away", game.Map().Away, false)
}
