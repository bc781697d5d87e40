package buildings

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/view/scenery/shape"
	"farshore/render3d"
)

// vec is in metres. A model stands on the origin, and its front faces +z.
type vec = mgl32.Vec3

// footing is how far below the origin a wall starts, so that it meets sloping ground.
const footing = -0.6 // metres

// kit makes one model from faces and solids.
type kit struct {
	geometry render3d.Geometry
	// frame leads from the terms of what is being added to the model's.
	frame mgl32.Mat4

	trimmings
}

// trimmings are what goes with a model and is drawn anew in each frame.
type trimmings struct {
	ribbons []ribbon
	cords   []cord
	halos   []halo
	plumes  []plume
}

func newKit() *kit {
	return &kit{frame: mgl32.Ident4()}
}

// within adds something under a transform that does not mirror.
func (k *kit) within(transform mgl32.Mat4, build func()) {
	outer := k.frame

	k.frame = outer.Mul4(transform)
	build()
	k.frame = outer
}

// at adds something elsewhere, turned so many degrees to the left.
func (k *kit) at(place vec, degrees float32, build func()) {
	k.within(render3d.Translate(place).Mul4(mgl32.HomogRotate3DY(mgl32.DegToRad(degrees))), build)
}

// around adds something so many times, evenly turned about the upright.
func (k *kit) around(count int, build func(index int)) {
	for index := range count {
		k.at(vec{}, 360*float32(index)/float32(count), func() { build(index) })
	}
}

// inModel returns a point in the model's own terms.
func (k *kit) inModel(point vec) vec {
	return k.frame.Mul4x1(point.Vec4(1)).Vec3()
}

// vertex adds a corner that lies dim deep in shade, from 0 to 1, and deeper near the ground.
// along is its place on the surface, in metres across and up.
func (k *kit) vertex(point, normal vec, coat paint, dim float32, along mgl32.Vec2) uint32 {
	const contactHeight, contactDim = 0.9, 0.45 // metres, share

	point, normal = k.inModel(point), k.frame.Mat3().Mul3x1(normal).Normalize()
	dim += contactDim * ease.Ramp(contactHeight, 0, point.Y()) * (1 - max(normal.Y(), 0))

	return k.geometry.AddVertex(point, normal, coat.color(min(dim, 1)), coat.uv(along))
}

// face adds a flat, convex polygon, whose corners run counter-clockwise.
func (k *kit) face(coat paint, corners ...vec) {
	k.shadedFace(coat, nil, corners...)
}

// shadedFace is face with a depth of shade for each of its first corners.
func (k *kit) shadedFace(coat paint, dims []float32, corners ...vec) {
	normal := corners[2].Sub(corners[0]).Cross(corners[len(corners)-1].Sub(corners[1]))
	if normal.Len() == 0 {
		return
	}

	normal = normal.Normalize()

	across := vec{1, 0, 0}
	if level := shape.Up.Cross(normal); level.Len() > 0.01 {
		across = level.Normalize()
	}

	uphill, first := normal.Cross(across), uint32(len(k.geometry.Positions))

	for index, corner := range corners {
		var dim float32
		if index < len(dims) {
			dim = dims[index]
		}

		last := k.vertex(corner, normal, coat, dim, mgl32.Vec2{corner.Dot(across), corner.Dot(uphill)})
		if index >= 2 {
			k.geometry.Indices = append(k.geometry.Indices, first, last-1, last)
		}
	}
}

// sheet adds a quad that is seen from both sides.
func (k *kit) sheet(coat paint, a, b, c, d vec) {
	k.face(coat, a, b, c, d)
	k.face(coat, d, c, b, a)
}

// panel adds an upright rectangle that faces the front, from the middle of its foot.
func (k *kit) panel(coat paint, foot vec, width, height float32) {
	half := width / 2

	k.face(coat, foot.Add(vec{-half, 0, 0}), foot.Add(vec{half, 0, 0}), foot.Add(vec{half, height, 0}), foot.Add(vec{-half, height, 0}))
}

// archway is a panel with a round head.
func (k *kit) archway(coat paint, foot vec, width, height float32) {
	const steps = 5

	half := width / 2
	corners := []vec{foot.Add(vec{-half, 0, 0}), foot.Add(vec{half, 0, 0})}

	for step := range steps + 1 {
		corners = append(corners, foot.Add(vec{0, height - half, 0}).Add(onDial(180*float32(step)/steps, half)))
	}

	k.face(coat, corners...)
}

// disc adds a polygon that faces the front.
func (k *kit) disc(coat paint, centre vec, radius float32, sides int) {
	corners := make([]vec, sides)
	for side := range corners {
		corners[side] = centre.Add(onDial(360*float32(side)/float32(sides), radius))
	}

	k.face(coat, corners...)
}

// onDial returns a point of an upright circle, so many degrees counter-clockwise from its right.
func onDial(degrees, radius float32) vec {
	sin, cos := math.Sincos(float64(mgl32.DegToRad(degrees)))

	return vec{float32(cos) * radius, float32(sin) * radius, 0}
}
