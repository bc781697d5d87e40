package model_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"farshore/assets/model"
)

// reach returns the least and greatest of some measure over some frames.
func reach(frames []joints, measure func(joints) float32) (least, greatest float32) {
	least, greatest = measure(frames[0]), measure(frames[0])

	for _, frame := range frames {
		least, greatest = min(least, measure(frame)), max(greatest, measure(frame))
	}

	return least, greatest
}

func handWidth(at joints) float32 {
	return at[handPart].Sub(at[handPart+toTheRight]).Len()
}

// soleSlip returns the median speed of the left foot over the ground while it is down.
func soleSlip(frames []joints, speed float32) float32 {
	floor, _ := reach(frames, func(at joints) float32 { return at[footPart].Y() })

	var slips []float32

	for index, at := range frames[1:] {
		if before := frames[index][footPart]; max(before.Y(), at[footPart].Y()) < floor+0.02 {
			slips = append(slips, mgl32.Abs(at[footPart].Sub(before).Z()/frameSeconds+speed))
		}
	}

	slices.Sort(slips)

	return slips[len(slips)/2]
}

// checkBorrows holds a biped without clips to standing, walking and falling as a person does.
func checkBorrows(t *testing.T, file biped) {
	t.Helper()

	idle := file.act(t, model.Idle, 0.1, 0)[0]
	if handWidth(idle) > 0.8 || idle[handPart].Y() > 1 || mgl32.Abs(idle[headPart].Y()-1.75) > 0.03 || idle[toesPart].Z() < idle[footPart].Z()+0.1 {
		t.Errorf("it stands as %v", idle)
	}

	walk := file.act(t, model.Walk, 2, 3)
	if behind, ahead := reach(walk, func(at joints) float32 { return at[footPart].Z() - at[footPart+toTheRight].Z() }); behind > -0.4 || ahead < 0.4 {
		t.Errorf("its left foot leads by %v to %v m", behind, ahead)
	}

	kneeBend := func(at joints) float32 {
		return at[shinPart].Sub(at[thighPart]).Cross(at[footPart].Sub(at[shinPart])).X()
	}
	if least, greatest := reach(walk, kneeBend); least < -0.01 || greatest < 0.1 {
		t.Errorf("its knee bends by %v to %v", least, greatest)
	}

	if slip := soleSlip(walk, 3); slip > 0.5 {
		t.Errorf("its foot slides at %v m/s", slip)
	}

	if down := file.act(t, model.Death, 1, 0)[59]; highest(down) > 0.6 || lowest(down) < 0 || lowest(down) > 0.1 {
		t.Errorf("it lies between %v and %v m", lowest(down), highest(down))
	}
}

func TestHumanoidsBorrowTheGamesClips(t *testing.T) {
	for rig, names := range map[string]string{
		"Mixamo": mixamoNames, "Blender": blenderNames, "Quaternius": quaterniusNames, "KayKit": kayKitNames, "VRM": vrmNames, "nameless": noNames,
	} {
		for _, droop := range []float32{0, 45} {
			t.Run(fmt.Sprint(rig, droop), func(t *testing.T) {
				file := newBiped(names, droop)

				// With one arm longer, only the names can show that it is humanoid.
				if names != noNames {
					file.Nodes[handPart+toTheRight].Translation[0] *= 0.4
				}

				checkBorrows(t, file)
			})
		}
	}
}

func TestHumanoidsStandUprightAndFaceForwardHoweverTheyWereSaved(t *testing.T) {
	for name, change := range map[string]func(biped){
		"facing +x":      func(file biped) { file.turn(90, mgl32.Vec3{0, 1, 0}) },
		"facing -z":      func(file biped) { file.turn(180, mgl32.Vec3{0, 1, 0}) },
		"with z up":      func(file biped) { file.turn(90, mgl32.Vec3{1, 0, 0}) },
		"mirrored":       func(file biped) { file.root.Scale = [3]float64{-1, 1, 1} },
		"in kilometres":  func(file biped) { file.root.Scale = [3]float64{1e-3, 1e-3, 1e-3} },
		"in millimetres": func(file biped) { file.root.Scale = [3]float64{1e3, 1e3, 1e3} },
		"with loose feet": func(file biped) {
			for side, across := range []float64{0.1, -0.1} {
				file.Nodes[shinPart+side*toTheRight].Children = nil
				file.Nodes[footPart+side*toTheRight].Translation = [3]float64{across, 0.05, 0}
				file.root.Children = append(file.root.Children, footPart+side*toTheRight)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			file := newBiped(quaterniusNames, 0)
			change(file)
			checkBorrows(t, file)
		})
	}

	t.Run("nameless and facing -x", func(t *testing.T) {
		file := newBiped(noNames, 0)
		file.turn(-90, mgl32.Vec3{0, 1, 0})
		checkBorrows(t, file)
	})
}

func TestBorrowedClipsAreNotTheFiles(t *testing.T) {
	for action, clip := range mustLoad(t, newBiped(mixamoNames, 0).glb(t)).Actions {
		if clip != model.NoClip {
			t.Errorf("clip %d plays %v", clip, model.Action(action))
		}
	}
}

func TestWhatIsHeldDoesNotShrinkItsOwner(t *testing.T) {
	file := newBiped(kayKitNames, 0)
	file.Nodes[handPart].Children = []int{len(file.Nodes)}
	file.Nodes = append(file.Nodes, &gltf.Node{Mesh: file.addBlock(2)})

	if head := file.act(t, model.Idle, 0.1, 0)[0][headPart]; !near(head, mgl32.Vec3{0, 1.75, 0}, 0.12) {
		t.Errorf("its head is at %v", head)
	}
}

func TestAFilesOwnStrideFollowsTheGround(t *testing.T) {
	for _, example := range []struct {
		step  float32
		pairs int
	}{{0.4, 1}, {0.9, 1}, {0.6, 3}} {
		file := newBiped(mixamoNames, 80)
		file.addMarch("Walk", example.step, 0, example.pairs)

		if stride := mustLoad(t, file.glb(t)).Stride(model.Walk); mgl32.Abs(stride-2*example.step) > 0.03 {
			t.Errorf("%+v has a stride of %v m", example, stride)
		}

		for _, speed := range []float32{1, 2} {
			if slip := soleSlip(file.act(t, model.Walk, 2, speed), speed); slip > 0.05*speed {
				t.Errorf("%+v slides by %v at %v m/s", example, slip, speed)
			}
		}
	}
}

func TestClipsThatTravelPlayOnTheSpot(t *testing.T) {
	for _, action := range []model.Action{model.Walk, model.Run, model.Swim, model.Dance} {
		file := newBiped(mixamoNames, 80)
		file.addMarch(action.String(), 0.7, 1.4, 1)

		if back, front := reach(file.act(t, action, 2, 2), func(at joints) float32 { return at[hipsPart].Z() }); back < -0.15 || front > 0.15 {
			t.Errorf("in %v its hips go from %v to %v m", action, back, front)
		}
	}
}

func TestNobodyGlidesInATPose(t *testing.T) {
	legsOnly := newBiped(mixamoNames, 0)
	legsOnly.addMarch("Walk", 0.7, 0, 1)

	// Mixamo gives all its clips one name.
	swaying := newBiped(mixamoNames, 0)
	swaying.Animations = []*gltf.Animation{{Name: "mixamo.com"}}
	swaying.addTrack(hipsPart, 2, [][3]float32{{0, 1, 0}, {0.05, 1, 0}, {0, 1, 0}})

	for name, file := range map[string]biped{"a walk of the legs alone": legsOnly, "a nameless sway": swaying} {
		for _, action := range []model.Action{model.Idle, model.Walk, model.Run} {
			frames := file.act(t, action, 1, 3)
			_, widest := reach(frames, handWidth)
			back, front := reach(frames, func(at joints) float32 { return at[footPart].Z() })

			if widest > 1.1 || action != model.Idle && front-back < 0.5 {
				t.Errorf("with %s, in %v its hands are %v m apart, and a foot moves %v m", name, action, widest, front-back)
			}
		}
	}
}

func TestSwimmersKeepTheirShouldersAtTheSurface(t *testing.T) {
	for _, action := range []model.Action{model.Swim, model.TreadWater, model.Float} {
		frames := newBiped(vrmNames, 0).act(t, action, 2, 1)

		if low, high := reach(frames, func(at joints) float32 { return at[upperArmPart].Y() - model.Waterline }); low < -0.25 || high > 0.25 {
			t.Errorf("in %v its shoulder is %v to %v m above the surface", action, low, high)
		}
	}
}

func TestABeastFacesTheWayThatItWalks(t *testing.T) {
	// Without a left arm it is no humanoid, and its bones have no names.
	file := newBiped(noNames, 80)
	file.Nodes[chestPart].Children = []int{headPart, upperArmPart + toTheRight}
	file.addMarch("Walk", 0.7, 0, 1)
	file.turn(90, mgl32.Vec3{0, 1, 0})

	if slip := soleSlip(file.act(t, model.Walk, 2, 2), 2); slip > 0.1 {
		t.Errorf("its foot slides at %v m/s", slip)
	}
}

func TestACreatureFacesTheEndThatHasItsHead(t *testing.T) {
	for _, names := range [][2]string{{"Head", "Tail"}, {}} {
		for _, degrees := range []float32{0, 90, -90} {
			// It has a block at its tail, one on each side of its shoulders, and a cluster for its head.
			file := biped{pyramid: pyramid{Document: gltf.NewDocument()}}
			file.addBone(names[1], -1, mgl32.Vec3{})
			file.addBone(names[0], 0, mgl32.Vec3{0, 0.1, 1})

			for _, offset := range []mgl32.Vec3{{0.05, 0, 0}, {-0.05, 0, 0}, {0.4, 0, -0.3}, {-0.4, 0, -0.3}} {
				file.addBone("", 1, offset)
			}

			file.root = file.Nodes[0]
			file.Scenes[0].Nodes = []int{0}
			file.turn(degrees, mgl32.Vec3{0, 1, 0})

			if at := file.act(t, model.Idle, frameSeconds, 0)[0]; at[1].Sub(at[0]).Normalize().Z() < 0.95 {
				t.Errorf("with the names %q and turned by %v, its tail is at %v and its head at %v", names, degrees, at[0], at[1])
			}
		}
	}
}

func TestACreatureWithOnlyAJumpHopsAlong(t *testing.T) {
	file := biped{pyramid: newPyramid()}
	file.Animations = []*gltf.Animation{{Name: "Jump"}}
	file.addTrack(0, 1, [][3]float32{{0, 0, 0}, {0, 50, 0}, {0, 0, 0}})

	var lows []float32

	for _, points := range play(model.NewAnimator(mustLoad(t, file.glb(t))), model.Walk, 2, 3.5)[30:] {
		lows = append(lows, lowest(points))
	}

	if slices.Min(lows) > 0.06 || mgl32.Abs(slices.Max(lows)-0.9) > 0.06 {
		t.Errorf("it hops from %v to %v m", slices.Min(lows), slices.Max(lows))
	}
}

func TestSkeletonThatCannotBePosedStillPlays(t *testing.T) {
	for _, part := range []int{chestPart, upperArmPart, shinPart} {
		file := newBiped(mixamoNames, 0)
		file.Nodes[part].Scale = [3]float64{1, 0, 1}

		for _, action := range []model.Action{model.Idle, model.Walk, model.Death} {
			if hips := file.act(t, action, frameSeconds, 3)[0][hipsPart]; !near(hips, mgl32.Vec3{}, 3) {
				t.Errorf("with part %d flat, in %v its hips are at %v", part, action, hips)
			}
		}
	}
}
