//go:build display

package device_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func startProbe(t *testing.T) *transcript {
	t.Helper()

	program, log := filepath.Join(t.TempDir(), "probe"), filepath.Join(t.TempDir(), "log")
	run(t, "go build -o "+program+" ./testdata/probe")

	output, err := os.Create(log)
	if err != nil {
		t.Fatal(err)
	}

	probe := exec.CommandContext(t.Context(), program)
	probe.Stdout, probe.Stderr = output, os.Stderr

	if err := probe.Start(); err != nil {
		t.Fatal(err)
	}

	t.Cleanup(func() {
		_ = probe.Wait() // It is killed when the test ends.
		_ = output.Close()
	})

	return &transcript{t: t, lines: func() []string {
		printed, _ := os.ReadFile(log)
		lines := strings.Split(string(printed), "\n")

		return lines[:len(lines)-1]
	}}
}

func run(t *testing.T, line string) {
	t.Helper()

	words := strings.Fields(line)
	if output, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", line, err, output)
	}
}

func TestRealEventsArriveOnDesktop(t *testing.T) {
	events := startProbe(t)
	events.next("size 640x480")

	run(t, "xdotool search --sync --onlyvisible --name Probe windowfocus --sync mousemove --window %1 100 50")
	events.next("mouse 100,50")

	run(t, "xdotool key --delay 0 w")
	events.expect("KeyW down", "KeyW up")

	run(t, "xdotool key --delay 0 Shift_L")
	events.expect("ShiftLeft down", "ShiftLeft up")

	run(t, "xdotool click 3")
	events.expect("right down 100,50", "right up 100,50")

	run(t, "xdotool click 4")
	events.expect("wheel 1")

	run(t, "xdotool mousedown 1")
	events.expect("left down 100,50")
	run(t, "xdotool mousemove_relative 700 0 mouseup 1 sleep 0.5 mousemove_relative -- -700 0")
	events.expect("left up 800,50")

	run(t, "xdotool keydown Left")
	events.next("ArrowLeft repeat")
	run(t, "xdotool keyup Left")
	events.expect("ArrowLeft up")

	run(t, "xdotool key F2")
	events.next("F2 up")
	run(t, "xdotool sleep 0.3 type Bo")
	events.next("text B|")
	events.next("text o|")

	// Letters typed just after the game has changed the field itself are not lost.
	run(t, "xdotool key --delay 100 BackSpace x y z")
	events.next("text x|")
	events.next("text y|")
	events.next("text z|")

	run(t, "xdotool key --delay 100 ctrl+a")
	events.next("Select down")

	// However soon letters follow the Enter that opens a field, they come after it, and once.
	for _, delay := range []string{"0", "15", "40"} {
		run(t, "xdotool key Return")
		events.next("Enter up")
		run(t, "xdotool sleep 0.2 key --delay "+delay+" KP_Enter h e l l o sleep 0.4 key F4")

		if early := describeAll(events.next("NumpadEnter down")); len(early) > 1 {
			t.Errorf("%s ms apart, the keys begin %q", delay, early)
		}

		var typed strings.Builder
		for _, event := range events.next("F4 up") {
			typed.WriteString(event.Edit.Text)
		}

		if typed.String() != "hello" {
			t.Errorf("%s ms apart, the field gets %q", delay, &typed)
		}
	}
}
