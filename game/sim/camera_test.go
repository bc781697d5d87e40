package sim_test

import (
	"math"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/camera"
	"farshore/game/sim/simtest"
	"farshore/game/world"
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

// buried returns how far under the land the line from the eye to a place goes.
func buried(land *world.Land, eye, place world.Place) (depth float64) {
	const samples = 120

	for sample := range samples {
		point := actor.Between(place, eye, float64(sample)/samples)
		depth = max(depth, land.Height(point.X, point.Z)-point.Y)
	}

	return depth
}

func pitchOf(view camera.View) float64 {
	return math.Atan2(view.Eye.Y-view.Target.Y, actor.SpotOf(view.Eye).DistanceTo(actor.SpotOf(view.Target)))
}

func TestTheLandNeverHidesThePlayer(t *testing.T) {
	const ankle, sharpestTilt = 0.15, 0.06 // metres; radians a step

	var random gmath.Rand

	random.SetSeed(1)

	for trial := range 200 {
		// Most trials are on the ridge.
		spot := gmath.Vec{X: -240, Y: -240}
		if trial%4 > 0 {
			spot = spot.Add(random.Offset(-130, 130))
		} else if trial > 0 {
			spot = random.Offset(-450, 450)
		}

		game := simtest.New(t, sim.Options{At: &spot, Width: gmath.RandElem(&random, []float64{390, 1500}), Height: 844})
		game.Camera().Orbit(float64(random.Rad()), random.FloatRange(-0.6, 0.3))
		spin(game, random.FloatRange(-12, 12))
		game.Wait(1)
		game.Hold("ShiftLeft", gmath.RandElem(&random, []string{"KeyW", "KeyA", "KeyS", "KeyD"}))

		for step := range actor.Steps(4) {
			before := game.View(1)
			game.Step()

			view, feet := game.View(1), game.Player().Place
			feet.Y += ankle

			if depth := buried(simtest.Land(t), view.Eye, feet); depth > 0 {
				t.Fatalf("trial %d, step %d: %.2f m of land hides the ankles at %+v", trial, step, depth, feet)
			}

			if tilt := math.Abs(pitchOf(view) - pitchOf(before)); tilt > sharpestTilt {
				t.Fatalf("trial %d, step %d: the view jerks by %.3f rad at %+v", trial, step, tilt, feet)
			}

			// A third of the trials go on in a mode, which moves the camera back and aside.
			for _, offered := range game.Modes() {
				offered.Switch(trial%3 == 0)
			}
		}
	}
}

// spotsOn returns spots on an island of a biome, near the plaza or 10,000 km from it.
func spotsOn(t *testing.T, biome world.Biome, near float64) (spots []gmath.Vec) {
	t.Helper()

	simtest.Land(t).VisitIslands(near, near, 6000, func(island world.Island) {
		for bearing := 0.0; bearing < 6 && island.Biome == biome && !island.IsIslet() && len(spots) < 6; bearing++ {
			spots = append(spots, gmath.Vec{X: island.X, Y: island.Z}.Add(actor.Forward(bearing).Mulf(island.Radius*0.6)))
		}
	})

	simtest.Equal(t, "the number of spots", len(spots), 6)

	return spots
}

func isInside(obstacle *world.Obstacle, eye world.Place) bool {
	across := actor.SpotOf(eye).DistanceTo(actor.MiddleOf(obstacle))

	return across < obstacle.Radius && eye.Y < obstacle.Top || math.Hypot(across, eye.Y-obstacle.CrownHeight) < obstacle.CrownRadius
}

func TestTheCameraStaysOutOfTreesAndBuildingsWithoutPumping(t *testing.T) {
	const seconds, sharpestJolt, mostBreaths = 12, 0.45, 3 // the jolt is metres in a step, as seen from the player

	ruins := []gmath.Vec{{X: -125, Y: -165}, {X: -150, Y: -160}, {X: -140, Y: -182}, {}, {X: 10}, {X: -50}}

	for trial, spot := range slices.Concat(spotsOn(t, world.Forest, 0), spotsOn(t, world.Forest, 1e7), ruins, spotsOn(t, world.Mesa, 0)) {
		game := simtest.New(t, sim.Options{At: &spot})
		game.Camera().Orbit(float64(trial), 0.1*float64(trial%4))
		game.Wait(2)
		game.Hold([]string{"KeyW", "KeyA", "KeyS"}[trial%3])

		// A breath is the arm drawing in by a metre, after letting out by one.
		breaths, drawing, shortest, longest := 0, false, math.Inf(1), 0.0

		for step := range actor.Steps(seconds) {
			before, from := game.View(1), game.Player().Place
			game.Step()
			view, feet := game.View(1), game.Player().Place

			for _, obstacle := range simtest.Land(t).AppendObstacles(nil, view.Eye.X, view.Eye.Z, 1) {
				if isInside(&obstacle, view.Eye) {
					t.Fatalf("trial %d, step %d: the eye at %+v is in %+v", trial, step, view.Eye, obstacle)
				}
			}

			slid := actor.SpotOf(view.Eye).Sub(actor.SpotOf(before.Eye)).Sub(actor.SpotOf(feet).Sub(actor.SpotOf(from)))
			if jolt := math.Hypot(slid.Len(), view.Eye.Y-before.Eye.Y-(feet.Y-from.Y)); jolt > sharpestJolt {
				t.Errorf("trial %d, step %d: the eye jolts by %.2f m", trial, step, jolt)
			}

			arm := math.Hypot(actor.SpotOf(view.Eye).DistanceTo(actor.SpotOf(view.Target)), view.Eye.Y-view.Target.Y)
			shortest, longest = min(shortest, arm), max(longest, arm)

			switch {
			case drawing && arm > shortest+1:
				drawing, longest = false, arm
			case !drawing && arm < longest-1:
				drawing, shortest = true, arm
				breaths++
			}
		}

		if breaths > mostBreaths {
			t.Errorf("trial %d: the arm breathes %d times", trial, breaths)
		}

	}
}

func TestTheCameraLooksUpAtTheSky(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	view := game.View(1)
	simtest.Near(t, "the share of the picture above the horizon", 0.5-math.Tan(pitchOf(view))/math.Tan(view.FieldOfView/2)/2, 0.37, 0.01)

	game.Drag(gmath.Vec{X: 600, Y: 600}, gmath.Vec{X: 600, Y: 100})
	game.Wait(2)
	simtest.Near(t, "the angle looked up at", -pitchOf(game.View(1)), 0.8, 0.1)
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
