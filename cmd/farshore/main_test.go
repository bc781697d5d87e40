package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

// asProgram makes the test binary be the program, since a window can open only once in a process.
const asProgram = "FARSHORE_TEST_AS_PROGRAM"

func TestMain(tests *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}

	tests.Run()
}

// program is one run of farshore, in a folder and with a home of its own.
type program struct {
	*exec.Cmd

	output, complaints bytes.Buffer
}

func newProgram(t *testing.T, folder string, arguments ...string) *program {
	t.Helper()

	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}

	p := &program{Cmd: exec.CommandContext(t.Context(), self, arguments...)}
	p.Dir, p.Stdout, p.Stderr = folder, &p.output, &p.complaints
	p.Env = append(os.Environ(), asProgram+"=1", "GORACE=atexit_sleep_ms=0", "XDG_CONFIG_HOME="+filepath.Join(folder, "home"))

	return p
}

// withoutDisplay runs the program to its end, and returns its exit status.
func (p *program) withoutDisplay() int {
	p.Env = append(p.Env, "DISPLAY=", "WAYLAND_DISPLAY=")
	_ = p.Run() // The status says it all.

	return p.ProcessState.ExitCode()
}

// newFolder returns a folder with walk.jsonl, two seconds of walking north, and a broken recording and character.
func newFolder(t *testing.T) string {
	t.Helper()

	const header = `{"replay": 1, "seed": 7, "width": 320, "height": 240, "start": "plaza"}` + "\n"

	folder := t.TempDir()

	for name, content := range map[string]string{
		"walk.jsonl":   header + `{"t": 0, "key": "KeyW", "down": true}` + "\n" + `{"t": 2, "end": true}` + "\n",
		"broken.jsonl": header + "{\n",
		"broken.glb":   "not a model",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}

	return folder
}

// finalState is the part of a replay's result that these tests read.
type finalState struct {
	Player struct {
		Z     float64
		Move  string
		Jumps int
	}
	Screen string
}

func replayed(t *testing.T, folder string, arguments ...string) (state finalState) {
	t.Helper()

	p := newProgram(t, folder, arguments...)

	if status := p.withoutDisplay(); status != succeeded || p.complaints.Len() > 0 {
		t.Fatalf("%q exits %d and complains %q", arguments, status, &p.complaints)
	}

	if err := json.Unmarshal(p.output.Bytes(), &state); err != nil {
		t.Fatalf("%q prints %q: %v", arguments, &p.output, err)
	}

	return state
}

func TestAReplayPrintsOneJSONValueWhereverItsFlagsStand(t *testing.T) {
	folder := newFolder(t)

	for _, call := range []string{"replay walk.jsonl --json", "replay --json walk.jsonl", "--json replay walk.jsonl"} {
		// Two seconds at 3.5 m/s, less a moment to get going.
		if player := replayed(t, folder, strings.Fields(call)...).Player; player.Move != "walk" || player.Z < -7 || player.Z > -6.3 {
			t.Errorf("%s: the player is %+v", call, player)
		}
	}
}

func TestAReplayTouchesSavedDataOnlyWhenAsked(t *testing.T) {
	folder := newFolder(t)
	replayed(t, folder, "replay", "walk.jsonl", "--json")
	replayed(t, folder, "replay", "walk.jsonl", "--json", "--data", "saves")

	if _, err := os.Stat(filepath.Join(folder, "home")); err == nil {
		t.Error("the player's own saved data was touched")
	}

	if _, err := os.Stat(filepath.Join(folder, "saves", "hints.json")); err != nil {
		t.Errorf("the lesson in walking was not saved: %v", err)
	}
}

func TestEveryCommandHasHelpAndAVersion(t *testing.T) {
	for call, words := range map[string]string{
		"--help": "--record FILE", "replay --help": "--data DIR", "bench --help": "--png-frame",
		"--version": "farshore dev\n", "replay --version": "farshore dev\n", "bench plaza --version": "farshore dev\n",
		"--name replay --help": "--hub URL", "inspect --help": "--clip INDEX",
	} {
		p := newProgram(t, t.TempDir(), strings.Fields(call)...)

		if status := p.withoutDisplay(); status != succeeded || !strings.Contains(p.output.String(), words) || p.complaints.Len() > 0 {
			t.Errorf("%s exits %d, prints %q and complains %q", call, status, &p.output, &p.complaints)
		}
	}
}

// failure is a call that must print one line with some words, and nothing else.
type failure struct {
	call   string
	status int
	words  string
}

func (f failure) check(t *testing.T, p *program) {
	t.Helper()

	line := p.complaints.String()

	if status := p.ProcessState.ExitCode(); status != f.status || p.output.Len() > 0 ||
		strings.Count(line, "\n") != 1 || !strings.HasPrefix(line, "farshore: ") || !strings.Contains(line, f.words) {
		t.Errorf("%q exits %d, prints %q and complains %q", f.call, status, &p.output, line)
	}
}

func TestAFailureIsOneLineThatNamesItsCause(t *testing.T) {
	failures := []failure{
		{"--loud", wrongCall, "--loud"},
		{"dance", wrongCall, `"dance" is not a command`},
		{"--hub ftp://127.0.0.1", wrongCall, "hub's address"},
		{"http://127.0.0.1/#invite=short", wrongCall, "invitation"},
		{"127.0.0.1:1 /#invite= short", wrongCall, "cut short"},
		{"127.0.0.1:1/#owner=short", wrongCall, "owner link"},
		{"127.0.0.1:1 K7M2QX --room cove", wrongCall, "its own hub and room"},
		{"broken.glb broken.glb", wrongCall, "one character"},
		{"absent.glb", failed, "absent.glb"},
		{"--record absent/game.jsonl", failed, "game.jsonl"},
		{"inspect", wrongCall, "one model"},
		{"inspect broken.glb --time 1", wrongCall, "--clip"},
		{"inspect broken.glb --json", failed, "not a glTF"},
		{"inspect absent.glb", failed, "missing"},
		{"replay", wrongCall, "one recording"},
		{"replay absent.jsonl --json", failed, "absent.jsonl"},
		{"replay broken.jsonl --json", failed, "line 2"},
		{"bench", wrongCall, "plaza"},
		{"bench moon", wrongCall, `"moon"`},
		{"bench plaza --frames 0", wrongCall, "--frames"},
		{"bench plaza --glb broken.glb --json", failed, "broken.glb"},
	}

	if runtime.GOOS == "linux" {
		failures = slices.Concat(failures, []failure{
			{"", failed, "needs a display"},
			{"replay walk.jsonl --json --png last.png", failed, "needs a display"},
		})
	}

	folder := newFolder(t)

	for _, expected := range failures {
		p := newProgram(t, folder, strings.Fields(expected.call)...)
		p.withoutDisplay()
		expected.check(t, p)
	}
}
