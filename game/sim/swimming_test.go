package sim_test

import (
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/assets/model"
	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/cue"
	"farshore/game/sim/simtest"
	"farshore/game/world"
	"farshore/input"
)

// sunk returns how far the player's feet are under the height at which the clips have the surface in the right place.
func sunk(game *simtest.Game) float64 {
	return game.Ground().Sea(game.Player().Spot()) - model.Waterline - game.Player().Place.Y
}

// openSea returns a spot east of the island, with the full depth of water for a long way north.
func openSea(t *testing.T) *gmath.Vec {
	t.Helper()

	land, spot := simtest.Land(t), gmath.Vec{X: 400}

	for land.Height(spot.X, 0)+land.Height(spot.X, -30) > 0 {
		spot.X += 10
	}

	return &spot
}

func atSea(t *testing.T) *simtest.Game {
	t.Helper()

	return simtest.New(t, sim.Options{At: openSea(t)})
}

// count plays for so many seconds, and counts the cues of a kind. The eye must keep clear of the surface all the while.
func count(t *testing.T, game *simtest.Game, kind cue.Kind, seconds float64) (cues int) {
	t.Helper()

	for range actor.Steps(seconds) {
		game.Step()

		for _, happened := range game.Cues() {
			if happened.Kind == kind {
				cues++
			}
		}

		view := game.View(0.5)

		if height := view.Eye.Y - game.Ground().Sea(actor.SpotOf(view.Eye)); math.Abs(height) < 0.2 || view.Submerged != (height < 0) {
			t.Fatalf("the view is %+v", view)
		}
	}

	return cues
}

func TestWadingLeadsIntoSwimmingAndBackOut(t *testing.T) {
	game := simtest.New(t, sim.Options{Start: "beach"})
	player := game.Player()

	game.Hold("KeyW")
	game.Until("swimming", 20, func() bool { return player.Move == actor.Swim })
	simtest.Near(t, "the depth at which swimming begins", world.SeaLevel-player.Bed(), 0.87, 0.03)
	simtest.Equal(t, "the strokes in 4 s", count(t, game, cue.Stroke, 4), 4)
	simtest.Near(t, "the height", sunk(game), 0, 1e-9)
	simtest.Near(t, "the speed", player.Speed, 2.6, 1e-6)

	game.Camera().Orbit(math.Pi, 0)
	game.Until("dry land", 20, func() bool { return player.Place.Y > world.SeaLevel })
	simtest.Equal(t, "the move", player.Move, actor.Walk)
}

func TestEveryDeviceDivesAndSurfaces(t *testing.T) {
	top, bottom := gmath.Vec{X: 600, Y: 300}, gmath.Vec{X: 600, Y: 420}

	for name, hands := range map[string]struct{ dive, surface func(*simtest.Game) }{
		"keys":    {func(g *simtest.Game) { g.Press("KeyS") }, func(g *simtest.Game) { g.Press("Space") }},
		"touch":   {func(g *simtest.Game) { g.Swipe(top, bottom) }, func(g *simtest.Game) { g.Swipe(bottom, top) }},
		"gamepad": {func(g *simtest.Game) { g.PressPad(input.PadEast) }, func(g *simtest.Game) { g.PressPad(input.PadSouth) }},
	} {
		game := atSea(t)
		from := game.Player().Spot()

		hands.dive(game)
		simtest.Equal(t, name+": the splashes of a dive", count(t, game, cue.Splash, 3), 1)
		simtest.Near(t, name+": the depth", sunk(game), 1.4, 0.3)
		simtest.Equal(t, name+": the eye being under water", game.View(1).Submerged, true)

		hands.surface(game)
		count(t, game, cue.Splash, 3)
		simtest.Near(t, name+": the height", sunk(game), 0, 1e-9)
		simtest.Equal(t, name+": the eye being under water afterwards", game.View(1).Submerged, false)
		simtest.Equal(t, name+": the spot", game.Player().Spot(), from)
		simtest.Equal(t, name+": the selfie view", game.Camera().Selfie, false)
	}
}

func TestADiverSwimsWhereTheCameraLooks(t *testing.T) {
	game := atSea(t)
	game.Hold("KeyS")
	count(t, game, cue.Splash, 5)
	simtest.Equal(t, "the height after holding S", game.Player().Place.Y, game.Ground().Height(game.Player().Spot()))

	game.Release("KeyS")
	slide(game, gmath.Vec{Y: -100})
	game.Hold("KeyW")
	count(t, game, cue.Splash, 1)
	simtest.Near(t, "the climb", climbAngle(game), 0.5, 0.01)

	count(t, game, cue.Splash, 7)
	simtest.Near(t, "the height at last", sunk(game), 0, 1e-9)
}

func TestADropIntoTheSeaSplashesAndBobsUp(t *testing.T) {
	game := aloft(t, sim.Options{At: openSea(t)})
	game.Press("KeyQ")
	game.Until("the sea", 10, game.Player().IsSwimming)
	simtest.Equal(t, "the cue", game.Cues()[0].Kind, cue.Splash)

	game.Wait(0.5)
	simtest.Equal(t, "plunging", sunk(game) > 2, true)

	count(t, game, cue.Splash, 3)
	simtest.Near(t, "the height", sunk(game), 0, 1e-9)
}

func TestADiverCanFlyStraightOut(t *testing.T) {
	game := atSea(t)
	game.Hold("KeyS")
	game.Wait(5)
	game.Release("KeyS")
	game.Press("KeyQ")

	simtest.Equal(t, "the splashes", count(t, game, cue.Splash, 4), 1)
	simtest.Near(t, "the height over the sea", game.Player().Place.Y-world.SeaLevel, 2, 0.6)
}
