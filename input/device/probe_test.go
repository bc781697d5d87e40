//go:build display || browser

package device_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"farshore/input"
)

const patience = time.Minute

// A transcript follows what testdata/probe prints.
type transcript struct {
	t     *testing.T
	lines func() []string
	// read is how many lines earlier expectations have used.
	read int
}

// next waits for an event with a description, and returns the events up to it.
func (s *transcript) next(description string) (events []input.Event) {
	s.t.Helper()

	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		for _, line := range s.lines()[s.read:] {
			s.read++

			var event input.Event
			if json.Unmarshal([]byte(line), &event) != nil {
				continue
			}

			if events = append(events, event); describe(event) == description {
				return events
			}
		}
	}

	s.t.Fatalf("no %q came, only %q", description, describeAll(events))

	return nil
}

// expect checks that exactly these events come next, the mouse's moves and repeats aside.
func (s *transcript) expect(want ...string) []input.Event {
	s.t.Helper()

	events := s.next(want[len(want)-1])
	if got := describeAll(events); !slices.Equal(got, want) {
		s.t.Errorf("got %q, want %q", got, want)
	}

	return events
}

func describeAll(events []input.Event) (descriptions []string) {
	for _, event := range events {
		if event.Kind != input.KindMouseMove && !event.Repeat {
			descriptions = append(descriptions, describe(event))
		}
	}

	return descriptions
}

func describe(event input.Event) string {
	way := map[bool]string{true: "down", false: "up"}[event.Down]
	place := fmt.Sprintf("%.0f,%.0f", event.X, event.Y)

	if event.Repeat {
		way = "repeat"
	}

	return map[input.Kind]string{
		input.KindKey:         event.Code + " " + way,
		input.KindMouseButton: []string{"left", "right", "middle"}[event.Mouse] + " " + way + " " + place,
		input.KindMouseMove:   "mouse " + place,
		input.KindWheel:       fmt.Sprint("wheel ", event.Notches),
		input.KindTouch:       []string{"start", "move", "end", "cancel"}[event.Phase] + " " + place,
		input.KindPadButton:   fmt.Sprint("pad ", event.Button, " ", way),
		input.KindPadAxis:     fmt.Sprint("axis ", event.Axis, " ", event.Value),
		input.KindText:        "text " + event.Edit.Before + event.Edit.Text + "|" + event.Edit.After,
		input.KindResize:      fmt.Sprintf("size %.0fx%.0f", event.Width, event.Height),
		input.KindFocusLost:   "focus lost",
		input.KindHidden:      "hidden",
		input.KindShown:       "shown",
	}[event.Kind]
}
