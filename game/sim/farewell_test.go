package sim_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/input"
	"farshore/netplay/wire"
)

// onGhostPage begins a game in a room, and goes through the menu to the player's ghost.
func onGhostPage(t *testing.T, options sim.Options) (*simtest.Game, *simtest.Network) {
	t.Helper()

	game, network := simtest.New(t, options), &simtest.Network{State: wire.Status{State: wire.InRoom}}
	game.Join(network, sim.Room{})
	game.Press("Escape")
	game.Click(game.Middle("menu.friends"))
	game.Click(game.Middle("friends.ghost"))

	return game, network
}

func writeNote(game *simtest.Game, note string) {
	game.Click(game.Middle("ghost.note"))
	game.Send(input.Event{Kind: input.KindText, Edit: input.Edit{Text: note}})
	game.Press("Enter")
}

func wantStatus(t *testing.T, game *simtest.Game, words string) {
	t.Helper()

	if game.Step(); !strings.Contains(game.Widget("ghost.status").Text, words) {
		t.Errorf("the page says %q, want %q in it", game.Widget("ghost.status").Text, words)
	}
}

func TestANoteReachesTheHubAndEveryLaterRoomButNoRecording(t *testing.T) {
	var recording bytes.Buffer

	store := save.InMemory()
	game, network := onGhostPage(t, sim.Options{Store: store, Record: &recording, Start: sim.StartMenu})

	writeNote(game, strings.Repeat("é", 100))

	want := wire.Farewell{Note: strings.Repeat("é", 80)}
	simtest.Equal(t, "the farewell", network.Farewell, want)
	simtest.Equal(t, "still choosing a character", game.Choosing(), true)
	simtest.Equal(t, "the note being in the recording", strings.Contains(recording.String(), "é"), false)

	network.News = append(network.News, &wire.Farewell{Note: "an earlier one"})

	wantStatus(t, game, "Saving…")

	network.News = append(network.News, &want)

	wantStatus(t, game, "Saved.")

	network.Rules.Rules = wire.NoNotes

	wantStatus(t, game, "Notes are off")

	game.Click(game.Middle("ghost.none"))

	next := &simtest.Network{}
	simtest.New(t, sim.Options{Store: store}).Join(next, sim.Room{})
	simtest.Equal(t, "the next game's farewell, before its first step,", next.Farewell, wire.Farewell{Note: want.Note, NoGhost: true})
}

func TestANoteWrittenWithoutAHubIsNotSaidToBeStored(t *testing.T) {
	game, network := onGhostPage(t, sim.Options{})
	network.State.State = wire.Connecting

	writeNote(game, "Back soon")
	wantStatus(t, game, "Saved on this device")
}

func TestASavedGhostOfTheFirstFormatOpens(t *testing.T) {
	directory := t.TempDir()
	if err := os.CopyFS(directory, os.DirFS("testdata/ghost-1")); err != nil {
		t.Fatal(err)
	}

	game, network := onGhostPage(t, sim.Options{Store: save.Open(directory)})
	simtest.Equal(t, "the farewell", network.Farewell, wire.Farewell{Note: "Gone sailing. Back at 8!", NoGhost: true})
	simtest.Equal(t, "the field", game.Widget("ghost.note").Text, "Gone sailing. Back at 8!")
	simtest.Equal(t, "the switch", game.Widget("ghost.none").On, true)
}
