package model

import (
	"fmt"

	"github.com/qmuntal/gltf"

	"farshore/assets/model/gltfile"
)

// primitive is a piece of a mesh, on one node of the scene.
type primitive struct {
	*gltf.Primitive

	node         int
	morphWeights []float64
	triangles    int

	// These are known once it is read.
	positions *gltfile.Accessor
	indices   *gltfile.Accessor // nil where the vertices stand in order
	vertices  []uint32          // the file's number for each vertex of its part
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

		if _, found := node.Extensions["EXT_mesh_gpu_instancing"]; found {
			l.warn(fmt.Sprintf("Only one copy of %s is drawn: export the model without GPU instancing.", gltfile.Named("mesh", mesh.Name, *node.Mesh)))
		}

		seen += len(mesh.Primitives)
		if seen > maxPrimitives {
			return nil, fmt.Errorf("the model has more than the limit of %d separate pieces", maxPrimitives)
		}

		for piece := range mesh.Primitives {
			opened, err := l.openPrimitive(index, mesh, piece)
			if err != nil {
				return nil, err
			}

			if opened.triangles > MaxTriangles-triangles {
				return nil, fmt.Errorf("the model has more than the limit of %d triangles", MaxTriangles)
			}

			if opened.triangles > 0 {
				triangles += opened.triangles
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

	opened := primitive{Primitive: source, node: node, morphWeights: l.restWeights(node)}

	positions, found := source.Attributes[gltf.POSITION]
	if !found {
		return opened, nil
	}

	listed, err := gltfile.Entry(l.file.Accessors, valueOr(source.Indices, positions), "accessor")
	if err != nil {
		return opened, err
	}

	if _, found := source.Extensions[gltfile.DracoExtension]; found && listed.BufferView == nil {
		return opened, gltfile.ErrDraco
	}

	corners := max(listed.Count, 0)

	switch source.Mode {
	case gltf.PrimitiveTriangles:
		opened.triangles = corners / 3
	case gltf.PrimitiveTriangleStrip, gltf.PrimitiveTriangleFan:
		opened.triangles = max(corners-2, 0)
	case gltf.PrimitivePoints, gltf.PrimitiveLines, gltf.PrimitiveLineLoop, gltf.PrimitiveLineStrip:
		l.warn(fmt.Sprintf("The points and lines of %s are left out: the game draws only triangles.", gltfile.Named("object", l.file.Nodes[node].Name, node)))
	}

	return opened, nil
}

// openAccessors opens a primitive's positions and indices, and makes room to gather its vertices.
func (l *loader) openAccessors(source *primitive) (err error) {
	source.positions, err = l.file.Accessor(source.Attributes[gltf.POSITION], 3)
	if err != nil {
		return err
	}

	if missing := source.positions.Count - len(l.remap); missing > 0 {
		if err := l.file.Reserve(missing, indexSize); err != nil {
			return err
		}

		l.remap = append(l.remap, make([]uint32, missing)...)
	}

	if source.Indices != nil {
		source.indices, err = l.file.Accessor(*source.Indices, 1)
	}

	return err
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
	if err := l.openAccessors(source); err != nil {
		return nil, nil, err
	}

	indices = make([]uint32, 0, 3*source.triangles)

	for triangle := range source.triangles {
		for _, corner := range source.corners(triangle) {
			vertex := uint32(corner)
			if source.indices != nil {
				vertex = source.indices.Index(corner)
			}

			if vertex >= uint32(source.positions.Count) {
				return nil, nil, gltfile.Damaged("a triangle uses a vertex that its mesh does not have")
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
			return nil, gltfile.Damaged(fmt.Sprintf("a mesh has fewer %s values than vertices", name))
		}
	}

	return accessor, nil
}
