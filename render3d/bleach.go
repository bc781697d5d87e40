package render3d

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Bleached returns a copy of the model in pale greys, which a tint turns to the tint's own colour.
// What was black stays so, and a glow keeps its colour. It is long work, and calls pause often.
func (m *Model) Bleached(pause func()) *Model {
	pale := *m
	pale.meshes = slices.Clone(m.meshes)
	textures := map[*Texture]*Texture{nil: nil}

	for index := range pale.meshes {
		mesh := &pale.meshes[index]
		material := *mesh.material

		if _, known := textures[material.Texture]; !known {
			textures[material.Texture] = material.Texture.bleached(pause)
		}

		material.Texture = textures[material.Texture]
		mesh.material, mesh.levels = &material, slices.Clone(mesh.levels)

		for depth := range mesh.levels {
			mesh.levels[depth].corners = bleachedCorners(mesh.levels[depth].corners)

			pause()
		}
	}

	return &pale
}

func bleachedCorners(corners []corner) []corner {
	corners = slices.Clone(corners)

	for index := range corners {
		tone := &corners[index].color
		grey := paleGrey(tone.Vec3())
		*tone = mgl32.Vec4{grey, grey, grey, tone.W()}
	}

	return corners
}

func (t *Texture) bleached(pause func()) *Texture {
	bounds := t.Image.Bounds()
	picture := image.NewNRGBA(bounds)

	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			texel, _ := color.NRGBAModel.Convert(t.Image.At(x, y)).(color.NRGBA)
			grey := uint8(math.MaxUint8 * paleGrey(mgl32.Vec3{float32(texel.R), float32(texel.G), float32(texel.B)}.Mul(1.0/math.MaxUint8)))
			picture.SetNRGBA(x, y, color.NRGBA{R: grey, G: grey, B: grey, A: texel.A})
		}

		pause()
	}

	pale := *t
	pale.Image = picture

	return &pale
}

// paleGrey lies between a colour's mean and its strongest channel, so that hues still differ, and is then lightened.
func paleGrey(tone mgl32.Vec3) float32 {
	mean := (tone.X() + tone.Y() + tone.Z()) / 3

	return float32(math.Sqrt(float64(max(0, mean+max(tone.X(), tone.Y(), tone.Z())) / 2)))
}
