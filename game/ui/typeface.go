package ui

import (
	"image"
	"math"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

const (
	// capHeight is the height of the Go fonts' capitals, in ems.
	capHeight = 0.72
	// maxPieces bounds the widths that a typeface remembers, since players choose some of the text.
	maxPieces = 4096
)

// typeface measures and draws text piece by piece. A piece is a letter that the
// font has, or a run of those that it lacks, which is left to the platform.
type typeface struct {
	font   *sfnt.Font
	buffer sfnt.Buffer
	// advances has the width in ems of each letter met so far, or -1 if the font lacks it.
	advances map[rune]float64

	foreign foreignText
	runs    map[string]float64
}

func newTypeface(file []byte) (*typeface, error) {
	parsed, err := sfnt.Parse(file)

	return &typeface{font: parsed, advances: map[rune]float64{}, runs: map[string]float64{}}, err
}

func (t *typeface) advance(letter rune) float64 {
	if advance, ok := t.advances[letter]; ok {
		return advance
	}

	if len(t.advances) == maxPieces {
		clear(t.advances)
	}

	t.advances[letter] = -1

	if index, err := t.font.GlyphIndex(&t.buffer, letter); err == nil && index != 0 {
		em := fixed.Int26_6(t.font.UnitsPerEm())
		advance, _ := t.font.GlyphAdvance(&t.buffer, index, em, font.HintingNone) // The font is built in, and sound.
		t.advances[letter] = float64(advance) / float64(em)
	}

	return t.advances[letter]
}

// next returns the piece that text begins with, and its width in ems.
func (t *typeface) next(text string) (piece string, width float64) {
	letter, size := utf8.DecodeRuneInString(text)
	if advance := t.advance(letter); advance >= 0 {
		return text[:size], advance
	}

	// A run keeps the spaces inside it, so that words read from the right stay in order.
	for at, letter := range text {
		if t.advance(letter) < 0 {
			_, length := utf8.DecodeRuneInString(text[at:])
			size = at + length
		} else if !unicode.IsSpace(letter) {
			break
		}
	}

	return text[:size], t.runWidth(text[:size])
}

func (t *typeface) runWidth(run string) float64 {
	width, ok := t.runs[run]
	if !ok {
		if len(t.runs) == maxPieces {
			clear(t.runs)
		}

		width = t.foreign.width(run)
		t.runs[run] = width
	}

	return width
}

// width returns the width of a line in ems.
func (t *typeface) width(text string) (width float64) {
	for text != "" {
		piece, advance := t.next(text)
		text, width = text[len(piece):], width+advance
	}

	return width
}

// mask returns a piece's ink at so many pixels to the em, with the pen shift pixels right of the origin.
func (t *typeface) mask(piece string, pixels, shift float64) *image.Alpha {
	letter, _ := utf8.DecodeRuneInString(piece)

	if t.advance(letter) < 0 {
		// The box is what a line may take: piled-up accents are cut off at it.
		width := min(int(math.Ceil(t.runWidth(piece)*pixels))+1, atlasWidth/2)
		mask := image.NewAlpha(image.Rect(0, -int(pixels*1.05), width, int(pixels*0.35)))
		t.foreign.draw(mask, piece, pixels)

		return mask
	}

	face, _ := opentype.NewFace(t.font, &opentype.FaceOptions{Size: pixels, DPI: 72}) // It never fails.

	bounds, drawn, _, _, ok := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(shift * 64)}, letter)
	if !ok {
		return &image.Alpha{}
	}

	mask := drawn.(*image.Alpha)
	mask.Rect = bounds

	return mask
}
