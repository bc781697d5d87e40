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

// draw writes a run into a mask, from its origin.
func (f *systemFonts) draw(mask *image.Alpha, run string, pixels float64) {
	size := mask.Rect.Size()

	pen := f.pen(size, pixels)
	pen.Set("fillStyle", "white")
	pen.Set("textAlign", "left")

	if beginsAtRight(run) {
		pen.Set("direction", "rtl")
	}

	pen.Call("fillText", run, -mask.Rect.Min.X, -mask.Rect.Min.Y)

	drawn := make([]byte, 4*len(mask.Pix))
	js.CopyBytesToGo(drawn, pen.Call("getImageData", 0, 0, size.X, size.Y).Get("data"))

	// Brightness counts too, so that an emoji keeps its features in one colour.
	for index := range mask.Pix {
		pixel := drawn[4*index:]
		mask.Pix[index] = uint8(int(max(pixel[0], pixel[1], pixel[2])) * int(pixel[3]) / 0xff)
	}
}
