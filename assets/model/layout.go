package model

import (
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const (
	// leastShare is of the surface. A texture that covers less is sized as if it covered this much.
	leastShare = 1.0 / 1024
	// tightening is the step by which textures give up texels until they fit the budget.
	tightening = 0.95
	// edgeSlack is how far past a texture's edge coordinates may stray by rounding.
	edgeSlack = 0.002
)

// layout says how large each of a character's textures is to be, and which are joined.
type layout struct {
	sheets  []*sheet
	sheetOf map[*render3d.Texture]*sheet
	atlases []*atlas
}

// sheet is one texture in a layout.
type sheet struct {
	texture *render3d.Texture
	share   float64 // of the character's surface
	alone   bool    // it wraps, or shares its coordinates with a glow

	size  image.Point
	atlas *atlas      // nil if it stays a texture of its own
	place image.Point // in the atlas
}

func newLayout(parts []render3d.Part, areas []float32, pause func()) *layout {
	result := &layout{sheetOf: map[*render3d.Texture]*sheet{}}
	total := float64(math.SmallestNonzeroFloat32)

	for _, area := range areas {
		total += float64(area)
	}

	for index := range parts {
		material := &parts[index].Material
		alone := material.EmissionTexture != nil || slices.ContainsFunc(parts[index].Geometry.UVs, isPastEdge)

		result.cover(material.Texture, float64(areas[index])/total, alone)
		result.cover(material.EmissionTexture, float64(areas[index])/total, alone)
		pause()
	}

	result.join(false)
	result.join(true)

	return result
}

func isPastEdge(uv mgl32.Vec2) bool {
	return min(uv.X(), uv.Y()) < -edgeSlack || max(uv.X(), uv.Y()) > 1+edgeSlack
}

func (l *layout) cover(texture *render3d.Texture, share float64, alone bool) {
	if texture == nil {
		return
	}

	if l.sheetOf[texture] == nil {
		l.sheetOf[texture] = &sheet{texture: texture}
		l.sheets = append(l.sheets, l.sheetOf[texture])
	}

	covering := l.sheetOf[texture]
	covering.share += share
	covering.alone = covering.alone || alone
}

// join makes an atlas of the sheets that are filtered one way, if there are several.
func (l *layout) join(nearest bool) {
	sheets := slices.DeleteFunc(slices.Clone(l.sheets), func(s *sheet) bool { return s.alone || s.texture.Nearest != nearest })
	if len(sheets) < 2 {
		return
	}

	joined := &atlas{sheets: sheets, texture: &render3d.Texture{Nearest: nearest, Wrap: [2]render3d.Wrap{render3d.Clamp, render3d.Clamp}}}
	l.atlases = append(l.atlases, joined)

	for _, sheet := range sheets {
		sheet.atlas = joined
	}
}

// joined returns a material as it will be once its texture is in its atlas.
func (l *layout) joined(material render3d.Material) render3d.Material {
	if sheet := l.sheetOf[material.Texture]; sheet != nil && sheet.atlas != nil {
		material.Texture = sheet.atlas.texture
	}

	return material
}

// fit finds the largest sizes within mostTexels. It starts with every texture at its full size.
func (l *layout) fit(pause func()) {
	for density := mostTexels / leastShare; l.resize(density) > mostTexels; density *= tightening {
		pause()
	}
}

// resize gives each sheet up to its share of some texels, and returns how many they take in all.
func (l *layout) resize(density float64) (texels int) {
	for _, sheet := range l.sheets {
		full := sheet.texture.Image.Bounds().Size()
		scale := min(math.Sqrt(density*max(sheet.share, leastShare)/float64(full.X*full.Y)), 1)
		sheet.size = image.Pt(max(int(scale*float64(full.X)), 1), max(int(scale*float64(full.Y)), 1))

		if sheet.atlas == nil {
			texels += sheet.size.X * sheet.size.Y
		}
	}

	for _, atlas := range l.atlases {
		texels += atlas.pack()
	}

	return texels
}

// apply makes the pictures, and moves the parts onto them. It returns each part's tile.
func (l *layout) apply(parts []render3d.Part, pause func()) []tile {
	for _, sheet := range l.sheets {
		sheet.texture.Image = resize(sheet.texture.Image, sheet.size, pause)
	}

	for _, atlas := range l.atlases {
		atlas.paint(pause)
	}

	tiles := make([]tile, len(parts))

	for index := range parts {
		part := &parts[index]

		if sheet := l.sheetOf[part.Material.Texture]; sheet != nil && sheet.atlas != nil {
			tiles[index] = sheet.tile()
			tiles[index].enter(part.Geometry.UVs)
			part.Material = l.joined(part.Material)

			pause()
		}
	}

	return tiles
}
