package thunder_test

import (
	"slices"
	"strings"
	"testing"

	"farshore/game/actor"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/thunder"
	"farshore/input"
)

func TestEveryDeviceSwitchesTheModeOffAndOn(t *testing.T) {
	for name, toggle := range map[string]func(*simtest.Game){
		"T":       func(game *simtest.Game) { game.Press("KeyT") },
		"a click": func(game *simtest.Game) { game.Click(game.Middle("hud.thunder")) },
		"a tap":   func(game *simtest.Game) { game.Tap(game.Middle("hud.thunder")) },
		"Select":  func(game *simtest.Game) { game.PressPad(input.PadSelect) },
	} {
		t.Run(name, func(t *testing.T) {
			game, storm := begin(t, sim.Options{})
			game.Wait(1.5)

			toggle(game)
			simtest.Equal(t, "on", storm.On(), false)
			simtest.Equal(t, "the number of rings left", len(storm.Strikes()), 0)
			simtest.Equal(t, "the health bar showing", game.Shows("thunder.health"), false)

			toggle(game)
			simtest.Equal(t, "on", storm.On(), true)
			simtest.Equal(t, "the health bar showing", game.Shows("thunder.health"), true)
			simtest.Equal(t, "the move", game.Player().Move, actor.Idle)
		})
	}
}

func TestAHitKnocksDownAndThenProtects(t *testing.T) {
	game, _ := begin(t, sim.Options{})
	player := game.Player()

	game.Until("a hit", 20, func() bool { return player.Health < 3 })
	simtest.Near(t, "the health bar", game.Widget("thunder.health").Value, 2.0/3, 1e-9)

	game.Hold("KeyW", "Space")
	simtest.Near(t, "the time down", game.Until("standing", 2, func() bool { return player.Move != actor.Down }), 0.8, 1e-6)
	simtest.Equal(t, "the number of jumps while down", player.Jumps, 0)

	canBeHurt := func() bool { return player.Hurt(actor.Hit{}) }
	simtest.Near(t, "the time safe after standing", game.Until("danger", 2, canBeHurt), 0.8, 1e-6)
}

func TestTheLastFallPlaysOnceAndTheCameraLingers(t *testing.T) {
	game, storm := begin(t, sim.Options{})
	game.Until("the last hit", 60, storm.Dead)

	lasted := storm.Seconds()
	game.Hold("KeyW", "Enter")
	simtest.Near(t, "the linger", game.Until("START AGAIN", 3, storm.RestartShown), 2, 1e-6)

	again := game.Widget("thunder.again")
	simtest.Equal(t, "the button", again.Text, "START AGAIN")
	simtest.Near(t, "its opacity at first", again.Opacity, 0, 0.1)

	game.Wait(8)
	simtest.Equal(t, "its opacity later", again.Opacity, 1)
	simtest.Equal(t, "the move", game.Player().Move, actor.Down)
	simtest.Near(t, "the time into the fall", game.Player().MoveTime, 10, 1e-6)
	simtest.Equal(t, "the time survived", storm.Seconds(), lasted)
	simtest.Equal(t, "the number of rings", len(storm.Strikes()), 0)
}

func TestEveryDeviceStartsAgain(t *testing.T) {
	for name, restart := range map[string]func(*simtest.Game){
		"Enter":   func(game *simtest.Game) { game.Press("Enter") },
		"a click": func(game *simtest.Game) { game.Click(game.Middle("thunder.again")) },
		"a tap":   func(game *simtest.Game) { game.Tap(game.Middle("thunder.again")) },
		"A":       func(game *simtest.Game) { game.PressPad(input.PadSouth) },
	} {
		t.Run(name, func(t *testing.T) {
			game, storm := begin(t, sim.Options{})
			game.Until("START AGAIN", 60, storm.RestartShown)
			restart(game)
			game.Wait(0.5)

			simtest.Near(t, "the new run's time", storm.Seconds(), 0.5, 0.05)
			simtest.Equal(t, "the health", game.Player().Health, 3)
			simtest.Equal(t, "the move", game.Player().Move, actor.Idle)
			simtest.Equal(t, "START AGAIN showing", game.Shows("thunder.again"), false)
		})
	}
}

func TestLeavingPausesTheRun(t *testing.T) {
	for name, leave := range map[string]input.Event{
		"the menu":        {Kind: input.KindKey, Code: "Escape", Down: true},
		"a hidden window": {Kind: input.KindHidden},
		"another window":  {Kind: input.KindFocusLost},
	} {
		t.Run(name, func(t *testing.T) {
			game, storm := begin(t, sim.Options{})
			game.Hold("KeyW")
			game.Wait(1.5)

			seconds, place, strikes := storm.Seconds(), game.Player().Place, slices.Clone(storm.Strikes())

			game.Send(leave)
			game.Wait(5)
			game.Send(input.Event{Kind: input.KindShown})
			game.Wait(1)
			simtest.Equal(t, "the time survived", storm.Seconds(), seconds)
			simtest.Equal(t, "the player's place", game.Player().Place, place)
			simtest.Equal(t, "the rings waiting", len(strikes) > 0 && slices.Equal(storm.Strikes(), strikes), true)

			game.Press("Escape")
			game.Wait(1)
			simtest.Near(t, "the time after resuming", storm.Seconds(), seconds+1, 0.02)
		})
	}
}

// playSaved plays one visit with saved data in a directory.
func playSaved(t *testing.T, directory string, play func(*simtest.Game, *thunder.Mode)) {
	t.Helper()

	store := save.Open(directory)
	game, storm := begin(t, sim.Options{Store: store})
	play(game, storm)

	if err := game.Close(); err != nil {
		t.Error(err)
	}

	if err := store.Close(); err != nil {
		t.Error(err)
	}
}

func TestThePersonalBestLasts(t *testing.T) {
	var (
		directory = t.TempDir()
		best      float64
		shown     string
	)

	playSaved(t, directory, func(game *simtest.Game, _ *thunder.Mode) { game.Wait(4) })

	playSaved(t, directory, func(game *simtest.Game, storm *thunder.Mode) {
		simtest.Near(t, "the best of a run that was quit", storm.Best(), 4, 0.02)

		game.Until("START AGAIN", 60, storm.RestartShown)
		best, shown = storm.Seconds(), game.Widget("thunder.time").Text
		simtest.Equal(t, "the result", game.Widget("thunder.best").Text, "New personal best: "+shown)
	})

	playSaved(t, directory, func(game *simtest.Game, storm *thunder.Mode) {
		storm.BeginAt(thunder.PeakSeconds)
		game.Until("START AGAIN", 60, storm.RestartShown)

		simtest.Equal(t, "the best after a run that skipped ahead", storm.Best(), best)
		simtest.Equal(t, "the result", game.Widget("thunder.best").Text, "Personal best "+shown)
		simtest.Equal(t, "the time being in minutes", strings.HasPrefix(game.Widget("thunder.time").Text, "2:0"), true)
	})
}
