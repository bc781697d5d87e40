package sim_test

import (
	"testing"

	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
)

func TestMMutesOnEveryScreenAndIsSaved(t *testing.T) {
	store := save.InMemory()
	game := simtest.New(t, sim.Options{Store: store})

	for _, screen := range []string{"Tab", "Escape", "KeyE"} {
		game.Press(screen, "KeyM")
		simtest.Equal(t, "muted after "+screen, game.Settings().Muted, true)
		game.Press("Escape", "KeyM")
		simtest.Equal(t, "muted after a second M", game.Settings().Muted, false)
		simtest.Equal(t, "the screen", game.Screen(), sim.ScreenPlay)
	}

	game.Press("KeyM")
	simtest.Equal(t, "the next game's switch", simtest.New(t, sim.Options{Store: store}).Widget("menu.mute").On, true)
}

func TestMutingAndTheMusicAreATapAway(t *testing.T) {
	store := save.InMemory()
	game := simtest.New(t, sim.Options{Store: store, Width: 320, Height: 568})

	for _, name := range []string{"hud.menu", "menu.settings", "menu.music", "menu.mute"} {
		game.Tap(game.Middle(name))
	}

	next := simtest.New(t, sim.Options{Store: store}).Settings()
	simtest.Equal(t, "muted", next.Muted, true)
	simtest.Equal(t, "the music", next.Music, false)
}

func TestAnMInANameDoesNotMute(t *testing.T) {
	game := simtest.New(t, sim.Options{Start: sim.StartMenu})
	game.Click(game.Middle("start.name"))
	game.Press("KeyM")
	simtest.Equal(t, "muted", game.Settings().Muted, false)
}
