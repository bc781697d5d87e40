package ui

import (
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/sim/widget"
)

// leafGreen is the islanders' own colour.
const leafGreen = 0x23804a

// placard paints an islander's name, and what they say, as a paper label. Players' words are on dark glass.
func (p *Painter) placard(frame *Frame, screen gmath.Vec) {
	const (
		title                     = "Islander "
		widest, tallest, longWord = 260, 60, 36
		heading, padding, radius  = 24, 10, 8
	)

	placard := &frame.Placard
	if placard.Name == "" {
		return
	}

	role, name := p.pen(widget.Small, solid(leafGreen)), pen{typeface: p.bold, size: 14, color: solid(leafGreen)}
	words := p.pen(widget.Small, solid(ink))

	// Two lines of about one length read better than a full one and a stray word.
	line := fit(placard.Line, gmath.Vec{X: min(widest, words.width(placard.Line)/2+longWord), Y: tallest}, words)
	headingWidth := role.width(title) + name.width(placard.Name)

	size := gmath.Vec{X: headingWidth + 2*padding, Y: heading}
	if placard.Line != "" {
		size = gmath.Vec{X: max(headingWidth, line.size().X) + 2*padding, Y: heading + line.size().Y + padding}
	}

	resting := placardBox(frame, size, screen)
	box := underBanner(frame, lowered(resting, -p.placardLift.toward(p.claims.rise(resting), p.seconds)))
	top := widget.Box(box.Center().X-headingWidth/2, box.Min.Y, headingWidth+1, heading)

	p.claim(box, placard.Opacity)
	p.tether(gmath.Vec{X: placard.X * screen.X, Y: resting.Max.Y}, box.Max.Y, veil(cream, 0.96).flat())
	p.canvas.shadow(box, radius, 10, 0.25)
	p.canvas.box(box, radius, shade{top: veil(cream, 0.96), bottom: veil(paper, 0.96)})
	p.canvas.outline(box, radius, 1.5, veil(leafGreen, 0.7))
	p.canvas.text(title, top, widget.Left, role)
	p.canvas.text(placard.Name, top, widget.Right, name)
	line.paint(p.canvas, widget.Box(box.Min.X, top.Max.Y, size.X, line.size().Y), widget.Centre)
}

// placardBox keeps the placard on the screen, so that it can be read to the end. It rises
// over the player's head if it would hide them.
func placardBox(frame *Frame, size, screen gmath.Vec) gmath.Rect {
	// It gives way gradually, and wholly once it would cover this much of the player.
	const tolerated = 16 // pixels

	placard := &frame.Placard
	player := gmath.Rect{Min: placard.Player.Min.Mul(screen), Max: placard.Player.Max.Mul(screen)}

	left := leftEdgeOver(placard.X*screen.X, size, screen)
	top := placard.Y*screen.Y - size.Y

	covered := min(left+size.X-player.Min.X, player.Max.X-left, player.Max.Y-top)
	top -= max(0, top+size.Y-player.Min.Y) * ease.Ramp(0, tolerated, covered)

	return widget.Box(left, max(widget.Gap, top), size.X, size.Y)
}

// underBanner slides a box under a place's name.
func underBanner(frame *Frame, box gmath.Rect) gmath.Rect {
	if !box.Intersects(frame.Banner) {
		return box
	}

	return lowered(box, (frame.Banner.Max.Y-box.Min.Y)*ease.Smooth(frame.BannerOpacity))
}
