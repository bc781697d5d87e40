package ui

import (
	"image"
	stdcolor "image/color"
)

// Emblem returns the game's icon, so many pixels square: a snowy peak on a green island, in the sun.
func Emblem(size int) image.Image {
	const units = 64

	tile := From(14, 14, 28).To(50, 14).To(50, 50).To(14, 50).Filled()
	layers := []struct {
		path Path
		rgb  uint32
	}{
		{Dot(46, 20, 20), 0xffb454},
		{From(8, 46, 0).To(25, 12).To(44, 46).Filled(), 0x667c9c},
		{From(25, 12, 0).To(31, 23).To(25, 21).To(20, 23).Filled(), 0xfffaf0},
		{From(3, 50, 0).Curve(13, 31, 49, 31, 61, 50).Filled(), 0x5cba6a},
		{wavePath(0, units, 47, -2, 32, 0).To(units, units).To(0, units).Filled(), 0x22aebd},
	}

	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	scale := float64(size) / units

	for y := range size {
		for x := range size {
			pixel := solid(0xffe3b3)

			for index := range layers {
				pixel = pixel.towards(solid(layers[index].rgb), layers[index].path.coverage(x, y, scale))
			}

			picture.SetNRGBA(x, y, stdcolor.NRGBA{
				R: uint8(pixel.rgb >> 16), G: uint8(pixel.rgb >> 8), B: uint8(pixel.rgb), A: uint8(0xff * tile.coverage(x, y, scale)),
			})
		}
	}

	return picture
}
