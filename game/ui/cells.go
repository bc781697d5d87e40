package ui

import "farshore/game/sim/widget"

// tabs paints a strip of icons, with the chosen one lit.
func (p *Painter) tabs(w *widget.Widget, drop float64) {
	const inset, iconRoom = 3, 38

	p.ring(w, lowered(w.Box, drop), controlRadius)
	p.canvas.box(lowered(w.Box, drop), controlRadius, veil(sand, 0.6).flat())

	for index, icon := range w.Icons {
		cell, fill := lowered(w.Cell(index), drop), solid(ink)

		if index == w.Chosen {
			fill = solid(white)

			p.canvas.box(grown(cell, -inset), controlRadius-inset, gradient(lagoon, deepTeal))
		}

		p.icon(icon, cell.Center(), min(1, cell.Width()/iconRoom), shapeStyle{fill: fill.flat()})
	}
}

// swatches paints a drop of each colour, and a ring round the chosen one.
func (p *Painter) swatches(w *widget.Widget, drop float64) {
	const largest, dropShare, shine = 50, 0.76, 0.14

	p.ring(w, lowered(w.Box, drop), controlRadius)

	for index, rgb := range w.Colors {
		cell, paint := lowered(w.Cell(index), drop), solid(rgb)
		size := min(cell.Width(), cell.Height(), largest)
		swatch := around(cell.Center(), size*dropShare, size*dropShare)

		if index == w.Chosen {
			p.canvas.box(around(cell.Center(), size, size), round, solid(deepTeal).flat())
			p.canvas.box(grown(swatch, size*(1-dropShare)/4), round, solid(white).flat())
		} else {
			p.canvas.box(lowered(grown(swatch, 1.6), 0.8), round, paint.towards(solid(cocoa), 0.28).flat())
		}

		p.canvas.box(swatch, round, shade{top: paint.towards(solid(white), shine), bottom: paint})
	}
}

// makerIcons returns the pictures of the avatar maker's button and pages.
func makerIcons() Icons {
	const line = 2.4

	return Icons{
		widget.IconBody: {Paths: []Path{
			Dot(0, -5.5, 10), From(-7.5, 9, line).Curve(-7.5, 0.5, 7.5, 0.5, 7.5, 9).Filled(),
		}},
		widget.IconHair: {Paths: []Path{
			From(-9, 8, line).Curve(-12, -14, 12, -14, 9, 8).To(7, 8).To(7, 0).Curve(4, 0, 2, -2, 1, -4).
				Curve(-1, -1, -4, 0, -7, 0).To(-7, 8).Filled(),
			From(-7, 3, 2).Curve(-6, 11, 6, 11, 7, 3),
		}},
		widget.IconFace: {Paths: []Path{
			From(0, -9.5, line).Curve(5.2, -9.5, 9.5, -5.2, 9.5, 0).Curve(9.5, 5.2, 5.2, 9.5, 0, 9.5).
				Curve(-5.2, 9.5, -9.5, 5.2, -9.5, 0).Curve(-9.5, -5.2, -5.2, -9.5, 0, -9.5),
			Dot(-3.4, -2.4, 3.2), Dot(3.4, -2.4, 3.2), From(-4, 2.6, 2).Curve(-2, 5.6, 2, 5.6, 4, 2.6),
		}},
		widget.IconHat: {Paths: []Path{
			From(-5, 1.5, line).To(-6, -8).To(6, -8).To(5, 1.5).Filled(), From(-10, 6, 3.2).Curve(-5, 7.5, 5, 7.5, 10, 6),
		}},
		widget.IconTop: {Paths: []Path{
			From(-4, -8, line).Curve(-3, -4, 3, -4, 4, -8).To(10, -4).To(8, -0.5).To(5, -2).To(5, 8.5).
				To(-5, 8.5).To(-5, -2).To(-8, -0.5).To(-10, -4).Filled(),
		}},
		widget.IconLegs: {Paths: []Path{
			From(-5.5, -8.5, line).To(5.5, -8.5).To(7, 9).To(3.2, 9).To(0, -3).To(-3.2, 9).To(-7, 9).Filled(),
		}},
		widget.IconShoes: {Paths: []Path{
			From(-7.5, -8, line).To(-1, -8).To(-1, -2).Curve(3, 0, 9, 0, 9, 4).To(-7.5, 4).Filled(), From(-7.5, 8.3, line).To(9, 8.3),
		}},
		widget.IconGear: {Paths: []Path{
			From(-7.5, 9, line).To(-7.5, -1).Curve(-7.5, -8, 7.5, -8, 7.5, -1).To(7.5, 9).To(-7.5, 9),
			From(-3, -7, 2).Curve(-3, -11, 3, -11, 3, -7), From(-3, 1.5, 2).To(3, 1.5).To(3, 4.5).To(-3, 4.5).Filled(),
		}},
		widget.IconTrim: {Paths: []Path{
			From(-2, 0, line).To(-9.5, -5.5).To(-9.5, 5.5).Filled(), From(2, 0, line).To(9.5, -5.5).To(9.5, 5.5).Filled(), Dot(0, 0, 6.5),
		}},
	}
}
