// Package ui paints the interface: the simulation's widgets, and the other players'
// name tags. It owns their look, and decides nothing.
//
// A frame is one draw call at the screen's full resolution, and one more for a scrim.
// Rounded boxes and shapes are distances that paint.kage turns into edges, and glyphs
// come from an atlas.
package ui

import (
	"image"
	"maps"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/quasilyte/gmath"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"

	"farshore/ease"
	"farshore/game/jobs"
	"farshore/game/sim"
	"farshore/game/sim/chatlog"
	"farshore/game/sim/widget"
	"farshore/game/view"
	"farshore/render3d/gpu"
)

// Frame is what to paint.
type Frame struct {
	// Widgets and Tags are from back to front.
	Widgets []*widget.Widget
	Tags    []view.Tag
	Placard view.Placard
	// Chat is what a [widget.Log] and the bubbles show. The player's own bubble stands on Crown, if they are Crowned.
	Chat    *chatlog.Log
	Crown   view.Tag
	Crowned bool
	// Banner is the room that a place's name takes, and BannerOpacity how far that has faded in.
	Banner        gmath.Rect
	BannerOpacity float64
	// Map is what a [widget.Chart] shows.
	Map *sim.Map
	// Curtain is how much of the world is still hidden while it loads, from 0 to 1.
	Curtain float64
	// Seconds drives what sways and blinks.
	Seconds float64
	// PixelRatio is how many of the screen's pixels make a device-independent one.
	PixelRatio float64
}

// Painter paints frames. It allocates only when it meets new text.
type Painter struct {
	canvas       *canvas
	medium, bold *typeface
	foreign      *foreignText
	icons        Icons
	logo         *logo

	ruler ruler
	qr    qrCache

	claims                claims
	noteLift, placardLift lift

	wrapped  wrappedLines
	logLines []logLine
	logDepth float64

	seconds float64
	// panel is the box of the last panel painted, which decides the colour of text.
	panel gmath.Rect
}

// NewPainter returns a painter that knows the built-in icons, and the modes' too.
func NewPainter(modeIcons Icons) (*Painter, error) {
	p := &Painter{icons: builtInIcons(), logo: newLogo(), foreign: &foreignText{}, wrapped: wrappedLines{}}
	maps.Copy(p.icons, makerIcons())
	maps.Copy(p.icons, emoteIcons())
	maps.Copy(p.icons, chartIcons())
	maps.Copy(p.icons, chatIcons())
	maps.Copy(p.icons, modeIcons)

	var err error

	if p.medium, err = newTypeface(gomedium.TTF, 0.105, p.foreign); err != nil {
		return nil, err
	}

	if p.bold, err = newTypeface(gobold.TTF, 0.135, p.foreign); err != nil {
		return nil, err
	}

	p.canvas, err = newCanvas()

	return p, err
}

// Prime bakes every icon as a job, so that a screen full of new ones doesn't hold up its first frame.
func (p *Painter) Prime(scheduler *jobs.Scheduler) {
	fields := map[*Shape]*image.RGBA{}

	scheduler.Start(func(pause func()) {
		for _, shape := range p.icons {
			fields[shape] = shape.field(pause)
		}
	}, func() {
		for shape, field := range fields {
			if _, ok := p.canvas.fields[shape]; !ok {
				p.canvas.fields[shape] = p.canvas.atlas.add(field)
			}
		}
	})
}

// Paint draws a frame over what the screen holds.
func (p *Painter) Paint(screen *ebiten.Image, frame *Frame) gpu.Stats {
	size := gmath.VecFromStd(screen.Bounds().Size()).Divf(frame.PixelRatio)

	if p.foreign.changed() {
		p.canvas.forget()
		clear(p.wrapped)
	}

	if p.compose(frame, size); p.canvas.atlas.full {
		p.canvas.forget()
		p.compose(frame, size)
	}

	return p.canvas.flush(screen)
}

func (p *Painter) compose(frame *Frame, screen gmath.Vec) {
	p.canvas.begin(frame.PixelRatio)
	p.seconds, p.panel, p.logDepth = frame.Seconds, gmath.Rect{}, math.Inf(1)

	p.labels(frame, screen)

	p.canvas.opacity = ease.Smooth(frame.Curtain)
	p.canvas.wash(screen, gradient(0x8fd8e4, pageWater))

	for _, shown := range frame.Widgets {
		p.canvas.opacity = ease.Smooth(shown.Opacity)
		p.widget(shown, frame)
	}
}

func (p *Painter) widget(w *widget.Widget, frame *Frame) {
	// Things rise into place as they appear, and sink as they go.
	const travel = 8

	box := lowered(w.Box, travel*(1-w.Opacity)*(1-w.Opacity))

	switch w.Kind {
	case widget.Label:
		p.label(w, box)
	case widget.Pill:
		p.pill(w, box)
	case widget.Logo:
		p.logo.paint(p.canvas, box, p.seconds)
	case widget.Bar:
		p.hearts(w, box)
	case widget.Cell:
		p.cell(w, box)
	case widget.Chart:
		p.chart(frame.Map)
	case widget.Log:
		p.log(w, frame.Chat)
	case widget.Row:
		p.row(w, box)
	case widget.QRCode:
		p.qrCode(w, box)
	case widget.Panel:
		p.backing(box)
	case widget.Scrim:
		p.scrim(w)
	case widget.Button, widget.Primary:
		p.button(w, box)
	case widget.IconButton:
		p.iconButton(w, box)
	case widget.Tile:
		p.tile(w, box)
	case widget.Toggle:
		p.toggle(w, p.setting(w, box))
	case widget.Choice:
		p.choice(w, p.setting(w, box))
	case widget.Slider:
		p.slider(w, p.setting(w, box))
	case widget.Field:
		p.field(w, box)
	case widget.Tabs:
		p.tabs(w, box.Min.Y-w.Box.Min.Y)
	case widget.Swatches:
		p.swatches(w, box.Min.Y-w.Box.Min.Y)
	}
}

// pen returns the way to write a class of text.
func (p *Painter) pen(size widget.Size, fill color) pen {
	switch size {
	case widget.Small:
		return pen{typeface: p.medium, size: 14, color: fill}
	case widget.Heading:
		return pen{typeface: p.bold, size: 24, color: fill}
	case widget.Poster:
		return pen{typeface: p.bold, size: 96, color: fill}
	case widget.Display:
		return pen{typeface: p.bold, size: 42, color: fill}
	default:
		return pen{typeface: p.medium, size: 16, color: fill}
	}
}

func (p *Painter) icon(name widget.Icon, middle gmath.Vec, unit float64, style shapeStyle) {
	if shape := p.icons[name]; shape != nil {
		p.canvas.shape(shape, middle, unit, style)
	}
}
