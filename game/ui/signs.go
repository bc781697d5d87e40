package ui

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
)

const panelRadius = 26

func (p *Painter) scrim(w *widget.Widget) {
	if !w.Clear {
		p.canvas.wash(w.Box.Size(), shade{top: veil(dusk, 0.35), bottom: veil(dusk, 0.55)})
	}
}

// backing paints a panel.
func (p *Painter) backing(box gmath.Rect) {
	p.panel = box
	p.canvas.shadow(box, panelRadius, 36, 0.32)
	p.canvas.box(box, panelRadius, shade{top: veil(cream, 0.95), bottom: veil(paper, 0.92)})
	p.canvas.outline(box, panelRadius, 1.5, veil(white, 0.75))
}

func (p *Painter) onPanel(box gmath.Rect) bool {
	return p.panel.Contains(box.Center())
}

func (p *Painter) label(w *widget.Widget, box gmath.Rect) {
	with := p.pen(w.Size, onPaper(w.Tone))

	if !p.onPanel(box) {
		with.color, with.shadow = onWorld(w.Tone), 0.7
	}

	p.canvas.text(w.Text, box, w.Align, with)
}

func (p *Painter) pill(w *widget.Widget, box gmath.Rect) {
	with := p.pen(w.Size, onWorld(w.Tone))
	padding := gmath.Vec{X: min(with.size, 18), Y: 8}

	text := fit(w.Text, gmath.Vec{X: box.Width() - 2*padding.X, Y: box.Height() - padding.Y}, with)
	size := text.size().Add(padding.Mulf(2))
	size.Y = min(size.Y, box.Height())
	box = widget.Box(aligned(box, size.X, w.Align), box.Center().Y-size.Y/2, size.X, size.Y)

	if !p.onPanel(box) {
		p.caption(&text, box)

		return
	}

	text.pen.color = onPaper(w.Tone)
	p.canvas.box(box, controlRadius, solid(white).flat())
	p.canvas.outline(box, controlRadius, 1.5, solid(sand))
	text.paint(p.canvas, box, widget.Centre)
}

func (p *Painter) cell(w *widget.Widget, box gmath.Rect) {
	const radius = 8

	p.canvas.box(box, radius, veil(sand, 0.42).towards(solid(sunlight), w.Fill).flat())
	p.canvas.text(w.Text, narrowed(box, 2), widget.Centre, pen{typeface: p.medium, size: 12, color: solid(ink)})
}

// caption paints text on dark glass, which reads over sky, sand and grass alike.
func (p *Painter) caption(text *paragraph, box gmath.Rect) {
	const radius = 22

	p.canvas.box(box, radius, veil(night, 0.62).flat())
	p.canvas.outline(box, radius, 1, veil(white, 0.16))
	text.paint(p.canvas, box, widget.Centre)
}

// hearts paints a bar as a heart for each segment. One that is lost shrinks away, and the last one beats.
func (p *Painter) hearts(w *widget.Widget, box gmath.Rect) {
	const heartSize, rim = 24, 2.2 // the icon's units

	count := float64(max(1, w.Segments))
	pitch := box.Width() / count
	unit := min(pitch*0.8, box.Height()) / heartSize

	for index := range int(count) {
		middle := gmath.Vec{X: box.Min.X + pitch*(float64(index)+0.5), Y: box.Center().Y}
		left := gmath.Clamp(w.Fill*count-float64(index), 0, 1)
		size := unit

		if index == 0 && count > 1 && math.Round(w.Value*count) == 1 {
			size *= 1 + 0.12*math.Pow(math.Sin(p.seconds*4), 8)
		}

		p.icon(iconHeart, middle.Add(gmath.Vec{Y: 2}), size, shapeStyle{fill: veil(night, 0.35).flat(), grow: rim, blur: 7})
		p.icon(iconHeart, middle, size, shapeStyle{fill: veil(cream, gmath.Lerp(0.45, 1, left)).flat(), grow: rim})
		p.icon(iconHeart, middle, size, shapeStyle{fill: veil(night, 0.75).flat()})

		if left > 0.05 {
			p.icon(iconHeart, middle, size*left, shapeStyle{fill: gradient(0xffa08c, 0xd01840), grow: 0.3})
			p.canvas.box(around(middle.Add(gmath.Vec{X: -5.5, Y: -4}.Mulf(size*left)), 4*size*left, 4*size*left), round, veil(white, 0.75).flat())
		}
	}
}
