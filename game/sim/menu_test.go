package sim_test

import (
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/sim/widget"
	"farshore/input"
)

// Each of these sets low quality, silence, the highest sensitivity and inverted look, and resumes.

func changeSettingsByKeys(game *simtest.Game) {
	game.Press("Escape", "ArrowUp", "Enter", "ArrowUp", "Enter", "ArrowUp")
	game.Hold("ArrowRight")
	game.Wait(3)
	game.Release("ArrowRight")
	game.Press("ArrowUp", "ArrowUp", "ArrowUp")
	game.Hold("ArrowLeft")
	game.Wait(3)
	game.Release("ArrowLeft")
	game.Press("ArrowUp", "ArrowRight", "Escape", "Escape")
}

func changeSettingsByTouch(game *simtest.Game) {
	game.Tap(game.Middle("hud.menu"))
	game.Tap(game.Middle("menu.settings"))
	game.Tap(game.Middle("menu.invert"))
	game.Swipe(game.Middle("menu.sensitivity"), game.Middle("menu.sensitivity").Add(gmath.Vec{X: 200}))
	game.Swipe(game.Widget("menu.volume").Control().Center(), game.Middle("menu.volume").Sub(gmath.Vec{X: 150}))
	game.Tap(game.Widget("menu.quality").Control().Center())
	game.Tap(game.Middle("settings.back"))
	game.Tap(game.Middle("menu.resume"))
}

func changeSettingsByGamepad(game *simtest.Game) {
	lean := func(value float64) {
		game.Send(input.Event{Kind: input.KindPadAxis, Axis: input.AxisLeftX, Value: value})
		game.Wait(3)
		game.Send(input.Event{Kind: input.KindPadAxis, Axis: input.AxisLeftX})
	}

	game.PressPad(input.PadStart, input.PadUp, input.PadSouth, input.PadUp, input.PadSouth, input.PadUp)
	lean(1)
	game.PressPad(input.PadUp, input.PadUp, input.PadUp)
	lean(-1)
	game.PressPad(input.PadUp, input.PadRight, input.PadEast, input.PadEast)
}

func TestEveryDeviceChangesTheSettingsAndTheyLast(t *testing.T) {
	want := sim.Settings{Quality: sim.QualityLow, Volume: 0, Music: true, Look: sim.Look{Sensitivity: 3, Invert: true}}

	for name, change := range map[string]func(*simtest.Game){
		"keys": changeSettingsByKeys, "touch": changeSettingsByTouch, "gamepad": changeSettingsByGamepad,
	} {
		options := sim.Options{Store: save.InMemory(), Width: 390, Height: 844}
		game := simtest.New(t, options)
		change(game)

		simtest.Equal(t, "the screen after using "+name, game.Screen(), sim.ScreenPlay)
		wantVelocity(t, "closing the menu by "+name, game, gmath.Vec{})
		simtest.Equal(t, "the player's spot", game.Player().Spot(), gmath.Vec{})
		simtest.Equal(t, "the next visit's settings, by "+name+",", simtest.New(t, options).Settings(), want)
	}
}

func TestLookSettingsChangeADrag(t *testing.T) {
	drag := func(look sim.Look) (yaw, rise float64) {
		game := simtest.New(t, sim.Options{Look: &look})
		before := game.View(1).Eye.Y
		game.Drag(gmath.Vec{X: 600, Y: 400}, gmath.Vec{X: 700, Y: 410})

		return game.Camera().Yaw, game.View(1).Eye.Y - before
	}

	yaw, rise := drag(sim.Look{Sensitivity: 1})
	doubled, inverted := drag(sim.Look{Sensitivity: 2, Invert: true})

	simtest.Near(t, "the turn at twice the sensitivity", doubled/yaw, 2, 1e-9)
	simtest.Equal(t, "the eye rising, and sinking when inverted", rise > 0 && inverted < 0, true)
}

func TestTheMenuChangesCharacterGoesHomeAndQuits(t *testing.T) {
	quit := false
	options := sim.Options{Start: "meadow", Store: save.InMemory(), Name: "Ann", Quit: func() { quit = true }}
	game := simtest.New(t, options)
	choose := func(name string) {
		game.Press("Escape")
		game.Click(game.Middle(name))
	}

	meadow := game.Player().Spot()

	choose("menu.character")
	game.Press("ArrowRight", "Enter")
	simtest.Equal(t, "the spot after changing character", game.Player().Spot(), meadow)

	next := simtest.New(t, sim.Options{Store: options.Store}).Profile()
	simtest.Equal(t, "the next visit's profile", next.Name+" "+next.Character, "Ann 02")

	choose("menu.plaza")
	game.Wait(0.3)
	simtest.Equal(t, "the spot after going home", game.Player().Spot(), gmath.Vec{})

	choose("menu.quit")
	simtest.Equal(t, "having quit", quit, true)
}

func TestAnInvitationCanBeCopied(t *testing.T) {
	var (
		invitation sim.Invitation
		clipboard  string
	)

	game := simtest.New(t, sim.Options{
		Invite: func() sim.Invitation { return invitation },
		Copy: func(text string) error {
			clipboard += text

			return nil
		},
	})

	game.Press("Escape", "ArrowDown", "Enter", "Enter")
	simtest.Equal(t, "the screen", game.Screen(), sim.ScreenInvite)

	invitation.Link = "http://localhost/#link"
	game.Step()
	game.Press("Enter", "Escape")
	simtest.Equal(t, "the clipboard", clipboard, invitation.Link)
	simtest.Equal(t, "the screen after Esc", game.Screen(), sim.ScreenMenu)
}

func TestEveryControlFitsTheWindowAndAFinger(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		game := simtest.New(t, sim.Options{Start: sim.StartMenu, Width: size.X, Height: size.Y, Quit: func() {}})
		checkControls(t, game)

		for _, name := range []string{
			"start.play", "hud.menu", "menu.controls", "controls.back", "menu.settings", "settings.back", "menu.invite",
		} {
			game.Tap(game.Middle(name))
			checkControls(t, game)
		}
	}
}

func checkControls(t *testing.T, game *simtest.Game) {
	t.Helper()

	width, height := game.Size()
	game.Wait(0.3)

	for _, shown := range game.Widgets() {
		box := shown.Box
		inside := box.Min.X >= 0 && box.Min.Y >= 0 && box.Max.X <= width && box.Max.Y <= height

		if !inside || shown.IsControl() && min(box.Width(), box.Height()) < widget.Target-1e-9 {
			t.Errorf("in a window of %g x %g, %s is at %v", width, height, shown.Name, box)
		}
	}
}

func TestAHintLeavesOnceFollowedAndStaysAway(t *testing.T) {
	options := sim.Options{Store: save.InMemory(), Device: input.Touchscreen}
	hint := func(game *simtest.Game) string {
		game.Wait(3)
		game.Middle("hud.hint")

		return game.Widget("hud.hint").Text
	}

	game := simtest.New(t, options)
	simtest.Equal(t, "the first hint", hint(game), "Tap to walk")

	game.Tap(gmath.Vec{X: 600, Y: 400})
	simtest.Equal(t, "the next hint", hint(game), "Slide sideways to turn")
	simtest.Equal(t, "the next visit's first hint", hint(simtest.New(t, options)), "Slide sideways to turn")
}

func TestAHintKeepsClearOfASelfiesFeet(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		game := simtest.New(t, sim.Options{Width: size.X, Height: size.Y})
		game.Press("KeyV")
		game.Wait(3)
		game.Middle("hud.hint")
		game.WantPlayerUncovered()
	}
}

func TestTheTouchControlsSayWhatToDo(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Tap(game.Middle("hud.menu"))
	game.Tap(game.Middle("menu.controls"))

	simtest.Equal(t, "the way to the menu", game.Widget("controls.how.menu").Text, "Tap the corner button")
	simtest.Equal(t, "turning being listed", game.Shows("controls.title.turn"), true)
	simtest.Equal(t, "looking around being listed", game.Shows("controls.title.look"), false)
}

func TestMessagesAreShownInTurnAndOnce(t *testing.T) {
	game := simtest.New(t, sim.Options{})

	for _, text := range []string{"First", "First", "Second"} {
		game.Toast(text)
	}

	for _, want := range []string{"First", "Second"} {
		game.Until("a message", 1, func() bool { return game.Shows("toast") })
		simtest.Equal(t, "the message", game.Widget("toast").Text, want)
		game.Until("it to go", 5, func() bool { return !game.Shows("toast") })
	}
}
