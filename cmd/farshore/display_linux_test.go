//go:build display

package main

import (
	"encoding/json"
	"errors"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"farshore/assets"
	"farshore/game/bench"

	"farshore/assets/model"
)

const walkFromTheStart = "key Return keydown w sleep 0.5 keyup w"

func xdotool(t *testing.T, line string) {
	t.Helper()

	if output, err := exec.CommandContext(t.Context(), "xdotool", strings.Fields(line)...).CombinedOutput(); err != nil {
		t.Fatalf("xdotool %s: %v\n%s", line, err, output)
	}
}

// repeatUntilSaved presses keys, again and again, until a file has some words.
func repeatUntilSaved(t *testing.T, keys, path, words string) {
	t.Helper()

	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); {
		xdotool(t, keys+" sleep 0.3")

		if saved, _ := os.ReadFile(path); strings.Contains(string(saved), words) {
			return
		}
	}

	t.Fatalf("%s never had %s", path, words)
}

func TestAPlayerPicksTheirOwnCharacterPlaysAndIsRecorded(t *testing.T) {
	folder := t.TempDir()
	fox, _ := assets.Character("03")

	if err := os.WriteFile(filepath.Join(folder, "Vixen.glb"), fox, 0o600); err != nil {
		t.Fatal(err)
	}

	played := newProgram(t, folder, "Vixen.glb", "--name", "Ada", "--data", "saves", "--record", "game.jsonl")
	if err := played.Start(); err != nil {
		t.Fatal(err)
	}

	profile, hints := filepath.Join(folder, "saves", "profile.json"), filepath.Join(folder, "saves", "hints.json")

	xdotool(t, "search --sync --onlyvisible --name ^Farshore$ windowsize %1 480 360 windowfocus --sync %1")
	repeatUntilSaved(t, "key shift", profile, `"file:Vixen"`)
	repeatUntilSaved(t, walkFromTheStart, hints, "walk")
	repeatUntilSaved(t, "key space", hints, "jump")
	repeatUntilSaved(t, "key Escape", hints, "menu")

	if err := played.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}

	if err := played.Wait(); err != nil || played.complaints.Len() > 0 {
		t.Errorf("the game ends with %v, and complains %q", err, &played.complaints)
	}

	if saved, _ := os.ReadFile(profile); !strings.Contains(string(saved), `"file:Vixen"`) || !strings.Contains(string(saved), `"Ada"`) {
		t.Errorf("the profile is %s", saved)
	}

	if recording, _ := os.ReadFile(filepath.Join(folder, "game.jsonl")); !strings.HasSuffix(string(recording), `"end":true}`+"\n") {
		t.Errorf("the recording has no end:\n%s", recording)
	}

	if state := replayed(t, folder, "replay", "game.jsonl", "--json"); state.Player.Z > -0.5 || state.Player.Jumps == 0 {
		t.Errorf("the recording replays to %+v", state)
	}
}

func TestBrokenCharactersAreNotKeptAndTheGameGoesOn(t *testing.T) {
	folder := newFolder(t)
	saves := filepath.Join(folder, "saves")

	if err := os.CopyFS(saves, fstest.MapFS{
		"characters/Page.glb": {Data: []byte("<html>")},
		"profile.json":        {Data: []byte(`{"format": 1, "version": 1, "data": {"character": "file:Page"}}`)},
	}); err != nil {
		t.Fatal(err)
	}

	played := newProgram(t, folder, "broken.glb", "--data", "saves")
	if err := played.Start(); err != nil {
		t.Fatal(err)
	}

	xdotool(t, "search --sync --onlyvisible --name ^Farshore$ windowsize %1 480 360 windowfocus --sync %1")
	repeatUntilSaved(t, walkFromTheStart, filepath.Join(saves, "hints.json"), "walk")

	if err := errors.Join(played.Process.Signal(syscall.SIGTERM), played.Wait()); err != nil {
		t.Errorf("the game ends with %v, and complains %q", err, &played.complaints)
	}

	if kept, _ := os.ReadDir(filepath.Join(saves, "characters")); len(kept) != 1 || kept[0].Name() != "Page.glb" {
		t.Errorf("the characters folder has %v", kept)
	}
}

// checkPicture fails unless a file is a PNG of some size with the many colours of a scene.
func checkPicture(t *testing.T, path string, want image.Point) {
	t.Helper()

	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}

	picture, err := png.Decode(strings.NewReader(string(file)))
	if err != nil {
		t.Fatal(err)
	}

	colours := map[[3]uint32]bool{}

	for index := range 320 * 240 {
		red, green, blue, _ := picture.At(index%320, index/320).RGBA()
		colours[[3]uint32{red, green, blue}] = true
	}

	if size := picture.Bounds().Size(); size != want || len(colours) < 500 {
		t.Errorf("%s is %v, in %d colours", path, size, len(colours))
	}
}

func TestAReplaySavesItsLastFrame(t *testing.T) {
	folder := newFolder(t)

	if p := newProgram(t, folder, "replay", "walk.jsonl", "--png", "last.png"); p.Run() != nil {
		t.Fatal(&p.complaints)
	}

	checkPicture(t, filepath.Join(folder, "last.png"), image.Pt(320, 240))
}

func TestInspectSavesASheetOfPoses(t *testing.T) {
	path := filepath.Join(t.TempDir(), "poses.png")

	if p := newProgram(t, ".", "inspect", explorer, "--clip", "0", "--png", path); p.Run() != nil {
		t.Fatal(&p.complaints)
	}

	// Eight frames in a row, and a row for every two strips: the clip's, and each action's.
	checkPicture(t, path, image.Pt(8*180, int(model.ActionCount+2)/2*200))
}

func TestEachBenchmarkReportsAndSavesAFrame(t *testing.T) {
	folder := t.TempDir()

	for _, scene := range bench.Scenes() {
		call := "bench " + scene + " --avatars 5 --warmup 1 --frames 3 --width 320 --height 240 --json --png " + scene + ".png"

		p := newProgram(t, folder, strings.Fields(call)...)
		if p.Run() != nil {
			t.Fatal(&p.complaints)
		}

		var report bench.Report

		if err := json.Unmarshal(p.output.Bytes(), &report); err != nil || report.Frames != 3 || report.Triangles < 1000 {
			t.Errorf("%s prints %s (%v)", scene, &p.output, err)
		}

		checkPicture(t, filepath.Join(folder, scene+".png"), image.Pt(320, 240))
	}
}
