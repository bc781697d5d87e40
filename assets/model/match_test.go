package model_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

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
