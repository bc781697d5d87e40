package model

import (
	"errors"
	"image"

	"farshore/render3d"
)

// ErrNoTexture refuses a skin for a character that is coloured some other way.
var ErrNoTexture = errors.New("the character has no texture for a picture to replace")

// coat is one of the file's textures: all of one of the character's, or a tile of it.
type coat struct {
	texture *render3d.Texture
	tile    tile
}

// Reskin replaces the texture that covers the most triangles with a picture. Call it only
// on a character fresh from [Load], before that is shared.
func (c *Character) Reskin(picture image.Image, pause func()) error {
	old, opaque := c.mainCoat()
	if old.texture == nil {
		return ErrNoTexture
	}

	if opaque {
		picture = withoutAlpha(picture, pause)
	}

	skin := *old.texture
	skin.Image = shrink(picture, pause)

	for index := range c.Parts {
		if part := &c.Parts[index]; c.coatOf(index) == old {
			part.Material.Texture = &skin
			old.tile.leave(part.Geometry.UVs)
		}
	}

	c.keepToBudget(pause)

	return nil
}

func (c *Character) coatOf(part int) coat {
	result := coat{texture: c.Parts[part].Material.Texture}
	if c.tiles != nil {
		result.tile = c.tiles[part]
	}

	return result
}

func (c *Character) mainCoat() (main coat, opaque bool) {
	corners := map[coat]int{}

	for index := range c.Parts {
		part := &c.Parts[index]

		if worn := c.coatOf(index); worn.texture != nil {
			if corners[worn] += len(part.Geometry.Indices); corners[worn] > corners[main] {
				main, opaque = worn, part.Material.Surface == render3d.Opaque
			}
		}
	}

	return main, opaque
}
