package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
)

// sheet is a page of the menu with a title, a few words, switches and buttons.
type sheet struct {
	set  *widget.Set
	name string

	panel, title, text *widget.Widget
}

func newSheet(set *widget.Set, screen Screen) sheet {
	name := string(screen) + "."

	return sheet{
		set: set, name: name,
		panel: set.Add(widget.Widget{Kind: widget.Panel, Name: name + "panel"}),
		title: set.Add(widget.Widget{Kind: widget.Label, Name: name + "title", Size: widget.Heading}),
		text:  set.Add(widget.Widget{Kind: widget.Label, Name: name + "text", Size: widget.Small, Tone: widget.Muted}),
	}
}

// add makes the control "SCREEN.NAME". A Primary one takes the focus as the page opens.
func (s *sheet) add(kind widget.Kind, name, text string, use func()) *widget.Widget {
	return s.set.Add(widget.Widget{Kind: kind, Name: s.name + name, Text: text, Default: kind == widget.Primary, OnUse: use})
}

// sheetShape is one arrangement of a sheet, with so many switches and buttons in a row.
type sheetShape struct {
	width, titleRoom  float64
	switches, buttons int
}

// show takes the narrowest arrangement that is short enough for the screen. The last has no title.
func (s *sheet) show(screen gmath.Vec, switches, buttons []*widget.Widget) {
	const textHeight, titled = 40, headingHeight + widget.Gap

	var shape sheetShape

	for _, shape = range [...]sheetShape{{380, titled, 1, 2}, {640, titled, 2, 4}, {720, titled, 3, 4}, {720, 0, 3, 4}} {
		controls := widget.GridHeight(shape.switches, len(switches)) + widget.GridHeight(shape.buttons, len(buttons))

		if s.panel.Show(widget.Dialog(screen, shape.width, shape.titleRoom+textHeight+controls)); s.panel.Box.Min.Y >= widget.Margin {
			break
		}
	}

	stack := widget.Inside(s.panel.Box)

	if shape.titleRoom > 0 {
		s.title.Show(stack.Row(headingHeight))
	}

	s.text.Show(stack.Row(textHeight))
	stack.Grid(shape.switches, switches...)
	stack.Grid(shape.buttons, buttons...)
}
