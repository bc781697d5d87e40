package mode

import (
	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
)

// clearShare is how far down the screen widgets may reach. The camera looks at
// the player's head, so the player, standing or fallen, is below the middle.
const clearShare = 0.44

// Space is the room that a mode has for its widgets.
type Space struct {
	Screen gmath.Vec
	// Buttons is the top right corner, which the HUD's own buttons take.
	Buttons gmath.Rect
}

// Top returns a box at the top of the screen, as near the centre as the buttons
// allow. If they are in its way, it goes under them on an upright screen. On a
// sideways one, where height is scarce, it goes beside them and may be narrower.
func (s Space) Top(width, height float64) gmath.Rect {
	box := widget.Across(s.Screen, widget.Margin, width, height)
	right := s.Buttons.Min.X - widget.Gap

	switch {
	case box.Max.X <= right:
	case s.Screen.X < s.Screen.Y:
		box = box.Add(gmath.Vec{Y: s.Buttons.Height() + widget.Gap})
	default:
		box.Min.X, box.Max.X = max(widget.Margin, right-width), right
	}

	return box
}

// Spare returns the height between a box and the player. It is negative if the box would cover them.
func (s Space) Spare(box gmath.Rect) float64 {
	return s.Screen.Y*clearShare - box.Max.Y
}
