package ui

import (
	"math"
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

// bubbles paints each speaker's last words over their head. An earlier bubble rises clear of a later one.
func (p *Painter) bubbles(frame *Frame, screen gmath.Vec) {
	if frame.Chat == nil {
		return
	}

	var (
		boxes    [maxBubbles]gmath.Rect
		speakers [maxBubbles]*view.Tag
	)

	count, messages := 0, frame.Chat.Messages()

	for index := len(messages) - 1; index >= 0 && count < maxBubbles; index-- {
		message := &messages[index]
		if p.seconds >= message.Hushed {
			continue
		}

		if tag := frame.tagOf(message); tag != nil && !slices.Contains(speakers[:count], tag) {
			speakers[count], boxes[count] = tag, p.bubble(message, tag, screen, boxes[:count])
			count++
		}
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

// bubble paints one, clear of those taken, and returns its box.
func (p *Painter) bubble(message *chatlog.Message, tag *view.Tag, screen gmath.Vec, taken []gmath.Rect) gmath.Rect {
	const radius, rise, tagRoom = 14, 6, 26

	words := p.chatPen(cream)
	text := p.bubbleText(message, &words)
	size := text.size().Add(gmath.Vec{X: 24, Y: 14})
	shown := ease.Ramp(0, bubbleFade, p.seconds-message.Heard)

	tip := gmath.Vec{X: tag.X * screen.X, Y: tag.Y*screen.Y + rise*(1-shown)}
	if tag.Name != "" {
		tip.Y -= tagRoom
	}

	box := bubbleBox(tip, size, screen, taken)
	tail := gmath.Vec{X: gmath.Clamp(tip.X, box.Min.X+radius, max(box.Min.X+radius, box.Max.X-radius)), Y: math.Round(box.Max.Y)}
	fill := veil(night, 0.86).flat()

	p.canvas.opacity = tag.Opacity * shown * ease.Ramp(0, bubbleFade, message.Hushed-p.seconds)
	p.canvas.box(box, radius, fill)
	p.canvas.outline(box, radius, 1, veil(white, 0.22))
	p.icon(iconTail, tail, 1, shapeStyle{fill: fill})
	text.paint(p.canvas, box, widget.Centre)

	return box
}

// bubbleText returns the start of a message. The log has the rest.
func (p *Painter) bubbleText(message *chatlog.Message, words *pen) paragraph {
	lines := p.wrapped.of(message, bubbleWidth, 0, words)
	text := paragraph{pen: *words, cut: len(lines) > bubbleLines}
	text.count = copy(text.lines[:bubbleLines], lines)

	return text
}

// bubbleBox stands a bubble on its tail's tip, on the screen and above any that it would cover.
func bubbleBox(tip, size, screen gmath.Vec, taken []gmath.Rect) gmath.Rect {
	left := max(widget.Gap, min(tip.X-size.X/2, screen.X-size.X-widget.Gap))
	box := widget.Box(left, tip.Y-bubbleTail-size.Y, size.X, size.Y)

	for range taken {
		if index := slices.IndexFunc(taken, box.Intersects); index >= 0 {
			box = lowered(box, taken[index].Min.Y-bubbleTail-box.Max.Y)
		}
	}

	return lowered(box, max(0, widget.Gap-box.Min.Y))
}
