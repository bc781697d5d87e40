//go:build display && !js

package ui

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/game/jobs"
	"farshore/game/sim/widget"
	"farshore/game/view"
	"farshore/render3d/gpu/gputest"
)

func TestMain(tests *testing.M) {
	gputest.Main(tests)
}

// paint returns a frame on a clear screen of 400 by 200 device-independent pixels.
func paint(painter *Painter, frame *Frame) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, int(400*frame.PixelRatio), int(200*frame.PixelRatio)))
	screen := ebiten.NewImage(picture.Rect.Dx(), picture.Rect.Dy())

	painter.Paint(screen, frame)
	screen.ReadPixels(picture.Pix)

	return picture
}

// covered returns the box round the pixels that are more than half covered.
func covered(picture *image.RGBA) (box image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y).A > 0x88 {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}

	return box
}

func TestAButtonFillsItsBoxWithSharpSidesAtAnyPixelRatio(t *testing.T) {
	painter := newTestPainter(t)

	for _, ratio := range []float64{1, 1.25, 2, 3} {
		picture := paint(painter, frameOf(ratio, &widget.Widget{Kind: widget.Button, Box: widget.Box(40, 80, 200, 44)}))
		want := image.Rect(int(40*ratio), int(80*ratio), int(240*ratio), int(124*ratio))

		if got := covered(picture); got != want {
			t.Errorf("at ratio %v the button covers %v, not %v", ratio, got, want)
		}

		if first := picture.RGBAAt(want.Min.X, int(100*ratio)); first.A != 0xff {
			t.Errorf("at ratio %v the button's first pixel is %v", ratio, first)
		}

		if corner := picture.RGBAAt(want.Min.X, want.Min.Y); corner.A > 0x20 {
			t.Errorf("at ratio %v the button's corner is %v", ratio, corner)
		}
	}
}

func TestANameTagStandsOnItsPoint(t *testing.T) {
	frame := frameOf(2)
	frame.Tags = []view.Tag{{Name: "Ada", X: 0.25, Y: 0.5, Opacity: 1}}

	box := covered(paint(newTestPainter(t), frame))
	if middle := (box.Min.X + box.Max.X) / 2; middle < 199 || middle > 201 || box.Max.Y != 200 {
		t.Errorf("the tag covers %v", box)
	}
}

func TestAnIslandersWordsKeepOffAPlacesNameAndThePlayer(t *testing.T) {
	// The screen is 400 x 200. The name ends 60 pixels down, and the player's head is at 150.
	const shadow = 12

	frame := frameOf(2)
	frame.Banner, frame.BannerOpacity = widget.Box(0, 10, 400, 50), 1
	frame.Placard = view.Placard{Name: "Sage", Line: "Good morning!", X: 0.45, Opacity: 1, Player: widget.Box(0.47, 0.75, 0.06, 0.2)}

	for _, height := range []float64{0.1, 0.4, 0.6, 0.85, 1} {
		frame.Placard.Y = height

		if box := covered(paint(newTestPainter(t), frame)); box.Min.Y < 2*(60-shadow) || box.Max.Y > 2*(150+shadow) {
			t.Errorf("over a head at %g of the picture, the words cover %v", height, box)
		}
	}
}

func TestIconsBakedAheadLookTheSameAndNeedNoMoreBaking(t *testing.T) {
	button := &widget.Widget{Kind: widget.IconButton, Box: widget.Box(20, 20, 44, 44), Icon: widget.IconLocate}
	painter, scheduler := newTestPainter(t), jobs.New()

	painter.Prime(scheduler)
	scheduler.Finish()

	// Another place in the atlas rounds differently.
	alike := func(a, b byte) bool { return max(a, b)-min(a, b) <= 2 }

	shelf := painter.canvas.atlas.shelf
	if !slices.EqualFunc(paint(painter, frameOf(1, button)).Pix, paint(newTestPainter(t), frameOf(1, button)).Pix, alike) {
		t.Error("the icon has changed")
	}

	if painter.canvas.atlas.shelf != shelf {
		t.Error("the icon was baked again")
	}
}

func TestEachHitTakesAHeart(t *testing.T) {
	painter := newTestPainter(t)

	for health := range 4 {
		bar := &widget.Widget{Kind: widget.Bar, Box: widget.Box(0, 0, 120, 28), Segments: 3, Fill: float64(health) / 3}
		picture := paint(painter, frameOf(1, bar))

		for heart := range 3 {
			middle := picture.RGBAAt(20+40*heart, 16)

			if red := middle.R > 0xc0 && middle.G < 0x90; red != (heart < health) {
				t.Errorf("with health %d, heart %d is %v", health, heart, middle)
			}
		}
	}
}

func TestTextLooksTheSameAfterTheAtlasHasFilled(t *testing.T) {
	painter := newTestPainter(t)
	label := &widget.Widget{Kind: widget.Label, Box: widget.Box(0, 0, 400, 200), Text: "Farshore 0:42", Size: widget.Display}
	first := paint(painter, frameOf(1, label))

	for ratio := 2.0; !painter.canvas.atlas.full; ratio += 0.1 {
		painter.compose(frameOf(ratio, label), laptop())
	}

	if covered(first).Dx() < 200 || !bytes.Equal(first.Pix, paint(painter, frameOf(1, label)).Pix) {
		t.Error("the text is missing, or has changed")
	}
}

func TestAScrimDimsWhatIsUnderItAndNothingOverIt(t *testing.T) {
	picture := paint(newTestPainter(t), frameOf(1,
		&widget.Widget{Kind: widget.Button, Box: widget.Box(0, 0, 100, 44)},
		&widget.Widget{Kind: widget.Scrim, Box: widget.Box(0, 0, 400, 200)},
		&widget.Widget{Kind: widget.Button, Box: widget.Box(200, 0, 100, 44)},
	))

	if under, over, corner := picture.RGBAAt(50, 20), picture.RGBAAt(250, 20), picture.RGBAAt(399, 199); under.R > 0xc0 || over.R < 0xf8 || corner.A < 0x60 {
		t.Errorf("under it is %v, over it %v, and in the corner %v", under, over, corner)
	}
}
