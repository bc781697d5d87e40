package render3d

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// The depths between which things are drawn, in metres.
const (
	Near = 0.1
	Far  = 20_000
)

var up = mgl32.Vec3{0, 1, 0}

// Camera stands at the origin, upright, and makes a picture of Width x Height pixels.
type Camera struct {
	Forward       mgl32.Vec3 // any length, and never straight up or down
	FieldOfView   float32    // vertical, in radians
	Width, Height int
}

// Focal returns the pixels that a metre covers at a depth of one metre.
func (c *Camera) Focal() float32 {
	return float32(float64(c.Height) / 2 / math.Tan(float64(c.FieldOfView)/2))
}

// Axes returns the unit directions of the picture's right, its bottom and its depth.
func (c *Camera) Axes() (right, down, forward mgl32.Vec3) {
	forward = c.Forward.Normalize()
	right = forward.Cross(up).Normalize()

	return right, forward.Cross(right), forward
}

// Project returns a point's pixel and depth. The pixel means nothing unless the depth is positive.
func (c *Camera) Project(point mgl32.Vec3) (pixel mgl32.Vec2, depth float32) {
	matrix := c.matrix()
	projected := matrix.apply(point)

	return projected.Vec2().Mul(1 / projected.Z()), projected.Z()
}

// matrix takes a point to (pixel x times depth, pixel y times depth, depth).
func (c *Camera) matrix() affine {
	right, down, forward := c.Axes()
	x := right.Mul(c.Focal()).Add(forward.Mul(float32(c.Width) / 2))
	y := down.Mul(c.Focal()).Add(forward.Mul(float32(c.Height) / 2))

	return affine{
		x[0], x[1], x[2], 0,
		y[0], y[1], y[2], 0,
		forward[0], forward[1], forward[2], 0,
	}
}

// Relative returns a place as seen from the camera's. Subtracting in float64
// keeps the result exact however far both are from the world's origin.
func Relative(place, camera mgl64.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{float32(place[0] - camera[0]), float32(place[1] - camera[1]), float32(place[2] - camera[2])}
}
