package ui

import (
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/sim/chatlog"
	"farshore/game/sim/widget"
	"farshore/game/view"
)

const (
	// maxBubbles keeps a crowd's talk from hiding the crowd. The latest are shown.
	maxBubbles  = 8
	bubbleLines = 4
	bubbleWidth = 220
	bubbleFade  = 0.25 // seconds
	bubbleTail  = 7

	iconTail widget.Icon = "tail"
)

func chatIcons() Icons {
	return Icons{
		iconTail: {Paths: []Path{From(-6, 0.5, 1).To(6, 0.5).To(0, bubbleTail-0.5).Filled()}},
		widget.IconChat: {Paths: []Path{
			From(-5, -8.5, 2.3).To(5, -8.5).Curve(8.5, -8.5, 10, -7, 10, -3.5).To(10, 0).Curve(10, 3.5, 8.5, 5, 5, 5).To(0, 5).
				To(-5.5, 9.5).To(-5.5, 5).Curve(-8.5, 5, -10, 3.5, -10, 0).To(-10, -3.5).Curve(-10, -7, -8.5, -8.5, -5, -8.5),
			Dot(-4.6, -1.8, 2.8), Dot(0, -1.8, 2.8), Dot(4.6, -1.8, 2.8),
		}},
		widget.IconSend: {Paths: []Path{From(0, 8, 3.2).To(0, -7), From(-7, -1, 3.2).To(0, -8).To(7, -1)}},
	}
}

// bubble is a message's place over its speaker.
type bubble struct {
	tag  *view.Tag
	text paragraph
	box  gmath.Rect
	// tip is where it points to.
	tip     gmath.Vec
	opacity float64
}

// bubbles paints each speaker's last words over their head. A bubble rises clear of names, and of later bubbles.
func (p *Painter) bubbles(frame *Frame, screen gmath.Vec) {
	if frame.Chat == nil {
		return
	}

	placed, messages := make([]bubble, 0, maxBubbles), frame.Chat.Messages()

	for index := len(messages) - 1; index >= 0 && len(placed) < maxBubbles; index-- {
		message := &messages[index]
		if p.seconds >= message.Hushed {
			continue
		}

		tag := frame.tagOf(message)

		if tag != nil && !slices.ContainsFunc(placed, func(other bubble) bool { return other.tag == tag }) {
			next := p.bubbleOver(tag, message, screen)
			next.box = lowered(next.box, -p.claims.rise(next.box))
			p.claims.add(next.box, next.opacity)
			placed = append(placed, next)
		}
	}

	for index := range slices.Backward(placed) {
		p.bubble(&placed[index])
	}
}

// tagOf returns the tag of a message's speaker, or nil if they are not in the picture.
func (f *Frame) tagOf(message *chatlog.Message) *view.Tag {
	if message.Voice == chatlog.Own && f.Crowned {
		return &f.Crown
	}

	for index := range f.Tags {
		if tag := &f.Tags[index]; tag.Player == message.Player && !tag.IsGhost {
			return tag
		}
	}

	return nil
}

// bubbleOver stands a message on a tag, within the screen's sides.
func (p *Painter) bubbleOver(tag *view.Tag, message *chatlog.Message, screen gmath.Vec) bubble {
	const rise, tagRoom = 6, 26

	shown := ease.Ramp(0, bubbleFade, p.seconds-message.Heard)
	placed := bubble{
		tag: tag, text: p.bubbleText(message),
		tip:     gmath.Vec{X: tag.X * screen.X, Y: tag.Y*screen.Y + rise*(1-shown)},
		opacity: tag.Opacity * shown * ease.Ramp(0, bubbleFade, message.Hushed-p.seconds),
	}

	if tag.Name != "" {
		placed.tip.Y -= tagRoom
	}

	size := placed.text.size().Add(gmath.Vec{X: 24, Y: 14})
	left := leftEdgeOver(placed.tip.X, size, screen)
	placed.box = widget.Box(left, placed.tip.Y-bubbleTail-size.Y, size.X, size.Y)

	return placed
}

// bubbleText returns the start of a message. The log has the rest.
func (p *Painter) bubbleText(message *chatlog.Message) paragraph {
	words := p.chatPen()
	lines := p.wrapped.of(message, bubbleWidth, 0, &words)
	text := paragraph{pen: words, cut: len(lines) > bubbleLines}
	text.count = copy(text.lines[:bubbleLines], lines)

	return text
}

// bubble paints one. If it has risen, a string leads down to its speaker.
func (p *Painter) bubble(b *bubble) {
	const radius = 14

	fill := veil(night, 0.86).flat()
	tail := gmath.Vec{X: min(max(b.tip.X, b.box.Min.X+radius), b.box.Max.X-radius), Y: b.box.Max.Y}

	p.canvas.opacity = b.opacity
	p.canvas.box(b.box, radius, fill)
	p.canvas.outline(b.box, radius, 1, veil(white, 0.22))
	p.icon(iconTail, tail, 1, shapeStyle{fill: fill})
	p.tether(gmath.Vec{X: tail.X, Y: b.tip.Y}, tail.Y+bubbleTail, fill)
	b.text.paint(p.canvas, b.box, widget.Centre)
}
