package model

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// DrawnTriangles is the most that a character is drawn with, however heavy its file.
const DrawnTriangles = 8000

// What one character may cost to draw, beside its triangles.
const (
	mostTexels    = largestTexture * largestTexture // in all of its textures together
	mostTextures  = 64                              // before they are joined in an atlas
	mostMaterials = 8                               // each is a draw call

	plainMaterials = 2 // those that flatten gives
)

// keepToBudget holds the character's textures and materials to the budget. What covers least gives way first.
func (c *Character) keepToBudget(pause func()) {
	first := c.Parts[0].Material
	if first.EmissionTexture == nil && !slices.ContainsFunc(c.Parts, func(part render3d.Part) bool { return part.Material != first }) {
		return
	}

	areas := c.partAreas(pause)

	c.limitTextures(areas, pause)
	c.limitMaterials(areas, pause)

	layout := newLayout(c.Parts, areas, pause)
	layout.fit(pause)
	c.tiles = layout.apply(c.Parts, pause)
}

// partAreas returns the square metres that each part covers, standing idle.
func (c *Character) partAreas(pause func()) []float32 {
	points := c.skinInPieces(c.shape(pause), c.Fit, pause)
	areas := make([]float32, len(c.Parts))

	for index := range c.Parts {
		geometry := &c.Parts[index].Geometry

		for triangles := range slices.Chunk(geometry.Indices, 3*stepsPerPause) {
			for triangle := range slices.Chunk(triangles, 3) {
				if area := areaNormal(points, triangle).Len() / 2; isUsable(area) {
					areas[index] += area
				}
			}

			pause()
		}

		points = points[len(geometry.Positions):]
	}

	return areas
}

// ranked returns the distinct keys of the parts, from the one that covers the most.
func ranked[Key comparable](parts []render3d.Part, areas []float32, keyOf func(render3d.Material) Key) []Key {
	var keys []Key

	covered := map[Key]float32{}

	for index := range parts {
		key := keyOf(parts[index].Material)
		if _, known := covered[key]; !known {
			keys = append(keys, key)
		}

		covered[key] += areas[index]
	}

	slices.SortStableFunc(keys, func(a, b Key) int { return cmp.Compare(covered[b], covered[a]) })

	return keys
}

func (c *Character) limitTextures(areas []float32, pause func()) {
	textures := ranked(c.Parts, areas, func(material render3d.Material) *render3d.Texture { return material.Texture })
	textures = slices.DeleteFunc(textures, func(texture *render3d.Texture) bool { return texture == nil })

	if len(textures) <= mostTextures {
		return
	}

	for index := range c.Parts {
		if part := &c.Parts[index]; !slices.Contains(textures[:mostTextures], part.Material.Texture) {
			bakeTextures(part, pause)
		}
	}

	c.Warnings = append(c.Warnings, fmt.Sprintf(
		"The model has more than %d textures, so those that cover the least are drawn as colours without detail.", mostTextures))
}

func (c *Character) limitMaterials(areas []float32, pause func()) {
	layout := newLayout(c.Parts, areas, pause)

	materials := ranked(c.Parts, areas, layout.joined)
	if len(materials) <= mostMaterials {
		return
	}

	for index := range c.Parts {
		if part := &c.Parts[index]; !slices.Contains(materials[:mostMaterials-plainMaterials], layout.joined(part.Material)) {
			flatten(part, pause)
		}
	}

	c.Warnings = append(c.Warnings, fmt.Sprintf(
		"The model has more than %d materials that cannot be joined, so those that cover the least are drawn in plain colours.", mostMaterials))
}

// bakeTextures replaces a part's textures by the colours that they have at its vertices.
func bakeTextures(part *render3d.Part, pause func()) {
	material, geometry := &part.Material, &part.Geometry
	if material.Texture == nil {
		return
	}

	for vertex, uv := range geometry.UVs {
		if vertex%stepsPerPause == 0 {
			pause()
		}

		for channel, value := range colorAt(material.Texture, uv) {
			geometry.Colors[vertex][channel] *= value
		}
	}

	if material.EmissionTexture != nil {
		material.Emission = mgl32.Vec3{}
	}

	material.Texture, material.EmissionTexture, geometry.UVs = nil, nil, nil
}

// flatten gives a part one of two plain materials, and keeps what it can of its look in its vertices' colours.
func flatten(part *render3d.Part, pause func()) {
	bakeTextures(part, pause)

	for vertex := range part.Geometry.Colors {
		color := &part.Geometry.Colors[vertex]

		for channel, light := range part.Material.Emission {
			color[channel] = min(color[channel]+light, 1)
		}
	}

	plain := render3d.Material{Surface: render3d.Cutout, Cutoff: 0.5, DoubleSided: true}
	if part.Material.Surface == render3d.Translucent {
		plain = render3d.Material{Surface: render3d.Translucent, DoubleSided: true}
	}

	part.Material = plain
}
