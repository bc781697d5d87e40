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
	coarsestNeighbour = 8
	// hemShare is how much further a skirt hangs than it seems to need, as a share of its patch's cell.
	hemShare = 0.01
)

// form is all that a patch's mesh depends on.
type form struct {
	// grown is how far it has grown out of its parent.
	grown float32
	// joined is true for each side along which its neighbour has the very same corners.
	joined [len(sides)]bool
}

// sides are the steps east and south to a patch's neighbours: counter-clockwise from above, from the west.
var sides = [...][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}

// draft is a patch's mesh while it is made.
type draft struct {
	render3d.Geometry

	// covered has Dressing.IsCovered for each vertex.
	covered []bool
}

// mesh shapes the patch's models. All of a terrain's are measured from its middle,
// so that a corner which two of them share falls on the very same spot of the picture.
func (p *patch) mesh(mesh *draft, square *Square, form form) {
	mesh.Reset()
	mesh.covered = mesh.covered[:0]

	for index := range p.corners {
		east, south := index%patchCorners, index/patchCorners

		corner := p.corners[index]
		if form.grown < 1 {
			corner = p.inherited(east, south).toward(&corner, ease.Smooth(form.grown))
		}

		column, row := p.column+east*p.stride-square.Column, p.row+south*p.stride-square.Row
		position := mgl32.Vec3{float32(column * world.CellSize), corner.height, float32(row * world.CellSize)}

		mesh.AddVertex(position, corner.normal, corner.Color, corner.UV)
		mesh.covered = append(mesh.covered, corner.IsCovered)
	}

	mesh.AddGrid(patchCorners, patchCorners)
	p.addSkirt(mesh, &form)
	mesh.dropCovered()

	p.far.Reshape(&mesh.Geometry)
	p.meshed = form
}

// inherited returns what the parent draws at one of the patch's corners.
func (p *patch) inherited(east, south int) corner {
	first, second := coarseEnds(east+(p.column-p.parent.column)/p.stride, south+(p.row-p.parent.row)/p.stride)

	return p.parent.corners[first].toward(&p.parent.corners[second], 0.5)
}

func (c corner) toward(other *corner, share float32) corner {
	return corner{
		Dressing: Dressing{
			Color: c.Color.Add(other.Color.Sub(c.Color).Mul(share)),
			UV:    c.UV.Add(other.UV.Sub(c.UV).Mul(share)),

			IsCovered: c.IsCovered && other.IsCovered,
		},
		height: c.height + (other.height-c.height)*share,
		normal: render3d.Mix(c.normal, other.normal, share),
	}
}

// addSkirt hangs a wall from the patch's rim, which fills any crack beside a patch of another level.
// It is as short as it can be, since a machine without a GPU shades it, hidden or not.
func (p *patch) addSkirt(mesh *draft, form *form) {
	start := 0

	// The rim, counter-clockwise from above, as steps through the grid's vertices.
	for side, step := range [...]int{patchCorners, 1, -patchCorners, -1} {
		for along := 0; along < patchCorners && !form.joined[side]; along++ {
			top := start + along*step
			hem := mesh.Positions[top]
			hem[1] = min(hem[1], p.lowestBeside(start, step, along))
			bottom := mesh.AddVertex(hem, mesh.Normals[top], mesh.Colors[top], mesh.UVs[top])
			mesh.covered = append(mesh.covered, mesh.covered[top])

			if along > 0 {
				mesh.AddQuad(uint32(top-step), bottom-1, bottom, uint32(top))
			}
		}

		start += patchCells * step
	}
}

// lowestBeside returns the least height that any neighbour may have at a corner along one side of the rim.
func (p *patch) lowestBeside(start, step, along int) float32 {
	// Finer neighbours dip by the deviation, and theirs by as much again at most.
	lowest := p.corners[start+along*step].height
	if p.stride > 1 {
		lowest -= float32(2 * p.deviation)
	}

	for span := 2; span <= coarsestNeighbour; span *= 2 {
		first := min(along/span*span, patchCells-span)
		from, to := p.corners[start+first*step].height, p.corners[start+(first+span)*step].height
		lowest = min(lowest, from+(to-from)*float32(along-first)/float32(span))
	}

	return lowest - hemShare*float32(p.stride*world.CellSize)
}

// dropCovered takes out the triangles that something else covers.
func (d *draft) dropCovered() {
	isBare := func(vertex uint32) bool { return !d.covered[vertex] }
	kept := d.Indices[:0]

	for triangle := range slices.Chunk(d.Indices, 3) {
		if slices.ContainsFunc(triangle, isBare) {
			kept = append(kept, triangle...)
		}
	}

	d.Indices = kept
}
