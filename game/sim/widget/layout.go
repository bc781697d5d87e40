package widget

import "github.com/quasilyte/gmath"

// The usual spaces.
const (
	Margin  = 10 // from the window's edge
	Padding = 14 // inside a panel
	Gap     = 6  // between neighbours
)

// Box returns the rectangle with a top left corner and a size.
func Box(x, y, width, height float64) gmath.Rect {
	return gmath.Rect{Min: gmath.Vec{X: x, Y: y}, Max: gmath.Vec{X: x + width, Y: y + height}}
}

// Across returns a box centred across the screen, no wider than its margins allow.
func Across(screen gmath.Vec, top, width, height float64) gmath.Rect {
	width = min(width, screen.X-2*Margin)

	return Box((screen.X-width)/2, top, width, height)
}

// Dialog returns a panel in the middle of the screen, with room inside for the given height.
func Dialog(screen gmath.Vec, width, inside float64) gmath.Rect {
	height := inside + 2*Padding

	return Across(screen, (screen.Y-height)/2, width, height)
}

// Stack deals out the inside of a panel from the top down.
type Stack struct {
	rest gmath.Rect
}

// Inside returns the stack within a panel's padding.
func Inside(panel gmath.Rect) Stack {
	padding := gmath.Vec{X: Padding, Y: Padding}

	return Stack{rest: gmath.Rect{Min: panel.Min.Add(padding), Max: panel.Max.Sub(padding)}}
}

// Row takes the next row, and a gap after it.
func (s *Stack) Row(height float64) gmath.Rect {
	row := Box(s.rest.Min.X, s.rest.Min.Y, s.rest.Width(), height)
	s.rest.Min.Y += height + Gap

	return row
}

// Grid shows widgets in rows of [Target] height. A short last row shares the whole width.
func (s *Stack) Grid(columns int, widgets ...*Widget) {
	for len(widgets) > 0 {
		count := min(columns, len(widgets))
		row := s.Row(Target)

		for index, widget := range widgets[:count] {
			widget.Show(Column(row, index, count))
		}

		widgets = widgets[count:]
	}
}

// GridHeight returns what [Stack.Grid] takes for so many widgets, with the gap after.
func GridHeight(columns, widgets int) float64 {
	return float64((widgets+columns-1)/columns) * (Target + Gap)
}

// Column returns one of count equal parts of a row.
func Column(row gmath.Rect, index, count int) gmath.Rect {
	pitch := (row.Width() + Gap) / float64(count)

	return Box(row.Min.X+pitch*float64(index), row.Min.Y, pitch-Gap, row.Height())
}
