package sim_test

import (
	"testing"

	"farshore/game/actor"
	"farshore/game/islanders"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
)

func TestIslandersChangeNothingForThePlayer(t *testing.T) {
	play := func(peopled bool) actor.Body {
		game := simtest.New(t, sim.Options{Seed: 3, Islanders: peopled})

		for _, key := range []string{"KeyW", "KeyA", "KeyS", "KeyT", "KeyD"} {
			game.Hold(key)
			game.Wait(4)
			game.Release(key)
			game.Wait(2)
		}

		simtest.Equal(t, "the number of other players", len(game.Others()), 0)
		simtest.Equal(t, "whether there are islanders", len(game.Islanders()) == 50, peopled)

		return *game.Player()
	}

	simtest.Equal(t, "the player among islanders", play(true), play(false))
}

func TestIslandersRunFromThunderMode(t *testing.T) {
	game := simtest.New(t, sim.Options{Islanders: true})
	game.Press("KeyT")
	game.Wait(0.5)

	running := 0

	for index := range game.Islanders() {
		if one := &game.Islanders()[index]; one.Pastime() == islanders.Sheltering && one.Body().Move == actor.Run {
			running++
		}
	}

	if running < 3 {
		t.Errorf("only %d are running", running)
	}
}
