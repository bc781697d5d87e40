package model_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets"
	"farshore/assets/model"
)

const frameSeconds = 1.0 / 60

// eachBuiltIn runs a test on every built-in character, standing idle.
func eachBuiltIn(t *testing.T, test func(*testing.T, *model.Animator)) {
	for _, id := range assets.CharacterIDs() {
		t.Run(id, func(t *testing.T) {
			data, _ := assets.Character(id)
			test(t, model.NewAnimator(mustLoad(t, data)))
		})
	}
}

// play acts for some time, and returns where the vertices are after each frame, in metres.
func play(animator *model.Animator, action model.Action, seconds, speed float32) [][]mgl32.Vec3 {
	return sample(animator, action, seconds, speed, frameSeconds)
}

// sample is play with frames that last step seconds.
func sample(animator *model.Animator, action model.Action, seconds, speed, step float32) (frames [][]mgl32.Vec3) {
	for range int(math.Round(float64(seconds / step))) {
		animator.Update(step, action, speed)

		character, root := animator.Character(), animator.Root()
		points := character.Skeleton.Skin(&character.Parts[0].Geometry, animator.Pose())

		for index, point := range points {
			points[index] = mgl32.TransformCoordinate(point, root)
		}

		frames = append(frames, points)
	}

	return frames
}

func byHeight(a, b mgl32.Vec3) int {
	return int(math.Copysign(1, float64(a.Y()-b.Y())))
}

func lowest(points []mgl32.Vec3) float32 {
	return slices.MinFunc(points, byHeight).Y()
}

func highest(points []mgl32.Vec3) float32 {
	return slices.MaxFunc(points, byHeight).Y()
}

// furthestMove returns the greatest distance between the same vertex in two frames.
func furthestMove(from, to []mgl32.Vec3) (furthest float32) {
	for index := range from {
		furthest = max(furthest, to[index].Sub(from[index]).Len())
	}

	return furthest
}

func TestBuiltInCharactersAreWholeAndLight(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, animator *model.Animator) {
		character := animator.Character()
		checkSound(t, character)

		if len(character.Parts) != 1 || len(character.Parts[0].Geometry.Indices) > 3*2500 || len(character.Warnings) > 0 {
			t.Errorf("%d parts, %d indices in the first, and the warnings %q",
				len(character.Parts), len(character.Parts[0].Geometry.Indices), character.Warnings)
		}

		if action := slices.Index(character.Actions[:], model.NoClip); action >= 0 {
			t.Errorf("no clip plays %v", model.Action(action))
		}

		if standing := play(animator, model.Idle, frameSeconds, 0)[0]; mgl32.Abs(highest(standing)-1.8) > 0.01 || mgl32.Abs(lowest(standing)) > 0.005 {
			t.Errorf("it stands from %v to %v m", lowest(standing), highest(standing))
		}
	})
}

func TestFeetGripTheGroundAtEverySpeed(t *testing.T) {
	const (
		touching = 0.012 // metres
		// A sprinting foot is down for three of the game's frames: too few to tell its grip from its landing.
		sampleSeconds = frameSeconds / 4
	)

	eachBuiltIn(t, func(t *testing.T, animator *model.Animator) {
		for speed, action := range map[float32]model.Action{2: model.Walk, 3.5: model.Walk, 7: model.Run, 10: model.Run} {
			play(animator, action, 0.5, speed)
			frames := sample(animator, action, 1, speed, sampleSeconds)

			var slips []float32

			for index, points := range frames[1:] {
				for vertex, point := range points {
					if before := frames[index][vertex]; max(before.Y(), point.Y()) < touching {
						slips = append(slips, mgl32.Abs(point.Sub(before).Z()/sampleSeconds+speed))
					}
				}
			}

			if len(slips) == 0 {
				t.Fatalf("at %v m/s no foot stays down", speed)
			}

			slices.Sort(slips)
			t.Logf("at %v m/s a sole slips by %.2f m/s", speed, slips[len(slips)/2])

			if slips[len(slips)/2] > 0.06*speed {
				t.Errorf("at %v m/s the feet slide", speed)
			}
		}
	})
}

func TestNothingSinksIntoTheGround(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, animator *model.Animator) {
		for _, step := range []struct {
			action                  model.Action
			seconds, speed, deepest float32
		}{
			{model.Idle, 4, 0, 0.01},
			{model.Wave, 2, 0, 0.01},
			{model.Walk, 1, 3.5, 0.03},
			{model.Run, 1, 7, 0.03},
			{model.Fall, 0.5, 0, 0.1},
			{model.Land, 0.5, 0, 0.03},
			{model.Death, 0.8, 0, 0.06},
			{model.Idle, 0.6, 0, 0.06},
		} {
			points := slices.Concat(play(animator, step.action, step.seconds, step.speed)...)

			if depth := -lowest(points); depth > step.deepest {
				character := animator.Character()
				influences := character.Parts[0].Geometry.Influences
				deepest := slices.Index(points, slices.MinFunc(points, byHeight))
				bone := character.Skeleton.Joints[influences[deepest%len(influences)].Joints[0]].Bone

				t.Errorf("in frame %d of %v, %s sinks %.3f m", deepest/len(influences), step.action, character.Skeleton.Bones[bone].Name, depth)
			}
		}
	})
}

func TestKnockDownPlaysOnceAndHoldsItsLastFrame(t *testing.T) {
	eachBuiltIn(t, checkKnockDown)

	t.Run("without a clip", func(t *testing.T) {
		checkKnockDown(t, model.NewAnimator(mustLoad(t, newPyramid().glb(t))))
	})
}

func checkKnockDown(t *testing.T, animator *model.Animator) {
	frames := play(animator, model.Death, 3, 0)

	if top := highest(frames[47]); top > 1 {
		t.Errorf("after 0.8 s it still reaches %v m", top)
	}

	for index, points := range frames[65:] {
		if !slices.Equal(points, frames[65]) || !animator.Finished() {
			t.Fatalf("frame %d still moves", 65+index)
		}
	}

	if top := highest(play(animator, model.Idle, 0.5, 0)[29]); top < 1.7 {
		t.Errorf("half a second after getting up it reaches only %v m", top)
	}
}

func TestChangesOfActionNeverJump(t *testing.T) {
	builtIn, _ := assets.Character(assets.CharacterIDs()[0])

	for _, data := range [][]byte{builtIn, newPyramid().glb(t)} {
		animator := model.NewAnimator(mustLoad(t, data))

		// The shorter time interrupts each fade with the next.
		for _, seconds := range []float32{0.5, 0.05} {
			for pair := range int(model.ActionCount) * int(model.ActionCount) {
				from, to := model.Action(pair/int(model.ActionCount)), model.Action(pair%int(model.ActionCount))

				animator.Update(seconds, from, 5)
				before := play(animator, from, frameSeconds, 5)[0]

				animator.Update(0, to, 5)

				if got := measure(animator.Character(), animator.Pose(), animator.Root()); mgl32.Abs(got.max.Y()-highest(before)) > 1e-3 {
					t.Fatalf("from %v to %v, the top jumps from %v to %v m", from, to, highest(before), got.max.Y())
				}
			}
		}
	}
}

func TestFadeEndsInTheNewActionAlone(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, animator *model.Animator) {
		direct := play(model.NewAnimator(animator.Character()), model.Fall, 0.3, 0)

		play(animator, model.Run, 0.4, 7)
		afterRunning := play(animator, model.Fall, 0.3, 0)

		early, middle, late := furthestMove(direct[0], afterRunning[0]), furthestMove(direct[5], afterRunning[5]), furthestMove(direct[17], afterRunning[17])
		if early < 0.2 || middle < 0.05 || middle > early || late > 1e-5 {
			t.Errorf("the run shows by %v, %v and then %v m", early, middle, late)
		}
	})
}

func TestAnimatingAllocatesNothing(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, animator *model.Animator) {
		allocations := testing.AllocsPerRun(5, func() {
			animator.Reset(animator.Character())

			for frame := range 10 * model.ActionCount {
				animator.Update(frameSeconds, model.ActionCount-1-frame/10, 5)
				animator.Root()
			}
		})

		if allocations != 0 {
			t.Errorf("it allocates %v times", allocations)
		}
	})
}
