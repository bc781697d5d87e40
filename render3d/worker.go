package render3d

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

// A shadow's level of detail may stray by shadowTolerance, or by shadowStray if that is more.
const (
	shadowTolerance = 1.7  // texels
	shadowStray     = 0.09 // metres
)

// worker draws instances, one stage after another, into batches of its own.
type worker struct {
	frame *frame

	shadows  [ShadowSquares]batchPool
	depth    batchPool
	surfaces batchPool
	phantoms phantomPools

	// The instance in hand.
	bones  []affine
	joints []jointState
	bounds sphere
	scale  float32
	tint   mgl32.Vec4
	toSun  mgl32.Vec3 // shortened by its shade

	// The mesh in hand.
	points      []screenPoint
	outside     []outcode // for each point
	whole       []uint32  // triangles that face the camera and need no clipping
	crossing    []uint32  // triangles that reach beyond a guard
	slots, used []uint32  // for renumber
	blended     affine    // the lights of a corner that follows several joints
}

// jointState is a joint of the instance in hand.
type jointState struct {
	placed    affine // to the camera's surroundings
	projected affine // to the image: bone, model, view and projection in one
	// lights has the ways to the sun, the zenith and the eye as its rows, in the
	// joint's own space. Turning three directions spares turning every normal.
	lights affine
}

func (w *worker) reset() {
	for square := range w.shadows {
		w.shadows[square].reset()
	}

	w.depth.reset()
	w.surfaces.reset()
	w.phantoms.reset()
}

func (w *worker) draw(instance *Instance, number int) {
	w.place(instance)
	w.toSun = w.frame.scene.Light.ToSun.Mul(1 - instance.Shade)

	if w.frame.picture.sees(w.bounds) {
		w.drawSurfaces(instance, number)
	}

	if !instance.CastsShadow {
		return
	}

	for square := range w.frame.shadows {
		if image := &w.frame.shadows[square]; image.sees(w.bounds) {
			w.drawShadow(instance, image, w.shadows[square].shared(nil, number))
		}
	}
}

// place poses the instance's joints, and bounds it.
func (w *worker) place(instance *Instance) {
	var root affine

	root.setMatrix(&instance.Transform)

	model := instance.Model
	w.scale = root.largestScale()
	w.tint = instance.Tint
	w.joints = resize(w.joints, len(model.bounds))

	if model.skeleton == nil {
		w.joints[0].placed = root
		w.bounds = sphere{root.apply(model.bounds[0].centre), model.bounds[0].radius * w.scale}

		return
	}

	w.bones = model.skeleton.appendBones(w.bones[:0], instance.Pose, &root)
	extent := emptyBox

	for index := range model.bounds {
		if bounds := &model.bounds[index]; bounds.radius >= 0 {
			placed := &w.joints[index].placed
			model.skeleton.Joints[index].follow(placed, w.bones)
			extent.include(placed.apply(bounds.centre), bounds.radius*placed.largestScale())
		}
	}

	w.bounds = extent.sphere()
}

func (w *worker) drawSurfaces(instance *Instance, number int) {
	picture := &w.frame.picture

	for index := range instance.Model.meshes {
		mesh := &instance.Model.meshes[index]
		level := mesh.levelWithin(w.allowedDeviation(picture, w.frame.scene.Tolerance*instance.Slack))

		w.selectTriangles(level, picture)

		if len(w.whole)+len(w.crossing) == 0 {
			continue
		}

		batch, depths := w.batchesFor(instance, mesh.material, number)
		vertices, indices := len(batch.Vertices), len(batch.Indices)

		w.lightJoints(level)
		w.emitCorners(level, batch)

		if mesh.material.Surface == Opaque {
			depth := depths.shared(nil, number)

			if level.hasFewSeams() {
				depth.appendTail(batch, vertices, indices)
			} else {
				w.emitPoints(level, depth)
			}

			w.emitClipped(level, picture, batch, depth)
		} else {
			w.emitClipped(level, picture, batch)
		}
	}
}

// batchesFor returns where the instance in hand puts a surface, and the depth of an opaque one.
// A translucent one has a batch to itself, so that the furthest can be drawn first.
func (w *worker) batchesFor(instance *Instance, material *Material, number int) (*Batch, *batchPool) {
	switch {
	case instance.Phantom.Opacity > 0:
		return w.phantoms.batchesFor(material, instance.Phantom, w.frame.picture.depth(w.bounds.centre))
	case material.Surface == Translucent:
		return w.surfaces.fresh(material, -w.frame.picture.depth(w.bounds.centre)), nil
	default:
		return w.surfaces.shared(material, number), &w.depth
	}
}

func (w *worker) drawShadow(instance *Instance, image *projection, batch *Batch) {
	for index := range instance.Model.meshes {
		if mesh := &instance.Model.meshes[index]; mesh.material.Surface != Additive {
			level := mesh.levelWithin(w.allowedDeviation(image, max(shadowTolerance, shadowStray*image.focal)*instance.Slack))

			w.selectTriangles(level, image)
			w.emitPoints(level, batch)
			w.emitClipped(level, image, batch)
		}
	}
}

// allowedDeviation turns a tolerance in pixels into the model's units.
func (w *worker) allowedDeviation(image *projection, pixels float32) float32 {
	return pixels * image.depth(w.bounds.centre) / (image.focal * w.scale)
}

func (w *worker) projectJoints(level *level, image *projection) {
	for _, index := range level.joints {
		joint := &w.joints[index]
		joint.projected.setProduct(&image.matrix, &joint.placed)
	}
}

// resize returns a slice of the given length, with whatever it held before.
func resize[Element any](elements []Element, length int) []Element {
	return slices.Grow(elements[:0], length)[:length]
}
