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
	corners     [patchCorners * patchCorners]corner

	low, high float64
	// deviation is roughly the metres by which it misses the next finer patches.
	deviation float64
	// isBare is false if all of it is covered.
	isBare bool

	far, near *render3d.Model
	// meshed is how far it had grown out of its parent when its models were last shaped.
	meshed float32

	parent   *patch
	children *[4]*patch
	// opened is how far the children have grown out of it. While that is 0, it is drawn itself.
	opened    float32
	splitting bool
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
		p.isBare = p.isBare || p.corners[index].Color.W() != 0
	}

	pause()
	p.measureDeviation()

	p.far = render3d.NewShape(t.materials.Far)
	p.near, p.meshed = p.far.In(t.materials.Near), -1

	return p
}

// measureDeviation takes a share of what the patch would lose with half as many cells each way.
func (p *patch) measureDeviation() {
	const share = 0.36 // a smooth hill's would be a quarter

	for index := range p.corners {
		first, second := coarseEnds(index%patchCorners, index/patchCorners, 1)
		miss := (p.corners[first].height+p.corners[second].height)/2 - p.corners[index].height

		if p.corners[index].Color.W() != 0 {
			p.deviation = max(p.deviation, share*math.Abs(float64(miss)))
		}
	}
}

// coarseEnds returns the two ends of the edge that a corner would lie on if the cells were twice
// as large. They are the same if it would stay a corner. Their indices are in a grid divided by scale.
func coarseEnds(east, south, scale int) (first, second int) {
	first = (south&^1)/scale*patchCorners + (east&^1)/scale
	second = ((south+1)&^1)/scale*patchCorners + ((east+1)&^1)/scale

	return first, second
}

func (p *patch) hasOpenChild() bool {
	return slices.ContainsFunc(p.children[:], func(child *patch) bool { return child.opened > 0 })
}

func (p *patch) side() float64 {
	return float64(p.stride * patchCells * world.CellSize)
}

func (p *patch) origin() mgl64.Vec3 {
	return mgl64.Vec3{float64(p.column) * world.CellSize, 0, float64(p.row) * world.CellSize}
}

func (p *patch) halfSize() mgl64.Vec3 {
	return mgl64.Vec3{p.side(), p.high - p.low, p.side()}.Mul(0.5)
}

func (p *patch) bounds() (centre mgl64.Vec3, radius float64) {
	half := p.halfSize()

	return p.origin().Add(half).Add(mgl64.Vec3{0, p.low, 0}), half.Len()
}

func (p *patch) distanceTo(eye mgl64.Vec3) float64 {
	centre, _ := p.bounds()
	gap := p.halfSize()

	for axis := range gap {
		gap[axis] = max(math.Abs(eye[axis]-centre[axis])-gap[axis], 0)
	}

	return gap.Len()
}
