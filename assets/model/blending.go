package model

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const (
	alphaSlack = 8 // of 255; an alpha this near to either end counts as that end
	// mostVeiled is how much of a part may be half transparent, for each unit that is solid, if it is to be cut out.
	mostVeiled = 0.05
)

// settleBlending draws a blended part as a solid one where that is what it shows. Many exporters blend a
// whole body for the sake of its eyelashes, and since blending writes no depth, its far side would show through.
func (l *loader) settleBlending(part *render3d.Part) {
	isVeiled := func(color mgl32.Vec4) bool { return color.W() < 1 }

	if part.Material.Surface != render3d.Translucent || slices.ContainsFunc(part.Geometry.Colors, isVeiled) {
		return
	}

	if part.Material.Texture == nil {
		part.Material.Surface = render3d.Opaque

		return
	}

	var solid, veiled float32

	for triangle := range slices.Chunk(part.Geometry.Indices, 3) {
		uvs := part.Geometry.UVs
		a, b, c := uvs[triangle[0]], uvs[triangle[1]], uvs[triangle[2]]
		middle := a.Add(b).Add(c).Mul(1.0 / 3)
		area := areaNormal(part.Geometry.Positions, triangle).Len()

		for _, corner := range [3]mgl32.Vec2{a, b, c} {
			switch alpha := texelAt(part.Material.Texture, middle.Add(corner).Mul(0.5)).A; {
			case alpha >= math.MaxUint8-alphaSlack:
				solid += area
			case alpha > alphaSlack:
				veiled += area
			}
		}

		l.step()
	}

	if veiled < mostVeiled*solid {
		part.Material.Surface, part.Material.Cutoff = render3d.Cutout, 0.5
	}
}
