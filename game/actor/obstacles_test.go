package actor_test

import (
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim/simtest"
	"farshore/game/world"
)

func newFlier(land actor.Land, at gmath.Vec) *walker {
	body := newWalker(land, at)
	body.TakeFlight()
	body.do(actor.Intent{}, 1)

	return body
}

func TestTopSpeedGoesOverAWallButNeverThroughIt(t *testing.T) {
	for start := range 20 {
		at := gmath.Vec{X: 0.11 * float64(start), Y: 150 + 0.05*float64(start)}
		high, low := newFlier(wall(200, 5), at), newFlier(wall(200, 1), at)

		high.do(north(true), 5)
		low.do(north(true), 5)

		simtest.Near(t, "where a high wall stops a flier", high.Place.Z, -9.25, 0.1)
		simtest.Near(t, "the speed over a low wall", low.Speed, 60, 1e-6)
	}
}

func TestAFlierIsTurnedByTheLandAndNeverThrownByIt(t *testing.T) {
	var random gmath.Rand

	random.SetSeed(1)

	for range 60 {
		body := newFlier(simtest.Land(t), gmath.Vec{X: -200, Y: -200}.Add(random.Offset(-200, 200)))
		intent := actor.Intent{Direction: actor.Forward(float64(random.Rad())), Climb: random.FloatRange(-0.35, 0), Run: true}

		for range actor.Steps(6) {
			longest := body.do(intent, actor.StepSeconds)

			if body.Place.Y < body.ground.Surface(body.Spot()) || longest > 2 {
				t.Fatalf("after a step of %.2f m the flier is %+v", longest, body.Pose)
			}
		}
	}
}

func TestAJumpClearsARockOrLandsOnIt(t *testing.T) {
	land := &yard{things: []world.Obstacle{{Z: -3, Radius: 1, Top: level + 0.8}}}

	body := newWalker(land, gmath.Vec{Y: -1.5})
	body.do(actor.Intent{Jump: true}, actor.StepSeconds)
	body.do(north(false), 0.5)
	body.do(actor.Intent{}, 1)
	simtest.Equal(t, "the height on the rock", body.Place.Y, level+0.8)

	simtest.Near(t, "the longest step in walking off", body.do(north(false), 1.5), 0.1, 0.1)
	simtest.Equal(t, "the height beyond it", body.Place.Y, level)
	simtest.Equal(t, "the drift sideways", body.Place.X, 0)
}

func TestAnErrandGoesRoundAWallOrGivesUp(t *testing.T) {
	goal := gmath.Vec{X: 0.5, Y: -20}

	body := newWalker(wall(6, 3), gmath.Vec{})
	simtest.Near(t, "the seconds round a short wall", body.goTo(goal), 4, 1)
	body.do(actor.Intent{}, 1)
	simtest.Near(t, "the miss", body.Spot().DistanceTo(goal), 0, 0.15)

	for name, land := range map[string]*yard{"a long wall": wall(200, 3), "a cliff": cliff(3)} {
		body = newWalker(land, gmath.Vec{})
		simtest.Near(t, "the seconds before giving up at "+name, body.goTo(goal), 4, 1.5)
	}
}

func TestErrandsCrossTheWoods(t *testing.T) {
	var random gmath.Rand

	random.SetSeed(1)

	for range 100 {
		from := gmath.Vec{Y: 110}.Add(random.Offset(-60, 60))
		goal := from.Add(random.Offset(-25, 25))
		body := newWalker(simtest.Land(t), from)
		errand := actor.NewErrand(body.ground, &body.Body, goal)

		if body.goTo(goal); body.Spot().DistanceTo(actor.SpotOf(errand.Goal)) > 0.3 {
			t.Errorf("from %v to %v, the body stops at %v", from, goal, body.Spot())
		}
	}
}

func TestEveryWayOfMovingIsTheSameFarOut(t *testing.T) {
	// It is a hillside that runs down into the sea to the north, with a post on the way.
	tour := func(origin gmath.Vec) (trail []world.Place) {
		shore := func(at gmath.Vec) float64 { return max(-level, -88+0.2*at.Y+math.Sin(at.X)/4) }
		body := newWalker(&yard{origin: origin, relief: shore, things: []world.Obstacle{{X: 0.2, Z: -5, Radius: 0.5, Top: 20}}}, origin)

		for leg, intent := range []actor.Intent{north(false), north(true), north(true), {Dive: true}, north(false), north(true), {Climb: 1}} {
			if leg == 5 {
				body.TakeFlight()
			}

			for range actor.Steps(3) {
				body.Step(body.ground, intent)
				trail = append(trail, world.Place{X: body.Place.X - origin.X, Y: body.Place.Y, Z: body.Place.Z - origin.Y})
			}
		}

		return trail
	}

	home := tour(gmath.Vec{})

	for step, far := range tour(gmath.Vec{X: farOut, Y: -farOut}) {
		if gap := math.Abs(far.X-home[step].X) + math.Abs(far.Y-home[step].Y) + math.Abs(far.Z-home[step].Z); gap > 1e-3 {
			t.Fatalf("at step %d the body is at %+v, and at home at %+v", step, far, home[step])
		}
	}
}
