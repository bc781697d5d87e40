package sim_test

import (
	"slices"
	"strings"
	"testing"

	"farshore/game/sim"
	"farshore/game/sim/simtest"
)

func TestEveryRowOfTheControlsCanBeReadOnASmallScreen(t *testing.T) {
	game := simtest.New(t, sim.Options{Width: 568, Height: 320})
	game.Click(game.Middle("hud.menu"))
	game.Click(game.Middle("menu.controls"))

	unseen := []string{"walk", "click", "fly", "climb", "dive", "surface", "menu"}

	for strings.HasPrefix(game.Widget("controls.device").Detail, "Keyboard") {
		unseen = slices.DeleteFunc(unseen, func(id string) bool { return game.Shows("controls.how." + id) })
		game.Click(game.Middle("controls.device"))
	}

	simtest.Equal(t, "the rows never shown", strings.Join(unseen, " "), "")
}
