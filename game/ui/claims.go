package ui

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/sim/widget"
	"farshore/game/view"
)

// claims is the room that labels have taken in a frame. Each gives way to those before it.
type claims []gmath.Rect

// add takes a label's room, unless the label can hardly be seen.
func (c *claims) add(box gmath.Rect, opacity float64) {
	const faintest = 0.25

	if opacity > faintest {
		*c = append(*c, box)
	}
}

// rise returns how far a box must rise to cover none, or else to reach the top of the screen.
func (c *claims) rise(box gmath.Rect) (height float64) {
	for range *c {
		risen := lowered(box, -height)

		index := slices.IndexFunc(*c, risen.Intersects)
		if index < 0 {
			break
		}

		height = box.Max.Y + bubbleTail - (*c)[index].Min.Y
	}

	return min(height, box.Min.Y-widget.Gap)
}

// clearness is 1 for a box that covers none, and falls to 0 as it comes to hide any.
func (c *claims) clearness(box gmath.Rect) float64 {
	const tolerated = 8 // pixels

	deepest := 0.0
	for _, taken := range *c {
		deepest = max(deepest, min(box.Max.X-taken.Min.X, taken.Max.X-box.Min.X, box.Max.Y-taken.Min.Y, taken.Max.Y-box.Min.Y))
	}

	return 1 - ease.Ramp(0, tolerated, deepest)
}

// leftEdgeOver centres a label of a size over x, as far as the screen's sides allow.
func leftEdgeOver(x float64, size, screen gmath.Vec) float64 {
	return max(widget.Gap, min(x-size.X/2, screen.X-size.X-widget.Gap))
}

// lift lets a label glide out of the way.
type lift struct {
	height float64
	// seconds is when it last moved.
	seconds float64
}

// toward returns the height at a time. A label that was not shown a moment ago starts where it belongs.
func (l *lift) toward(height, seconds float64) float64 {
	const halfLife = 0.05 // seconds

	if l.seconds == 0 || seconds < l.seconds {
		l.height = height
	} else {
		l.height = gmath.Lerp(height, l.height, math.Exp2((l.seconds-seconds)/halfLife))
	}

	l.seconds = seconds

	return l.height
}

// labels paints all that stands over heads. Players' names come first, then their chat, ghosts' names,
// a ghost's note, and last the islander's placard.
func (p *Painter) labels(frame *Frame, screen gmath.Vec) {
	p.claims = p.claims[:0]

	p.eachTag(frame, false, screen, (*Painter).tag)
	p.bubbles(frame, screen)
	p.eachTag(frame, true, screen, (*Painter).ghostTag)
	p.eachTag(frame, true, screen, (*Painter).note)
	p.placard(frame, screen)
}

// eachTag goes from the nearest back.
func (p *Painter) eachTag(frame *Frame, ofGhosts bool, screen gmath.Vec, paint func(*Painter, *view.Tag, gmath.Vec)) {
	for index := range slices.Backward(frame.Tags) {
		if tag := &frame.Tags[index]; tag.IsGhost == ofGhosts {
			paint(p, tag, screen)
		}
	}
}

// claim takes room for a label that fades where it would cover another, and sets the opacity to paint it with.
func (p *Painter) claim(box gmath.Rect, opacity float64) {
	p.canvas.opacity = opacity * p.claims.clearness(box)
	p.claims.add(box, p.canvas.opacity)
}

// tether paints a string from a point up to a label that has risen from it. It passes behind other labels.
func (p *Painter) tether(foot gmath.Vec, top float64, fill shade) {
	const width = 2

	for bottom := foot.Y; bottom > top; {
		// A stretch of it ends at the lowest label in its way, and the next begins above that.
		stretch, next := widget.Box(foot.X-width/2, top, width, bottom-top), top

		for _, taken := range p.claims {
			if taken.Intersects(stretch) && taken.Min.Y < bottom {
				stretch.Min.Y, next = min(taken.Max.Y, bottom), taken.Min.Y
			}
		}

		if bottom = next; stretch.Height() > 0 {
			p.canvas.box(stretch, 0, fill)
		}
	}
}
