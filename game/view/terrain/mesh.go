package terrain

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	// coarsestNeighbour is how many times larger a neighbour's cells may be.
	coarsestNeighbour = 4
	// hemShare is how much further a skirt hangs than it seems to need, as a share of its patch's cell.
	hemShare = 0.01
)

// mesh shapes the patch's models, as it is when it has grown so far out of its parent.
func (p *patch) mesh(geometry *render3d.Geometry, grown float32) {
	geometry.Reset()

	for index := range p.corners {
		east, south := index%patchCorners, index/patchCorners

		corner := p.corners[index]
		if grown < 1 {
			corner = p.inherited(east, south).toward(&corner, ease.Smooth(grown))
		}

		position := mgl32.Vec3{float32(east * p.stride * world.CellSize), corner.height, float32(south * p.stride * world.CellSize)}
		geometry.AddVertex(position, corner.normal, corner.Color, corner.UV)
	}

	geometry.AddGrid(patchCorners, patchCorners)
	p.addSkirt(geometry)
	dropCovered(geometry)

	p.far.Reshape(geometry)
	p.meshed = grown
}

// inherited returns what the parent draws at one of the patch's corners.
func (p *patch) inherited(east, south int) corner {
	first, second := coarseEnds(east+(p.column-p.parent.column)/p.stride, south+(p.row-p.parent.row)/p.stride, 2)

	return p.parent.corners[first].toward(&p.parent.corners[second], 0.5)
}

func (c corner) toward(other *corner, share float32) corner {
	return corner{
		Dressing: Dressing{
			Color: c.Color.Add(other.Color.Sub(c.Color).Mul(share)),
			UV:    c.UV.Add(other.UV.Sub(c.UV).Mul(share)),
		},
		height: c.height + (other.height-c.height)*share,
		normal: render3d.Mix(c.normal, other.normal, share),
	}
}

// addSkirt hangs a wall from the patch's rim, which fills any crack beside a patch of another level.
// It is as short as it can be, since a machine without a GPU shades it, hidden or not.
func (p *patch) addSkirt(geometry *render3d.Geometry) {
	start := 0

	// The rim, counter-clockwise from above, as steps through the grid's vertices.
	for side, step := range [...]int{patchCorners, 1, -patchCorners, -1} {
		for along := 0; along < patchCorners && !p.meetsTwin(side); along++ {
			top := start + along*step
			hem := geometry.Positions[top]
			hem[1] = min(hem[1], p.lowestBeside(start, step, along))
			bottom := geometry.AddVertex(hem, geometry.Normals[top], geometry.Colors[top], geometry.UVs[top])

			if along > 0 {
				geometry.AddQuad(uint32(top-step), bottom-1, bottom, uint32(top))
			}
		}

		start += patchCells * step
	}
}

// meetsTwin reports whether the west, south, east or north side is always joined exactly:
// the finest patches that have one parent are drawn together, and grow together.
func (p *patch) meetsTwin(side int) bool {
	if p.stride > 1 || p.parent == nil {
		return false
	}

	isEastern, isSouthern := p.column > p.parent.column, p.row > p.parent.row

	return [...]bool{isEastern, !isSouthern, !isEastern, isSouthern}[side]
}

// lowestBeside returns the least height that any neighbour may have at a corner along one side of the rim.
func (p *patch) lowestBeside(start, step, along int) float32 {
	// Finer neighbours dip by the deviation, and theirs by about half as much again.
	lowest := p.corners[start+along*step].height
	if p.stride > 1 {
		lowest -= float32(3 * p.deviation)
	}

	for span := 2; span <= coarsestNeighbour; span *= 2 {
		first := min(along/span*span, patchCells-span)
		from, to := p.corners[start+first*step].height, p.corners[start+(first+span)*step].height
		lowest = min(lowest, from+(to-from)*float32(along-first)/float32(span))
	}

	return lowest - hemShare*float32(p.stride*world.CellSize)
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
