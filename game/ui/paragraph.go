package ui

import (
	"sort"
	"strings"

	"github.com/quasilyte/gmath"
	"github.com/rivo/uniseg"

	"farshore/game/sim/widget"
)

const (
	lineHeight = 1.25 // ems
	maxLines   = 6
	// smallestShare is how far text shrinks to fit, in whole pixels, before it is cut short.
	smallestShare = 0.72
	ellipsis      = "…"
)

// paragraph is text broken into lines that fit a box.
type paragraph struct {
	pen   pen
	lines [maxLines]string
	count int
	// cut is true if the last line ends in an ellipsis.
	cut bool
	// split is true if a line ends inside a word.
	split bool
}

// fit wraps text between words, and shrinks it if that is not enough. Failing
// that it breaks words too, and at last cuts the text short.
func fit(text string, room gmath.Vec, with pen) paragraph {
	p := paragraph{pen: with}

	for p.wrap(text, room); p.cut || p.split; p.wrap(text, room) {
		if !p.shrink(with) {
			return fitAnyhow(text, room, with)
		}
	}

	return p
}

func fitAnyhow(text string, room gmath.Vec, with pen) paragraph {
	p := paragraph{pen: with}
	p.wrap(text, room)

	for p.cut && p.shrink(with) {
		p.wrap(text, room)
	}

	if p.cut {
		last := &p.lines[p.count-1]
		*last = strings.TrimRight(p.pen.prefix(*last, room.X-p.pen.width(ellipsis)), " ")
	}

	return p
}

// shrink makes the text a pixel smaller, and reports whether it could.
func (p *paragraph) shrink(full pen) bool {
	if p.pen.size-1 < full.size*smallestShare {
		return false
	}

	p.pen.size--

	return true
}

// wrap breaks text into as many lines as there is room for.
func (p *paragraph) wrap(text string, room gmath.Vec) {
	// A line may end before a space, or before a part of a link's fragment.
	const breaks = " #&"

	most := gmath.Clamp(int(room.Y/(p.pen.size*lineHeight)), 1, maxLines)
	p.split = false

	for p.count = 0; text != "" && p.count < most; p.count++ {
		line := p.pen.prefix(text, room.X)

		if line != text && p.count+1 < most {
			if end := strings.LastIndexAny(text[:len(line)+1], breaks); end > 0 {
				line = text[:end]
			} else {
				p.split = true
			}
		}

		p.lines[p.count] = line
		text = strings.TrimLeft(text[len(line):], " ")
	}

	p.cut = text != ""
}

// prefix returns as much of text as fits a width, in whole characters.
func (p *pen) prefix(text string, width float64) string {
	const slack = 0.01 // pixels, lest rounding break a line that was measured to fit

	for rest, whole := text, needsOrdering(text); rest != ""; {
		piece, advance := p.typeface.next(rest, whole)

		if advance*p.size > width+slack {
			return text[:len(text)-len(rest)+len(p.partOfRun(piece, width))]
		}

		rest, width = rest[len(piece):], width-advance*p.size
	}

	return text
}

func (p *pen) partOfRun(run string, width float64) (part string) {
	for rest := run; rest != ""; {
		_, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)

		longer := run[:len(run)-len(rest)]
		if p.width(longer) > width {
			break
		}

		part = longer
	}

	return part
}

func (p *paragraph) lineWidth(index int) float64 {
	width := p.pen.width(p.lines[index])

	if p.cut && index == p.count-1 {
		width += p.pen.width(ellipsis)
	}

	return width
}

func (p *paragraph) size() gmath.Vec {
	size := gmath.Vec{Y: float64(p.count) * p.pen.size * lineHeight}

	for index := range p.count {
		size.X = max(size.X, p.lineWidth(index))
	}

	return size
}

// paint centres the lines in a box's height.
func (p *paragraph) paint(c *canvas, box gmath.Rect, align widget.Align) {
	for index, line := range p.lines[:p.count] {
		left := gmath.Vec{
			X: aligned(box, p.lineWidth(index), align),
			Y: box.Center().Y + (float64(index)-float64(p.count-1)/2)*p.pen.size*lineHeight,
		}

		c.write(line, left, &p.pen)

		if p.cut && index == p.count-1 {
			c.write(ellipsis, left.Add(gmath.Vec{X: p.pen.width(line)}), &p.pen)
		}
	}
}

// text fits text in a box and draws it.
func (c *canvas) text(text string, box gmath.Rect, align widget.Align, with pen) {
	fitted := fit(text, box.Size(), with)
	fitted.paint(c, box, align)
}

// aligned returns where something of a width begins in a box.
func aligned(box gmath.Rect, width float64, align widget.Align) float64 {
	switch align {
	case widget.Left:
		return box.Min.X
	case widget.Right:
		return box.Max.X - width
	default:
		return box.Center().X - width/2
	}
}

// suffix returns as much of text's end as fits a width, in whole characters.
func (p *pen) suffix(text string, width float64) string {
	if p.width(text) <= width {
		return text
	}

	// Measuring other scripts is slow, so the number of characters to drop is found by halves.
	enough := func(dropped int) bool { return p.width(withoutFirst(text, dropped)) <= width }

	return withoutFirst(text, sort.Search(uniseg.GraphemeClusterCount(text), enough))
}

func withoutFirst(text string, characters int) string {
	for range characters {
		_, text, _, _ = uniseg.FirstGraphemeClusterInString(text, -1)
	}

	return text
}
