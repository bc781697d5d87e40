package ui

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/sim/chatlog"
	"farshore/game/sim/widget"
)

const (
	chatTextSize = 15
	logPadding   = 10
	// logFade is how long a message takes to leave the log in play.
	logFade = 1 // second
)

// logLine is one line of the log as it is shown.
type logLine struct {
	message *chatlog.Message
	text    string
	// indent is the room for the speaker's name, on a message's first line.
	indent float64
	// cut is true if the rest of the message has no room.
	cut bool
}

// LogDepth returns how many lines the last frame's log could be scrolled back, or +Inf if its start was out of view.
func (p *Painter) LogDepth() float64 {
	return p.logDepth
}

// log paints the chat from the bottom of a box up: while open on one backing, and in play each line on its own.
func (p *Painter) log(w *widget.Widget, log *chatlog.Log) {
	const rim = 5

	if log == nil {
		return
	}

	room, rows := narrowed(w.Box, logPadding), int((w.Box.Height()-2*rim)/widget.LogLine)
	lines := p.gatherLines(log, room.Width(), max(0, rows), w.On)

	if w.On && len(lines) > 0 {
		backing := w.Box
		backing.Min.Y = backing.Max.Y - float64(len(lines))*widget.LogLine - 2*rim

		p.canvas.box(backing, controlRadius, veil(night, 0.93).flat())
		p.canvas.outline(backing, controlRadius, 1, veil(white, 0.16))
		p.moreMarks(backing, log)
	}

	opacity := p.canvas.opacity

	for index := range lines {
		line := &lines[index]

		if !w.On {
			p.canvas.opacity = opacity * ease.Ramp(0, logFade, line.message.Faded-p.seconds)
		}

		p.logLine(line, widget.Box(room.Min.X, room.Max.Y-rim-float64(index+1)*widget.LogLine, room.Width(), widget.LogLine), w.On)
	}
}

// gatherLines returns the lines in view, the latest first.
func (p *Painter) gatherLines(log *chatlog.Log, width float64, rows int, open bool) []logLine {
	back, page := int(math.Round(log.Back)), log.Page()
	words := p.chatPen()

	p.logLines = p.logLines[:0]

	for index := len(page) - 1; index >= 0 && len(p.logLines) <= back+rows; index-- {
		message := &page[index]
		if !open && p.seconds >= message.Faded {
			continue
		}

		name := p.speaker(message, width)
		indent := name.lineWidth(0) + widget.Gap

		whole := p.wrapped.of(message, width, indent, &words)
		shown := whole

		// In play, a message that doesn't fit keeps its speaker and its beginning.
		if !open {
			shown = whole[:gmath.Clamp(rows-len(p.logLines), 0, len(whole))]
		}

		for number, text := range slices.Backward(shown) {
			p.logLines = append(p.logLines, logLine{message: message, text: text, cut: number == len(shown)-1 && len(shown) < len(whole)})

			if number == 0 {
				p.logLines[len(p.logLines)-1].indent = indent
			}
		}
	}

	if len(p.logLines) <= back+rows {
		back = max(0, len(p.logLines)-rows)
		p.logDepth = float64(back)
	}

	return p.logLines[back:min(len(p.logLines), back+rows)]
}

func (p *Painter) chatPen() pen {
	return pen{typeface: p.medium, size: chatTextSize, color: solid(cream)}
}

// speaker fits a message's name, in a colour that says whose it is.
func (p *Painter) speaker(message *chatlog.Message, width float64) paragraph {
	const share = 0.7

	tint := [...]uint32{chatlog.Other: foam, chatlog.Own: sunlight, chatlog.Unsent: coral}[message.Voice]

	return fit(message.Name, gmath.Vec{X: width * share}, pen{typeface: p.bold, size: chatTextSize, color: solid(tint)})
}

func (p *Painter) logLine(line *logLine, box gmath.Rect, open bool) {
	const radius = 6

	words := p.chatPen()
	width := words.width(line.text)
	left := gmath.Vec{X: box.Min.X + line.indent, Y: box.Center().Y}

	if open && beginsAtRight(line.message.Text) {
		left.X = box.Max.X - width
	}

	mark := ""
	if line.cut {
		mark = "…"
	}

	if !open {
		filled := line.indent + width + words.width(mark)
		p.canvas.box(widget.Box(box.Min.X-logPadding, box.Min.Y, filled+2*logPadding, box.Height()), radius, veil(night, 0.62).flat())
	}

	if line.indent > 0 {
		name := p.speaker(line.message, box.Width())
		name.paint(p.canvas, box, widget.Left)
	}

	p.canvas.write(line.text, left, &words)
	p.canvas.write(mark, left.Add(gmath.Vec{X: width}), &words)
}

// moreMarks points up and down the log's edge where there is more to read.
func (p *Painter) moreMarks(backing gmath.Rect, log *chatlog.Log) {
	const unit, inset = 0.45, 18

	style := shapeStyle{fill: solid(foam).flat(), yaw: math.Pi / 2}

	if math.IsInf(p.logDepth, 1) {
		p.icon(widget.IconNext, gmath.Vec{X: backing.Max.X - inset, Y: backing.Min.Y + 5}, unit, style)
	}

	if log.Back > 0 {
		p.icon(widget.IconPrevious, gmath.Vec{X: backing.Max.X - inset, Y: backing.Max.Y - 5}, unit, style)
	}
}
