package model

import (
	"errors"
	"fmt"

	"github.com/qmuntal/gltf"

	"farshore/assets/model/gltfile"
)

// primitive is a piece of a mesh, on one node of the scene.
type primitive struct {
	*gltf.Primitive

	node         int
	morphWeights []float64
	positions    *gltfile.Accessor
	indices      *gltfile.Accessor // nil where the vertices stand in order
	triangles    int
}

// listPrimitives returns the scene's primitives that have triangles. It decodes
// none of them, so that a model past the limit is refused at once.
func (l *loader) listPrimitives() ([]primitive, error) {
	var (
		list            []primitive
		seen, triangles int
	)

	for _, index := range l.rig.order {
		node := l.file.Nodes[index]
		if node.Mesh == nil || !l.rig.shown[index] {
			continue
		}

		mesh, err := gltfile.Entry(l.file.Meshes, *node.Mesh, "mesh")
		if err != nil {
			return nil, err
		}

		seen += len(mesh.Primitives)
		if seen > maxPrimitives {
			return nil, fmt.Errorf("the model has more than the limit of %d primitives", maxPrimitives)
		}

		for piece := range mesh.Primitives {
			opened, err := l.openPrimitive(index, mesh, piece)
			if err != nil {
				return nil, err
			}

			triangles += opened.triangles
			if triangles > MaxTriangles {
				return nil, fmt.Errorf("the model has more than the limit of %d triangles", MaxTriangles)
			}

			if opened.triangles > 0 {
				list = append(list, opened)
			}

			l.step()
		}
	}

	return list, nil
}

func (l *loader) openPrimitive(node int, mesh *gltf.Mesh, piece int) (primitive, error) {
	source, err := gltfile.Entry(mesh.Primitives, piece, "primitive")
	if err != nil {
		return primitive{}, err
	}

	opened := primitive{Primitive: source, node: node, morphWeights: mesh.Weights}
	if weights := l.file.Nodes[node].Weights; len(weights) > 0 {
		opened.morphWeights = weights
	}

	positions, found := source.Attributes[gltf.POSITION]
	if !found {
		return opened, nil
	}

	opened.positions, err = l.file.Accessor(positions, 3)
	if err != nil {
		return opened, err
	}

	corners := opened.positions.Count

	if source.Indices != nil {
		opened.indices, err = l.file.Accessor(*source.Indices, 1)
		if err != nil {
			return opened, err
		}

		corners = opened.indices.Count
	}

	switch source.Mode {
	case gltf.PrimitiveTriangles:
		opened.triangles = corners / 3
	case gltf.PrimitiveTriangleStrip, gltf.PrimitiveTriangleFan:
		opened.triangles = max(corners-2, 0)
	case gltf.PrimitivePoints, gltf.PrimitiveLines, gltf.PrimitiveLineLoop, gltf.PrimitiveLineStrip:
		l.warn("Points and lines are not drawn.")
	}

	return opened, nil
}

// corners returns where a triangle's corners stand in the primitive's list of indices.
func (p *primitive) corners(triangle int) [3]int {
	if p.Mode == gltf.PrimitiveTriangleStrip {
		odd := triangle % 2

		return [3]int{triangle, triangle + 1 + odd, triangle + 2 - odd}
	}

	if p.Mode == gltf.PrimitiveTriangleFan {
		return [3]int{triangle + 1, triangle + 2, 0}
	}

	return [3]int{3 * triangle, 3*triangle + 1, 3*triangle + 2}
}

// readTriangles returns the file's vertices that the primitive uses, and its
// triangles as indices into that list. Primitives may share one large accessor,
// so nothing is spent on the other vertices. Unless shared, each corner has a vertex of its own.
func (l *loader) readTriangles(source *primitive, shared bool) (vertices, indices []uint32, err error) {
	if missing := source.positions.Count - len(l.remap); missing > 0 {
		l.remap = append(l.remap, make([]uint32, missing)...)
	}

	indices = make([]uint32, 0, 3*source.triangles)

	for triangle := range source.triangles {
		for _, corner := range source.corners(triangle) {
			vertex := uint32(corner)
			if source.indices != nil {
				vertex = source.indices.Index(corner)
			}

			if vertex >= uint32(source.positions.Count) {
				return nil, nil, errors.New("a triangle uses a vertex that its mesh does not have")
			}

			if l.remap[vertex] == 0 || !shared {
				vertices = append(vertices, vertex)
				l.remap[vertex] = uint32(len(vertices))
			}

			indices = append(indices, l.remap[vertex]-1)
		}

		l.step()
	}

	for _, vertex := range vertices {
		l.remap[vertex] = 0
	}

	return vertices, indices, nil
}

// attribute opens an attribute of a primitive or of its morph target. It is nil if absent.
func (l *loader) attribute(source *primitive, set gltf.PrimitiveAttributes, name string, components int) (*gltfile.Accessor, error) {
	var accessor *gltfile.Accessor

	if index, found := set[name]; found {
		var err error

		accessor, err = l.file.Accessor(index, components)
		if err != nil {
			return nil, err
		}

		if accessor.Count < source.positions.Count {
			return nil, fmt.Errorf("a mesh has fewer %s values than vertices", name)
		}
	}

	return accessor, nil
}
