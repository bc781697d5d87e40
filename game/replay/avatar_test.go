package replay_test

import (
	"bytes"
	"testing"

	"farshore/assets/avatar"
	"farshore/game/replay"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
)

func TestALookSurvivesARecording(t *testing.T) {
	var file bytes.Buffer

	// The saved look is not worn, so only the header can tell the replay of it.
	game := simtest.New(t, sim.Options{Start: sim.StartMenu, Avatar: sim.LookID(avatar.Seeded(5)), Record: &file})
	game.Press("ArrowLeft")
	game.Click(game.Middle("start.maker"))
	game.Press("ArrowDown", "ArrowRight")
	game.Click(game.Middle("maker.done"))
	game.Press("Enter")

	if err := game.Close(); err != nil {
		t.Fatal(err)
	}

	played, err := replay.Open(&file, replay.Options{Land: simtest.Land(t), Roster: simtest.Roster()})
	if err != nil {
		t.Fatal(err)
	}

	played.Finish()

	want := avatar.Seeded(5)
	want.Traits()[0].Choose(int(want.Kind) + 1)
	simtest.Equal(t, "the character", played.Sim().Profile().Character, sim.LookID(want))
}

func TestDyeingReplaysWithoutThePlayersFiles(t *testing.T) {
	var file bytes.Buffer

	// The buttons are one press down from the dyes, and further on among a look's traits.
	game := simtest.New(t, sim.Options{Start: sim.StartMenu, Roster: []sim.Character{sim.FileCharacter("Hero")}, Record: &file})
	game.Click(game.Middle("start.maker"))
	game.Press("ArrowDown", "Enter", "Enter")
	simtest.Equal(t, "the screen in play", game.Screen(), sim.ScreenPlay)

	if err := game.Close(); err != nil {
		t.Fatal(err)
	}

	played, err := replay.Open(&file, replay.Options{Land: simtest.Land(t), Roster: simtest.Roster()})
	if err != nil {
		t.Fatal(err)
	}

	played.Finish()
	simtest.Equal(t, "the screen", played.Sim().Screen(), sim.ScreenPlay)
}
