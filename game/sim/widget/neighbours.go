package widget

import (
	"cmp"
	"math"
)

// beside returns the nearest widget in the focus's row, to its left (-1) or right (1).
func (s *Set) beside(side int) *Widget {
	nearest, least := s.focus, math.Inf(1)

	for _, widget := range s.reachable() {
		distance := (widget.Box.Center().X - s.focus.Box.Center().X) * float64(side)

		if widget.takesFocus() && compareRows(widget, s.focus) == 0 && distance > 0 && distance < least {
			nearest, least = widget, distance
		}
	}

	return nearest
}

// inNextRow returns the widget that is most nearly above (-1) or below (1) the focus, going round.
func (s *Set) inNextRow(by int) *Widget {
	// Whole pixels, so that of two that are as near, the first wins.
	aside := func(widget *Widget) float64 {
		return math.Round(math.Abs(widget.Box.Center().X - s.focus.Box.Center().X))
	}

	return s.following(
		func(widget *Widget) int { return by * compareRows(widget, s.focus) },
		func(a, b *Widget) int { return cmp.Or(by*compareRows(a, b), cmp.Compare(aside(a), aside(b))) },
	)
}

// asRead returns the widget before (-1) or after (1) the focus in the order of reading, going round.
func (s *Set) asRead(by int) *Widget {
	order := func(a, b *Widget) int {
		return by * cmp.Or(compareRows(a, b), cmp.Compare(a.Box.Min.X, b.Box.Min.X))
	}

	return s.following(func(widget *Widget) int { return order(widget, s.focus) }, order)
}

// following returns the first in an order of the widgets that lie ahead of the focus, or else of
// those behind it. A widget's side is 1 ahead, -1 behind, and 0 if it is level and so passed over.
func (s *Set) following(side func(*Widget) int, order func(a, b *Widget) int) *Widget {
	first := s.focus

	for _, widget := range s.reachable() {
		if !widget.takesFocus() || side(widget) == 0 {
			continue
		}

		if first == s.focus || cmp.Or(side(first)-side(widget), order(widget, first)) < 0 {
			first = widget
		}
	}

	return first
}

// compareRows returns -1 if a is in a row above b's, 1 if below, and 0 if they share one.
func compareRows(a, b *Widget) int {
	drop := a.Box.Center().Y - b.Box.Center().Y
	if math.Abs(drop) < Target/2 {
		return 0
	}

	return cmp.Compare(drop, 0)
}
