package ui

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
)

// tile paints a pictogram on a disc, over its name. It bobs under the pointer or the focus.
func (p *Painter) tile(w *widget.Widget, box gmath.Rect) {
	const (
		nameHeight, inset = 20, 5
		discUnits         = 33     // of the icon's, across the disc
		bob, bobRate      = 1.5, 7 // pixels, and radians a second
	)

	lively := w.Hover
	if w.Focused {
		lively = 1
	}

	p.ring(w, box, controlRadius)
	p.canvas.box(box, controlRadius, veil(white, 0.8*lively).flat())

	size := min(box.Width(), box.Height()-nameHeight) - 2*inset
	middle := gmath.Vec{X: box.Center().X, Y: box.Min.Y + inset + size/2}
	fill := discShade(w.Icon)

	p.canvas.box(lowered(around(middle, size, size), lip), round, fill.bottom.towards(solid(night), 0.3).flat())

	middle.Y += (lip - 1) * w.Press
	p.canvas.box(around(middle, size, size), round, fill)

	middle.Y += bob * lively * math.Sin(p.seconds*bobRate)
	p.icon(w.Icon, middle.Add(gmath.Vec{Y: 1.2}), size/discUnits, shapeStyle{fill: veil(night, 0.22).flat()})
	p.icon(w.Icon, middle, size/discUnits, shapeStyle{fill: solid(white).flat()})

	box.Min.Y = box.Max.Y - nameHeight - 1
	p.canvas.text(w.Text, box, widget.Centre, p.pen(widget.Small, solid(ink)))
}

func discShade(icon widget.Icon) shade {
	switch icon {
	case widget.IconWave:
		return gradient(0xffbc45, 0xf58a1f)
	case widget.IconThumbsUp:
		return gradient(0x72d46a, 0x2fa35c)
	case widget.IconDance:
		return gradient(0xff8f8a, 0xe8487a)
	default:
		return gradient(0x45c8d8, 0x1a8fbe)
	}
}

func emoteIcons() Icons {
	const finger, limb, head = 2.6, 2.9, 5.6

	return Icons{
		widget.IconWave: {Paths: []Path{
			From(-4, 1, finger).To(5, 1).Curve(5.5, 11.5, -3.5, 11.5, -4, 4).Filled(),
			From(-4, 2, finger).To(-4.8, -6.5), From(-1, 1, finger).To(-1, -9),
			From(2, 1, finger).To(2.8, -8), From(5, 2, finger).To(6.4, -4.6), From(-3, 7, 3).To(-8.4, 1.6),
			Arc(0, 0, 12.4, 0.55, 0.64, 1.4), Arc(0, 0, 11, -0.04, 0.08, 1.4),
		}},
		widget.IconThumbsUp: {Paths: []Path{
			From(-8.6, -1, 1.8).To(-6.6, -1).To(-6.6, 8).To(-8.6, 8).Filled(),
			From(-3, -1, 2.2).Curve(-1, -3.5, 0, -6, 0.2, -9.6).Curve(3.6, -9.6, 3, -5, 2, -1.8).To(4, -1.8).To(4, 7.8).To(-3, 7.4).Filled(),
			From(3, -1.5, 2.8).To(8.4, -1.5), From(3, 1.5, 2.8).To(8.6, 1.5), From(3, 4.5, 2.8).To(7.8, 4.5), From(3, 7.5, 2.8).To(6.4, 7.5),
		}},
		widget.IconDance: {Paths: []Path{
			Dot(-1, -8.6, head), From(0, -3.2, 4.2).To(1, 2),
			From(8, -10, limb).To(5, -5).To(0, -3.6).To(-5, -2).To(-8.4, -5.4),
			From(-3, 10.6, limb).To(-3, 5.6).To(1, 2).To(5.6, 4).To(7, 8.6),
		}},
		widget.IconSit: {Paths: []Path{
			Dot(-3.6, -7.4, head), From(-4.2, -1.8, 4.2).To(-4.6, 5.4),
			From(-4.6, 6, 3.2).To(3.4, 1.4).To(7, 6.6).To(9, 6.6), From(-4, -2, 2.6).To(3.4, -1.6),
		}},
	}
}
