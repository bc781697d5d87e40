//go:build !js

package ui

import (
	"image"

	"github.com/quasilyte/gmath"
	"github.com/rivo/uniseg"
)

// standInWidth is the room for one character that can't be drawn, in ems.
const standInWidth = 0.75

// foreignText draws a small rounded box for each character that the game's font lacks.
type foreignText struct{}

// width returns a run's width in ems.
func (foreignText) width(run string) float64 {
	return standInWidth * float64(uniseg.GraphemeClusterCount(run))
}

// draw writes a run into a mask, from its origin.
func (foreignText) draw(mask *image.Alpha, run string, pixels float64) {
	box := From(0.17, -0.05, 0.09).To(0.17, -0.64).To(0.58, -0.64).To(0.58, -0.05).To(0.17, -0.05)
	count := uniseg.GraphemeClusterCount(run)

	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			point := gmath.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5}.Divf(pixels)
			point.X -= standInWidth * float64(min(int(point.X/standInWidth), count-1))
			mask.Pix[mask.PixOffset(x, y)] = uint8(0xff * gmath.Clamp(0.5-box.distance(point)*pixels, 0, 1))
		}
	}
}
