package model

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const (
	gutter       = 4 // texels round a tile that repeat its edge, so that filtering does not reach the next
	largestAtlas = 2 * largestTexture
)

// atlas is one texture that holds several.
type atlas struct {
	texture *render3d.Texture
	sheets  []*sheet
	size    image.Point
}

// tile is where a texture lies in an atlas, in the atlas's coordinates. The zero value is in none.
type tile struct {
	corner, size mgl32.Vec2
}

// pack places the sheets in the rows that waste the least, and returns the texels
// that they take. That is more than mostTexels if no rows fit in largestAtlas.
func (a *atlas) pack() int {
	slices.SortStableFunc(a.sheets, func(a, b *sheet) int { return cmp.Compare(b.size.Y, a.size.Y) })

	least, best, width := mostTexels+1, 0, 0

	for _, sheet := range a.sheets {
		width += sheet.size.X + 2*gutter

		if size := a.shelve(width); max(size.X, size.Y) <= largestAtlas && size.X*size.Y < least {
			least, best = size.X*size.Y, width
		}
	}

	a.size = a.shelve(best)

	return least
}

// shelve places the sheets in rows of some width, and returns the size of the whole.
func (a *atlas) shelve(width int) (size image.Point) {
	var next image.Point

	for _, sheet := range a.sheets {
		padded := sheet.size.Add(image.Pt(2*gutter, 2*gutter))
		if next.X+padded.X > width {
			next = image.Pt(0, size.Y)
		}

		sheet.place = next.Add(image.Pt(gutter, gutter))
		size = image.Pt(max(size.X, next.X+padded.X), max(size.Y, next.Y+padded.Y))
		next.X += padded.X
	}

	return size
}

// paint copies in the sheets, whose pictures must have their sizes.
func (a *atlas) paint(pause func()) {
	whole := image.NewRGBA(image.Rectangle{Max: a.size})

	for _, sheet := range a.sheets {
		picture := resize(sheet.texture.Image, sheet.size, pause)

		for y := -gutter; y < sheet.size.Y+gutter; y++ {
			for x := -gutter; x < sheet.size.X+gutter; x++ {
				texel := picture.RGBAAt(min(max(x, 0), sheet.size.X-1), min(max(y, 0), sheet.size.Y-1))
				whole.SetRGBA(sheet.place.X+x, sheet.place.Y+y, texel)
			}

			pause()
		}
	}

	a.texture.Image = whole
}

func (s *sheet) tile() tile {
	inAtlas := func(texels image.Point) mgl32.Vec2 {
		return mgl32.Vec2{float32(texels.X) / float32(s.atlas.size.X), float32(texels.Y) / float32(s.atlas.size.Y)}
	}

	return tile{inAtlas(s.place), inAtlas(s.size)}
}

// enter takes coordinates from the tile's own texture to the atlas.
func (t tile) enter(uvs []mgl32.Vec2) {
	for vertex, uv := range uvs {
		uvs[vertex] = t.corner.Add(mgl32.Vec2{uv.X() * t.size.X(), uv.Y() * t.size.Y()})
	}
}

// leave undoes enter.
func (t tile) leave(uvs []mgl32.Vec2) {
	if t == (tile{}) {
		return
	}

	for vertex, uv := range uvs {
		within := uv.Sub(t.corner)
		uvs[vertex] = mgl32.Vec2{within.X() / t.size.X(), within.Y() / t.size.Y()}
	}
}
