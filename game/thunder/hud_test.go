package thunder_test

import (
	"testing"

	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/input"
)

func TestNothingCoversThePlayerOrTheButtons(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		game, storm := begin(t, sim.Options{Width: size.X, Height: size.Y})
		check := func(names ...string) {
			game.WantPlayerUncovered()

			for _, name := range names {
				game.Middle(name)

				if box := game.Widget(name).Box; box.Min.X < 0 || box.Min.Y < 0 || box.Intersects(game.Widget("hud.thunder").Box) {
					t.Errorf("in a window of %v, %s is at %v", size, name, box)
				}
			}
		}

		game.Wait(1.5)
		check("thunder.timer", "thunder.health", "thunder.advice", "hud.hint")

		game.Until("START AGAIN", 60, storm.RestartShown)
		game.Wait(1)
		check("thunder.panel", "thunder.again")
	}
}

func TestLeavingARunTellsItsResult(t *testing.T) {
	game, storm := begin(t, sim.Options{})
	leave := func() string {
		game.Press("KeyT")
		game.Wait(0.5)

		if !game.Shows("toast") {
			return ""
		}

		text := game.Widget("toast").Text
		game.Wait(6)
		game.Press("KeyT")

		return text
	}

	game.Wait(4)
	simtest.Equal(t, "the first result", leave(), "You lasted 0:04.0 · A new personal best!")

	game.Wait(2)
	simtest.Equal(t, "the second", leave(), "You lasted 0:02.0 · Personal best 0:04.0")

	game.Until("START AGAIN", 60, storm.RestartShown)
	simtest.Equal(t, "the message after the card has told it", leave(), "")
}

func TestARunHasHintsOnlyOnMoving(t *testing.T) {
	for device, want := range map[input.Device]string{input.Keyboard: "Hold Shift to run", input.Touchscreen: "Slide sideways to turn"} {
		game := simtest.New(t, sim.Options{Device: device})

		if device == input.Touchscreen {
			game.Tap(game.Middle("hud.thunder"))
			game.Tap(game.Outline(game.Player().Place, 0, 0, 0).Min)
		} else {
			game.Press("KeyT", "KeyW")
		}

		game.Wait(3)
		simtest.Equal(t, "the hint after walking", game.Widget("hud.hint").Text, want)
	}
}
