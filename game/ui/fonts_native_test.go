//go:build !js

package ui

import (
	"bytes"
	"image"
	"io"
	"log"
	"math"
	"testing"

	"github.com/go-text/typesetting/fontscan"
	"golang.org/x/image/font/gofont/gomedium"
)

func inkOf(mask *image.Alpha) (ink float64) {
	for _, coverage := range mask.Pix {
		ink += float64(coverage) / 0xff
	}

	return ink
}

// With the game's own font as the system's, the two ways of drawing must agree.
func TestSystemFontsReplaceTheStandInsOnceFound(t *testing.T) {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	if err := fonts.AddFont(bytes.NewReader(gomedium.TTF), "Go", "Go"); err != nil {
		t.Fatal(err)
	}

	painter := newTestPainter(t)
	foreign, own := painter.foreign, painter.medium

	if width := foreign.width("Жg"); width != 2*standInWidth || foreign.changed() {
		t.Errorf("two stand-ins are %v ems wide", width)
	}

	foreign.fonts.found = make(chan *fontscan.FontMap, 1)
	foreign.fonts.found <- fonts

	if !foreign.changed() || math.Abs(foreign.width("Жg")-own.width("Жg")) > 0.01 {
		t.Errorf("the text is %v ems wide, not %v", foreign.width("Жg"), own.width("Жg"))
	}

	if got, want := inkOf(foreign.mask("Жg", 40)), inkOf(own.mask("Ж", 40, 0))+inkOf(own.mask("g", 40, 0)); math.Abs(got/want-1) > 0.03 {
		t.Errorf("the text inks %v pixels, not %v", got, want)
	}

	if ink := inkOf(foreign.mask("海", 40)); ink < 200 {
		t.Errorf("a character that no font has inks %v pixels", ink)
	}
}
