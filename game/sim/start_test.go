package sim_test

import (
	"math"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/world"
	"farshore/input"
)

func onStartScreen(t *testing.T) *simtest.Game {
	t.Helper()

	return simtest.New(t, sim.Options{Start: sim.StartMenu})
}

func middleFigure(t *testing.T, game *simtest.Game) sim.Figure {
	t.Helper()

	for _, figure := range game.AppendFigures(nil, 1) {
		if figure.Middle {
			return figure
		}
	}

	t.Fatal("nobody stands in the middle")

	return sim.Figure{}
}

func TestTheRowStandsInTheBottomOfThePicture(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		game := simtest.New(t, sim.Options{Start: sim.StartMenu, Width: size.X, Height: size.Y})
		figures := game.AppendFigures(nil, 1)
		simtest.Equal(t, "the number of figures", len(figures), 3)

		for _, figure := range figures {
			box := game.Outline(figure.Place, 0.55*figure.Scale, 0, 1.8*figure.Scale)

			if box.Min.Y < 0.6*size.Y || box.Max.Y > size.Y || box.Min.X < 0 || box.Max.X > size.X {
				t.Errorf("in a window of %v, %s is at %v", size, figure.Character, box)
			}
		}
	}
}

func TestEveryDeviceSlidesTheRow(t *testing.T) {
	right, left := gmath.Vec{X: 700, Y: 600}, gmath.Vec{X: 600, Y: 600}

	for name, played := range map[string]struct {
		slide func(*simtest.Game)
		want  string
	}{
		"the right arrow":     {func(game *simtest.Game) { game.Press("ArrowRight") }, "02"},
		"the left arrow":      {func(game *simtest.Game) { game.Press("ArrowLeft") }, "03"},
		"the wheel":           {func(game *simtest.Game) { spin(game, -1) }, "02"},
		"a swipe left":        {func(game *simtest.Game) { game.Swipe(right, left) }, "02"},
		"a swipe right":       {func(game *simtest.Game) { game.Swipe(left, right) }, "03"},
		"a drag":              {func(game *simtest.Game) { game.Drag(right, left) }, "02"},
		"a tap on the arrow":  {func(game *simtest.Game) { game.Tap(game.Middle("start.next")) }, "02"},
		"a tap on the figure": {func(game *simtest.Game) { game.Tap(gmath.Vec{X: 880, Y: 600}) }, "02"},
		"the D-pad":           {func(game *simtest.Game) { game.PressPad(input.PadRight) }, "02"},
	} {
		game := onStartScreen(t)
		played.slide(game)
		game.Step()
		simtest.Equal(t, "the row still easing just after "+name, math.Abs(middleFigure(t, game).Place.X) > 0.5, true)

		game.Wait(1)
		simtest.Near(t, "the middle one's x after "+name, middleFigure(t, game).Place.X, 0, 0.01)

		game.Press("Enter")
		simtest.Equal(t, "the character after "+name, game.Profile().Character, played.want)
	}
}

func TestOnlyTheMiddleCharacterTurns(t *testing.T) {
	game := onStartScreen(t)
	before := game.AppendFigures(nil, 1)
	game.Wait(1)

	for index, figure := range game.AppendFigures(nil, 1) {
		simtest.Equal(t, figure.Character+" turning", figure.Yaw != before[index].Yaw, figure.Middle)
		simtest.Equal(t, figure.Character+"'s place", figure.Place, before[index].Place)
	}
}

func TestEveryDevicePicksTheMiddleCharacter(t *testing.T) {
	figure := gmath.Vec{X: 640, Y: 570}

	for name, pick := range map[string]func(*simtest.Game){
		"Enter":                   func(game *simtest.Game) { game.Press("Enter") },
		"Enter after trying keys": func(game *simtest.Game) { game.Press("KeyW", "KeyT", "ArrowUp", "KeyS", "Enter") },
		"a click":                 func(game *simtest.Game) { game.Click(figure) },
		"a tap":                   func(game *simtest.Game) { game.Tap(figure) },
		"the Play button":         func(game *simtest.Game) { game.Tap(game.Middle("start.play")) },
		"A":                       func(game *simtest.Game) { game.PressPad(input.PadSouth) },
	} {
		game := onStartScreen(t)
		pick(game)
		game.Wait(1)

		simtest.Equal(t, "the screen after "+name, game.Screen(), sim.ScreenPlay)
		simtest.Equal(t, "the place after "+name, game.Player().Place, world.Place{Y: 20})
		simtest.Equal(t, "the jumps after "+name, game.Player().Jumps, 0)
	}
}

func typeText(game *simtest.Game, text string) {
	game.Send(input.Event{Kind: input.KindText, Edit: input.Edit{Text: text}})
}

func TestTheNameField(t *testing.T) {
	friendly := onStartScreen(t).Widget("start.name").Text
	simtest.Equal(t, "the words in "+friendly, len(strings.Fields(friendly)), 2)

	for name, played := range map[string]struct {
		text string
		keys []string
		want string
	}{
		"untouched":           {want: friendly},
		"typed over":          {text: "Zoë 日本", want: "Zoë 日本"},
		"emptied":             {keys: []string{"Backspace"}, want: friendly},
		"only spaces":         {text: "   ", want: friendly},
		"too long":            {text: strings.Repeat("ab", 20), want: strings.Repeat("ab", 12)},
		"pasted with a break": {text: "Ann\nLee\x00", want: "Ann Lee"},
		"a flag rubbed out":   {text: "Ann🇳🇿", keys: []string{"Backspace"}, want: "Ann"},
		"edited inside":       {text: "Anna", keys: []string{"Home", "ArrowRight", "Delete", "KeyD", "Space"}, want: "Ana"},
	} {
		game := onStartScreen(t)
		game.Press("Tab")
		typeText(game, played.text)
		game.Press(played.keys...)
		game.Press("Enter")

		simtest.Equal(t, "the name, "+name+",", game.Profile().Name, played.want)
		simtest.Equal(t, "the character", game.Profile().Character, "01")
		simtest.Equal(t, "the screen", game.Screen(), sim.ScreenPlay)
	}
}

func TestPuttingAPhonesKeyboardAwayPicksNobody(t *testing.T) {
	game := onStartScreen(t)
	game.Tap(game.Middle("start.name"))
	simtest.Equal(t, "the keyboard being up", game.TextFocus().Active, true)

	typeText(game, "Ann")
	game.Tap(gmath.Vec{X: 640, Y: 570})
	simtest.Equal(t, "the keyboard being up", game.TextFocus().Active, false)
	simtest.Equal(t, "the screen", game.Screen(), sim.ScreenStart)
	simtest.Equal(t, "the field", game.Widget("start.name").Text, "Ann")
}

func TestACharacterThatLoadsLateTakesTheMiddle(t *testing.T) {
	game := simtest.New(t, sim.Options{Start: sim.StartMenu, Character: "file:robot"})
	game.Wait(0.5)
	game.AddCharacter(sim.Character{ID: "file:robot"})
	game.Press("Enter")

	simtest.Equal(t, "the character", game.Profile().Character, "file:robot")
}
