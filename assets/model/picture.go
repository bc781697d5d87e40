package model

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const (
	// largestTexture is the longest side that a character's texture keeps, in texels.
	largestTexture = 1024
	texelSize      = 4       // bytes
	bytesPerPause  = 1 << 18 // of a picture
)

// withoutAlpha shows the colours under a decoded picture's transparent parts, as an opaque material does.
// It changes the picture.
func withoutAlpha(picture image.Image, pause func()) image.Image {
	switch picture := picture.(type) {
	case *image.NRGBA:
		fillAlpha(picture.Pix, 1, pause)

		return (*image.RGBA)(picture)
	case *image.NRGBA64:
		fillAlpha(picture.Pix, 2, pause)
	case *image.NYCbCrA:
		return &picture.YCbCr
	case *image.Paletted:
		for index, entry := range picture.Palette {
			if tinted, ok := entry.(color.NRGBA); ok {
				picture.Palette[index] = color.RGBA{tinted.R, tinted.G, tinted.B, 0xff}
			}
		}
	}

	return picture
}

// fillAlpha sets the last of every four channels, which have some size in bytes.
func fillAlpha(pixels []byte, size int, pause func()) {
	for piece := range slices.Chunk(pixels, bytesPerPause) {
		for end := 4 * size; end <= len(piece); end += 4 * size {
			piece[end-size], piece[end-1] = 0xff, 0xff
		}

		pause()
	}
}

// shrink returns a picture within largestTexture, and in the form that the GPU takes, so that
// no frame waits for either.
func shrink(picture image.Image, pause func()) *image.RGBA {
	size := picture.Bounds().Size()

	return resize(picture, image.Pt(min(size.X, largestTexture), min(size.Y, largestTexture)), pause)
}

// resize returns a picture at a size no larger than its own. Each texel is the mean of those that it replaces.
func resize(picture image.Image, to image.Point, pause func()) *image.RGBA {
	from := picture.Bounds().Size()

	if ready, ok := picture.(*image.RGBA); ok && from == to {
		return ready
	}

	result := image.NewRGBA(image.Rectangle{Max: to})
	band := image.NewRGBA(image.Rect(0, 0, from.X, from.Y/to.Y+1))

	for y := range to.Y {
		top := y * from.Y / to.Y
		rows := (y+1)*from.Y/to.Y - top

		draw.Draw(band, image.Rect(0, 0, from.X, rows), picture, picture.Bounds().Min.Add(image.Pt(0, top)), draw.Src)

		for x := range to.X {
			result.SetRGBA(x, y, meanColor(band, x*from.X/to.X, (x+1)*from.X/to.X, rows))
		}

		pause()
	}

	return result
}

// meanColor averages some columns of a picture's first rows.
func meanColor(picture *image.RGBA, left, right, rows int) color.RGBA {
	var red, green, blue, alpha uint32

	for y := range rows {
		row := picture.Pix[y*picture.Stride:]

		for at := left * texelSize; at < right*texelSize; at += texelSize {
			red += uint32(row[at])
			green += uint32(row[at+1])
			blue += uint32(row[at+2])
			alpha += uint32(row[at+3])
		}
	}

	count := uint32((right - left) * rows)

	return color.RGBA{uint8(red / count), uint8(green / count), uint8(blue / count), uint8(alpha / count)}
}

// texelAt reads a texture as if it repeated, which is near enough for a sample. Its far edges count as its own.
func texelAt(texture *render3d.Texture, uv mgl32.Vec2) color.NRGBA {
	const inset = 0.9999

	bounds := texture.Image.Bounds()
	at := image.Pt(int(inset*uv.X()*float32(bounds.Dx())), int(inset*uv.Y()*float32(bounds.Dy()))).Mod(bounds)
	texel, _ := color.NRGBAModel.Convert(texture.Image.At(at.X, at.Y)).(color.NRGBA)

	return texel
}

// colorAt is texelAt in linear light.
func colorAt(texture *render3d.Texture, uv mgl32.Vec2) mgl32.Vec4 {
	texel := texelAt(texture, uv)

	return render3d.Hex(uint32(texel.R)<<16 | uint32(texel.G)<<8 | uint32(texel.B)).Vec4(float32(texel.A) / 0xff)
}
