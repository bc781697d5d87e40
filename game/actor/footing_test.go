package actor_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/game/actor"
	"farshore/game/sim/simtest"
	"farshore/game/world"
)

func TestOnlyASteepClimbIsSlow(t *testing.T) {
	for name, slope := range map[string]struct{ grade, yaw, want float64 }{
		"up a hill": {0.5, 0, 7}, "up a bank": {0.9, 0, 3.85}, "up a face of 45°": {1, 0, 0},
		"across that face": {1, math.Pi / 2, 7}, "down it": {1, math.Pi, 7},
	} {
		body := newWalker(ramp(slope.grade), gmath.Vec{})
		body.do(actor.Intent{Direction: actor.Forward(slope.yaw), Run: true}, 1)
		simtest.Near(t, "the speed "+name, body.Speed, slope.want, 1e-6)
	}
}

func TestASteepSlopeSlidesYouToItsFoot(t *testing.T) {
	for _, grade := range []float64{1.4, 2, 5} {
		body := newWalker(cliff(grade), gmath.Vec{Y: -12})
		body.do(north(true), 0.5)
		simtest.Equal(t, "the move on the face", body.Move, actor.Fall)

		body.do(actor.Intent{}, 6)
		simtest.Near(t, "the height at rest", body.Place.Y, level, 0.5)
		simtest.Equal(t, "the move at rest", body.Move, actor.Idle)
	}
}

func TestPushingAtACliffNeitherShakesNorClimbs(t *testing.T) {
	for _, grade := range []float64{1.1, 1.4, 2, 5, 12} {
		body := newWalker(cliff(grade), gmath.Vec{})
		body.do(north(true), 5)
		simtest.Near(t, fmt.Sprint("the longest step at a grade of ", grade), body.do(north(true), 2), 0, 1e-3)

		for range 20 {
			body.do(actor.Intent{Direction: actor.Forward(0), Run: true, Jump: true}, 0.3)
		}

		simtest.Near(t, fmt.Sprint("the height after jumping at a grade of ", grade), body.Place.Y, level, 3)
	}
}

func TestASwimmerAtASeaCliffStaysAfloat(t *testing.T) {
	body := newWalker(&yard{relief: func(at gmath.Vec) float64 { return max(0, -3*(at.Y+5)) - level }}, gmath.Vec{})

	for range actor.Steps(6) {
		body.do(north(true), actor.StepSeconds)

		if body.Move != actor.Swim {
			t.Fatalf("the body is %+v", body.Pose)
		}
	}

	simtest.Near(t, "the speed", body.Speed, 0, 1e-6)
}

func TestAGullyHoldsYouStillAndLetsYouOut(t *testing.T) {
	for name, distance := range map[string]func(gmath.Vec) float64{
		"a pit":          gmath.Vec.Len,
		"a closed gully": func(at gmath.Vec) float64 { return math.Hypot(max(0, math.Abs(at.X)-15), at.Y) },
	} {
		body := newWalker(&yard{relief: func(at gmath.Vec) float64 { return min(0, 2.5*distance(at)-10) }}, gmath.Vec{X: 0.5, Y: 3})
		body.do(actor.Intent{}, 3)
		simtest.Near(t, "the height at the bottom of "+name, body.Place.Y, level-10, 1)
		simtest.Near(t, "the longest step at the bottom of "+name, body.do(actor.Intent{}, 1), 0, 1e-9)

		body.do(north(false), 10)
		simtest.Equal(t, "the height after climbing out of "+name, body.Place.Y, level)
	}
}

func TestEveryPathCanBeWalkedBothWays(t *testing.T) {
	for index, path := range plan.Paths() {
		body, last := newWalker(simtest.Land(t), path.Points[0]), len(path.Points)-1

		for leg := range 2 * last {
			next := path.Points[min(leg+1, 2*last-leg-1)]

			for step := 0; body.Spot().DistanceTo(next) > 1; step++ {
				body.Step(body.ground, actor.Intent{Direction: next.Sub(body.Spot()).Normalized()})

				if step > actor.Steps(10) || body.Move == actor.Fall {
					t.Fatalf("on path %d, on the way to %v, the body is %+v", index, next, body.Pose)
				}
			}
		}
	}
}

func TestEveryIslandCanBeLandedOnFromTheSea(t *testing.T) {
	tried := 0

	for seed, middle := range []float64{0, 0, farOut} {
		land := simtest.Land(t).WithSeed(uint64(seed))

		land.VisitIslands(middle, middle, 3000, func(island world.Island) {
			if island.Biome == world.Home {
				return
			}

			landing := island.Landing()
			beach := gmath.Vec{X: landing.X, Y: landing.Z}
			body := newWalker(land, beach)

			for at := beach; !body.IsSwimming(); {
				at = at.Sub(actor.Forward(landing.Yaw))
				body.Stand(body.ground, at, landing.Yaw)
			}

			body.goTo(beach)
			tried++

			if body.Spot().DistanceTo(beach) > 2 || body.Place.Y < world.SeaLevel {
				t.Errorf("seed %d: a swimmer for %+v ends at %+v", seed, landing, body.Place)
			}
		})
	}

	simtest.Equal(t, "there being islands to try", tried > 30, true)
}

func TestACrowdFarApartLooksItsObstaclesUpOnce(t *testing.T) {
	var (
		land   yard
		random gmath.Rand
		crowd  [50]actor.Body
	)

	random.SetSeed(1)
	ground := actor.NewGround(&land)

	for index := range crowd {
		crowd[index] = actor.NewBody(ground, random.Offset(-500, 500), 0)
	}

	land.heights = 0

	// Seven metres take a body over one border at most.
	for range actor.Steps(2) {
		for index := range crowd {
			crowd[index].Step(ground, north(false))
		}
	}

	simtest.Near(t, "the look-ups for each body", float64(land.lookUps)/50, 1.5, 0.5)
	simtest.Near(t, "the heights for each step", float64(land.heights)/50/120, 1.5, 0.5)
}

func TestAnotherLandBringsItsOwnObstacles(t *testing.T) {
	body := newWalker(&yard{}, gmath.Vec{Y: -8})
	body.do(actor.Intent{}, 0.1)
	body.ground.SetLand(wall(20, 3))
	body.do(north(true), 2)

	simtest.Near(t, "the way north", body.Place.Z, -9.25, 0.1)
}

func BenchmarkFiftyWalkers(b *testing.B) {
	ground, crowd := actor.NewGround(simtest.Land(b)), [50]actor.Body{}

	for index := range crowd {
		crowd[index] = actor.NewBody(ground, actor.Forward(float64(index)).Mulf(float64(20+3*index)), 0)
	}

	for step := 0; b.Loop(); step++ {
		for index := range crowd {
			crowd[index].Step(ground, actor.Intent{Direction: actor.Forward(float64(index) + float64(step)/200)})
		}
	}
}
