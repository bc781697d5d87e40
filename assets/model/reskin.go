package model

import (
	"errors"

	"farshore/assets/model/gltfile"
	"farshore/render3d"
)

// ErrNoTexture refuses a skin for a character that is coloured some other way.
var ErrNoTexture = errors.New("the character has no texture for a picture to replace")

// Reskin replaces the texture that covers the most triangles with a picture. Call it only
// on a character fresh from [Load], before that is shared.
func (c *Character) Reskin(data []byte, pause func()) error {
	old, opaque := c.mainTexture()
	if old == nil {
		return ErrNoTexture
	}

	picture, err := gltfile.DecodeImage(data, pause)
	if err != nil {
		return err
	}

	if opaque {
		picture = withoutAlpha(picture, pause)
	}

	old.Image = shrink(picture, pause)

	return nil
}

func (c *Character) mainTexture() (main *render3d.Texture, opaque bool) {
	corners := map[*render3d.Texture]int{}

	for index := range c.Parts {
		part := &c.Parts[index]

		if texture := part.Material.Texture; texture != nil {
			if corners[texture] += len(part.Geometry.Indices); corners[texture] > corners[main] {
				main, opaque = texture, part.Material.Surface == render3d.Opaque
			}
		}
	}

	return main, opaque
}
