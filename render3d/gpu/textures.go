package gpu

import (
	"image"
	"math/bits"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"farshore/render3d"
)

const (
	// largestTexture is the longest side that an atlas keeps, in texels. Every phone's GPU takes it.
	largestTexture = 2048
	// textureLifetime is how many frames an atlas outlives its last use.
	textureLifetime = 1800
)

// atlas is a texture with its mip levels, as kage/texture.kage reads them.
type atlas struct {
	image *ebiten.Image
	shape mgl32.Vec4 // width, height, last level
	idle  int        // frames since it was drawn
}

type textureCache map[*render3d.Texture]*atlas

func (c textureCache) get(texture *render3d.Texture, shaders shaderCache) *atlas {
	found, known := c[texture]
	if !known {
		found = newAtlas(texture.Image, shaders)
		c[texture] = found
	}

	found.idle = 0

	return found
}

// age counts a frame, and frees the atlases that are no longer drawn.
func (c textureCache) age() {
	for texture, atlas := range c {
		atlas.idle++

		if atlas.idle > textureLifetime {
			atlas.image.Deallocate()
			delete(c, texture)
		}
	}
}

func newAtlas(picture image.Image, shaders shaderCache) *atlas {
	source := ebiten.NewImageFromImageWithOptions(picture, &ebiten.NewImageFromImageOptions{Unmanaged: true})

	width := min(source.Bounds().Dx(), largestTexture)
	height := min(source.Bounds().Dy(), largestTexture)
	lastLevel := bits.Len(uint(min(width, height))) - 1

	result := &atlas{
		image: NewTarget(width+width/2, height),
		shape: mgl32.Vec4{float32(width), float32(height), float32(lastLevel)},
	}

	for level := 0; level <= lastLevel; level++ {
		area := image.Rect(0, 0, width>>level, height>>level)
		if level > 0 {
			area = area.Add(image.Pt(width, height*(1<<level-2)>>level))
		}

		source = shaders.shrink(source, area.Size())
		shaders.stretch(result.image, source, area)
	}

	source.Deallocate()

	return result
}

// shrink trades an image for a smaller one, by steps of at most a half so that every texel counts.
func (c shaderCache) shrink(source *ebiten.Image, size image.Point) *ebiten.Image {
	for source.Bounds().Size() != size {
		smaller := NewTarget(max(source.Bounds().Dx()/2, size.X), max(source.Bounds().Dy()/2, size.Y))
		c.stretch(smaller, source, smaller.Bounds())
		source.Deallocate()
		source = smaller
	}

	return source
}

// stretch replaces an area of target with all of source, filtered. source must be unmanaged.
func (c shaderCache) stretch(target, source *ebiten.Image, area image.Rectangle) {
	from := source.Bounds().Size()
	options := ebiten.DrawRectShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{source}}

	options.GeoM.Scale(float64(area.Dx())/float64(from.X), float64(area.Dy())/float64(from.Y))
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	target.DrawRectShader(from.X, from.Y, c.get(variant{pass: stretchPass}), &options)
}
