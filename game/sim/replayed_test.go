package sim_test

import (
	"io"
	"testing"

	"farshore/game/replay"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
)

// replayed closes a game, and returns the end of its recording as it plays with no network.
func replayed(t *testing.T, game io.Closer, recording io.Reader) *sim.Sim {
	t.Helper()

	if err := game.Close(); err != nil {
		t.Fatal(err)
	}

	played, err := replay.Open(recording, replay.Options{Land: simtest.Land(t)})
	if err != nil {
		t.Fatal(err)
	}

	played.Finish()

	return played.Sim()
}
