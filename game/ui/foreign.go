package ui

import (
	"image"
	"math"
	"strings"
	"unicode"
)

// A line's room above and below its baseline, in ems. Piled-up accents are cut off at it.
const ascent, descent = 1.05, 0.35

// foreignText measures and draws the runs of text that the game's font lacks, with the system's fonts.
type foreignText struct {
	fonts  systemFonts
	widths map[string]float64
}

// changed reports, once, that all that was measured or drawn so far is out of date.
func (f *foreignText) changed() bool {
	if !f.fonts.changed() {
		return false
	}

	f.widths = nil

	return true
}

// width returns a run's width in ems.
func (f *foreignText) width(run string) float64 {
	width, ok := f.widths[run]
	if !ok {
		if f.widths == nil || len(f.widths) == maxPieces {
			f.widths = map[string]float64{}
		}

		width = f.fonts.width(run)
		f.widths[run] = width
	}

	return width
}

func (f *foreignText) bounds(run string, pixels float64) image.Rectangle {
	width := min(int(math.Ceil(f.width(run)*pixels))+1, atlasWidth*7/8)

	return image.Rect(0, -int(pixels*ascent), width, int(pixels*descent))
}

// emoji returns a run's coloured characters alone, or nil if it can have none.
func (f *foreignText) emoji(run string, pixels float64) *image.RGBA {
	bounds := f.bounds(run, pixels)
	if bounds.Empty() || !strings.ContainsFunc(run, unicode.IsSymbol) {
		return nil
	}

	picture := image.NewRGBA(bounds)
	f.fonts.drawEmoji(picture, run, pixels)

	return picture
}

// mask returns a run's ink at so many pixels to the em.
func (f *foreignText) mask(run string, pixels float64) *image.Alpha {
	mask := image.NewAlpha(f.bounds(run, pixels))

	if !mask.Rect.Empty() {
		f.fonts.draw(mask, run, pixels)
	}

	return mask
}
