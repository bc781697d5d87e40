package ui

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
)

const (
	controlRadius = 15
	// lip is how far a button stands proud, and so how far it sinks when pressed.
	lip = 3
)

// ring marks the control that has the keyboard's focus.
func (p *Painter) ring(w *widget.Widget, box gmath.Rect, radius float64) {
	const width, gap = 3, 1.5

	if !w.Focused {
		return
	}

	if !p.onPanel(box) {
		p.canvas.outline(grown(box, width+gap+1.5), radius+width+gap+1.5, width+gap+2, veil(cream, 0.95))
	}

	p.canvas.outline(grown(box, width+gap), radius+width+gap, width, solid(deepTeal))
}

// key paints a raised button, sunlit by a share, and returns its face.
func (p *Painter) key(w *widget.Widget, box gmath.Rect, radius, sunlit float64) gmath.Rect {
	fill := gradient(white, cream).towards(gradient(sunlight, amber), sunlit)
	hovered := gradient(0xf0fffb, 0xcdf5ec).towards(gradient(0xffe48a, 0xffbc50), sunlit)

	if w.Disabled {
		p.canvas.opacity *= 0.45
		hovered = fill
	}

	if !p.onPanel(box) {
		p.canvas.shadow(box, radius, 14, 0.3)
	}

	p.ring(w, box, radius)

	side, face := box, box
	side.Min.Y += lip
	face.Max.Y -= lip
	face = lowered(face, (lip-1)*w.Press)

	p.canvas.box(side, radius, solid(sand).towards(solid(burnt), sunlit).flat())
	p.canvas.box(face, radius, fill.towards(hovered, w.Hover))

	return face
}

func (p *Painter) button(w *widget.Widget, box gmath.Rect) {
	with, sunlit := p.pen(widget.Body, solid(ink)), 0.0

	if w.Kind == widget.Primary {
		with, sunlit = pen{typeface: p.bold, size: 17, color: solid(cocoa)}, 1
	}

	const iconRoom, iconUnit = 26, 0.85

	face := narrowed(p.key(w, box, controlRadius, sunlit), 8)

	// Where there is room for only one, the words stay, unless the button is square.
	switch spare := face.Width() - with.width(w.Text) - iconRoom; {
	case w.Icon != "" && box.Width() <= widget.Target:
		p.icon(w.Icon, face.Center(), 1, shapeStyle{fill: with.color.flat()})

		return
	case w.Icon != "" && spare >= 0:
		face = narrowed(face, spare/2-1)
		p.icon(w.Icon, gmath.Vec{X: face.Min.X + iconRoom/2 - 3, Y: face.Center().Y}, iconUnit, shapeStyle{fill: with.color.flat()})
		face.Min.X += iconRoom
	}

	p.canvas.text(w.Text, face, widget.Centre, with)
}

func (p *Painter) iconButton(w *widget.Widget, box gmath.Rect) {
	face := p.key(w, box, controlRadius, w.Fill)
	p.icon(w.Icon, face.Center(), 1+0.08*w.Hover, shapeStyle{fill: solid(ink).towards(solid(cocoa), w.Fill).flat()})
}

func (p *Painter) row(w *widget.Widget, box gmath.Rect) {
	const inset, nameShare, arrowRoom = 14, 0.56, 18

	p.ring(w, box, controlRadius)
	p.canvas.box(box, controlRadius, veil(sand, 0.42).towards(veil(foam, 0.5), max(w.Hover, w.Press)).flat())
	p.icon(widget.IconNext, gmath.Vec{X: box.Max.X - inset, Y: box.Center().Y}, 0.6, shapeStyle{fill: solid(deepTeal).flat()})

	name := widget.Box(box.Min.X+inset, box.Min.Y+2, box.Width()-2*inset-arrowRoom, box.Height()*nameShare)
	detail := widget.Box(name.Min.X, name.Max.Y-3, name.Width(), box.Height()-name.Height()-2)

	p.canvas.text(w.Text, name, widget.Left, pen{typeface: p.bold, size: 16, color: onPaper(w.Tone)})
	p.canvas.text(w.Detail, detail, widget.Left, pen{typeface: p.medium, size: 13, color: solid(paleInk)})
}

// setting paints the row and the name of a toggle, a choice or a slider, and returns its control's box.
func (p *Painter) setting(w *widget.Widget, box gmath.Rect) gmath.Rect {
	drop := box.Min.Y - w.Box.Min.Y

	p.ring(w, box, controlRadius)

	if w.Disabled {
		p.canvas.opacity *= 0.45
	}

	p.canvas.box(box, controlRadius, veil(sand, 0.42).towards(veil(foam, 0.5), w.Hover).flat())
	p.canvas.text(w.Text, lowered(w.Caption(), drop), widget.Left, p.pen(widget.Body, solid(ink)))

	return lowered(w.Control(), drop)
}

func (p *Painter) knob(middle gmath.Vec, diameter float64) {
	knob := around(middle, diameter, diameter)

	p.canvas.shadow(knob, round, 6, 0.4)
	p.canvas.box(knob, round, gradient(white, cream))
}

func (p *Painter) toggle(w *widget.Widget, control gmath.Rect) {
	const width, height = 48, 28

	track := around(gmath.Vec{X: control.Max.X - width/2, Y: control.Center().Y}, width, height)

	p.canvas.box(track, round, veil(ink, 0.25).towards(solid(lagoon), w.Fill).flat())
	p.knob(gmath.Vec{X: track.Min.X + height/2 + (width-height)*w.Fill, Y: track.Center().Y}, height-6)
}

func (p *Painter) choice(w *widget.Widget, control gmath.Rect) {
	const arrowUnit = 0.72

	style, height := shapeStyle{fill: solid(deepTeal).flat()}, control.Center().Y

	p.icon(widget.IconPrevious, gmath.Vec{X: control.Min.X + widget.Gap, Y: height}, arrowUnit, style)
	p.icon(widget.IconNext, gmath.Vec{X: control.Max.X - widget.Gap, Y: height}, arrowUnit, style)
	p.canvas.text(w.Detail, narrowed(control, 3*widget.Gap), widget.Centre, pen{typeface: p.bold, size: 16, color: solid(ink)})
}

func (p *Painter) slider(w *widget.Widget, control gmath.Rect) {
	const thickness = 8

	track := around(control.Center(), control.Width(), thickness)
	p.canvas.box(track, round, veil(ink, 0.2).flat())

	track.Max.X = gmath.Lerp(track.Min.X, track.Max.X, w.Fill)
	p.canvas.box(track, round, solid(lagoon).flat())
	p.knob(gmath.Vec{X: track.Max.X, Y: track.Center().Y}, 22+2*w.Hover+2*w.Press)
}

func (p *Painter) field(w *widget.Widget, box gmath.Rect) {
	const inset = 14

	p.canvas.shadow(box, controlRadius, 14, 0.3)
	p.ring(w, box, controlRadius)
	p.canvas.box(box, controlRadius, shade{top: veil(paper, 0.94), bottom: veil(white, 0.94)}.towards(solid(white).flat(), w.Hover))

	room, with := narrowed(box, inset), pen{typeface: p.medium, size: 17, color: solid(ink)}

	if w.Text == "" && w.Composing == "" {
		p.canvas.text(w.Detail, narrowed(room, 3), w.Align, pen{typeface: p.medium, size: with.size, color: veil(paleInk, 0.7)})
	}

	if w.Focused {
		p.editing(w, room, with)
	} else {
		room = around(room.Center(), room.Width(), 0)
		p.canvas.text(w.Text, room, w.Align, with)
	}
}

// editing paints a field's text around its caret. What is too long shrinks if it is centred, and then loses the ends far from the caret.
func (p *Painter) editing(w *widget.Widget, room gmath.Rect, with pen) {
	const caretWidth, caretHeight, blinkSeconds = 2, 22, 1.1

	caret := gmath.Clamp(w.Caret, 0, len(w.Text))
	before, after := w.Text[:caret], w.Text[caret:]

	if w.Align == widget.Centre {
		whole := with.width(before) + with.width(w.Composing) + with.width(after)
		with.size = math.Floor(with.size * gmath.Clamp(room.Width()/max(whole, 1), smallestShare, 1))
	}

	composing := with.suffix(w.Composing, room.Width())
	before = with.suffix(before, room.Width()-with.width(composing))
	lead := with.width(before) + with.width(composing)
	after = with.prefix(after, room.Width()-lead)

	length, fromRight := lead+with.width(after), beginsAtRight(w.Text)
	line := widget.Box(aligned(room, length, w.Align), room.Center().Y-caretHeight/2, length, caretHeight)

	// at returns the left end of something of a width, that far along the line in the order of reading.
	at := func(along, width float64) gmath.Vec {
		if fromRight {
			along = length - along - width
		}

		return gmath.Vec{X: line.Min.X + along, Y: line.Center().Y}
	}
	underline := widget.Box(at(with.width(before), with.width(composing)).X, line.Max.Y-2, with.width(composing), 2)

	if w.Selected && w.Text != "" {
		p.canvas.box(grown(line, 2), 5, veil(lagoon, 0.3).flat())
	} else if math.Mod(p.seconds, blinkSeconds) < 0.6*blinkSeconds {
		p.canvas.box(around(at(lead, 0), caretWidth, caretHeight), round, solid(deepTeal).flat())
	}

	p.canvas.write(before, at(0, with.width(before)), &with)
	p.canvas.write(composing, at(with.width(before), with.width(composing)), &with)
	p.canvas.write(after, at(lead, with.width(after)), &with)
	p.canvas.box(underline, 0, solid(deepTeal).flat())
}
