package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
)

// furthestPick is how far off the ground can be pointed at.
const furthestPick = 800 // metres

// Pick returns the spot of land or sea that a point on the screen shows; ok is false for the sky.
// From under water it is a spot of the sea bed.
func (v View) Pick(ground *actor.Ground, point, screen gmath.Vec) (spot gmath.Vec, ok bool) {
	// Strides lengthen with distance, as pixels do.
	const shortestStride, strideShare, halvings = 0.25, 0.01, 16

	eye, ray := vectorOf(v.Eye), v.ray(point, screen)
	isUnder := func(distance float64) bool {
		at := eye.Add(ray.Mul(distance))
		if v.Submerged {
			return at.Y() < ground.Height(spotOf(at))
		}

		return at.Y() < ground.Surface(spotOf(at))
	}

	near, far := 0.0, shortestStride
	for !isUnder(far) {
		if near, far = far, far+max(shortestStride, far*strideShare); near > furthestPick {
			return spot, false
		}
	}

	for range halvings {
		if middle := (near + far) / 2; isUnder(middle) {
			far = middle
		} else {
			near = middle
		}
	}

	return spotOf(eye.Add(ray.Mul(far))), true
}

// ray returns the direction in which a point on the screen lies.
func (v View) ray(point, screen gmath.Vec) mgl64.Vec3 {
	forward := vectorOf(v.Target).Sub(vectorOf(v.Eye)).Normalize()
	right := forward.Cross(mgl64.Vec3{0, 1, 0}).Normalize()
	offset := point.Sub(screen.Divf(2)).Mulf(2 * math.Tan(v.FieldOfView/2) / screen.Y)

	return forward.Add(right.Mul(offset.X)).Add(forward.Cross(right).Mul(offset.Y)).Normalize()
}
