package render3d

import (
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

func TestBleachingTakesTheHueFromACopy(t *testing.T) {
	orange, picture := mgl32.Vec4{0.9, 0.3, 0, 1}, image.NewNRGBA(image.Rect(0, 0, 1, 1))
	picture.SetNRGBA(0, 0, color.NRGBA{R: 240, G: 120, A: 99})

	original := &Model{meshes: []mesh{{
		material: &Material{Texture: &Texture{Image: picture}}, levels: []level{{corners: []corner{{color: orange}}}},
	}}}
	pale := original.Bleached(func() {}).meshes[0]

	if got := pale.levels[0].corners[0].color; got.X() != got.Z() || got.Y() != got.Z() || got.X() < 0.7 {
		t.Errorf("the corner is %v", got)
	}

	if got := pale.material.Texture.Image.At(0, 0); got != (color.NRGBA{R: 214, G: 214, B: 214, A: 99}) {
		t.Errorf("the texel is %v", got)
	}

	if kept := original.meshes[0]; kept.levels[0].corners[0].color != orange || kept.material.Texture.Image != picture {
		t.Error("the original has changed")
	}
}
