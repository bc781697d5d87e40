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

// aloft returns a game whose player hovers high over the plaza.
func aloft(t *testing.T, options sim.Options) *simtest.Game {
	t.Helper()

	game := simtest.New(t, options)
	game.Press("KeyQ")
	game.Hold("Space", "ShiftLeft")
	game.Wait(6)
	game.Release("Space", "ShiftLeft")
	game.Wait(2)

	return game
}

// slide draws a finger slowly from the middle of the screen.
func slide(game *simtest.Game, by gmath.Vec) {
	const moves = 30

	width, height := game.Size()
	from := gmath.Vec{X: width / 2, Y: height / 2}
	game.Touch(input.TouchStart, from)

	for move := range moves {
		game.Touch(input.TouchMove, from.Add(by.Mulf(float64(move+1)/moves)))
	}

	game.Touch(input.TouchEnd, from.Add(by))
}

func climbAngle(game *simtest.Game) float64 {
	return math.Atan2(game.Player().VerticalSpeed, game.Player().Speed)
}

func TestQLiftsOffHoversAndLands(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Press("KeyQ")
	game.Wait(2)
	simtest.Equal(t, "the move", game.Player().Move.String(), "fly")
	simtest.Near(t, "the height of a hover", game.Player().Place.Y-20, 2, 0.6)

	game.Press("KeyQ")
	game.Wait(1)
	simtest.Equal(t, "the move after Q again", game.Player().Move, actor.Idle)
	simtest.Equal(t, "the height", game.Player().Place.Y, 20)
	simtest.Equal(t, "the jumps", game.Player().Jumps, 0)
}

func TestFlightIsTenMetresASecondAndSixtyWithShift(t *testing.T) {
	for _, at := range []gmath.Vec{{}, {X: 1e7, Y: -1e7}} {
		game := aloft(t, sim.Options{At: &at})
		height, field := game.Player().Place.Y, game.View(1).FieldOfView

		game.Hold("KeyW")
		game.Wait(0.3)
		wantVelocity(t, "W", game, gmath.Vec{Y: -10})

		game.Hold("ShiftLeft")
		game.Wait(2)
		wantVelocity(t, "W with Shift", game, gmath.Vec{Y: -60})
		simtest.Near(t, "the height", game.Player().Place.Y, height, 1e-6)
		simtest.Near(t, "the widening of the view", game.View(1).FieldOfView-field, 0.3, 0.02)

		eye := game.View(0).Eye.Z
		simtest.Near(t, "the eye's way in half a step", eye-game.View(0.5).Eye.Z, 0.5, 1e-3)

		game.Release("KeyW")
		game.Wait(0.7)
		wantVelocity(t, "letting go", game, gmath.Vec{})
	}
}

func TestAFlierGoesWhereTheCameraLooks(t *testing.T) {
	for _, pixels := range []float64{-200, -60, 60, 200} {
		game := aloft(t, sim.Options{})
		game.Drag(gmath.Vec{X: 600, Y: 400}, gmath.Vec{X: 600, Y: 400 + pixels})
		game.Hold("KeyW")
		game.Wait(1.5)

		simtest.Near(t, "the climb", climbAngle(game), -0.005*pixels, 0.01)
		simtest.Near(t, "the camera's pitch", -pitchOf(game.View(1)), -0.005*pixels, 0.01)
	}
}

func TestSpaceClimbsToTheCeiling(t *testing.T) {
	game := aloft(t, sim.Options{})
	game.Hold("Space")
	game.Wait(1)
	simtest.Near(t, "the rate of climb", game.Player().VerticalSpeed, 10, 1e-6)

	game.Hold("ShiftLeft")
	game.Wait(25)
	simtest.Near(t, "the height", game.Player().Place.Y, 1000, 0.01)
}

func TestDivingAtTheGroundLandsAndLevelsTheView(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	before := pitchOf(game.View(1))

	game.Press("KeyQ")
	game.Wait(1)
	game.Drag(gmath.Vec{X: 600, Y: 400}, gmath.Vec{X: 600, Y: 560})
	game.Hold("KeyW")
	game.Until("the landing", 2, func() bool { return game.Player().Move == actor.Walk })
	game.Release("KeyW")
	game.Wait(3)
	simtest.Near(t, "the camera's pitch", pitchOf(game.View(1)), before, 0.01)
}

func TestALongDropShowsTheGroundAndThePlayer(t *testing.T) {
	game := aloft(t, sim.Options{})
	game.Press("KeyQ")
	game.Wait(3)

	simtest.Near(t, "the camera's pitch", pitchOf(game.View(1)), 0.74, 0.02)
	simtest.Near(t, "the feet's share of the way down the picture", game.Outline(game.Player().Place, 0, 0, 0).Max.Y/720, 0.7, 0.1)
}

func TestAFingerFliesPitchesHurriesAndLands(t *testing.T) {
	game := simtest.New(t, sim.Options{Width: 390, Height: 844, Device: input.Touchscreen})
	middle := gmath.Vec{X: 200, Y: 500}

	game.Tap(game.Middle("hud.fly"))
	game.Wait(2)
	simtest.Equal(t, "the first hint in the air", game.Widget("hud.hint").Text, "Tap to fly where you look")

	game.Tap(middle)
	slide(game, gmath.Vec{Y: -150})
	game.Wait(2)
	simtest.Near(t, "the climb after a slide up", climbAngle(game), 0.75, 0.01)

	game.Swipe(middle, middle.Add(gmath.Vec{Y: 100}))
	game.Swipe(middle, middle.Add(gmath.Vec{Y: -60}))
	game.Tap(middle)
	game.Tap(middle)
	game.Wait(3)
	simtest.Near(t, "the climb after two swipes", climbAngle(game), 0.55, 0.01)
	simtest.Near(t, "the speed after a double tap", math.Hypot(game.Player().Speed, game.Player().VerticalSpeed), 60, 0.01)
	simtest.Equal(t, "the selfie view", game.Camera().Selfie, false)
	simtest.Equal(t, "the jumps", game.Player().Jumps, 0)

	game.Tap(game.Middle("hud.fly"))
	simtest.Equal(t, "flying on", game.Player().IsFlying(), false)
}

func TestAGamepadFliesAndClimbs(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.PressPad(input.PadRightTrigger)
	game.Send(input.Event{Kind: input.KindPadButton, Button: input.PadSouth, Down: true})
	game.Wait(2)
	simtest.Near(t, "the rate of climb", game.Player().VerticalSpeed, 10, 1e-6)

	game.PressPad(input.PadRightTrigger)
	simtest.Equal(t, "flying on", game.Player().IsFlying(), false)
}

func TestFlyingAllocatesNothing(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Press("KeyQ")
	game.Hold("KeyW", "ShiftLeft")
	game.Wait(1)

	simtest.Equal(t, "the allocations", game.Allocations(func() { game.Wait(3) }), 0)
}
