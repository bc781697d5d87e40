package ui

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

const atlasWidth, atlasHeight = 2048, 1024

// atlas is the one image that holds the glyphs and shapes in use, packed in shelves.
type atlas struct {
	image *ebiten.Image
	// shelf runs from the next free place to the bottom of the tallest thing beside it.
	shelf image.Rectangle
	// full is true once something has found no room.
	full bool
}

func newAtlas() *atlas {
	bounds := image.Rect(0, 0, atlasWidth, atlasHeight)

	return &atlas{image: ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})}
}

// add copies a picture in, and returns its place. With no room, the place is empty.
func (a *atlas) add(picture *image.RGBA) image.Rectangle {
	size := picture.Rect.Size()

	if a.shelf.Min.X+size.X > atlasWidth {
		a.shelf.Min = image.Pt(0, a.shelf.Max.Y)
	}

	place := image.Rectangle{Min: a.shelf.Min, Max: a.shelf.Min.Add(size)}
	if !place.In(a.image.Bounds()) {
		a.full = true

		return image.Rectangle{}
	}

	a.shelf.Min.X, a.shelf.Max.Y = place.Max.X, max(a.shelf.Max.Y, place.Max.Y)
	a.image.SubImage(place).(*ebiten.Image).WritePixels(picture.Pix)

	return place
}

// reset gives up every place.
func (a *atlas) reset() {
	a.shelf, a.full = image.Rectangle{}, false
}
