// Package terrain draws a height field as a tree of square patches, which are
// finer where the camera would see the difference. A patch grows out of its
// parent's shape, and shrinks back into it, so that nothing pops.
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
	// slack multiplies the scene's tolerance: the ground has few outlines to show an error.
	slack = 4.4
	// splitReach splits any patch that is nearer than this share of its side, so that the ground
	// near the player is the finest. A picture with less than fullFocal pixels to a metre at 1 m makes do with less.
	splitReach, fullFocal = 1.3, 620
	// footing is how near the camera the ground is the finest in any picture.
	footing = 12 // metres
	// furthestSplit bounds that share for a cliff, whose error hardly shrinks with its cells.
	furthestSplit = 3.1
	// From above, a small error in height moves a shore a long way. One that is seen down
	// a grade of more than overhead splits shoreReach times as far off as a cliff does.
	overhead, shoreReach = 0.25, 1.7
	// coarsestStride is the most of the field's cells in one that is drawn.
	coarsestStride = 32

	// These are shares of the distance at which a patch splits. Its children are
	// made ahead of need, give way again a little further out, and are dropped well beyond.
	mergeReach, makeReach, keepReach = 1.12, 1.3, 1.7

	// blendSeconds is how long a patch takes to grow out of its parent.
	blendSeconds = 0.6
	// longestStride is the furthest that a camera moves in a frame, short of a cut.
	longestStride = 40 // metres
)

// Field is the ground to draw, at the corners of cells of world.CellSize.
// Its methods are called from jobs, so they must be safe for concurrent use.
type Field interface {
	Corner(column, row int) float64
	// Dress returns the look of a corner with a height, in a mesh with so many cells between its corners.
	Dress(column, row, stride int, height float64) Dressing
}

// Dressing is what a corner gives its shader.
type Dressing struct {
	// Color has an alpha of 0 where something else covers the corner. A triangle with three such is left out.
	Color mgl32.Vec4
	UV    mgl32.Vec2
}

// Square is the part of a field that a terrain draws.
type Square struct {
	// Column and Row are its middle.
	Column, Row int
	// Cells is its side: 8 times a power of two.
	Cells int
}

// Materials say how the ground is shaded. Patches that come within NearReach
// metres of the camera take Near, which is not needed if that is 0.
type Materials struct {
	Far, Near *render3d.Material
	NearReach float64
}

// Terrain is a square of ground.
type Terrain struct {
	field     Field
	materials Materials
	scheduler *jobs.Scheduler
	root      *patch

	eye mgl64.Vec3
	// unsettled is true if the last scene waited for a job.
	unsettled bool
	// arriving is true from a cut until the terrain has settled. Meanwhile patches change at once.
	arriving bool
	scratch  render3d.Geometry
}

// viewer is what decides which patches a scene gets.
type viewer struct {
	scene   *render3d.Scene
	frustum render3d.Frustum
	// sharpness is the distance within which a metre of error shows.
	sharpness float64
	// reach is splitReach, as this picture has it.
	reach float64
	// altitude is the camera's height over the sea.
	altitude float64
	// blendStep is how far a patch may grow or shrink in this frame.
	blendStep float32
}

// New returns a terrain. It takes about a millisecond, and may be called from a job.
func New(field Field, square Square, materials Materials, scheduler *jobs.Scheduler) *Terrain {
	t := &Terrain{field: field, materials: materials, scheduler: scheduler, arriving: true}
	t.root = t.newPatch(nil, square.Column-square.Cells/2, square.Row-square.Cells/2, square.Cells/patchCells, func() {})

	return t
}

// Add puts the visible ground in a scene whose camera is at eye, so many seconds after the
// last. It starts jobs for the finer patches that it lacks, and draws coarser ones meanwhile.
func (t *Terrain) Add(scene *render3d.Scene, eye mgl64.Vec3, elapsed float64) {
	view := viewer{
		scene:     scene,
		frustum:   scene.Camera.Frustum(),
		sharpness: float64(scene.Camera.Focal()) / float64(slack*scene.Tolerance),
		reach:     splitReach * min(1, float64(scene.Camera.Focal())/fullFocal),
		altitude:  eye.Y() - world.SeaLevel,
		blendStep: float32(elapsed / blendSeconds),
	}

	t.arriving = t.arriving || eye.Sub(t.eye).Len() > longestStride
	t.eye, t.unsettled = eye, false
	t.visit(t.root, 1, &view)
	t.arriving = t.arriving && t.unsettled
}

// Settled reports whether the last scene got every patch as fine as it wanted.
func (t *Terrain) Settled() bool {
	return !t.unsettled
}

// visit adds a patch that has grown so far out of its parent, or else its children.
func (t *Terrain) visit(p *patch, grown float32, view *viewer) {
	distance := p.distanceTo(t.eye)
	remoteness := p.remoteness(distance, view)
	centre, radius := p.bounds()
	isSeen := view.frustum.Sees(render3d.Relative(centre, t.eye), float32(radius))

	// Patches out of sight are split too, so that turning round shows no coarse ones.
	t.prepareChildren(p, remoteness)

	step := view.blendStep
	if t.arriving || !isSeen {
		step = 1
	}

	switch {
	case p.children != nil && grown == 1 && (remoteness < 1 || remoteness < mergeReach && p.opened > 0):
		p.opened = min(p.opened+step, 1)
	case p.children != nil && (step == 1 || !p.hasOpenChild()):
		p.opened = max(p.opened-step, 0)
	}

	if p.opened > 0 {
		for _, child := range p.children {
			t.visit(child, p.opened, view)
		}
	} else if isSeen && p.isBare {
		t.show(p, grown, distance, view.scene)
	}
}

func (t *Terrain) prepareChildren(p *patch, remoteness float64) {
	switch {
	case remoteness > keepReach && p.opened == 0:
		p.children = nil
	case remoteness < makeReach && p.children == nil:
		t.split(p)
		t.unsettled = t.unsettled || remoteness < 1
	}
}

func (t *Terrain) show(p *patch, grown float32, distance float64, scene *render3d.Scene) {
	if grown != p.meshed {
		p.mesh(&t.scratch, grown)
	}

	model := p.far
	if distance < t.materials.NearReach {
		model = p.near
	}

	scene.Add(model, render3d.Translate(render3d.Relative(p.origin(), t.eye)))
}

// remoteness returns a distance as a share of that within which the patch gives way to its children.
func (p *patch) remoteness(distance float64, view *viewer) float64 {
	switch {
	case p.stride == 1 || p.high == p.low && !p.isBare:
		return math.Inf(1)
	case math.IsInf(view.sharpness, 1) || p.stride > coarsestStride:
		return 0
	case p.low < world.SeaLevel && p.high > world.SeaLevel && view.altitude > overhead*distance:
		return distance / (p.side() * furthestSplit * view.reach / splitReach * shoreReach)
	default:
		return distance / mgl64.Clamp(p.deviation*view.sharpness, max(p.side()*view.reach, footing), p.side()*furthestSplit)
	}
}

func (t *Terrain) split(p *patch) {
	if p.splitting {
		return
	}

	var children [4]*patch

	p.splitting = true
	half := p.stride * patchCells / 2

	t.scheduler.Start(func(pause func()) {
		for index := range children {
			children[index] = t.newPatch(p, p.column+index%2*half, p.row+index/2*half, p.stride/2, pause)
		}
	}, func() {
		p.children = &children
		p.splitting = false
	})
}
