package ui

import (
	"math"
	"strconv"
	"time"

	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/sim/widget"
	"farshore/game/view"
)

const (
	widestName = 170
	// A ghost's tag has two lines.
	nameHeight, awayHeight = 22, 16
	// ghostLight is the ghosts' own colour.
	ghostLight = 0xbfe6ff
)

// phrase is text in pieces, which spares joining them in every frame. strconv makes no string for a number below 100.
type phrase [6]string

func (p *phrase) width(with *pen) (width float64) {
	for _, piece := range p {
		width += with.width(piece)
	}

	return width
}

func (p *phrase) paint(c *canvas, left gmath.Vec, with *pen) {
	for _, piece := range p {
		c.write(piece, left, with)
		left.X += with.width(piece)
	}
}

// tag paints a name just above its point, wholly on the screen, unless it would cover a nearer player's.
func (p *Painter) tag(tag *view.Tag, screen gmath.Vec) {
	const height, padding = 24, 10

	foot := gmath.Vec{X: tag.X, Y: tag.Y}.Mul(screen)
	text := fit(tag.Name, gmath.Vec{X: widestName}, p.pen(widget.Small, solid(cream)))
	width := text.size().X + 2*padding
	box := around(gmath.Vec{X: max(width/2, min(foot.X, screen.X-width/2)), Y: foot.Y - height/2}, width, height)

	// It fades as its player walks out of the picture.
	p.claim(box, tag.Opacity*ease.Ramp(-height, 0, min(foot.X, screen.X-foot.X)))

	if p.canvas.opacity == 0 {
		return
	}

	if tag.Name != "" {
		p.caption(&text, box)
	}

	if tag.Tally > 0 {
		p.tally(tag.Tally, box)
	}
}

// tally paints a stopwatch and its time, to the right of a name's box.
func (p *Painter) tally(seconds float64, name gmath.Rect) {
	const gap, padding, dial = 3, 7, 12

	with, text := pen{typeface: p.bold, size: 13, color: solid(cocoa)}, tallyPhrase(seconds)
	box := widget.Box(name.Max.X+gap, name.Min.Y, dial+text.width(&with)+2*padding+2*gap, name.Height())
	watch := gmath.Vec{X: box.Min.X + padding + dial/2, Y: box.Center().Y + 1}

	p.claims.add(box, p.canvas.opacity)
	p.canvas.box(box, round, gradient(sunlight, amber))
	p.canvas.outline(around(watch, dial, dial), round, 1.6, with.color)
	p.canvas.box(around(watch.Sub(gmath.Vec{Y: 1}), 2, 4), round, with.color.flat())
	p.canvas.box(around(watch.Sub(gmath.Vec{Y: dial/2 + 1}), 4, 2), round, with.color.flat())
	text.paint(p.canvas, gmath.Vec{X: watch.X + dial/2 + gap + 1, Y: box.Center().Y}, &with)
}

// tallyPhrase reads as a stopwatch does, and stops at its last figure: 99:59.9.
func tallyPhrase(seconds float64) phrase {
	const mostTenths = 100*600 - 1

	tenths := int(min(seconds*10+0.01, mostTenths))

	return phrase{strconv.Itoa(tenths / 600), ":", strconv.Itoa(tenths / 100 % 6), strconv.Itoa(tenths / 10 % 10), ".", strconv.Itoa(tenths % 10)}
}

func offlinePhrase(away time.Duration) phrase {
	const offline = "(OFFLINE) "

	switch {
	case away < time.Minute:
		return phrase{offline, "just now"}
	case away < time.Hour:
		return phrase{offline, strconv.Itoa(int(away / time.Minute)), " min ago"}
	default:
		return phrase{offline, strconv.Itoa(int(away / time.Hour)), " h ago"}
	}
}

// ghostTag paints a name over how long its player has been away, on bluer glass than a player's.
func (p *Painter) ghostTag(tag *view.Tag, screen gmath.Vec) {
	const padding, radius = 9, 12

	foot := gmath.Vec{X: tag.X, Y: tag.Y}.Mul(screen)
	name := fit(tag.Name, gmath.Vec{X: widestName}, p.pen(widget.Small, solid(cream)))
	small, away := pen{typeface: p.medium, size: 11, color: solid(ghostLight)}, offlinePhrase(tag.Away)
	awayWidth := away.width(&small)
	box := around(foot.Sub(gmath.Vec{Y: (nameHeight + awayHeight) / 2}), max(name.size().X, awayWidth)+2*padding, nameHeight+awayHeight)

	p.claim(box, tag.Opacity)
	p.canvas.box(box, radius, veil(dusk, 0.7).flat())
	p.canvas.outline(box, radius, 1, veil(ghostLight, 0.4))
	name.paint(p.canvas, widget.Box(box.Min.X, box.Min.Y+1, box.Width(), nameHeight), widget.Centre)
	away.paint(p.canvas, gmath.Vec{X: foot.X - awayWidth/2, Y: box.Max.Y - awayHeight/2 - 2}, &small)
}

// note paints a ghost's words above its tag and clear of other labels, and keeps them on the screen.
func (p *Painter) note(tag *view.Tag, screen gmath.Vec) {
	const widest, longWord, tallest, padding, gap, radius = 200, 36, 110, 10, 4, 12

	if tag.Nearness == 0 || tag.Note == "" {
		return
	}

	foot := gmath.Vec{X: tag.X * screen.X, Y: tag.Y*screen.Y - nameHeight - awayHeight}

	// Lines of about one length read better than full ones and a stray word.
	with := p.pen(widget.Small, solid(ink))
	length := with.width(tag.Note)
	text := fit(tag.Note, gmath.Vec{X: length/math.Ceil(length/widest) + longWord, Y: tallest}, with)
	size := text.size().Add(gmath.Vec{X: 2 * padding, Y: 1.4 * padding})
	left := leftEdgeOver(foot.X, size, screen)
	box := widget.Box(left, max(widget.Gap, foot.Y-gap*tag.Nearness-size.Y), size.X, size.Y)
	box = lowered(box, -p.noteLift.toward(p.claims.rise(box), p.seconds))

	p.claim(box, tag.Opacity*tag.Nearness)
	p.tether(foot.Sub(gmath.Vec{Y: gap}), box.Max.Y, veil(ghostLight, 0.93).flat())
	p.canvas.shadow(box, radius, 10, 0.2)
	p.canvas.box(box, radius, shade{top: veil(white, 0.93), bottom: veil(ghostLight, 0.93)})
	text.paint(p.canvas, box, widget.Centre)
}
