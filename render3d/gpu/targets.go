package gpu

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// target is an image that is made again when its size has to change.
type target struct {
	image *ebiten.Image
}

func (t *target) sized(width, height int) *ebiten.Image {
	if t.image != nil && t.image.Bounds().Size() == image.Pt(width, height) {
		return t.image
	}

	if t.image != nil {
		t.image.Deallocate()
	}

	t.image = NewTarget(width, height)

	return t.image
}

// NewTarget returns an image with a texture of its own, in which a shader's positions start at zero.
func NewTarget(width, height int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}
