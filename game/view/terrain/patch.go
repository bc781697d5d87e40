package terrain

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/world"
	"farshore/render3d"
)

const (
	// patchCells is the side of every patch, in its own cells.
	patchCells   = 8
	patchCorners = patchCells + 1
)

// patch is a square of ground with patchCells x patchCells cells of its own.
type patch struct {
	column, row int // of its north-west corner
	stride      int // the field's cells in one of its own

	low, high float64
	// The box that holds it has a centre, and reaches halfSize each way and radius at most.
	centre, halfSize mgl64.Vec3
	radius           float64
	// deviation is the most metres by which it misses the next finer patches, and dryDeviation that above the sea.
	deviation, dryDeviation float64
	// strayShore is how many of their corners it has on the wrong side of the waterline.
	strayShore int
	// isBare is false if all of it is covered.
	isBare bool

	far, near *render3d.Model
	// meshed is how its models were last shaped.
	meshed form

	parent   *patch
	children *[4]*patch
	// opened is how far the children have grown out of it. While that is 0, it is drawn itself.
	opened    float32
	splitting bool

	// corners come last, so that choosing patches touches little memory.
	corners [patchCorners * patchCorners]corner
}

// corner is one of a patch's vertices.
type corner struct {
	Dressing

	height float32
	normal mgl32.Vec3
}

// newPatch samples the field. It is long work.
func (t *Terrain) newPatch(parent *patch, column, row, stride int, pause func()) *patch {
	p := &patch{parent: parent, column: column, row: row, stride: stride, low: math.Inf(1), high: math.Inf(-1)}

	// The heights reach one cell further, for the normals at the rim.
	var heights [patchCorners + 2][patchCorners + 2]float64

	for south := range heights {
		for east := range heights[south] {
			heights[south][east] = t.field.Corner(column+(east-1)*stride, row+(south-1)*stride)
		}
	}

	for index := range p.corners {
		east, south := index%patchCorners, index/patchCorners
		height := heights[south+1][east+1]
		westward, northward := heights[south+1][east]-heights[south+1][east+2], heights[south][east+1]-heights[south+2][east+1]

		p.corners[index] = corner{
			Dressing: t.field.Dress(column+east*stride, row+south*stride, stride, height),
			height:   float32(height),
			normal:   mgl32.Vec3{float32(westward), float32(2 * stride * world.CellSize), float32(northward)}.Normalize(),
		}
		p.low, p.high = min(p.low, height), max(p.high, height)
		p.isBare = p.isBare || !p.corners[index].IsCovered
	}

	pause()

	if stride > 1 {
		p.compareWithFiner(t.field)
		pause()
	}

	p.setBounds()
	p.far = render3d.NewShape(t.materials.Far)
	p.near, p.meshed.grown = p.far.In(t.materials.Near), -1

	return p
}

// compareWithFiner samples the field between the patch's corners, where a peak or a channel may hide.
func (p *patch) compareWithFiner(field Field) {
	const finer = 2*patchCells + 1

	for index := range finer * finer {
		east, south := index%finer, index/finer

		first, second := coarseEnds(east, south)
		if first == second {
			continue
		}

		drawn := float64(p.corners[first].height+p.corners[second].height) / 2
		height := field.Corner(p.column+east*p.stride/2, p.row+south*p.stride/2)

		p.deviation = max(p.deviation, math.Abs(height-drawn))
		p.dryDeviation = max(p.dryDeviation, math.Abs(max(height, world.SeaLevel)-max(drawn, world.SeaLevel)))
		p.low, p.high = min(p.low, height), max(p.high, height)

		if (height < world.SeaLevel) != (drawn < world.SeaLevel) {
			p.strayShore++
		}
	}
}

// coarseEnds returns the two ends of the edge that a corner would lie on if the cells were twice
// as large. They are the same if it would stay a corner. Their indices are in that coarser grid.
func coarseEnds(east, south int) (first, second int) {
	first = south/2*patchCorners + east/2
	second = (south+1)/2*patchCorners + (east+1)/2

	return first, second
}

// grown returns how far the patch has grown out of its parent.
func (p *patch) grown() float32 {
	if p.parent == nil {
		return 1
	}

	return p.parent.opened
}

// drawnAt returns which of the patch and those within it is drawn at a cell, or nil if that lies outside.
func (p *patch) drawnAt(column, row int) *patch {
	cells := p.stride * patchCells
	east, south := column-p.column, row-p.row

	switch {
	case east < 0 || south < 0 || east >= cells || south >= cells:
		return nil
	case p.opened == 0:
		return p
	default:
		return p.children[2*east/cells+2*(2*south/cells)].drawnAt(column, row)
	}
}

func (p *patch) hasOpenChild() bool {
	return slices.ContainsFunc(p.children[:], func(child *patch) bool { return child.opened > 0 })
}

func (p *patch) side() float64 {
	return float64(p.stride * patchCells * world.CellSize)
}

func (p *patch) setBounds() {
	origin := mgl64.Vec3{float64(p.column) * world.CellSize, p.low, float64(p.row) * world.CellSize}

	p.halfSize = mgl64.Vec3{p.side(), p.high - p.low, p.side()}.Mul(0.5)
	p.centre, p.radius = origin.Add(p.halfSize), p.halfSize.Len()
}

// above returns the point at a height over its centre, as a camera at eye sees it.
func (p *patch) above(height float64, eye *mgl64.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{float32(p.centre[0] - eye[0]), float32(height - eye[1]), float32(p.centre[2] - eye[2])}
}

func (p *patch) distanceTo(eye *mgl64.Vec3) float64 {
	var squared float64

	for axis := range eye {
		if gap := math.Abs(eye[axis]-p.centre[axis]) - p.halfSize[axis]; gap > 0 {
			squared += gap * gap
		}
	}

	return math.Sqrt(squared)
}
