package render3d

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// sphere bounds some points. A negative radius means that there are none.
type sphere struct {
	centre mgl32.Vec3
	radius float32
}

// box bounds some points between planes that are square to the axes.
type box struct {
	low, high mgl32.Vec3
}

var emptyBox = box{
	low:  mgl32.Vec3{math.MaxFloat32, math.MaxFloat32, math.MaxFloat32},
	high: mgl32.Vec3{-math.MaxFloat32, -math.MaxFloat32, -math.MaxFloat32},
}

// include grows the box to hold a ball.
func (b *box) include(centre mgl32.Vec3, radius float32) {
	for axis, middle := range centre {
		if middle-radius < b.low[axis] {
			b.low[axis] = middle - radius
		}

		if middle+radius > b.high[axis] {
			b.high[axis] = middle + radius
		}
	}
}

func (b *box) sphere() sphere {
	if b.low.X() > b.high.X() {
		return sphere{radius: -1}
	}

	half := b.high.Sub(b.low).Mul(0.5)

	return sphere{centre: b.low.Add(half), radius: half.Len()}
}
