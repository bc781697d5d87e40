package model_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"farshore/assets/model"
)

func TestClipsPlayTheActionsThatTheirNamesMean(t *testing.T) {
	names := []string{
		"Armature|Idle", "walking", "FastRun", "Jump_Start", "Falling", "Jump_Land", "Hello", "Die.001",
		"Swim_Fwd_Loop", "Swim_Idle_Loop", "Floating", "ThumbsUp", "Dance", "Sit_Idle", "Pistol_Shoot", "HitReact",
	}
	file := newPyramid()

	for _, name := range slices.Concat(names, []string{"Walk_Back"}) {
		file.addClip(name, 0, 1)
	}

	for action, clip := range mustLoad(t, file.glb(t)).Actions {
		if clip != action {
			t.Errorf("clip %d plays %v, want %s", clip, model.Action(action), names[action])
		}
	}
}

func TestThePlainestNameWinsAndNeighboursStandIn(t *testing.T) {
	for _, example := range []struct {
		names  string
		action model.Action
		want   int
	}{
		{"Idle RobotArmature|Walk", model.Walk, 1},
		{"Walking_Backwards Walking_A", model.Walk, 1},
		{"1_idle 2_move", model.Walk, 1},
		{"2H_Melee_Idle Idle", model.Idle, 1},
		{"RunningMan|Idle RunningMan|Walk", model.Run, 1},
		{"Walk_Backwards Run", model.Walk, 1},
		{"Idle WALK", model.Run, 1},
		{"Idle ThumbsUp", model.Wave, 1},
		{"ThumbsUp Wave", model.Wave, 1},
		{"Idle Flying", model.Walk, 1},
		{"Block_Hit Hit_A", model.Hit, 1},
		{"Idle Attack", model.Walk, model.NoClip},
	} {
		file := newPyramid()

		for name := range strings.FieldsSeq(example.names) {
			file.addClip(name, 0, 1)
		}

		if got := mustLoad(t, file.glb(t)).Actions[example.action]; got != example.want {
			t.Errorf("of %s, clip %d plays %v, want %d", example.names, got, example.action, example.want)
		}
	}
}

func TestAPoseIsNoWalk(t *testing.T) {
	file := newPyramid()
	file.addClip("Walk", 0, 0)
	file.addClip("Walk_Slowly", 0, 1)

	if got := mustLoad(t, file.glb(t)).Actions[model.Walk]; got != 1 {
		t.Errorf("clip %d plays the walk", got)
	}
}

func TestUnnamedClipsPlayTogether(t *testing.T) {
	file := newBiped(noNames, 80)
	file.addMarch("", 0.7, 0, 1)

	// Each leg is given a clip of its own.
	march := file.Animations[0]
	file.Animations = append(file.Animations, &gltf.Animation{Samplers: march.Samplers, Channels: march.Channels[1:]})
	march.Channels = march.Channels[:1]

	frames := file.act(t, model.Walk, 1, 2)

	for _, foot := range []int{footPart, footPart + toTheRight} {
		low, high := reach(frames, func(at joints) float32 { return at[foot].Y() - at[foot-1].Y() })
		back, front := reach(frames, func(at joints) float32 { return at[foot].Z() })

		// The file's legs are stiff, as borrowed ones would not be.
		if high-low > 0.01 || mgl32.Abs(front-back-0.7) > 0.06 {
			t.Errorf("part %d moves %v m, and bends by %v", foot, front-back, high-low)
		}
	}
}

func TestOutsideClipsAreMatchedByMeaning(t *testing.T) {
	readExpected(t)

	// Idle, walk, run, jump, fall, land, wave and death; a dash where the game supplies the motion.
	for name, want := range map[string]string{
		"RobotExpressive.glb":       "Idle Walking Running Jump - - Wave Death",
		"KayKit-Knight.glb":         "Idle Walking_A Running_A Jump_Start Jump_Idle Jump_Land Cheer Death_A",
		"Quaternius-Platformer.glb": "Idle Walk Run Jump Jump_Idle Jump_Land Wave Death",
		"Quaternius-Frog.glb":       "Frog_Idle - - Frog_Jump - - - Frog_Death",
		"Mannequiny.glb":            "idle_root.001 run_root.001 run_root.001 air_jump_root.001 - air_land_root.001 - -",
		"Fox.glb":                   "Survey Walk Run - - - - -",
		"RunningGirl.glb":           "- mixamo.com mixamo.com - - - - -",
		"Greenman.glb":              "1_idle 2_move 2_move - - - - -",
	} {
		character, err := model.Open(filepath.Join(outsideSet, name), noPause)
		if err != nil {
			t.Fatal(err)
		}

		var got []string

		for _, clip := range character.Actions[:model.Swim] {
			name := "-"
			if clip != model.NoClip {
				name = character.Clips[clip].Name
			}

			got = append(got, name[strings.LastIndex(name, "|")+1:])
		}

		if !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s plays %v, want %s", name, got, want)
		}
	}
}
