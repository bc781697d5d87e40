package sim_test

import (
	"bytes"
	"strings"
	"testing"

	"farshore/game/replay"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/input"
)

func TestEveryDeviceOpensThePicker(t *testing.T) {
	for name, open := range map[string]func(*simtest.Game){
		"mouse":    func(game *simtest.Game) { game.Click(game.Middle("start.import")) },
		"touch":    func(game *simtest.Game) { game.Tap(game.Middle("start.import")) },
		"keyboard": func(game *simtest.Game) { game.Hold("ShiftLeft"); game.Press("Tab", "Tab", "Tab", "Enter") },
		"gamepad": func(game *simtest.Game) {
			game.PressPad(input.PadUp, input.PadUp, input.PadUp, input.PadUp, input.PadSouth)
		},
	} {
		opened := 0
		game := simtest.New(t, sim.Options{Start: sim.StartMenu, Import: func() { opened++ }})

		open(game)
		simtest.Equal(t, "the pickers opened by "+name, opened, 1)
		simtest.Equal(t, "the screen", game.Screen(), sim.ScreenStart)
	}
}

func TestAnImportIsWornAtOnceAndAfterARestart(t *testing.T) {
	store, hero := save.InMemory(), sim.FileCharacter("Hero")

	game := simtest.New(t, sim.Options{Store: store})
	game.Become(hero)
	simtest.Equal(t, "the character in play", game.Profile().Character, "file:Hero")

	if err := store.Flush(); err != nil {
		t.Fatal(err)
	}

	game = simtest.New(t, sim.Options{Store: store, Start: sim.StartMenu, Roster: append(simtest.Roster(), hero)})
	simtest.Equal(t, "the character offered", game.Widget("start.title").Text, "Hero")
}

func TestOnlyAnImportIsRemovedAndOnlyAfterAYes(t *testing.T) {
	var removed []string

	game := simtest.New(t, sim.Options{Start: sim.StartMenu, Remove: func(id string) { removed = append(removed, id) }})
	game.Click(game.Middle("start.remove"))
	simtest.Equal(t, "the question about a built-in character", game.Shows("remove.panel"), false)

	game.Become(sim.FileCharacter("Hero"))
	game.Step()

	for _, key := range []string{"Enter", "Escape"} {
		game.Click(game.Middle("start.remove"))
		simtest.Equal(t, "the question", game.Widget("remove.title").Text, "Remove Hero?")
		game.Press(key)
		simtest.Equal(t, "the question after "+key, game.Shows("remove.panel"), false)
		simtest.Equal(t, "the screen after "+key, game.Screen(), sim.ScreenStart)
	}

	game.Tap(game.Middle("start.remove"))
	game.PressPad(input.PadRight, input.PadSouth)
	simtest.Equal(t, "what was removed", strings.Join(removed, " "), "file:Hero")
	simtest.Equal(t, "the character offered", game.Widget("start.title").Text, "Third")
	simtest.Equal(t, "the player's character", game.Profile().Character, "01")

	game.Become(sim.FileCharacter("Next"))
	game.Step()
	game.Tap(game.Middle("start.remove"))
	game.Press("Enter")
	simtest.Equal(t, "what Enter leaves of the next one", game.Profile().Character, "file:Next")
}

func TestARemovalReplaysWithoutThePlayersFiles(t *testing.T) {
	var recording bytes.Buffer

	game := simtest.New(t, sim.Options{Start: sim.StartMenu, Record: &recording})
	game.Become(sim.FileCharacter("Hero"))
	game.Step()
	game.Click(game.Middle("start.remove"))
	game.Press("Escape")
	game.Click(game.Middle("start.play"))
	game.Hold("KeyW")
	game.Wait(1)

	if err := game.Close(); err != nil {
		t.Fatal(err)
	}

	played, err := replay.Open(&recording, replay.Options{Land: simtest.Land(t), Roster: simtest.Roster()})
	if err != nil {
		t.Fatal(err)
	}

	played.Finish()
	simtest.Equal(t, "the screen", played.Sim().Screen(), sim.ScreenPlay)
	simtest.Equal(t, "the player's place", played.Sim().Player().Place, game.Player().Place)
}

func TestAnAlertDoesNotWaitItsTurn(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Toast("first")
	game.Toast("second")
	game.Wait(1.5)
	game.Alert("broken")
	game.Until("the alert", 0.3, func() bool { return game.Widget("toast").Text == "broken" })
	game.Until("the message that waited", 4, func() bool { return game.Widget("toast").Text == "second" })
}

func TestMessagesLeaveTheRowAndItsButtonsUncovered(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		game := simtest.New(t, sim.Options{Start: sim.StartMenu, Width: size.X, Height: size.Y})
		game.ShowImporting("Hero")
		game.Toast("Other.glb can't be used.")
		game.Wait(1)

		for _, name := range []string{"toast", "import.progress"} {
			message := game.Widget(name)
			simtest.Equal(t, "the showing of "+name, message.Shown(), true)

			if body := game.Outline(game.Player().Place, 0.5, 0, 1.8); message.Box.Intersects(body) {
				t.Errorf("in %v, %s covers the character", size, name)
			}

			for _, other := range game.Widgets() {
				if other != message && other.Shown() && other.Box.Intersects(message.Box) {
					t.Errorf("in %v, %s covers %s", size, name, other.Name)
				}
			}
		}
	}
}
