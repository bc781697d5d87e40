package sim_test

import (
	"math"
	"testing"

	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/input"
	"farshore/netplay/wire"
)

// playAt plays eight seconds of the same taps, slides and keys at a frame rate.
func playAt(t *testing.T, framesPerSecond int) *simtest.Game {
	t.Helper()

	touch := func(time float64, phase input.Phase, x, y float64) input.Event {
		return input.Event{Kind: input.KindTouch, Time: time, Phase: phase, X: x, Y: y}
	}

	events := []input.Event{
		touch(0.52, input.TouchStart, 600, 400), touch(0.56, input.TouchEnd, 600, 400),
		touch(0.83, input.TouchStart, 600, 400), touch(0.88, input.TouchEnd, 600, 400),
		touch(2.01, input.TouchStart, 600, 400), touch(2.07, input.TouchEnd, 600, 300),
		touch(3.11, input.TouchStart, 600, 400), touch(3.19, input.TouchEnd, 610, 400),
		{Kind: input.KindKey, Time: 6.03, Code: "KeyV", Down: true},
	}
	game := simtest.New(t, sim.Options{})

	for frame := range 8*framesPerSecond + 1 {
		now, due := float64(frame)/float64(framesPerSecond), 0

		for due < len(events) && events[due].Time <= now {
			due++
		}

		game.Advance(now, events[:due])
		events = events[due:]
	}

	return game
}

func TestTheFrameRateChangesNothing(t *testing.T) {
	fast := playAt(t, 144)

	for _, rate := range []int{5, 10, 60} {
		slow := playAt(t, rate)

		// An event may be taken one step early, so that it never waits for a frame.
		simtest.Near(t, "the gap between the players", slow.Player().Spot().DistanceTo(fast.Player().Spot()), 0, 0.2)
		simtest.Equal(t, "the number of steps", slow.Steps(), fast.Steps())
		simtest.Equal(t, "the move", slow.Player().Move.String(), "sprint")
		simtest.Equal(t, "the number of jumps", slow.Player().Jumps, 1)
	}
}

func TestAStallIsNotCaughtUpInFull(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Advance(0, nil)

	before := game.Time()
	game.Advance(30, nil)
	simtest.Near(t, "the game's time in a frame of 30 s", game.Time()-before, 0.25, 1e-6)
}

func TestDrawingMovesEvenlyBetweenSteps(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Hold("KeyW")
	game.Wait(1)

	var last float64

	for frame := range 50 {
		game.Advance(float64(frame)/144, nil)
		z := game.Player().Drawn(game.Alpha()).Place.Z

		if frame > 0 {
			simtest.Near(t, "the distance drawn in a frame", last-z, 3.5/144, 1e-6)
		}

		last = z
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for _, keys := range [][]string{{}, {"Enter", "KeyW", "ShiftLeft"}, {"Enter", "Escape"}} {
		game := simtest.New(t, sim.Options{Start: sim.StartMenu})
		game.Join(&link{other: &link{Network: simtest.Network{Pose: wire.Pose{Y: 20}}}}, sim.Room{})
		game.Hold(keys...)

		now, events := 0.0, []input.Event{{Kind: input.KindMouseMove}}

		allocations := game.Allocations(func() {
			for range 300 {
				now += 1.0 / 60
				game.Advance(now, events)
			}
		})

		simtest.Equal(t, "the allocations on the screen "+string(game.Screen()), allocations, 0)
	}
}

func TestARandomPlayerBreaksNothing(t *testing.T) {
	land := simtest.Land(t)

	for seed := range int64(8) {
		game, monkey := simtest.New(t, sim.Options{Seed: seed, Start: sim.StartMenu}), simtest.NewMonkey(seed)

		for frame := range 2500 {
			now := float64(frame) / 40
			game.Advance(now, []input.Event{monkey.Event(now)})

			pose, view := game.Player().Drawn(game.Alpha()), game.View(game.Alpha())
			sum := pose.Place.X + pose.Place.Z + pose.Yaw + view.Eye.X + view.Eye.Y + view.Target.Y + view.FieldOfView

			for _, shown := range game.Widgets() {
				sum += shown.Box.Width() + shown.Box.Height() + shown.Fill
			}

			if feet := game.Player().Place; math.IsNaN(sum-sum) || feet.Y < land.Height(feet.X, feet.Z)-1e-9 {
				t.Fatalf("seed %d, frame %d: the player is %+v, the view %+v, and the sum %g", seed, frame, pose, view, sum)
			}
		}
	}
}
