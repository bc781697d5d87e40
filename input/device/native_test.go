//go:build !js

package device

import (
	"slices"
	"testing"

	"farshore/input"
)

func TestAPressAndAReleaseInOneFrameBothArrive(t *testing.T) {
	for name, test := range map[string]struct {
		held  bool
		frame buttonFrame
		want  []bool
	}{
		"a tap":                {false, buttonFrame{pressed: true, released: true, down: true}, []bool{true, false}},
		"let go and pressed":   {true, buttonFrame{pressed: true, released: true, down: true}, []bool{false, true}},
		"a modifier's release": {true, buttonFrame{released: true, down: true}, []bool{false}},
		"a missed release":     {true, buttonFrame{}, []bool{false}},
		"a stray release":      {false, buttonFrame{released: true}, nil},
		"held":                 {true, buttonFrame{down: true}, nil},
	} {
		var (
			events queue
			got    []bool
		)

		test.frame.report(&events, input.Event{}, &test.held)

		for _, event := range events.take() {
			got = append(got, event.Down)
		}

		if !slices.Equal(got, test.want) {
			t.Errorf("%s gives %v, want %v", name, got, test.want)
		}
	}
}

func TestACancelledTouchNeverEnds(t *testing.T) {
	var (
		events queue
		screen touches
		got    []input.Phase
	)

	frame := func(fingers ...finger) {
		screen.latest = append(screen.latest, fingers...)
		screen.compare(&events, 0)
	}

	frame(finger{id: 1})
	frame(finger{id: 1, x: 5})
	screen.cancelled.Store(true)
	frame(finger{id: 1, x: 6})
	frame(finger{id: 1, x: 7})
	frame()
	frame(finger{id: 1})
	frame()

	for _, event := range events.take() {
		got = append(got, event.Phase)
	}

	want := []input.Phase{input.TouchStart, input.TouchMove, input.TouchCancel, input.TouchStart, input.TouchEnd}
	if !slices.Equal(got, want) {
		t.Errorf("the phases are %v, want %v", got, want)
	}
}

func TestAnIdleFrameAllocatesNothing(t *testing.T) {
	devices := New()

	allocations := testing.AllocsPerRun(100, func() {
		devices.Layout(640, 480)
		devices.Poll(input.TextFocus{})
	})
	if allocations != 0 {
		t.Errorf("an idle frame allocates %v times", allocations)
	}
}
