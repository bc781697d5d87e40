// Package terrain draws a height field as a tree of square patches, which are
// finer where the camera would see the difference.
package terrain

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/jobs"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	// patchCells is the side of every patch, in its own cells.
	patchCells = 16
	// slack multiplies the scene's tolerance: the ground has few outlines to show an error.
	slack = 7
	// splitReach splits any patch that is nearer than this share of its side,
	// so that the ground under the player's feet is always the finest.
	splitReach = 0.6
	// keepReach is how many times further than they are needed finer patches are kept.
	keepReach = 2
)

// Field is the ground to draw, at the corners of cells of world.CellSize.
// Its methods are called from jobs, so they must be safe for concurrent use.
type Field interface {
	Corner(column, row int) float64
	// Color returns the vertex colour at a corner. An alpha of 0 says that something
	// else covers the corner, and a triangle with three such corners is left out.
	Color(column, row int) mgl32.Vec4
}

// Materials say how the ground is shaded. Patches that come within NearReach
// metres of the camera take Near, which is not needed if that is 0.
type Materials struct {
	Far, Near *render3d.Material
	NearReach float64
}

// Terrain is a square of ground with the world's origin at its middle.
type Terrain struct {
	field     Field
	materials Materials
	scheduler *jobs.Scheduler
	root      *patch
	// unsettled is true if the last scene waited for a job.
	unsettled bool
}

// viewer is what decides which patches a scene gets.
type viewer struct {
	scene   *render3d.Scene
	frustum render3d.Frustum
	eye     mgl64.Vec3
	// sharpness is the distance within which a metre of error shows.
	sharpness float64
}

// New returns a terrain whose side is so many cells: 16 times a power of two.
func New(field Field, cells int, materials Materials, scheduler *jobs.Scheduler) *Terrain {
	terrain := &Terrain{field: field, materials: materials, scheduler: scheduler}
	terrain.root = terrain.newPatch(-cells/2, -cells/2, cells/patchCells)

	return terrain
}

// Add puts the visible ground in a scene whose camera is at eye. It starts jobs
// for the finer patches that it lacks, and draws coarser ones meanwhile.
func (t *Terrain) Add(scene *render3d.Scene, eye mgl64.Vec3) {
	view := viewer{
		scene:     scene,
		frustum:   scene.Camera.Frustum(),
		eye:       eye,
		sharpness: float64(scene.Camera.Focal()) / float64(slack*scene.Tolerance),
	}

	t.unsettled = false
	t.visit(t.root, &view)
}

// Settled reports whether the last scene got every patch as fine as it wanted.
func (t *Terrain) Settled() bool {
	return !t.unsettled
}

func (t *Terrain) visit(p *patch, view *viewer) {
	distance := p.distanceTo(view.eye)
	splitWithin := p.splitDistance(view)

	if distance > keepReach*splitWithin {
		p.children = nil
	}

	// Patches out of sight are split too, so that turning round shows no coarse ones.
	if distance < splitWithin {
		t.split(p)

		if p.children != nil {
			for _, child := range p.children {
				t.visit(child, view)
			}

			return
		}

		t.unsettled = true
	}

	centre, radius := p.bounds()

	if view.frustum.Sees(render3d.Relative(centre, view.eye), float32(radius)) {
		view.scene.Add(t.modelOf(p, distance), render3d.Translate(render3d.Relative(p.origin(), view.eye)))
	}
}

func (t *Terrain) modelOf(p *patch, distance float64) *render3d.Model {
	if distance >= t.materials.NearReach {
		return p.model
	}

	return p.near
}

// splitDistance returns how near the camera must be for a patch to give way to its children.
func (p *patch) splitDistance(view *viewer) float64 {
	switch {
	case p.stride == 1:
		return 0
	case math.IsInf(view.sharpness, 1):
		return view.sharpness
	default:
		return max(p.side()*splitReach, p.deviation*view.sharpness)
	}
}

func (t *Terrain) split(p *patch) {
	if p.children != nil || p.splitting {
		return
	}

	var children [4]*patch

	p.splitting = true
	half := p.stride * patchCells / 2

	t.scheduler.Start(func(pause func()) {
		for index := range children {
			children[index] = t.newPatch(p.column+index%2*half, p.row+index/2*half, p.stride/2)

			pause()
		}
	}, func() {
		p.children = &children
		p.splitting = false
	})
}

// patch is a square of ground with patchCells x patchCells cells of its own.
type patch struct {
	column, row int // of its north-west corner
	stride      int // the field's cells in one of its own
	low, high   float64
	deviation   float64 // metres from the next finer patches
	model, near *render3d.Model

	children  *[4]*patch
	splitting bool
}

func (p *patch) side() float64 {
	return float64(p.stride * patchCells * world.CellSize)
}

func (p *patch) origin() mgl64.Vec3 {
	return mgl64.Vec3{float64(p.column * world.CellSize), 0, float64(p.row * world.CellSize)}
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
