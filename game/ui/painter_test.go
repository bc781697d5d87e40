//go:build !js

package ui

import (
	"flag"
	"strings"
	"testing"

	"github.com/go-text/typesetting/fontscan"
	"github.com/quasilyte/gmath"
	"pgregory.net/rapid"

	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/sim/widget"
	"farshore/game/view"
)

func newTestPainter(t testing.TB) *Painter {
	t.Helper()

	painter, err := NewPainter(nil)
	if err != nil {
		t.Fatal(err)
	}

	// The system's fonts differ from machine to machine, so they are never found.
	painter.foreign.fonts.found = make(chan *fontscan.FontMap)

	return painter
}

func frameOf(ratio float64, widgets ...*widget.Widget) *Frame {
	for _, shown := range widgets {
		shown.Opacity = 1
	}

	return &Frame{Widgets: widgets, PixelRatio: ratio}
}

func laptop() gmath.Vec {
	return gmath.Vec{X: 1280, Y: 720}
}

func TestLinesBreakBetweenWordsAndOnlyThenShrinkOrEnd(t *testing.T) {
	with := newTestPainter(t).pen(widget.Body, solid(ink))

	for _, test := range []struct {
		text  string
		room  gmath.Vec
		lines string
		size  float64
	}{
		{"Stay out of the red rings", gmath.Vec{X: 300, Y: 20}, "Stay out of the red rings", 16},
		{"Stay out of the red rings", gmath.Vec{X: 125, Y: 60}, "Stay out of the|red rings", 16},
		{"Stay out of the red rings", gmath.Vec{X: with.width("Stay out of the red rings") * 0.9, Y: 20}, "Stay out of the red rings", 14},
		{"Quality", gmath.Vec{X: with.width("Quality") * 0.9, Y: 44}, "Quality", 14},
		{"http://host/#invite=abc", gmath.Vec{X: with.width("http://host/#invite=ab"), Y: 44}, "http://host/|#invite=abc", 16},
		{"aaaaaaaaaaaa", gmath.Vec{X: with.width("aaaaaaaa"), Y: 40}, "aaaaaaaa|aaaa", 16},
		{"aaaaaaaaaaaa", gmath.Vec{X: with.width("aaaa…") * 12 / 16, Y: 20}, "aaaa…", 12},
	} {
		fitted := fit(test.text, test.room, with)

		lines := strings.Join(fitted.lines[:fitted.count], "|")
		if fitted.cut {
			lines += ellipsis
		}

		if lines != test.lines || fitted.pen.size != test.size {
			t.Errorf("%q in %v is %q at size %v", test.text, test.room, lines, fitted.pen.size)
		}
	}
}

func TestTheMenuHasRoomForWholeWords(t *testing.T) {
	with := newTestPainter(t).pen(widget.Body, solid(ink))

	for _, size := range simtest.WindowSizes() {
		game := simtest.New(t, sim.Options{Width: size.X, Height: size.Y, Quit: func() {}})
		game.Press("Escape")
		game.Wait(0.5)

		for _, shown := range game.Widgets() {
			room := narrowed(shown.Box, 8)
			if shown.Kind >= widget.Toggle {
				room = shown.Caption()
			}

			if fitted := fit(shown.Text, room.Size(), with); fitted.cut || fitted.split {
				t.Errorf("in a window of %v, %q is %q", size, shown.Text, fitted.lines)
			}
		}
	}
}

func TestNoTextLeavesItsWidget(t *testing.T) {
	// What may stand out is a focus ring, or a shadow.
	const margin = 12

	painter := newTestPainter(t)
	words := rapid.SampledFrom([]string{
		"W", "i", " ", "Ada", "ü", "Жук", "さくら", "海", "مرحبا", "שלום", "नमस्ते", "👩‍👩‍👧", "﷽", "é̂̃̄̅̆", "\u202e", "\n", "\xff",
	})

	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}

	rapid.Check(t, func(t *rapid.T) {
		shown := &widget.Widget{
			Kind: rapid.SampledFrom([]widget.Kind{widget.Label, widget.Pill, widget.Button, widget.Field}).Draw(t, "kind"),
			Box:  widget.Box(100, 100, float64(rapid.IntRange(90, 400).Draw(t, "width")), widget.Target),
			Text: strings.Join(rapid.SliceOfN(words, 0, 40).Draw(t, "text"), ""), Focused: rapid.Bool().Draw(t, "focused"),
		}
		shown.Caret = rapid.IntRange(0, len(shown.Text)).Draw(t, "caret")
		shown.Composing = strings.Join(rapid.SliceOfN(words, 0, 10).Draw(t, "composing"), "")

		painter.compose(frameOf(1, shown), laptop())

		for _, vertex := range painter.canvas.vertices {
			if corner := (gmath.Vec{X: float64(vertex.DstX), Y: float64(vertex.DstY)}); !grown(shown.Box, margin).Contains(corner) {
				t.Fatalf("%v is outside %v", corner, shown.Box)
			}
		}
	})
}

// crowdedFrame has every kind of widget, and a long name in another script.
func crowdedFrame() *Frame {
	frame := frameOf(2)
	frame.Tags = []view.Tag{{Name: "さくら and a name that is much too long", X: 0.5, Y: 0.5, Opacity: 1}}

	for kind := range widget.Field + 1 {
		frame.Widgets = append(frame.Widgets, &widget.Widget{
			Kind: kind, Box: widget.Box(10, 50*float64(kind), 300, widget.Target), Opacity: 1, Focused: true,
			Text: "Some words", Detail: "More", Icon: widget.IconDice, Segments: 3, Fill: 0.5, Caret: 4,
		})
	}

	return frame
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	painter, frame := newTestPainter(t), crowdedFrame()

	if allocations := testing.AllocsPerRun(100, func() { painter.compose(frame, laptop()) }); allocations > 0 {
		t.Errorf("a frame makes %v allocations", allocations)
	}
}

func BenchmarkCrowdedFrame(b *testing.B) {
	painter, frame := newTestPainter(b), crowdedFrame()

	for b.Loop() {
		painter.compose(frame, laptop())
	}
}
