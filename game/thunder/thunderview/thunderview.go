// Package thunderview is what the player sees and hears of Thunder Mode: its rings and
// bolts, its icon and its sounds, and the route of its benchmark.
package thunderview

import (
	"farshore/game/thunder"
	"farshore/game/ui"
	"farshore/game/view/modeview"
)

// Describe returns Thunder Mode's view, for the game's list of them.
func Describe() modeview.View {
	bolt := ui.From(3, -11, 2).To(-7, 2).To(-1, 2).To(-3, 11).To(7, -2).To(1, -2).Filled()

	return modeview.View{
		Name:     "thunder",
		Icons:    ui.Icons{thunder.Icon: {Paths: []ui.Path{bolt}}},
		NewLayer: NewLayer,
		NewVoice: newVoice,
		NewRoute: newRoute,
	}
}
