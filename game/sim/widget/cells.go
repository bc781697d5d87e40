package widget

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/cue"
)

// Cells returns how many tabs or swatches the widget has.
func (w *Widget) Cells() int {
	return len(w.Icons) + len(w.Colors)
}

// Cell returns the box of one tab or swatch. They fill the widget's box row by row, with a short last row in the middle.
func (w *Widget) Cell(index int) gmath.Rect {
	columns := w.columns(w.Box.Size())
	width, height := w.Box.Width()/float64(columns), w.Box.Height()/math.Ceil(float64(w.Cells())/float64(columns))

	row := index / columns
	indent := float64(max(0, (row+1)*columns-w.Cells())) / 2

	return Box(w.Box.Min.X+width*(indent+float64(index%columns)), w.Box.Min.Y+height*float64(row), width, height)
}

// CellRows returns the rows that so many tabs or swatches need in a width, for each to be a [Target].
func CellRows(cells int, width float64) float64 {
	return math.Ceil(float64(cells) / max(1, math.Floor(width/Target)))
}

// columns returns the number in a row that gives the cells the most room, in as few rows as will do.
func (w *Widget) columns(room gmath.Vec) int {
	best, largest := max(1, w.Cells()), 0.0

	for rows := 1; rows <= w.Cells(); rows++ {
		columns := (w.Cells() + rows - 1) / rows

		if size := min(room.X/float64(columns), room.Y/float64(rows), Target); size > largest {
			best, largest = columns, size
		}
	}

	return best
}

func (s *Set) clickCell(widget *Widget, point gmath.Vec) {
	for index := range widget.Cells() {
		if widget.Cell(index).Contains(point) {
			s.chooseCell(widget, index)
		}
	}
}

// chooseCell wraps round at both ends.
func (s *Set) chooseCell(widget *Widget, index int) {
	widget.Chosen = (index + widget.Cells()) % widget.Cells()

	s.cues.Signal(cue.Click)
	widget.use()
}
