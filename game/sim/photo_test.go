package sim_test

import (
	"testing"

	"farshore/game/sim"
	"farshore/game/sim/cue"
	"farshore/game/sim/simtest"
	"farshore/input"
)

// hearsShutter reports whether an event asks for a picture.
func hearsShutter(game *simtest.Game, events ...input.Event) bool {
	game.Advance(0, events)

	for _, happened := range game.Cues() {
		if happened.Kind == cue.Shutter {
			return true
		}
	}

	return false
}

func TestHHidesEverythingAndHoldsNewsBack(t *testing.T) {
	for _, way := range []string{"KeyH", "Escape"} {
		game := simtest.New(t, sim.Options{})
		game.Press("F3", "KeyH")
		game.Toast("Mira is here")
		simtest.Equal(t, "the way back being told", game.Shows("toast"), true)

		game.Wait(6)
		simtest.Equal(t, "the widgets in sight", len(game.Widgets()), 0)
		simtest.Equal(t, "the view being bare", game.HidesInterface(), true)
		simtest.Equal(t, "P taking a picture", hearsShutter(game, input.Event{Kind: input.KindKey, Code: "KeyP", Down: true}), true)

		game.Press(way)
		game.Wait(0.5)
		simtest.Equal(t, "the buttons after "+way, game.Shows("hud.menu"), true)
		simtest.Equal(t, "the news", game.Widget("toast").Text, "Mira is here")
	}
}

func TestAFingerEntersPhotoModeTakesAPictureAndLeaves(t *testing.T) {
	game := simtest.New(t, sim.Options{Width: 390, Height: 844})
	game.Tap(game.Middle("hud.menu"))
	game.Tap(game.Middle("menu.photo"))
	simtest.Equal(t, "the view being bare", game.HidesInterface(), true)

	at := game.Middle("photo.shutter")
	down := input.Event{Kind: input.KindTouch, X: at.X, Y: at.Y}
	up := input.Event{Kind: input.KindTouch, Phase: input.TouchEnd, X: at.X, Y: at.Y}
	simtest.Equal(t, "the picture", hearsShutter(game, down, up), true)

	game.Tap(game.Middle("photo.exit"))
	simtest.Equal(t, "the buttons afterwards", game.Shows("hud.menu"), true)
}

func TestAGamepadEntersPhotoModeTakesAPictureAndLeaves(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.PressPad(input.PadLeftStick)
	simtest.Equal(t, "the view being bare", game.HidesInterface(), true)
	simtest.Equal(t, "the picture", hearsShutter(game, input.Event{Kind: input.KindPadButton, Button: input.PadRightStick, Down: true}), true)

	game.PressPad(input.PadLeftStick)
	simtest.Equal(t, "the buttons afterwards", game.Shows("hud.menu"), true)
}
