//go:build !js

package ui

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"log"
	"slices"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const (
	// shapingEm is the size that text is shaped at, large enough for no rounding to show.
	shapingEm = fixed.Int26_6(1000 << 6)
	// standInWidth is the room for a character that no font can draw, in ems.
	standInWidth = 0.75
)

// systemFonts shapes and draws text with the fonts that are installed. Finding them
// is slow, so it starts at the first need, and until it ends all text is stand-ins.
type systemFonts struct {
	found chan *fontscan.FontMap
	fonts *fontscan.FontMap

	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
}

// placedGlyph is a glyph's outline in its font's units, and its origin in ems. With no units, it is a stand-in.
type placedGlyph struct {
	outline    font.GlyphOutline
	unitsPerEm float32
	x, y       float32
	// picture is a PNG file that takes the outline's place, as most emoji have, and is advance ems wide.
	picture []byte
	advance float32
}

// changed reports, once, that the fonts have been found.
func (f *systemFonts) changed() bool {
	select {
	case f.fonts = <-f.found:
		return f.fonts != nil
	default:
		return false
	}
}

func findFonts() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if fonts.UseSystemFonts("") != nil {
		return nil
	}

	families := []string{fontscan.SansSerif, fontscan.Emoji}
	fonts.SetQuery(fontscan.Query{Families: families, Aspect: font.Aspect{Weight: font.WeightSemibold}})

	if fonts.ResolveFace('a') == nil {
		return nil
	}

	return fonts
}

// shape returns a run's glyphs, and its width in ems.
func (f *systemFonts) shape(run string) (glyphs []placedGlyph, width float32) {
	if f.found == nil {
		f.found = make(chan *fontscan.FontMap, 1)

		go func() { f.found <- findFonts() }()
	}

	if f.fonts == nil {
		for range run {
			glyphs, width = append(glyphs, placedGlyph{x: width}), width+standInWidth
		}

		return glyphs, width
	}

	for _, part := range f.parts(run) {
		for _, shaped := range f.shaper.Shape(part).Glyphs {
			glyph := placeGlyph(part.Face, &shaped, width)
			glyphs, width = append(glyphs, glyph), width+glyph.advance
		}
	}

	return glyphs, width
}

func placeGlyph(face *font.Face, shaped *shaping.Glyph, x float32) placedGlyph {
	glyph := placedGlyph{
		unitsPerEm: float32(face.Upem()), x: x + ems(shaped.XOffset), y: -ems(shaped.YOffset), advance: ems(shaped.Advance),
	}

	bitmap, _ := face.GlyphDataBitmap(shaped.GlyphID)
	outline, outlined := face.GlyphDataOutline(shaped.GlyphID)

	switch {
	case shaped.GlyphID != 0 && bitmap.Format == font.PNG:
		glyph.picture = bitmap.Data
	case shaped.GlyphID != 0 && outlined:
		glyph.outline = outline
	default:
		return placedGlyph{x: x, advance: standInWidth}
	}

	return glyph
}

// parts splits a run by font and direction, in order from the left.
func (f *systemFonts) parts(run string) []shaping.Input {
	text := []rune(run)
	whole := shaping.Input{Text: text, RunEnd: len(text), Size: shapingEm}

	if beginsAtRight(run) {
		whole.Direction = di.DirectionRTL
	}

	parts := f.segmenter.Split(whole, f.fonts)

	// Each stretch that reads against the line is turned round.
	for start := 0; start < len(parts); start++ {
		end := start
		for end < len(parts) && parts[end].Direction.Progression() != whole.Direction.Progression() {
			end++
		}

		slices.Reverse(parts[start:end])
		start = end
	}

	if beginsAtRight(run) {
		slices.Reverse(parts)
	}

	return parts
}

func ems(length fixed.Int26_6) float32 {
	return float32(length) / float32(shapingEm)
}

// width returns a run's width in ems.
func (f *systemFonts) width(run string) float64 {
	_, width := f.shape(run)

	return float64(width)
}

// draw writes a run into a mask, from its origin.
func (f *systemFonts) draw(mask *image.Alpha, run string, pixels float64) {
	glyphs, _ := f.shape(run)
	pen := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())

	for _, glyph := range glyphs {
		if glyph.unitsPerEm == 0 {
			glyph.outline, glyph.unitsPerEm = standIn(), 1
		}

		glyph.trace(pen, float32(pixels), float32(-mask.Rect.Min.Y))
	}

	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

// drawEmoji writes those of a run's glyphs that are pictures, each as wide as its advance and level with the capitals.
func (f *systemFonts) drawEmoji(target *image.RGBA, run string, pixels float64) {
	glyphs, _ := f.shape(run)

	for _, glyph := range glyphs {
		picture, err := png.Decode(bytes.NewReader(glyph.picture))
		if err != nil {
			continue
		}

		left, width := int(float64(glyph.x)*pixels), int(float64(glyph.advance)*pixels)
		height := width * picture.Bounds().Dy() / picture.Bounds().Dx()
		top := -(int(capHeight*pixels) + height) / 2

		draw.CatmullRom.Scale(target, image.Rect(left, top, left+width, top+height), picture, picture.Bounds(), draw.Over, nil)
	}
}

func (g *placedGlyph) trace(pen *vector.Rasterizer, pixels, baseline float32) {
	for _, segment := range g.outline.Segments {
		var x, y [3]float32

		for index, point := range segment.Args {
			x[index], y[index] = (g.x+point.X/g.unitsPerEm)*pixels, baseline+(g.y-point.Y/g.unitsPerEm)*pixels
		}

		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			pen.ClosePath()
			pen.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}

	pen.ClosePath()
}

// standIn returns a diamond, in ems.
func standIn() font.GlyphOutline {
	corner := func(op opentype.SegmentOp, x, y float32) font.Segment {
		return font.Segment{Op: op, Args: [3]font.SegmentPoint{{X: x, Y: y}}}
	}

	return font.GlyphOutline{Segments: []font.Segment{
		corner(opentype.SegmentOpMoveTo, 0.375, 0.04), corner(opentype.SegmentOpLineTo, 0.675, 0.36),
		corner(opentype.SegmentOpLineTo, 0.375, 0.68), corner(opentype.SegmentOpLineTo, 0.075, 0.36),
	}}
}
