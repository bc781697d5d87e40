package terrain

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/world"
	"farshore/render3d"
)

const (
	patchCorners = patchCells + 1
	// skirtShare is how far a skirt hangs, as a share of its patch's cell.
	skirtShare = 0.6
)

func (t *Terrain) newPatch(column, row, stride int) *patch {
	p := &patch{column: column, row: row, stride: stride, low: math.Inf(1), high: math.Inf(-1)}

	var geometry render3d.Geometry

	for south := range patchCorners {
		for east := range patchCorners {
			t.addCorner(&geometry, p, east*stride, south*stride)
		}
	}

	geometry.AddGrid(patchCorners, patchCorners)
	addSkirt(&geometry, skirtShare*float32(stride*world.CellSize))
	dropCovered(&geometry)

	p.model = render3d.NewShape(t.material)
	p.model.Reshape(&geometry)

	return p
}

// addCorner adds the vertex that lies so many of the field's cells into a patch.
func (t *Terrain) addCorner(geometry *render3d.Geometry, p *patch, east, south int) {
	column, row := p.column+east, p.row+south
	height := t.field.Corner(column, row)

	position := mgl32.Vec3{float32(east * world.CellSize), float32(height), float32(south * world.CellSize)}
	geometry.AddVertex(position, Normal(t.field, column, row, p.stride), t.field.Color(column, row), mgl32.Vec2{})

	p.low = min(p.low, height)
	p.high = max(p.high, height)
	p.deviation = max(p.deviation, t.deviation(column, row, p.stride))
}

// Normal returns the ground's normal at a corner, from the corners so many cells away.
func Normal(field Field, column, row, stride int) mgl32.Vec3 {
	return mgl32.Vec3{
		float32(field.Corner(column-stride, row) - field.Corner(column+stride, row)),
		float32(2 * stride * world.CellSize),
		float32(field.Corner(column, row-stride) - field.Corner(column, row+stride)),
	}.Normalize()
}

// deviation returns how far the edges that leave a corner miss the ground at their middles.
func (t *Terrain) deviation(column, row, stride int) float64 {
	worst := 0.0
	half := stride / 2

	for _, edge := range [][2]int{{half, 0}, {0, half}, {half, half}} {
		ends := t.field.Corner(column, row) + t.field.Corner(column+2*edge[0], row+2*edge[1])
		worst = max(worst, math.Abs(ends/2-t.field.Corner(column+edge[0], row+edge[1])))
	}

	return worst
}

// addSkirt hangs a wall from the patch's rim, which fills any crack beside a patch of another level.
func addSkirt(geometry *render3d.Geometry, drop float32) {
	// The rim, counter-clockwise from above, as steps through the grid's vertices.
	steps := [...]int{patchCorners, 1, -patchCorners, -1}
	top := 0
	bottom := hang(geometry, top, drop)

	for _, step := range steps {
		for range patchCells {
			nextTop := top + step
			nextBottom := hang(geometry, nextTop, drop)

			geometry.AddQuad(uint32(top), bottom, nextBottom, uint32(nextTop))
			top, bottom = nextTop, nextBottom
		}
	}
}

func hang(geometry *render3d.Geometry, top int, drop float32) uint32 {
	position := geometry.Positions[top].Sub(mgl32.Vec3{0, drop, 0})

	return geometry.AddVertex(position, geometry.Normals[top], geometry.Colors[top], mgl32.Vec2{})
}

// dropCovered takes out the triangles that something else covers.
func dropCovered(geometry *render3d.Geometry) {
	isBare := func(vertex uint32) bool { return geometry.Colors[vertex].W() != 0 }
	kept := geometry.Indices[:0]

	for triangle := range slices.Chunk(geometry.Indices, 3) {
		if slices.ContainsFunc(triangle, isBare) {
			kept = append(kept, triangle...)
		}
	}

	geometry.Indices = kept
}
