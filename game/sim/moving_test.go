package sim_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/cue"
	"farshore/game/sim/simtest"
	"farshore/game/world"
	"farshore/input"
)

// velocity returns the ground covered in the next half second, in metres a second: X east, Y south.
func velocity(game *simtest.Game) gmath.Vec {
	from := game.Player().Spot()
	game.Wait(0.5)

	return game.Player().Spot().Sub(from).Mulf(2)
}

func wantVelocity(t *testing.T, what string, game *simtest.Game, want gmath.Vec) {
	t.Helper()

	game.Wait(0.3)

	if got := velocity(game); got.DistanceTo(want) > 0.01 {
		t.Errorf("%s moves at %v, want %v", what, got, want)
	}
}

func TestKeysWalkInEveryDirection(t *testing.T) {
	for keys, want := range map[string]gmath.Vec{
		"KeyW": {Y: -3.5}, "KeyS": {Y: 3.5}, "KeyA": {X: -3.5}, "KeyD": {X: 3.5},
		"ArrowUp": {Y: -3.5}, "ArrowDown": {Y: 3.5}, "ArrowLeft": {X: -3.5}, "ArrowRight": {X: 3.5},
		"KeyW KeyD": {X: 3.5 / math.Sqrt2, Y: -3.5 / math.Sqrt2}, "KeyW KeyS": {}, "KeyW ArrowUp": {Y: -3.5},
		"KeyW ShiftLeft": {Y: -7}, "ShiftRight KeyA": {X: -7}, "ShiftLeft": {},
	} {
		game := simtest.New(t, sim.Options{})
		game.Hold(strings.Fields(keys)...)
		wantVelocity(t, keys, game, want)

		game.Release(strings.Fields(keys)...)
		wantVelocity(t, "letting go of "+keys, game, gmath.Vec{})
	}
}

func TestForwardIsAwayFromTheCamera(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Drag(gmath.Vec{X: 400, Y: 400}, gmath.Vec{X: 650, Y: 400})
	simtest.Equal(t, "the player's yaw after a drag", game.Player().Yaw, 0)

	away := game.Player().Spot().Sub(actor.SpotOf(game.View(1).Eye)).Normalized()
	simtest.Equal(t, "the view having turned right", away.X > 0.5, true)

	game.Hold("KeyW")
	wantVelocity(t, "W", game, away.Mulf(3.5))
}

func TestARunBuildsToASprintAfterThreeSeconds(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Hold("KeyW", "ShiftLeft")

	game.Wait(2.45)
	simtest.Near(t, "the speed just before 3 s", velocity(game).Len(), 7, 0.01)
	simtest.Equal(t, "the move", game.Player().Move, actor.Run)

	game.Wait(0.5)
	simtest.Near(t, "the speed soon after", velocity(game).Len(), 10, 0.01)
	simtest.Equal(t, "the move", game.Player().Move, actor.Sprint)

	game.Release("ShiftLeft")
	game.Step()
	game.Hold("ShiftLeft")
	wantVelocity(t, "running afresh", game, gmath.Vec{Y: -7})
}

func TestAJumpRisesFallsAndLandsOnce(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	player := game.Player()

	game.Hold("Space")
	game.Step()
	simtest.Equal(t, "the move", player.Move, actor.Jump)

	game.Until("the fall", 1, func() bool { return player.Move == actor.Fall })
	simtest.Near(t, "the height", player.Place.Y-20, 1.2, 0.05)

	game.Press("Space")
	game.Hold("Space")
	game.Until("the landing", 1, func() bool { return len(game.Cues()) > 0 && game.Cues()[0].Kind == cue.Land })
	game.Send(input.Event{Kind: input.KindKey, Code: "Space", Down: true, Repeat: true})
	game.Wait(1)

	simtest.Equal(t, "the height after landing", player.Place.Y, 20)
	simtest.Equal(t, "the number of jumps", player.Jumps, 1)
}

func TestAGamepadMovesRunsJumpsAndLooks(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	tilt := func(axis input.PadAxis, value float64) {
		game.Send(input.Event{Kind: input.KindPadAxis, Axis: axis, Value: value})
	}

	tilt(input.AxisLeftY, -0.15)
	wantVelocity(t, "a drifting stick", game, gmath.Vec{})

	tilt(input.AxisLeftY, -1)
	wantVelocity(t, "the stick", game, gmath.Vec{Y: -3.5})

	game.Send(input.Event{Kind: input.KindPadButton, Button: input.PadLeftTrigger, Down: true})
	wantVelocity(t, "the stick with the trigger", game, gmath.Vec{Y: -7})

	game.PressPad(input.PadSouth)
	simtest.Equal(t, "the move after A", game.Player().Move, actor.Jump)

	tilt(input.AxisRightX, 1)
	simtest.Equal(t, "the right stick leading east", velocity(game).X > 1, true)
}

func TestLosingTheWindowLetsGoOfTheKeys(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Hold("KeyW")
	game.Send(input.Event{Kind: input.KindFocusLost})
	wantVelocity(t, "a key whose release never comes", game, gmath.Vec{})
}

func TestATouchThatStartsOnAControlBelongsToIt(t *testing.T) {
	game := simtest.New(t, sim.Options{Width: 390, Height: 844})
	button := game.Middle("hud.menu")

	game.Swipe(button, button.Add(gmath.Vec{Y: 200}))
	game.Swipe(button, button.Add(gmath.Vec{X: -200}))
	game.Touch(input.TouchStart, button)
	game.Touch(input.TouchCancel, button)
	simtest.Equal(t, "the selfie view", game.Camera().Selfie, false)
	simtest.Equal(t, "the yaw", game.Player().Yaw, 0)

	game.Swipe(button.Add(gmath.Vec{Y: 200}), button)
	simtest.Equal(t, "the jumps from a swipe that only ends on it", game.Player().Jumps, 1)
	simtest.Equal(t, "the screen", game.Screen(), sim.ScreenPlay)
}

func TestRunningHeadOnSlipsRoundEveryObstacle(t *testing.T) {
	obstacles := simtest.Land(t).AppendObstacles(nil, 0, 60, 80)
	ground := actor.NewGround(simtest.Land(t))

	tried := 0

	for index, obstacle := range obstacles {
		centre, yaw := gmath.Vec{X: obstacle.X, Y: obstacle.Z}, float64(index%8)*math.Pi/4
		intent := actor.Intent{Direction: actor.Forward(yaw), Run: index%3 > 0}
		body := actor.NewBody(ground, centre.Sub(intent.Direction.Mulf(obstacle.Radius+1)), yaw)

		// Two together make a corner.
		if slices.ContainsFunc(obstacles, func(other world.Obstacle) bool {
			return other != obstacle && centre.DistanceTo(actor.MiddleOf(&other)) < obstacle.Radius+other.Radius+1.5
		}) {
			continue
		}

		tried++

		for range actor.Steps(1.5 + obstacle.Radius) {
			body.Step(ground, intent)

			if body.Spot().DistanceTo(centre) < obstacle.Radius+actor.Radius-1e-6 || body.Speed > 1.02*actor.SprintSpeed {
				t.Fatalf("at %+v the body is %+v", obstacle, body.Pose)
			}
		}

		if body.Spot().Sub(centre).Dot(intent.Direction) < 1 {
			t.Errorf("%+v held the body at %v", obstacle, body.Spot())
		}
	}

	simtest.Equal(t, "there being obstacles to try", tried > 30, true)
}
