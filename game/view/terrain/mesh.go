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
	// coarsestNeighbour is how many times larger a neighbour's cells may be.
	coarsestNeighbour = 8
	// hemShare is how much further a skirt hangs than it seems to need, as a share of its patch's cell.
	hemShare = 0.01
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
	t.addSkirt(&geometry, p)
	dropCovered(&geometry)

	p.model = render3d.NewShape(t.materials.Far)
	p.model.Reshape(&geometry)
	p.near = p.model.In(t.materials.Near)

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
// It is as short as it can be, since a machine without a GPU shades it, hidden or not.
func (t *Terrain) addSkirt(geometry *render3d.Geometry, p *patch) {
	// The rim, counter-clockwise from above, as steps through the grid's vertices.
	steps := [...]int{patchCorners, 1, -patchCorners, -1}
	top := 0
	bottom := t.hang(geometry, p, top)

	for _, step := range steps {
		for range patchCells {
			nextTop := top + step
			nextBottom := t.hang(geometry, p, nextTop)

			geometry.AddQuad(uint32(top), bottom, nextBottom, uint32(nextTop))
			top, bottom = nextTop, nextBottom
		}
	}
}

// hang adds the skirt's vertex under one of the rim's.
func (t *Terrain) hang(geometry *render3d.Geometry, p *patch, top int) uint32 {
	column, row := p.column+top%patchCorners*p.stride, p.row+top/patchCorners*p.stride

	// Finer neighbours dip by the deviation, and theirs by about half as much again.
	lowest := t.field.Corner(column, row) - 2*p.deviation

	for stride := 2 * p.stride; stride <= coarsestNeighbour*p.stride; stride *= 2 {
		lowest = min(lowest, t.onCoarseEdge(column, row, stride))
	}

	position := geometry.Positions[top]
	position[1] = float32(lowest - hemShare*float64(p.stride*world.CellSize))

	return geometry.AddVertex(position, geometry.Normals[top], geometry.Colors[top], mgl32.Vec2{})
}

// onCoarseEdge returns the height that a patch with larger cells would have at
// a corner, or +Inf if none of its edges passes there. stride is a power of two.
func (t *Terrain) onCoarseEdge(column, row, stride int) float64 {
	east, south := column&(stride-1), row&(stride-1)
	from := t.field.Corner(column-east, row-south)

	switch {
	case south == 0:
		return from + (t.field.Corner(column-east+stride, row)-from)*float64(east)/float64(stride)
	case east == 0:
		return from + (t.field.Corner(column, row-south+stride)-from)*float64(south)/float64(stride)
	default:
		return math.Inf(1)
	}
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
