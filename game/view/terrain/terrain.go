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
	// slack multiplies the scene's tolerance: most ground has few outlines to show an error.
	slack = 5
	// An error of all of the land's height would change its whole outline, and counts outlineWeight times more.
	outlineWeight = 9
	// splitReach splits any patch that is nearer than this share of its side, so that the ground
	// near the player is the finest. A picture with less than fullFocal pixels to a metre at 1 m makes do with less.
	splitReach, fullFocal = 1.3, 620
	// footing is how near the camera the ground is the finest in any picture.
	footing = 12 // metres
	// furthestSplit bounds that share for a cliff, whose error hardly shrinks with its cells.
	// The bound rises with the patch's side, and has doubled at doublingSide: few of so large a one's cells are land.
	furthestSplit, doublingSide = 2.7, 200 // sides, metres
	// A shore that is a cell out of place splits where that would show as shoreSlack times the tolerance.
	// It counts as that if it has fullStray finer corners on the wrong side.
	shoreSlack, fullStray = 1.1, 5
	// No error shows beyond the distance at which the haze is complete, divided by hazeWeight.
	hazeWeight = 1.5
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
	Color mgl32.Vec4
	UV    mgl32.Vec2
	// IsCovered is true where something else covers the corner. A triangle with three such is left out.
	IsCovered bool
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
	square    Square
	root      *patch

	eye mgl64.Vec3
	// unsettled is true if the last scene waited for a job.
	unsettled bool
	// arriving is true from a cut until the terrain has settled. Meanwhile patches change at once.
	arriving bool
	// shown is the patches of the scene in hand.
	shown   []*patch
	scratch draft
}

// viewer is what decides which patches a scene gets.
type viewer struct {
	frustum render3d.Frustum
	// sharpness is the distance within which a metre of error is more than the scene's tolerance.
	sharpness float64
	// fullness is 1 for a picture with fullFocal, and less for a smaller one, whose machine has few vertices to spare.
	fullness float64
	// altitude is the camera's height over the sea.
	altitude float64
	// sight is where the haze is complete.
	sight float64
	// blendStep is how far a patch may grow or shrink in this frame.
	blendStep float32
}

// New returns a terrain. It takes about a millisecond, and may be called from a job.
func New(field Field, square Square, materials Materials, scheduler *jobs.Scheduler) *Terrain {
	t := &Terrain{field: field, materials: materials, scheduler: scheduler, square: square, arriving: true}
	t.root = t.newPatch(nil, square.Column-square.Cells/2, square.Row-square.Cells/2, square.Cells/patchCells, func() {})

	return t
}

// Add puts the visible ground in a lit scene whose camera is at eye, so many seconds after the
// last. It starts jobs for the finer patches that it lacks, and draws coarser ones meanwhile.
// With a ridgeline, it raises that and leaves out what it hides.
func (t *Terrain) Add(scene *render3d.Scene, eye mgl64.Vec3, elapsed float64, ridgeline *render3d.Ridgeline) {
	view := viewer{
		frustum:   scene.Camera.Frustum(),
		sharpness: float64(scene.Camera.Focal()) / float64(scene.Tolerance),
		fullness:  min(1, float64(scene.Camera.Focal())/fullFocal),
		altitude:  math.Abs(eye.Y() - world.SeaLevel),
		sight:     float64(scene.Light.FogEnd),
		blendStep: float32(elapsed / blendSeconds),
	}

	t.arriving = t.arriving || eye.Sub(t.eye).Len() > longestStride
	t.eye, t.unsettled, t.shown = eye, false, t.shown[:0]
	t.visit(t.root, &view)
	t.arriving = t.arriving && t.unsettled

	if ridgeline != nil {
		t.dropHidden(ridgeline, scene.Camera.Forward)
	}

	for _, p := range t.shown {
		t.show(p, scene)
	}
}

// Settled reports whether the last scene got every patch as fine as it wanted.
func (t *Terrain) Settled() bool {
	return !t.unsettled
}

// visit chooses a patch to be shown, or else its children.
func (t *Terrain) visit(p *patch, view *viewer) {
	remoteness := p.remoteness(p.distanceTo(&t.eye), view)
	isSeen := view.frustum.Sees(p.above(p.centre.Y(), &t.eye), float32(p.radius))

	// Patches out of sight are split too, so that turning round shows no coarse ones.
	t.prepareChildren(p, remoteness)

	step := view.blendStep
	if t.arriving || !isSeen {
		step = 1
	}

	switch {
	case p.children != nil && p.grown() == 1 && (remoteness < 1 || remoteness < mergeReach && p.opened > 0):
		p.opened = min(p.opened+step, 1)
	case p.children != nil && (step == 1 || !p.hasOpenChild()):
		p.opened = max(p.opened-step, 0)
	}

	if p.opened > 0 {
		for _, child := range p.children {
			t.visit(child, view)
		}
	} else if isSeen && p.isBare {
		t.shown = append(t.shown, p)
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

func (t *Terrain) show(p *patch, scene *render3d.Scene) {
	if form := t.formOf(p); form != p.meshed {
		p.mesh(&t.scratch, &t.square, form)
	}

	model := p.far
	if p.distanceTo(&t.eye) < t.materials.NearReach {
		model = p.near
	}

	middle := mgl64.Vec3{float64(t.square.Column), 0, float64(t.square.Row)}.Mul(world.CellSize)
	scene.Add(model, render3d.Translate(render3d.Relative(middle, t.eye)))
}

// formOf returns the form of a patch, once all have been chosen.
func (t *Terrain) formOf(p *patch) form {
	form, cells := form{grown: p.grown()}, p.stride*patchCells

	for side, step := range sides {
		other := t.root.drawnAt(p.column+step[0]*cells, p.row+step[1]*cells)
		form.joined[side] = other == nil || other.stride == p.stride && other.grown() == form.grown
	}

	return form
}

// remoteness returns a distance as a share of that within which the patch gives way to its children.
func (p *patch) remoteness(distance float64, view *viewer) float64 {
	switch {
	case p.stride == 1 || p.high == p.low && !p.isBare:
		return math.Inf(1)
	case math.IsInf(view.sharpness, 1) || p.stride > coarsestStride:
		return 0
	default:
		return distance / max(p.side()*splitReach*view.fullness, footing, view.inHaze(max(p.shapeReach(view), p.shoreReach(view))))
	}
}

// inHaze shortens the distance within which an error shows, since haze hides it.
func (v *viewer) inHaze(reach float64) float64 {
	haze := hazeWeight * reach / v.sight

	return reach / math.Sqrt(1+haze*haze)
}

// shapeReach returns the distance within which the patch's hills would look wrong.
func (p *patch) shapeReach(view *viewer) float64 {
	const lowestOutline = 12 // metres

	weight := 1 + outlineWeight*p.dryDeviation/max(p.high-world.SeaLevel, lowestOutline)
	furthest := furthestSplit * (1 + p.side()/doublingSide)

	return min(weight*p.dryDeviation*view.sharpness/slack*view.fullness, p.side()*furthest)
}

// shoreReach returns the distance within which the patch's waterline would look wrong. The sea's
// plane is foreshortened by the camera's altitude over that distance, so that a walker pays little.
func (p *patch) shoreReach(view *viewer) float64 {
	const furthest = 6 // sides

	stray := p.side() / patchCells * min(float64(p.strayShore)/fullStray, 1)

	return min(math.Sqrt(stray*view.altitude*view.sharpness/shoreSlack), p.side()*furthest*view.fullness)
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
