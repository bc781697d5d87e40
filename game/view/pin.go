package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// A pin is pinHeight tall from near by, and never under pinShare of its distance.
const pinHeight, pinShare = 0.9, 0.08 // metres; a share

// newPin returns a flat map pin of height 1 that faces +z, with its point at the origin. Its white rim sets it off from any ground.
func newPin() *render3d.Model {
	var geometry render3d.Geometry

	addDrop(&geometry, 0.36, 0, 0, 0xFFFFFF)
	addDrop(&geometry, 0.28, 0.14, 0.03, 0xF0402C)
	addDrop(&geometry, 0.11, 0.53, 0.06, 0xFFFFFF)

	return shape.New(&render3d.Material{}, &geometry)
}

// addDrop adds a disc round the pin's head, whose lowest corner is drawn down to a tip.
func addDrop(geometry *render3d.Geometry, radius, tip, depth float32, color uint32) {
	const corners, head, sweep = 11, 0.64, 4.2 // count; height; radians

	// It is lit as if it lay open to the sky, whichever way the camera turns it.
	normal := mgl32.Vec3{0, 1, 0.2}.Normalize()
	first := geometry.AddVertex(mgl32.Vec3{0, tip, depth}, normal, shape.Paint(color), mgl32.Vec2{})

	for corner := range corners {
		sin, cos := math.Sincos(sweep * (0.5 - float64(corner)/(corners-1)))
		position := mgl32.Vec3{radius * float32(sin), head + radius*float32(cos), depth}

		if last := geometry.AddVertex(position, normal, shape.Paint(color), mgl32.Vec2{}); corner > 0 {
			geometry.Indices = append(geometry.Indices, first, last-1, last)
		}
	}
}

// addPin stands the pin over a place, facing the camera. size is a share of its own, and lift is in its heights.
func addPin(on *stage.Stage, pin *render3d.Model, over world.Place, size, lift float64) {
	const brightness = 1.25

	foot := on.Relative(over)
	height := max(pinHeight, pinShare*foot.Len()) * float32(size)
	tip := foot.Add(mgl32.Vec3{0, height * float32(lift), 0})

	on.Scene.Add(pin, facingCamera(on, tip, height)).Tint = mgl32.Vec4{brightness, brightness, brightness, 1}
}

// facingCamera returns the transform that shows a flat model's front at a point, so many times its size.
func facingCamera(on *stage.Stage, at mgl32.Vec3, size float32) mgl32.Mat4 {
	right, down, forward := on.Scene.Camera.Axes()

	return mgl32.Mat4FromCols(right.Mul(size).Vec4(0), down.Mul(-size).Vec4(0), forward.Mul(-size).Vec4(0), at.Vec4(1))
}
