package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
)

// How far off the ground can be pointed at, and what stands on it.
const furthestPick, furthestObstacle = 800, 150 // metres

// Pick returns the spot of land or sea that a point on the screen shows; ok is false for the sky.
// From under water it is a spot of the sea bed. On an obstacle it is a spot that the obstacle covers,
// unless that is nearer than the player, where things are seen through.
func (v View) Pick(ground *actor.Ground, point, screen gmath.Vec) (spot gmath.Vec, ok bool) {
	// Strides lengthen with distance, as pixels do.
	const shortestStride, strideShare, halvings = 0.25, 0.01, 16

	eye, ray := v.Eye.Vector(), v.ray(point, screen)
	isUnder := func(distance float64) bool {
		at := eye.Add(ray.Mul(distance))
		if v.Submerged {
			return at.Y() < ground.Height(spotOf(at))
		}

		return at.Y() < ground.Surface(spotOf(at))
	}

	near, far, toPlayer := 0.0, shortestStride, v.Target.Vector().Sub(eye).Len()
	for !isUnder(far) {
		if far > toPlayer && far < furthestObstacle {
			if foot, hit := footAt(ground, eye.Add(ray.Mul(far))); hit {
				return foot, true
			}
		}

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

// footAt returns the spot under a point that is in a wall, or the trunk's for one in leaves.
func footAt(ground *actor.Ground, point mgl64.Vec3) (foot gmath.Vec, ok bool) {
	obstacles := ground.Obstacles(spotOf(point))

	for index := range obstacles {
		obstacle := &obstacles[index]

		if point.Y() < obstacle.Top && spotOf(point).DistanceTo(actor.MiddleOf(obstacle)) < obstacle.Radius {
			return spotOf(point), true
		}

		if point.Sub(crownOf(obstacle)).Len() < obstacle.CrownRadius {
			return actor.MiddleOf(obstacle), true
		}
	}

	return foot, false
}

// ray returns the direction in which a point on the screen lies.
func (v View) ray(point, screen gmath.Vec) mgl64.Vec3 {
	forward := v.Target.Vector().Sub(v.Eye.Vector()).Normalize()
	right := forward.Cross(mgl64.Vec3{0, 1, 0}).Normalize()
	offset := point.Sub(screen.Divf(2)).Mulf(2 * math.Tan(v.FieldOfView/2) / screen.Y)

	return forward.Add(right.Mul(offset.X)).Add(forward.Cross(right).Mul(offset.Y)).Normalize()
}
