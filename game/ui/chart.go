package ui

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/game/sim"
	"farshore/game/sim/chart"
	"farshore/game/sim/widget"
	"farshore/game/world"
)

const (
	iconArrow  widget.Icon = "arrow"
	iconNeedle widget.Icon = "needle"
	iconPin    widget.Icon = "pin"
)

func chartIcons() Icons {
	const line = 3

	return Icons{
		widget.IconMap: {Paths: []Path{
			From(-10, -6, 2.3).To(-3.4, -8.5).To(3.4, -6).To(10, -8.5).To(10, 6).To(3.4, 8.5).To(-3.4, 6).To(-10, 8.5).To(-10, -6),
			From(-3.4, -8.5, 2).To(-3.4, 6), From(3.4, -6, 2).To(3.4, 8.5),
		}},
		widget.IconClose: {Paths: []Path{From(-6.5, -6.5, line).To(6.5, 6.5), From(6.5, -6.5, line).To(-6.5, 6.5)}},
		widget.IconPlus:  {Paths: []Path{From(-7.5, 0, line).To(7.5, 0), From(0, -7.5, line).To(0, 7.5)}},
		widget.IconMinus: {Paths: []Path{From(-7.5, 0, line).To(7.5, 0)}},
		widget.IconLocate: {Paths: []Path{
			Arc(0, 0, 7, 0, 1, 2.3), Dot(0, 0, 5),
			From(0, -7, 2.3).To(0, -10.5), From(0, 7, 2.3).To(0, 10.5), From(-7, 0, 2.3).To(-10.5, 0), From(7, 0, 2.3).To(10.5, 0),
		}},
		widget.IconLink: {Paths: []Path{
			From(-0.5, -5.2, 2.4).To(1.3, -7).Curve(5.2, -10.8, 10.8, -5.2, 7, -1.3).To(5.2, 0.5),
			From(0.5, 5.2, 2.4).To(-1.3, 7).Curve(-5.2, 10.8, -10.8, 5.2, -7, 1.3).To(-5.2, -0.5),
			From(-3, 3, 2.4).To(3, -3),
		}},
		iconArrow:  {Paths: []Path{From(0, -10, 2).To(7.5, 8).To(0, 4).To(-7.5, 8).Filled()}},
		iconNeedle: {Paths: []Path{From(0, -12, 0.6).To(4.6, 0).To(-4.6, 0).Filled()}},
		iconPin: {Paths: []Path{
			From(0, 0, 1.5).Curve(-3, -6, -9, -11, -9, -18).Curve(-9, -30, 9, -30, 9, -18).Curve(9, -11, 3, -6, 0, 0).Filled(),
		}},
	}
}

// ruler is the length of the chart's scale, and the words for it.
type ruler struct {
	metres float64
	text   string
}

// chart paints all that lies on the map's land and sea.
func (p *Painter) chart(shown *sim.Map) {
	if shown == nil {
		return
	}

	p.trails(&shown.View)
	p.route(shown)

	for index := range shown.People {
		p.dot(shown.People[index].Pixel, 11, gradient(0xd9a6ff, 0x9a55e8))
	}

	for index := range shown.Marks {
		p.mark(&shown.Marks[index])
	}

	for index := range shown.People {
		p.placeName(&shown.People[index])
	}

	p.playerArrow(shown)
	p.choicePin(shown)
	p.legend(shown)
}

// trails dots the home island's paths, and paves its plaza.
func (p *Painter) trails(view *chart.Viewport) {
	const furthestScale, spacing = 4.5, 6.5 // metres a pixel, and pixels

	if view.Scale > furthestScale || view.Pixel(gmath.Vec{}).Len() > view.Screen.Len()+world.IslandSpacing/view.Scale {
		return
	}

	size := gmath.Clamp(2*plan.PathHalfWidth/view.Scale, 3, 4.5)

	for _, path := range plan.Paths() {
		ahead := 0.0

		for index, to := range path.Points[1:] {
			ahead = p.dots(view.Pixel(path.Points[index]), view.Pixel(to), ahead, spacing, size, veil(0x7a4a22, 0.85))
		}
	}

	paving := around(view.Pixel(gmath.Vec{}), 2*world.PlazaRadius/view.Scale, 2*world.PlazaRadius/view.Scale)
	p.canvas.box(paving, round, solid(paper).flat())
	p.canvas.outline(paving, round, 1.2, veil(0x7a4a22, 0.6))
}

// dots draws a dotted line whose first dot is so many pixels ahead, and returns how far beyond its end the next would be.
func (p *Painter) dots(from, to gmath.Vec, ahead, spacing, size float64, fill color) float64 {
	length := from.DistanceTo(to)

	for ; ahead < length; ahead += spacing {
		p.canvas.box(around(from.LinearInterpolate(to, ahead/length), size, size), round, fill.flat())
	}

	return ahead - length
}

// route is a line of dots that march from the player to the chosen place.
func (p *Painter) route(shown *sim.Map) {
	const spacing, pace, longest = 12, 14, 3000 // pixels, pixels a second, pixels

	if from, to := shown.View.Pixel(shown.Player), shown.View.Pixel(shown.Chosen.At); shown.Away && from.DistanceTo(to) < longest {
		p.dots(from, to, math.Mod(p.seconds*pace, spacing), spacing, 4, veil(white, 0.9))
	}
}

func (p *Painter) mark(mark *chart.Mark) {
	if mark.Rank == chart.Landmark {
		p.dot(mark.Pixel, 10, gradient(sunlight, amber))
	}

	p.placeName(mark)
}

func (p *Painter) dot(middle gmath.Vec, diameter float64, fill shade) {
	rim := around(middle, diameter+4, diameter+4)

	p.canvas.shadow(rim, round, 5, 0.55)
	p.canvas.box(rim, round, solid(white).flat())
	p.canvas.box(around(middle, diameter, diameter), round, fill)
}

func (p *Painter) placeName(mark *chart.Mark) {
	if mark.Label.IsEmpty() {
		return
	}

	with := pen{typeface: p.bold, size: mark.TextSize, color: solid(white), shadow: 0.85}

	switch mark.Rank {
	case chart.Islet:
		with.typeface, with.color, with.shadow = p.medium, solid(0xe4fbf5), 0.6
	case chart.Spot:
		with.color = solid(0xf3e2ff)
	case chart.Island, chart.Landmark:
	}

	p.canvas.text(mark.Name, mark.Label, widget.Centre, with)
}

// playerArrow points the way that the player faces, in a ring that spreads.
func (p *Painter) playerArrow(shown *sim.Map) {
	const period, widest = 1.8, 64 // seconds, pixels

	middle, spread := shown.View.Pixel(shown.Player), math.Mod(p.seconds, period)/period

	p.canvas.box(around(middle, widest*spread, widest*spread), round, veil(white, 0.55*(1-spread)).flat())
	p.icon(iconArrow, middle.Add(gmath.Vec{Y: 1.5}), 0.9, shapeStyle{fill: veil(night, 0.5).flat(), grow: 2.5, blur: 6, yaw: shown.Yaw})
	p.icon(iconArrow, middle, 0.9, shapeStyle{fill: solid(white).flat(), grow: 2.2, yaw: shown.Yaw})
	p.icon(iconArrow, middle, 0.9, shapeStyle{fill: gradient(coral, crimson), yaw: shown.Yaw})
}

func (p *Painter) choicePin(shown *sim.Map) {
	if shown.Sighted {
		p.icon(widget.IconLocate, shown.View.Screen.Mulf(0.5), 1.7, shapeStyle{fill: veil(white, 0.85).flat(), grow: -0.5})
	}

	if !shown.Away {
		return
	}

	foot := shown.View.Pixel(shown.Chosen.At)
	tip := foot.Sub(gmath.Vec{Y: 3 + 2*math.Sin(p.seconds*4)})

	p.canvas.shadow(around(foot, 12, 5), round, 4, 0.5)
	p.icon(iconPin, tip, 1, shapeStyle{fill: solid(white).flat(), grow: 2})
	p.icon(iconPin, tip, 1, shapeStyle{fill: gradient(sunlight, burnt)})
	p.canvas.box(around(tip.Sub(gmath.Vec{Y: 18}), 7, 7), round, solid(cocoa).flat())
}

// legend paints north and the scale.
func (p *Painter) legend(shown *sim.Map) {
	const compassWidth, inset = 50, 16

	box := shown.Legend
	p.canvas.box(box, 22, veil(night, 0.62).flat())
	p.canvas.outline(box, 22, 1, veil(white, 0.16))

	pivot := gmath.Vec{X: box.Min.X + compassWidth/2 + 3, Y: box.Center().Y + 7}
	p.icon(iconNeedle, pivot, 1, shapeStyle{fill: solid(cream).flat(), yaw: math.Pi})
	p.icon(iconNeedle, pivot, 1, shapeStyle{fill: solid(coral).flat()})
	p.canvas.text("N", around(pivot.Sub(gmath.Vec{Y: 21}), 20, 16), widget.Centre, pen{typeface: p.bold, size: 13, color: solid(cream)})

	left, room := box.Min.X+compassWidth+4, box.Width()-compassWidth-4-inset
	if metres := shown.View.Ruler(room); metres != p.ruler.metres {
		p.ruler = ruler{metres: metres, text: chart.Distance(metres)}
	}

	bar, fill := widget.Box(left, box.Center().Y+11, p.ruler.metres/shown.View.Scale, 2), solid(cream).flat()
	p.canvas.box(bar, 0, fill)
	p.canvas.box(widget.Box(bar.Min.X, bar.Min.Y-5, 2, 5), 0, fill)
	p.canvas.box(widget.Box(bar.Max.X-2, bar.Min.Y-5, 2, 5), 0, fill)
	p.canvas.text(p.ruler.text, widget.Box(left, box.Min.Y+10, room, 20), widget.Left, p.pen(widget.Small, solid(cream)))
}
