package render3d

import "github.com/go-gl/mathgl/mgl32"

// Geometry is a list of triangles as an artist or a generator describes it.
// Each optional slice is empty or as long as Positions.
type Geometry struct {
	Positions  []mgl32.Vec3
	Normals    []mgl32.Vec3 // unit length; required
	Colors     []mgl32.Vec4 // optional, white by default
	UVs        []mgl32.Vec2 // optional; (0, 0) is a texture's top left
	Influences []Influence  // optional; by default everything follows joint 0
	Indices    []uint32     // three to a triangle
}

// Influence binds a vertex to the joints of a [Skeleton].
// The weights sum to 1 and stand in falling order.
type Influence struct {
	Joints  [4]uint16
	Weights [4]float32
}

// Rigid returns the influence of a vertex that follows one joint.
func Rigid(joint uint16) Influence {
	return Influence{Joints: [4]uint16{joint}, Weights: [4]float32{1}}
}

func (i Influence) isRigid() bool {
	return i.Weights[1] == 0
}

// Reset empties the geometry and keeps its memory.
func (g *Geometry) Reset() {
	g.Positions = g.Positions[:0]
	g.Normals = g.Normals[:0]
	g.Colors = g.Colors[:0]
	g.UVs = g.UVs[:0]
	g.Influences = g.Influences[:0]
	g.Indices = g.Indices[:0]
}

// AddVertex appends a vertex that has no influence, and returns its index.
func (g *Geometry) AddVertex(position, normal mgl32.Vec3, color mgl32.Vec4, uv mgl32.Vec2) uint32 {
	g.Positions = append(g.Positions, position)
	g.Normals = append(g.Normals, normal)
	g.Colors = append(g.Colors, color)
	g.UVs = append(g.UVs, uv)

	return uint32(len(g.Positions) - 1)
}

// AddQuad appends two triangles that share the diagonal from a to c.
func (g *Geometry) AddQuad(a, b, c, d uint32) {
	g.Indices = append(g.Indices, a, b, c, a, c, d)
}

// AddGrid joins the last columns x rows vertices, which stand row by row, into
// quads. The front is the side from which columns run right and rows run down.
func (g *Geometry) AddGrid(columns, rows int) {
	first := len(g.Positions) - columns*rows
	stride := uint32(columns)

	for row := range rows - 1 {
		for column := range columns - 1 {
			corner := uint32(first + row*columns + column)
			g.AddQuad(corner, corner+stride, corner+stride+1, corner+1)
		}
	}
}

// Append adds the triangles of other. Every optional slice is filled afterwards.
func (g *Geometry) Append(other *Geometry) {
	g.append(other, func() {})
}

func (g *Geometry) append(other *Geometry, pause func()) {
	first := uint32(len(g.Positions))

	for vertex, position := range other.Positions {
		pauseSometimes(vertex, pause)

		g.AddVertex(position, other.Normals[vertex], other.color(vertex), other.uv(vertex))
		g.Influences = append(g.Influences, other.influence(vertex))
	}

	for _, index := range other.Indices {
		g.Indices = append(g.Indices, first+index)
	}
}

func (g *Geometry) color(vertex int) mgl32.Vec4 {
	if len(g.Colors) == 0 {
		return White
	}

	return g.Colors[vertex]
}

func (g *Geometry) uv(vertex int) mgl32.Vec2 {
	if len(g.UVs) == 0 {
		return mgl32.Vec2{}
	}

	return g.UVs[vertex]
}

func (g *Geometry) influence(vertex int) Influence {
	if len(g.Influences) == 0 {
		return Rigid(0)
	}

	return g.Influences[vertex]
}
