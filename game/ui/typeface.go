package ui

import (
	"image"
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

	// stem is the width of its strokes in ems.
	stem    float64
	foreign *foreignText
}

func newTypeface(file []byte, stem float64, foreign *foreignText) (*typeface, error) {
	parsed, err := sfnt.Parse(file)

	return &typeface{font: parsed, advances: map[rune]float64{}, stem: stem, foreign: foreign}, err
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

// next returns the piece that text begins with, and its width in ems. A line that [needsOrdering] is whole.
func (t *typeface) next(text string, whole bool) (piece string, width float64) {
	if whole {
		return text, t.foreign.width(text)
	}

	letter, size := utf8.DecodeRuneInString(text)
	if advance := t.advance(letter); advance >= 0 {
		return text[:size], advance
	}

	// A run keeps the spaces inside it, so that the platform is asked once for many words.
	for at, letter := range text {
		if t.advance(letter) < 0 {
			_, length := utf8.DecodeRuneInString(text[at:])
			size = at + length
		} else if !unicode.IsSpace(letter) {
			break
		}
	}

	return text[:size], t.foreign.width(text[:size])
}

// width returns the width of a line in ems.
func (t *typeface) width(text string) (width float64) {
	for whole := needsOrdering(text); text != ""; {
		piece, advance := t.next(text, whole)
		text, width = text[len(piece):], width+advance
	}

	return width
}

// mask returns a piece's ink at so many pixels to the em, with the pen shift pixels right of the origin.
func (t *typeface) mask(piece string, pixels, shift float64) *image.Alpha {
	letter, _ := utf8.DecodeRuneInString(piece)

	if t.isForeign(piece) {
		return t.foreign.mask(piece, pixels)
	}

	if letter == '0' {
		return t.zero(pixels, shift)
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

func (t *typeface) isForeign(piece string) bool {
	letter, _ := utf8.DecodeRuneInString(piece)

	return t.advance(letter) < 0 || needsOrdering(piece)
}

// emoji returns what a piece has in colours of its own, to go over its ink, or nil.
func (t *typeface) emoji(piece string, pixels float64) *image.RGBA {
	if !t.isForeign(piece) {
		return nil
	}

	return t.foreign.emoji(piece, pixels)
}

// zero draws a plain oval, since the fonts' own zero has a programmer's slash.
func (t *typeface) zero(pixels, shift float64) *image.Alpha {
	const bearing, overshoot, pull = 0.04, 0.012, 0.3 // ems; pull squares the oval a little

	middle := t.advance('0')/2 + shift/pixels
	reach := t.advance('0')/2 - bearing - t.stem/2
	left, right, top, bottom := middle-reach, middle+reach, t.stem/2-capHeight-overshoot, overshoot-t.stem/2
	waist := (top + bottom) / 2

	oval := From(left, waist, t.stem).
		Curve(left, waist-pull/2, left+0.03, top, middle, top).Curve(right-0.03, top, right, waist-pull/2, right, waist).
		Curve(right, waist+pull/2, right-0.03, bottom, middle, bottom).Curve(left+0.03, bottom, left, waist+pull/2, left, waist)

	return oval.mask(pixels)
}
