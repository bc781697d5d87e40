package replay_test

import (
	"bytes"
	"strings"
	"testing"

	"farshore/game/replay"
	"farshore/game/sim/simtest"
)

func FuzzAnyFile(f *testing.F) {
	f.Add([]byte(phone + hold(0, "KeyT") + doubleTap(0) + swipe(0.3, 90, -60) + end(1)))
	f.Add([]byte(`{"replay": 1, "start": "menu", "at": [9e7, -9e7], "width": 1, "height": 1, "sensitivity": -1e300}
		{"t": 0, "mouse": "left", "down": true, "x": -100000, "y": 100000}
		{"t": 0, "resize": [100000, 1]}
		{"t": 0.1, "wheel": -10000}
		{"t": 0.1, "button": "south", "down": true}
		{"t": 0.2, "axis": "rightY", "value": 1}
		{"t": 0.2, "touch": -2147483648, "phase": "end", "clock": -1e308}
		{"t": 0.3, "nudge": [10, -10]}
		{"t": 0.3, "question": true}
		{"t": 0.4, "typing": false}
		{"t": 0.5, "window": "hidden"}`))

	land := simtest.Land(f)

	f.Fuzz(func(t *testing.T, file []byte) {
		const mostSteps = 120

		played, err := replay.Open(bytes.NewReader(file), replay.Options{Land: land, Roster: simtest.Roster()})
		if err != nil {
			simtest.Equal(t, "the error's line breaks", strings.Count(err.Error(), "\n"), 0)

			return
		}

		for range mostSteps {
			played.Step()
		}

		// JSON has no NaN, so this fails if the player's place is lost.
		asJSON(t, replay.StateOf(played.Sim()))
	})
}
