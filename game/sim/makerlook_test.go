package sim_test

import (
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/assets/model"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/input"
)

func rowOf(game *simtest.Game) string {
	var ids []string

	game.Wait(1)

	for _, figure := range game.AppendFigures(nil, 1) {
		ids = append(ids, figure.Character)
	}

	return strings.Join(ids, " ")
}

func TestDressingABuiltInCharacterCostsNoLook(t *testing.T) {
	options := sim.Options{Start: sim.StartMenu, Store: save.InMemory(), Roster: []sim.Character{{ID: "01"}, sim.FileCharacter("Hero")}}
	game := openMaker(t, options)
	game.Click(game.Middle("maker.shuffle"))
	game.Click(game.Middle("maker.done"))

	first := game.Chosen()

	game.Press("ArrowLeft")
	game.Click(game.Middle("start.maker"))
	game.Click(game.Middle("maker.done"))
	simtest.Equal(t, "the row after no change", rowOf(game), "01 "+first+" file:Hero")
	simtest.Equal(t, "the one chosen", game.Chosen(), "01")

	game.Click(game.Middle("start.maker"))
	game.Click(game.Middle("maker.shuffle"))
	game.Click(game.Middle("maker.done"))

	both := "01 " + first + " " + game.Chosen() + " file:Hero"
	simtest.Equal(t, "the row after a change", rowOf(game), both)
	simtest.Equal(t, "the title", game.Widget("start.title").Text, "Yours 2")

	game = simtest.New(t, options)
	simtest.Equal(t, "the row after a restart", rowOf(game), both)

	game.Click(game.Middle("start.remove"))
	game.Click(game.Middle("remove.yes"))
	simtest.Equal(t, "the row after a removal and a restart", rowOf(simtest.New(t, options)), "01 "+first+" file:Hero")
}

func TestAnImportedCharacterKeepsItsBearing(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		options := sim.Options{Width: size.X, Height: size.Y, Store: save.InMemory(), Roster: []sim.Character{sim.FileCharacter("Hero")}}

		game := openMaker(t, options)
		game.PressPad(input.PadUp, input.PadLeft)
		simtest.Equal(t, "a change by gamepad", game.Bearing("file:Hero") != model.Bearing{}, true)
		game.PressPad(input.PadEast)
		simtest.Equal(t, "the bearing after cancelling", game.Bearing("file:Hero"), model.Bearing{})

		game = openMaker(t, options)
		game.Tap(game.Widget("maker.shape.0").Box.Max.Sub(gmath.Vec{X: 10, Y: 20}))
		game.Tap(game.Widget("maker.shape.1").Box.Max.Sub(gmath.Vec{X: 10, Y: 20}))
		game.PressPad(input.PadStart)

		simtest.Equal(t, "the bearing after a restart", simtest.New(t, options).Bearing("file:Hero"), model.Bearing{Tip: model.TipForward, Turn: 1})
	}
}

func TestASkeletonHasNoHairToColour(t *testing.T) {
	for id, want := range map[string]bool{"01": true, "03": true, "04": false} {
		game := openMaker(t, sim.Options{Roster: []sim.Character{{ID: id}}})
		game.Press("Equal")
		simtest.Equal(t, "the swatches for "+id, game.Shows("maker.swatches"), want)
	}
}

func TestNeighboursInTheRowHaveRoom(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		figures := simtest.New(t, sim.Options{Start: sim.StartMenu, Width: size.X, Height: size.Y}).AppendFigures(nil, 1)
		left, right := figures[0], figures[1]

		simtest.Near(t, "the room of two", left.Room*left.Scale+right.Room*right.Scale, right.Place.X-left.Place.X, 0.01)
	}
}

func TestTheRowSaysThatAnImportIsLoading(t *testing.T) {
	game := simtest.New(t, sim.Options{Start: sim.StartMenu, Roster: []sim.Character{sim.FileCharacter("Hero")}})

	for loading, want := range map[bool]string{true: "Loading…", false: "Hero"} {
		game.ShowLoading(loading)
		game.Step()
		simtest.Equal(t, "the title", game.Widget("start.title").Text, want)
	}
}
