package sim_test

import (
	"slices"
	"strings"
	"testing"

	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/sim/widget"
)

// focusAfter returns what has the focus after some keys in the menu, and all that is on the screen.
func focusAfter(t *testing.T, options sim.Options, keys ...string) (focus string, shown []*widget.Widget) {
	t.Helper()

	game := simtest.New(t, options)
	game.Press("Escape")
	game.Press(keys...)
	game.Wait(0.2)

	for _, control := range game.Widgets() {
		if control.Focused {
			focus = control.Name
		}
	}

	return focus, game.Widgets()
}

func TestArrowsGoToTheButtonThatWay(t *testing.T) {
	// Here the menu has Resume and Invite, above Friends and Change character, and so on down to Settings.
	for keys, want := range map[string]string{
		"ArrowDown":                      "menu.friends",
		"ArrowRight ArrowDown ArrowDown": "menu.photo",
		"ArrowDown ArrowRight ArrowUp":   "menu.invite",
		"ArrowUp":                        "menu.settings",
		"Tab":                            "menu.invite",
	} {
		got, _ := focusAfter(t, sim.Options{Width: 844, Height: 390}, strings.Fields(keys)...)
		simtest.Equal(t, "the focus after "+keys, got, want)
	}
}

func TestArrowsReachAllOfTheMenuInEveryWindow(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		options := sim.Options{Width: size.X, Height: size.Y}
		first, shown := focusAfter(t, options)
		reached, routes := []string{first}, [][]string{nil}

		for index := 0; index < len(routes); index++ {
			for _, key := range []string{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"} {
				route := append(slices.Clone(routes[index]), key)

				if focus, _ := focusAfter(t, options, route...); !slices.Contains(reached, focus) {
					reached, routes = append(reached, focus), append(routes, route)
				}
			}
		}

		for _, control := range shown {
			if control.IsControl() && !slices.Contains(reached, control.Name) {
				t.Errorf("in %v, no arrows lead to %s", size, control.Name)
			}
		}
	}
}
