package sim_test

import (
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/input"
)

func spin(game *simtest.Game, notches float64) {
	game.Send(input.Event{Kind: input.KindWheel, Notches: notches})
}

func TestTheWheelZoomsFromTwoToThirtyMetres(t *testing.T) {
	game := simtest.New(t, sim.Options{})

	for notches, want := range map[float64]float64{100: 2, -100: 30} {
		spin(game, notches)
		game.Wait(2)

		view := game.View(1)
		distance := math.Hypot(view.Eye.Z-view.Target.Z, view.Eye.Y-view.Target.Y)
		simtest.Near(t, "the distance", distance, want, 1e-3)
	}
}

func TestTheCameraNeverGoesUnderTheGround(t *testing.T) {
	land := simtest.Land(t)

	for _, notches := range []float64{100, 0, -100} {
		game := simtest.New(t, sim.Options{At: &gmath.Vec{X: -200, Y: -150}})
		spin(game, notches)
		game.Hold("KeyS", "ShiftLeft")

		for step := range actor.Steps(12) {
			// The drag goes round and round, as low as it can.
			game.Drag(gmath.Vec{X: 600, Y: 600}, gmath.Vec{X: 600 + float64(step%23), Y: 500})

			for _, alpha := range []float64{0, 0.5, 1} {
				if eye := game.View(alpha).Eye; eye.Y < land.Surface(eye.X, eye.Z)+0.2 {
					t.Fatalf("at step %d the eye is at %+v", step, eye)
				}
			}
		}
	}
}

func TestEveryDeviceFlipsTheSelfieView(t *testing.T) {
	for name, flip := range map[string]func(*simtest.Game){
		"V": func(game *simtest.Game) { game.Press("KeyV") },
		"Y": func(game *simtest.Game) { game.PressPad(input.PadNorth) },
		"a right click": func(game *simtest.Game) {
			game.Send(input.Event{Kind: input.KindMouseButton, Mouse: input.MouseRight, Down: true, X: 600, Y: 400})
			game.Send(input.Event{Kind: input.KindMouseButton, Mouse: input.MouseRight, X: 600, Y: 400})
		},
	} {
		game := simtest.New(t, sim.Options{})

		flip(game)
		game.Wait(1)
		simtest.Equal(t, "the eye being before the face after "+name, game.View(1).Eye.Z < -2, true)

		flip(game)
		game.Wait(1)
		simtest.Equal(t, "the eye being behind again after "+name, game.View(1).Eye.Z > 2, true)
	}
}
