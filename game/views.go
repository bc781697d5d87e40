package game

import (
	"farshore/game/thunder/thunderview"
	"farshore/game/view/modeview"
)

// ModeViews is the list of the modes' views.
func ModeViews() []modeview.View {
	return []modeview.View{
		thunderview.Describe(),
	}
}
