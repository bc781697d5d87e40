package ui

import (
	"fmt"
	"image"
	"syscall/js"
)

// systemFonts has the browser shape and draw what the game's font lacks, with the system's fonts.
type systemFonts struct {
	context js.Value
}

// pen returns a canvas's context, empty and of a size, set to write at so many pixels to the em.
func (f *systemFonts) pen(size image.Point, pixels float64) js.Value {
	if f.context.IsUndefined() {
		canvas := js.Global().Get("document").Call("createElement", "canvas")
		f.context = canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true})
	}

	f.context.Get("canvas").Set("width", size.X)
	f.context.Get("canvas").Set("height", size.Y)
	f.context.Set("font", fmt.Sprintf("600 %.2fpx system-ui, sans-serif", pixels))

	return f.context
}

// changed is never true: a browser has its fonts at once.
func (f *systemFonts) changed() bool {
	return false
}

// width returns a run's width in ems.
func (f *systemFonts) width(run string) float64 {
	const pixels = 100

	return f.pen(image.Pt(1, 1), pixels).Call("measureText", run).Get("width").Float() / pixels
}

// render writes a run in a colour from the origin of some bounds, and returns their pixels, not premultiplied.
func (f *systemFonts) render(bounds image.Rectangle, run string, pixels float64, ink string) []byte {
	size := bounds.Size()

	pen := f.pen(size, pixels)
	pen.Set("fillStyle", ink)
	pen.Set("textAlign", "left")

	if beginsAtRight(run) {
		pen.Set("direction", "rtl")
	}

	pen.Call("fillText", run, -bounds.Min.X, -bounds.Min.Y)

	drawn := make([]byte, 4*size.X*size.Y)
	js.CopyBytesToGo(drawn, pen.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))

	return drawn
}

// draw writes a run into a mask, from its origin.
func (f *systemFonts) draw(mask *image.Alpha, run string, pixels float64) {
	drawn := f.render(mask.Rect, run, pixels, "white")

	for index := range mask.Pix {
		mask.Pix[index] = drawn[4*index+3]
	}
}

// drawEmoji writes the part of a run that looks the same whatever the ink.
func (f *systemFonts) drawEmoji(picture *image.RGBA, run string, pixels float64) {
	light, dark := f.render(picture.Rect, run, pixels, "white"), f.render(picture.Rect, run, pixels, "black")

	for at := 0; at < len(light); at += 4 {
		if light[at] != dark[at] {
			continue
		}

		for channel := range 3 {
			picture.Pix[at+channel] = uint8(int(light[at+channel]) * int(light[at+3]) / 0xff)
		}

		picture.Pix[at+3] = light[at+3]
	}
}
