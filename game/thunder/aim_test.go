package thunder_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/world"
)

// openGround is a spot with nothing near to draw the camera in.
func openGround() *gmath.Vec {
	middle := plan.Meadow.Middle

	return &middle
}

func vector(place world.Place) mgl64.Vec3 {
	return mgl64.Vec3{place.X, place.Y, place.Z}
}

func isInPicture(game *simtest.Game, place world.Place) bool {
	view := game.View(1)
	width, height := game.Size()

	lens := mgl64.Perspective(view.FieldOfView, width/height, 0.1, 1000)
	toPicture := lens.Mul4(mgl64.LookAtV(vector(view.Eye), vector(view.Target), mgl64.Vec3{0, 1, 0}))
	seen := toPicture.Mul4x1(vector(place).Vec4(1))

	return max(math.Abs(seen.X()), math.Abs(seen.Y())) < seen.W()
}

func TestTheGroundThatRingsAimAtIsInThePicture(t *testing.T) {
	for _, size := range [][2]float64{{1280, 720}, {390, 844}} {
		for _, keys := range []string{"KeyW", "KeyS", "KeyA", "KeyD", "KeyW KeyA", "KeyS KeyA", "KeyW KeyV"} {
			for from, warning := range map[float64]float64{0: 1.6, 120: 0.8} {
				game, storm := begin(t, sim.Options{At: openGround(), Width: size[0], Height: size[1]})
				game.Hold(append(strings.Fields(keys), "ShiftLeft")...)
				player, what := game.Player(), fmt.Sprint(" with ", keys, " on ", size, " at ", from, " s")

				for step := range actor.Steps(5) {
					// Beginning afresh keeps the bolts off.
					storm.BeginAt(from)
					game.Step()

					if !isInPicture(game, player.Place) {
						t.Fatalf("the player left the picture in step %d%s", step, what)
					}

					// These are the ends of a run and of a sprint.
					if step == actor.Steps(2.9) || step == actor.Steps(4.9) {
						spot := player.Spot().Add(player.Velocity.Mulf(warning))
						ahead := world.Place{X: spot.X, Y: game.Ground().Surface(spot), Z: spot.Y}
						simtest.Equal(t, fmt.Sprint("the ground ahead showing in step ", step, what), isInPicture(game, ahead), true)
					}
				}
			}
		}
	}
}

func TestAStormKeepsToTheZoomsRangeAndGivesTheZoomBack(t *testing.T) {
	for notches, zoom := range map[float64]float64{100: 2, 0: 7.5, -100: 30} {
		game, storm := begin(t, sim.Options{At: openGround(), Width: 390, Height: 844})
		game.Camera().Zoom(notches)
		game.Hold("KeyS", "KeyA", "ShiftLeft")

		distance := func() float64 { return vector(game.View(1).Eye).Sub(vector(game.View(1).Target)).Len() }

		for range actor.Steps(5) {
			game.Step()
			simtest.Near(t, "the distance", distance(), 16, 14+1e-6)
		}

		storm.Switch(false)
		game.Release("KeyS", "KeyA")
		game.Player().Stand(game.Ground(), *openGround(), 0)
		game.Wait(12)
		simtest.Near(t, "the distance afterwards", distance(), zoom, 0.01)
	}
}
