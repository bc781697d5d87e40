package ui

import (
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
}

// fit wraps text, shrinks it if that is not enough, and at last cuts it short.
func fit(text string, room gmath.Vec, with pen) paragraph {
	p := paragraph{pen: with}

	for !p.wrap(text, room) && p.pen.size-1 >= with.size*smallestShare {
		p.pen.size--
	}

	if p.cut {
		last := &p.lines[p.count-1]
		*last = strings.TrimRight(p.pen.prefix(*last, room.X-p.pen.width(ellipsis)), " ")
	}

	return p
}

// wrap reports whether all of the text found room.
func (p *paragraph) wrap(text string, room gmath.Vec) bool {
	most := gmath.Clamp(int(room.Y/(p.pen.size*lineHeight)), 1, maxLines)

	for p.count = 0; text != "" && p.count < most; p.count++ {
		line := p.pen.prefix(text, room.X)

		if space := strings.LastIndexByte(text[:min(len(line)+1, len(text))], ' '); space > 0 && line != text && p.count+1 < most {
			line = text[:space]
		}

		p.lines[p.count] = line
		text = strings.TrimLeft(text[len(line):], " ")
	}

	p.cut = text != ""

	return !p.cut
}

// prefix returns as much of text as fits a width, in whole characters.
func (p *pen) prefix(text string, width float64) string {
	const slack = 0.01 // pixels, lest rounding break a line that was measured to fit

	for rest := text; rest != ""; {
		piece, advance := p.typeface.next(rest)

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
	for text != "" && p.width(text) > width {
		_, text, _, _ = uniseg.FirstGraphemeClusterInString(text, -1)
	}

	return text
}
