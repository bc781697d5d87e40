package model

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"farshore/render3d"
)

// Sizes in memory, in bytes.
const (
	vertexSize = 80
	vectorSize = 16
	indexSize  = 4
)

func (l *loader) readPart(source *primitive) (render3d.Part, error) {
	surface, err := l.material(source.Material)
	if err != nil {
		return render3d.Part{}, err
	}

	_, smooth := source.Attributes[gltf.NORMAL]

	vertices, indices, err := l.readTriangles(source, smooth)
	if err != nil {
		return render3d.Part{}, err
	}

	if err := l.file.Reserve(len(vertices), vertexSize); err != nil {
		return render3d.Part{}, err
	}

	source.vertices = vertices
	part := render3d.Part{Geometry: render3d.Geometry{Indices: indices}, Material: surface.material}

	if err := l.readShape(&part.Geometry, source, vertices); err != nil {
		return render3d.Part{}, err
	}

	if err := l.readColors(&part.Geometry, source, vertices, surface); err != nil {
		return render3d.Part{}, err
	}

	if err := l.readUVs(&part, source, vertices, surface); err != nil {
		return render3d.Part{}, err
	}

	l.settleBlending(&part)

	return part, nil
}

func (l *loader) readShape(geometry *render3d.Geometry, source *primitive, vertices []uint32) error {
	var err error

	geometry.Positions, err = l.readMorphed(source, gltf.POSITION, vertices)
	if err != nil {
		return err
	}

	geometry.Normals, err = l.readMorphed(source, gltf.NORMAL, vertices)
	if err != nil {
		return err
	}

	geometry.Influences, err = l.readInfluences(source, vertices)
	if err != nil {
		return err
	}

	l.mendNormals(geometry)

	turned := l.bake(geometry, source.node)

	// A mirror turns a triangle inside out, so its corners are swapped in advance.
	for triangle := range slices.Chunk(geometry.Indices, 3) {
		if l.rig.mirrored[geometry.Influences[triangle[0]].Joints[0]] != turned {
			triangle[1], triangle[2] = triangle[2], triangle[1]
		}
	}

	return nil
}

// readMorphed returns an attribute with the default morph weights applied, or zeros if it is absent.
func (l *loader) readMorphed(source *primitive, name string, vertices []uint32) ([]mgl32.Vec3, error) {
	values := make([]mgl32.Vec3, len(vertices))

	add := func(set gltf.PrimitiveAttributes, weight float32) error {
		accessor, err := l.attribute(source, set, name, 3)
		if err != nil || accessor == nil {
			return err
		}

		for index, vertex := range vertices {
			values[index] = values[index].Add(accessor.Vector(int(vertex)).Vec3().Mul(weight))

			l.step()
		}

		return nil
	}

	if err := add(source.Attributes, 1); err != nil {
		return nil, err
	}

	targets := min(len(source.Targets), len(source.morphWeights))
	if err := l.file.Reserve(targets, vectorSize); err != nil {
		return nil, err
	}

	for target, weight := range source.morphWeights[:targets] {
		if weight == 0 {
			continue
		}

		if err := l.file.Reserve(len(vertices), vectorSize); err != nil {
			return nil, err
		}

		if err := add(source.Targets[target], float32(weight)); err != nil {
			return nil, err
		}
	}

	return values, nil
}

// mendNormals gives each normal unit length. One that has no direction takes its triangle's.
func (l *loader) mendNormals(geometry *render3d.Geometry) {
	for triangle := range slices.Chunk(geometry.Indices, 3) {
		for _, vertex := range triangle {
			normal, valid := unit(geometry.Normals[vertex])
			if !valid {
				normal, _ = unit(areaNormal(geometry.Positions, triangle))
			}

			geometry.Normals[vertex] = normal
		}

		l.step()
	}
}

// areaNormal returns the direction that a triangle faces, as long as twice its area.
func areaNormal(positions []mgl32.Vec3, triangle []uint32) mgl32.Vec3 {
	first := positions[triangle[0]]

	return positions[triangle[1]].Sub(first).Cross(positions[triangle[2]].Sub(first))
}

// unit returns a vector's direction, or up and false if it has none.
func unit(vector mgl32.Vec3) (mgl32.Vec3, bool) {
	length := vector.Len()
	if !isUsable(length) {
		return mgl32.Vec3{0, 1, 0}, false
	}

	return vector.Mul(1 / length), true
}

// isUsable reports whether a length is a number that can be squared and divided by.
func isUsable(length float32) bool {
	return length > 1e-18 && length < 1e18
}

func (l *loader) readColors(geometry *render3d.Geometry, source *primitive, vertices []uint32, surface *surface) error {
	accessor, err := l.attribute(source, source.Attributes, gltf.COLOR_0, 3)
	if err != nil {
		return err
	}

	geometry.Colors = make([]mgl32.Vec4, len(vertices))

	for index, vertex := range vertices {
		color := render3d.White
		if accessor != nil {
			color = accessor.Vector(int(vertex))
		}

		for channel := range color {
			color[channel] = mgl32.Clamp(color[channel]*surface.color[channel], 0, 1)
		}

		if surface.material.Surface == render3d.Opaque {
			color[3] = 1
		}

		geometry.Colors[index] = color

		l.step()
	}

	return nil
}

func (l *loader) readUVs(part *render3d.Part, source *primitive, vertices []uint32, surface *surface) error {
	if part.Material.Texture == nil {
		return nil
	}

	accessor, err := l.attribute(source, source.Attributes, fmt.Sprintf("TEXCOORD_%d", surface.mapping.set), 2)
	if err != nil {
		return err
	}

	if accessor == nil {
		l.warn(fmt.Sprintf("A plain colour replaces the texture of %s: its mesh has no UV map.", surface.name))

		if part.Material.EmissionTexture != nil {
			part.Material.Emission = mgl32.Vec3{}
		}

		part.Material.Texture, part.Material.EmissionTexture = nil, nil

		return nil
	}

	part.Geometry.UVs = make([]mgl32.Vec2, len(vertices))

	for index, vertex := range vertices {
		part.Geometry.UVs[index] = surface.mapping.transform.Mul3x1(accessor.Vector(int(vertex)).Vec2().Vec3(1)).Vec2()

		l.step()
	}

	return nil
}
