package ui

import (
	"image"
	"math"

	"github.com/quasilyte/gmath"
)

const (
	// Text under phasedBelow real pixels to the em is placed to a part of a pixel, lest its spacing look uneven.
	phases      = 4
	phasedBelow = 30

	shadowBlur = 0.09 // ems
	shadowDrop = 0.06 // ems
)

// glyphKey names a piece of text at one size in real pixels.
type glyphKey struct {
	typeface *typeface
	piece    string
	pixels   float64
	phase    int
}

// glyph is a piece's picture in the atlas: its ink in red, and its shadow in green.
type glyph struct {
	source image.Rectangle
	// offset leads from the pen to the picture's corner.
	offset image.Point
	// emoji is the picture of those in the piece that have colours of their own, and emojiOffset its offset.
	emoji       image.Rectangle
	emojiOffset image.Point
}

// pen is a way to write.
type pen struct {
	typeface *typeface
	size     float64 // device-independent pixels to the em
	color    color
	// shadow is how dark the text's shadow is, from 0 to 1.
	shadow float64
}

func (p *pen) width(text string) float64 {
	return p.typeface.width(text) * p.size
}

// write draws a line from a left end, with its capitals centred on that end's height.
func (c *canvas) write(text string, left gmath.Vec, with *pen) {
	if with.shadow > 0 {
		below := left.Add(gmath.Vec{Y: shadowDrop * with.size})
		c.glyphRun(text, below, with, veil(night, with.shadow*with.color.alpha), form{glyphForm, 0, 1})
	}

	c.glyphRun(text, left, with, with.color, form{glyphForm, 1, 0})
}

func (c *canvas) glyphRun(text string, left gmath.Vec, with *pen, fill color, cover form) {
	key := glyphKey{typeface: with.typeface, pixels: with.size * c.ratio}
	x, baseline := left.X*c.ratio, math.Round(left.Y*c.ratio+key.pixels*capHeight/2)

	for ordered := needsOrdering(text); text != ""; {
		piece, advance := with.typeface.next(text, ordered)
		whole := math.Round(x)

		if key.piece = piece; key.pixels < phasedBelow {
			whole = math.Floor(x)
			key.phase = int((x - whole) * phases)
		}

		drawn, origin := c.glyph(key), gmath.Vec{X: whole, Y: baseline}
		c.stamp(drawn.source, origin.Add(gmath.VecFromStd(drawn.offset)), fill, cover)
		c.stamp(drawn.emoji, origin.Add(gmath.VecFromStd(drawn.emojiOffset)), fill, form{glyphForm, 0, 0, cover[1]})

		text, x = text[len(piece):], x+advance*key.pixels
	}
}

// stamp draws a part of the atlas at its own size, with its corner at a real pixel.
func (c *canvas) stamp(part image.Rectangle, corner gmath.Vec, fill color, cover form) {
	if !part.Empty() {
		source := gmath.RectFromStd(part)
		c.quad(source.Add(corner.Sub(source.Min)), source, fill.flat(), cover)
	}
}

func (c *canvas) glyph(key glyphKey) glyph {
	drawn, ok := c.glyphs[key]
	if ok {
		return drawn
	}

	if mask := key.typeface.mask(key.piece, key.pixels, float64(key.phase)/phases); !mask.Rect.Empty() {
		picture := withShadow(mask, int(math.Ceil(key.pixels*shadowBlur)))
		drawn = glyph{source: c.atlas.add(picture), offset: picture.Rect.Min}
	}

	if emoji := key.typeface.emoji(key.piece, key.pixels); emoji != nil {
		drawn.emoji, drawn.emojiOffset = c.atlas.add(emoji), emoji.Rect.Min
	}

	c.glyphs[key] = drawn

	return drawn
}

// withShadow returns a mask in the red channel, and the same blurred twice by radius in the green.
func withShadow(mask *image.Alpha, radius int) *image.RGBA {
	picture := image.NewRGBA(mask.Rect.Inset(-2 * radius))
	width, height := picture.Rect.Dx(), picture.Rect.Dy()
	shadow, scratch := make([]int, width*height), make([]int, width*height)

	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		for x := mask.Rect.Min.X; x < mask.Rect.Max.X; x++ {
			at, coverage := picture.PixOffset(x, y), mask.AlphaAt(x, y).A
			picture.Pix[at], shadow[at/4] = coverage, int(coverage)
		}
	}

	for range 2 {
		blurAndTranspose(scratch, shadow, width, height, radius)
		blurAndTranspose(shadow, scratch, height, width, radius)
	}

	for index, darkness := range shadow {
		picture.Pix[4*index+1], picture.Pix[4*index+3] = uint8(min(2*darkness, math.MaxUint8)), math.MaxUint8
	}

	return picture
}

// blurAndTranspose averages along the source's rows, and writes them as the target's columns.
func blurAndTranspose(target, source []int, width, height, radius int) {
	for y := range height {
		row, sum := source[y*width:][:width], 0

		for x := -radius; x < width; x++ {
			if x+radius < width {
				sum += row[x+radius]
			}

			if x > radius {
				sum -= row[x-radius-1]
			}

			if x >= 0 {
				target[x*height+y] = sum / (2*radius + 1)
			}
		}
	}
}
