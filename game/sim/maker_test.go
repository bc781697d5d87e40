package sim_test

import (
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/assets/avatar"
	"farshore/assets/roster"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/sim/widget"
	"farshore/input"
)

func openMaker(t *testing.T, options sim.Options) *simtest.Game {
	t.Helper()

	options.Start = sim.StartMenu
	game := simtest.New(t, options)
	game.Click(game.Middle("start.maker"))
	game.Wait(2)
	simtest.Equal(t, "the screen", game.Screen(), sim.ScreenMaker)

	return game
}

func previewOf(t *testing.T, game *simtest.Game) (sim.Figure, avatar.Look) {
	t.Helper()

	figures := game.AppendFigures(nil, 1)
	if len(figures) != 1 {
		t.Fatalf("the maker shows %d figures", len(figures))
	}

	look, ok := sim.ParseLook(figures[0].Character)
	if !ok {
		t.Fatalf("the preview, %q, is no look", figures[0].Character)
	}

	return figures[0], look
}

func looksInRow(game *simtest.Game) (ids []string) {
	game.Wait(1)

	for _, figure := range game.AppendFigures(nil, 1) {
		if sim.IsLook(figure.Character) {
			ids = append(ids, figure.Character)
		}
	}

	return ids
}

func TestEveryBuiltInCharacterCanBeRecoloured(t *testing.T) {
	for _, member := range roster.Members() {
		game := openMaker(t, sim.Options{Roster: []sim.Character{{ID: member.ID}}})
		game.Tap(game.Widget("maker.tabs").Cell(4).Center())
		game.Tap(game.Widget("maker.swatches").Cell(10).Center())

		want := member.Look
		want.Colors.Top = 0x2E9660

		_, look := previewOf(t, game)
		simtest.Equal(t, member.Name+" in green", look, want)
	}
}

func TestThePagesReachEveryTrait(t *testing.T) {
	game := openMaker(t, sim.Options{})
	_, before := previewOf(t, game)

	// The first page comes last, since a robot has no hair.
	for page := game.Widget("maker.tabs").Cells() - 1; page >= 0; page-- {
		game.Click(game.Widget("maker.tabs").Cell(page).Center())
		game.Click(game.Widget("maker.swatches").Cell(game.Widget("maker.swatches").Chosen + 1).Center())

		for _, name := range []string{"maker.shape.0", "maker.shape.1", "maker.shape.2"} {
			if game.Shows(name) {
				game.Click(game.Middle(name).Add(gmath.Vec{X: 100}))
			}
		}
	}

	_, after := previewOf(t, game)

	for index, trait := range after.Traits() {
		simtest.Equal(t, trait.Name, trait.Choice(), before.Traits()[index].Choice()+1)
	}
}

func TestALookIsKeptAndCanBeEditedAgain(t *testing.T) {
	store := save.InMemory()
	game := openMaker(t, sim.Options{Store: store})
	game.Click(game.Middle("maker.shuffle"))
	made, _ := previewOf(t, game)

	game.Click(game.Middle("maker.done"))
	simtest.Equal(t, "the title", game.Widget("start.title").Text, "Yours")
	game.Press("Enter")
	simtest.Equal(t, "the screen", game.Screen(), sim.ScreenPlay)

	sent := game.Profile()
	simtest.Equal(t, "what friends are sent", sent.Clean().Character, made.Character)

	game = openMaker(t, sim.Options{Store: store})
	again, _ := previewOf(t, game)
	simtest.Equal(t, "the look after a restart", again.Character, made.Character)

	game.Click(game.Middle("maker.shuffle"))
	game.Press("Escape")
	simtest.Equal(t, "the looks after cancelling", strings.Join(looksInRow(game), " "), made.Character)

	game.Click(game.Middle("start.maker"))
	game.Wait(1)
	game.Press("ArrowDown", "ArrowRight")
	edited, _ := previewOf(t, game)
	game.Click(game.Middle("maker.done"))
	simtest.Equal(t, "the looks after editing", strings.Join(looksInRow(game), " "), edited.Character)
	simtest.Equal(t, "the edit's being a change", edited.Character != made.Character, true)

	game.Press("ArrowRight", "Enter")
	game = simtest.New(t, sim.Options{Start: sim.StartMenu, Store: store})
	simtest.Equal(t, "the character", game.Profile().Character, "01")
	simtest.Equal(t, "the looks while playing as another", strings.Join(looksInRow(game), " "), edited.Character)
}

func TestAGamepadCanDoEverythingInTheMaker(t *testing.T) {
	game := simtest.New(t, sim.Options{Start: sim.StartMenu})
	game.PressPad(input.PadDown, input.PadDown, input.PadSouth)
	game.Wait(1)
	game.PressPad(input.PadRightBumper, input.PadDown, input.PadRight)

	figure, look := previewOf(t, game)
	simtest.Equal(t, "the hair", look.Hair, avatar.Bob)

	game.Send(input.Event{Kind: input.KindPadAxis, Axis: input.AxisRightX, Value: 1})
	game.Wait(1)
	game.PressPad(input.PadNorth)

	turned, shuffled := previewOf(t, game)
	simtest.Equal(t, "a turn of over 3 radians", turned.Yaw-figure.Yaw > 3, true)
	simtest.Equal(t, "a new look", shuffled != look, true)

	game.PressPad(input.PadStart, input.PadSouth)
	simtest.Equal(t, "the screen", game.Screen(), sim.ScreenPlay)
	simtest.Equal(t, "the character", game.Profile().Character, turned.Character)
}

func TestDraggingTurnsThePreviewAndAllocatesNothing(t *testing.T) {
	game := openMaker(t, sim.Options{})
	before, _ := previewOf(t, game)

	drag := func() {
		game.Swipe(gmath.Vec{X: 200, Y: 300}, gmath.Vec{X: 400, Y: 300})
		game.Wait(1)
	}

	drag()

	after, _ := previewOf(t, game)
	simtest.Near(t, "the turn", after.Yaw-before.Yaw, 1.2, 0.05)
	simtest.Equal(t, "the allocations", game.Allocations(drag), 0)
}

func TestTheMakerFitsEveryWindow(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		game := openMaker(t, sim.Options{Width: size.X, Height: size.Y})
		figure, _ := previewOf(t, game)
		body, panel := game.Outline(figure.Place, 0.7, 0, 2.1), game.Widget("maker.panel").Box

		if window := (gmath.Rect{Max: size}); body.Intersects(panel) || !window.Contains(body.Min) || !window.Contains(body.Max) {
			t.Errorf("in %v the figure is at %v, and the panel at %v", size, body, panel)
		}

		for range game.Widget("maker.tabs").Cells() {
			game.Press("Equal")
			wantControlsApart(t, game, panel)
		}
	}
}

func TestEveryTabAndSwatchSuitsAFingerOnAPhone(t *testing.T) {
	for _, size := range []gmath.Vec{{X: 390, Y: 844}, {X: 360, Y: 640}, {X: 844, Y: 390}, {X: 568, Y: 320}} {
		game := openMaker(t, sim.Options{Width: size.X, Height: size.Y})

		for page := range game.Widget("maker.tabs").Cells() {
			game.Tap(game.Widget("maker.tabs").Cell(page).Center())

			for _, name := range []string{"maker.tabs", "maker.swatches"} {
				if cell := game.Widget(name).Cell(0); min(cell.Width(), cell.Height()) < 43.99 {
					t.Errorf("in %v, on page %d, %s are %v", size, page, name, cell.Size())
				}
			}
		}
	}
}

func wantControlsApart(t *testing.T, game *simtest.Game, panel gmath.Rect) {
	t.Helper()

	foot := panel.Min.Y

	for _, name := range []string{"maker.tabs", "maker.shape.0", "maker.swatches", "maker.done"} {
		box := game.Widget(name).Box
		if box.Min.Y < foot || box.Height() < widget.Target || !panel.Contains(box.Max) {
			t.Errorf("in the panel at %v, %s is at %v", panel, name, box)
		}

		foot = box.Max.Y
	}
}

func TestAnImportedCharacterKeepsItsDye(t *testing.T) {
	options := sim.Options{Store: save.InMemory(), Roster: []sim.Character{sim.FileCharacter("Hero"), sim.FileCharacter("Other")}}

	game := openMaker(t, options)
	game.Press("ArrowRight")
	simtest.Equal(t, "the preview's dye", game.Dye("file:Hero"), 0xFF7A70)
	game.Press("Escape")
	simtest.Equal(t, "the dye after cancelling", game.Dye("file:Hero"), sim.NoDye)

	game = openMaker(t, options)
	game.Tap(game.Widget("maker.swatches").Cell(9).Center())
	game.Tap(game.Middle("maker.done"))

	game = openMaker(t, options)
	simtest.Equal(t, "the dye after a restart", game.Dye("file:Hero"), 0x70BCFF)
	simtest.Equal(t, "another's dye", game.Dye("file:Other"), sim.NoDye)
}

func TestAnIdThatIsNoLookGivesTheDefaultCharacter(t *testing.T) {
	good := sim.LookID(avatar.Seeded(1))

	for _, id := range []string{"look:", "look:!", good + "A", good + "\n", good[:len(good)-2], good[len("look:"):], "look:Af________________"} {
		game := simtest.New(t, sim.Options{Character: id})
		simtest.Equal(t, "the character for "+id, game.Profile().Character, "01")
	}

	simtest.Equal(t, "the character for a look", simtest.New(t, sim.Options{Character: good}).Profile().Character, good)
}
