package sim

import (
	"fmt"
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
)

const (
	mostRows = 7
	rowPitch = widget.Target + widget.Gap
)

// pagedList shows people a page at a time.
type pagedList struct {
	rows         [mostRows]*widget.Widget
	pager, empty *widget.Widget

	// first is the index of the top row, among count entries of which perPage are shown.
	first, count, perPage int
	// written has those whom the rows describe, and paged the numbers that the pager does.
	written [mostRows]person
	paged   [3]int
	// rolled is the part of a notch that the wheel has turned, as a touchpad does.
	rolled float64
}

// newPagedList adds the rows "NAME.0" and on. choose is told an entry's index.
func newPagedList(set *widget.Set, name string, choose func(index int)) *pagedList {
	l := &pagedList{perPage: 1}
	l.empty = set.Add(widget.Widget{Kind: widget.Label, Name: name + ".empty", Tone: widget.Muted})

	for row := range l.rows {
		l.rows[row] = set.Add(widget.Widget{Kind: widget.Row, Name: fmt.Sprint(name, ".", row), OnUse: func() { choose(l.first + row) }})
	}

	l.pager = set.Add(widget.Widget{Kind: widget.Choice, Name: name + ".page", OnStep: l.turn})

	return l
}

// turn goes round from the last page to the first.
func (l *pagedList) turn(by int) {
	pages := (l.count-1)/l.perPage + 1
	l.first = (l.first/l.perPage + by + pages) % max(1, pages) * l.perPage
}

// roll turns a page for a notch of the wheel, and stops at the ends.
func (l *pagedList) roll(notches float64) {
	if l.rolled += notches; math.Abs(l.rolled) < 1 {
		return
	}

	l.rolled = 0

	switch {
	case notches > 0 && l.first > 0:
		l.turn(-1)
	case notches < 0 && l.first+l.perPage < l.count:
		l.turn(1)
	}
}

// layout fills a box with so many entries. The count is the recorded one, which a replay has without the entries.
func (l *pagedList) layout(box gmath.Rect, count int, entries []person) {
	slots := gmath.Clamp(int((box.Height()+widget.Gap)/rowPitch+1e-9), 2, mostRows)

	l.count, l.perPage = max(0, count), slots
	if count > slots {
		l.perPage--
	}

	l.first = max(0, min(l.first, l.count-1)) / l.perPage * l.perPage
	shown := min(l.perPage, l.count-l.first)
	slot := func(row int) gmath.Rect {
		return widget.Box(box.Min.X, box.Min.Y+float64(row)*rowPitch, box.Width(), widget.Target)
	}

	for row := range shown {
		l.rows[row].Show(slot(row))

		if l.first+row < len(entries) {
			l.write(row, &entries[l.first+row])
		}
	}

	switch {
	case l.count == 0:
		l.empty.Show(box)
	case l.count > slots:
		l.writePager(shown)
		l.pager.Show(slot(slots - 1))
	}
}

func (l *pagedList) write(row int, one *person) {
	if l.written[row] == *one {
		return
	}

	shown := l.rows[row]
	l.written[row], shown.Text, shown.Detail, shown.Tone = *one, one.title(), one.summary(), widget.Plain

	if one.attendance != inPerson || one.blocked {
		shown.Tone = widget.Muted
	}
}

func (l *pagedList) writePager(shown int) {
	if paged := [...]int{l.first + 1, l.first + shown, l.count}; paged != l.paged {
		l.paged, l.pager.Detail = paged, fmt.Sprintf("%d–%d of %d", paged[0], paged[1], paged[2])
	}
}

// layoutListPage shows a panel with a title, a list and buttons, which go under the list, or in a short
// window beside it. It returns the list's box.
func layoutListPage(screen gmath.Vec, panel, title *widget.Widget, buttons []*widget.Widget, count int) gmath.Rect {
	const width, wideWidth, listShare, fewestRows, titleRoom = 420, 680, 0.6, 3, headingHeight + widget.Gap

	room := screen.Y - 2*widget.Margin - 2*widget.Padding + widget.Gap
	below := widget.GridHeight(2, len(buttons))

	if rows := min(mostRows, int((room-titleRoom-below)/rowPitch)); rows > fewestRows {
		height := float64(gmath.Clamp(count, fewestRows, rows)) * rowPitch
		panel.Show(widget.Dialog(screen, width, titleRoom+height+below-widget.Gap))

		stack := widget.Inside(panel.Box)
		title.Show(stack.Row(headingHeight))
		list := stack.Row(height - widget.Gap)
		stack.Grid(2, buttons...)

		return list
	}

	room = min(room, max(math.Floor(room/rowPitch)*rowPitch, widget.GridHeight(1, len(buttons))+titleRoom))
	panel.Show(widget.Dialog(screen, wideWidth, room-widget.Gap))

	stack := widget.Inside(panel.Box)
	list := stack.Row(room - widget.Gap)
	side := panel.Box
	side.Min.X = list.Min.X + list.Width()*listShare
	list.Max.X = side.Min.X

	columns := 1
	if widget.GridHeight(1, len(buttons)) > room {
		columns = 2
	}

	if stack = widget.Inside(side); widget.GridHeight(columns, len(buttons))+titleRoom <= room {
		title.Show(stack.Row(headingHeight))
	}

	stack.Grid(columns, buttons...)

	return list
}
