package render3d

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// Model is geometry made ready to draw. Many instances may share one.
type Model struct {
	skeleton *Skeleton // nil for a model that is all one rigid piece
	meshes   []mesh
	// bounds holds, for each joint, a sphere round its vertices in their own space.
	bounds []sphere
}

// mesh is all of a model's triangles that share a material.
type mesh struct {
	material *Material
	levels   []level // from the finest
}

// NewModel merges the parts that have equal materials, and reduces each merged
// mesh to a chain of levels of detail. skeleton may be nil. It is long work,
// and calls pause often.
func NewModel(skeleton *Skeleton, parts []Part, pause func()) *Model {
	return NewModelWithin(math.MaxInt, skeleton, parts, pause)
}

// NewModelWithin is [NewModel] with no level that has more than budget triangles.
func NewModelWithin(budget int, skeleton *Skeleton, parts []Part, pause func()) *Model {
	return newModel(chain{finest: finestDeviation, growth: deviationGrowth, budget: budget}, skeleton, parts, pause)
}

func newModel(wanted chain, skeleton *Skeleton, parts []Part, pause func()) *Model {
	model := &Model{skeleton: skeleton}
	merged := mergeParts(parts, pause)
	scales := skeleton.jointScales()

	model.setBounds(len(scales), merged, pause)

	for index, levels := range reduce(merged, scales, model.restSize(), wanted, pause) {
		model.addMesh(merged[index].Material, levels)
	}

	return model
}

func (m *Model) addMesh(material Material, levels []level) {
	if material.DoubleSided {
		for detail := range levels {
			levels[detail].addBackFaces()
		}
	}

	m.meshes = append(m.meshes, mesh{material: &material, levels: levels})
}

// NewShape returns a model with one level of detail and no skeleton, which
// [Model.Reshape] fills. It keeps the material, whose Values may go on changing.
func NewShape(material *Material) *Model {
	return &Model{
		meshes: []mesh{{material: material, levels: make([]level, 1)}},
		bounds: make([]sphere, 1),
	}
}

// Reshape replaces the geometry of a model from [NewShape]. It allocates only to grow.
func (m *Model) Reshape(geometry *Geometry) {
	only := &m.meshes[0]
	only.levels[0].setUnwelded(geometry)

	if only.material.DoubleSided {
		only.levels[0].addBackFaces()
	}

	extent := emptyBox
	for _, position := range geometry.Positions {
		extent.include(position, 0)
	}

	m.bounds[0] = extent.sphere()
}

// In returns a model that shares this one's geometry, all of it in one material.
// It keeps the material, whose Values may go on changing.
func (m *Model) In(material *Material) *Model {
	other := &Model{skeleton: m.skeleton, meshes: slices.Clone(m.meshes), bounds: m.bounds}
	for index := range other.meshes {
		other.meshes[index].material = material
	}

	return other
}

// Materials returns the materials that the model draws with.
func (m *Model) Materials() []*Material {
	materials := make([]*Material, len(m.meshes))
	for index := range m.meshes {
		materials[index] = m.meshes[index].material
	}

	return materials
}

func mergeParts(parts []Part, pause func()) []Part {
	var merged []Part

	for index := range parts {
		part := &parts[index]

		alike := slices.IndexFunc(merged, func(other Part) bool { return other.Material == part.Material })
		if alike < 0 {
			alike = len(merged)
			merged = append(merged, Part{Material: part.Material})
		}

		merged[alike].Geometry.makeRoom(&part.Geometry, pause)
		merged[alike].Geometry.append(&part.Geometry, pause)
	}

	return merged
}

// makeRoom grows the slices in advance, since growing a long one by steps is slow and cannot pause.
func (g *Geometry) makeRoom(other *Geometry, pause func()) {
	vertices := len(other.Positions)

	g.Positions, g.Normals = slices.Grow(g.Positions, vertices), slices.Grow(g.Normals, vertices)
	g.Colors, g.UVs = slices.Grow(g.Colors, vertices), slices.Grow(g.UVs, vertices)

	pause()

	g.Influences, g.Indices = slices.Grow(g.Influences, vertices), slices.Grow(g.Indices, len(other.Indices))
}

func (m *Model) setBounds(joints int, parts []Part, pause func()) {
	extents := slices.Repeat([]box{emptyBox}, joints)

	for index := range parts {
		geometry := &parts[index].Geometry

		for vertex, influence := range geometry.Influences {
			pauseSometimes(vertex, pause)

			for slot, weight := range influence.Weights {
				if weight != 0 {
					extents[influence.Joints[slot]].include(geometry.Positions[vertex], 0)
				}
			}
		}
	}

	for _, extent := range extents {
		m.bounds = append(m.bounds, extent.sphere())
	}
}

// restSize returns the width of a ball that holds the model at rest.
func (m *Model) restSize() float32 {
	instance := Instance{Model: m, Transform: mgl32.Ident4()}
	if m.skeleton != nil {
		instance.Pose = m.skeleton.AppendRest(nil)
	}

	var placer worker

	placer.place(&instance)

	return 2 * placer.bounds.radius
}

// jointScales returns how much each joint enlarges its vertices at rest.
func (s *Skeleton) jointScales() []float32 {
	if s == nil {
		return []float32{1}
	}

	bones := s.appendBones(nil, s.AppendRest(nil), &identity)
	scales := make([]float32, len(s.Joints))

	for index := range s.Joints {
		var joint affine

		s.Joints[index].follow(&joint, bones)
		scales[index] = joint.largestScale()
	}

	return scales
}

// levelWithin returns the coarsest level that strays no further than allowed.
func (m *mesh) levelWithin(allowed float32) *level {
	index := 0
	for index+1 < len(m.levels) && m.levels[index+1].deviation <= allowed {
		index++
	}

	return &m.levels[index]
}

// Translate returns a transform that moves by offset.
func Translate(offset mgl32.Vec3) mgl32.Mat4 {
	return mgl32.Translate3D(offset.Elem())
}
