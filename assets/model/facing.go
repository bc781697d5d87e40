package model

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/model/humanoid"
)

// clearPush is the share of the soles' path that shows which way a gait goes.
const clearPush = 0.8

// The search for the plane in which a body is symmetric.
const (
	mirrorAngles  = 24    // in half a turn
	mirrorSamples = 64    // points whose images are looked for
	mirrorSlack   = 0.005 // metres added to each miss, so that rounding never chooses between two true planes
	clearMirror   = 0.5   // a plane must have less than this share of the error of the one that faces +z
	leastBreadth  = 0.5   // of its length; anything thinner is symmetric only by being flat
)

// front returns the way that a fitted creature faces. The way that its walk takes it
// counts most, then the names of its bones, then the plane in which it is symmetric.
func (c *Character) front(body, feet *probe) mgl32.Vec3 {
	if front := cmp.Or(c.frontByGait(feet), humanoid.NamedFront(c.Skeleton)); front != (mgl32.Vec3{}) {
		return front
	}

	return frontBySymmetry(body.standing)
}

// axesFacing returns, as columns, the left, top and front of an upright body.
func axesFacing(front mgl32.Vec3) mgl32.Mat3 {
	up := mgl32.Vec3{0, 1, 0}

	return mgl32.Mat3FromCols(up.Cross(front), up, front)
}

// frontByGait returns zero unless the walk clearly goes one way.
func (c *Character) frontByGait(feet *probe) mgl32.Vec3 {
	walk := c.motions[Walk]
	if walk.clip == nil {
		return mgl32.Vec3{}
	}

	walk.keepOnTheSpot(feet)
	steps := filmSteps(feet, walk.clip, walk.drift)

	for _, front := range compass() {
		if push := steps.push(front); push.share > clearPush && push.stride > shortestStride {
			return front
		}
	}

	return mgl32.Vec3{}
}

// frontBySymmetry returns +z, unless the body plainly lies along another line. The head is then the end with more detail.
func frontBySymmetry(standing frame) mgl32.Vec3 {
	ahead := mgl32.Vec3{0, 0, 1}
	front, least := ahead, clearMirror*asymmetry(standing, ahead)

	// A body that is within 30 degrees of +z has only turned its head.
	for step := mirrorAngles / 6; step <= mirrorAngles*5/6; step++ {
		turns := float32(step) / (2 * mirrorAngles)
		line := mgl32.Vec3{sine(turns), 0, sine(turns + 0.25)}

		if miss := asymmetry(standing, line); miss < least {
			front, least = line, miss
		}
	}

	toBody := axesFacing(front).Transpose()
	points := make([]mgl32.Vec3, len(standing.points))

	for index, point := range standing.points {
		points[index] = toBody.Mul3x1(point.Sub(standing.center))
	}

	switch bounds := boxBelow(points, math.MaxFloat32); {
	case front == ahead || bounds.size().X() < leastBreadth*bounds.size().Z():
		return ahead
	case bounds.max.Z() > -bounds.min.Z():
		return front.Mul(-1)
	default:
		return front
	}
}

// asymmetry sums the metres by which some points' mirror images miss the body, were it to face front.
func asymmetry(standing frame, front mgl32.Vec3) (sum float32) {
	left := axesFacing(front).Col(0)

	for run := range slices.Chunk(standing.points, len(standing.points)/mirrorSamples+1) {
		image := run[0].Sub(left.Mul(2 * run[0].Sub(standing.center).Dot(left)))
		nearest := float32(math.MaxFloat32)

		for _, point := range standing.points {
			nearest = min(nearest, point.Sub(image).LenSqr())
		}

		sum += float32(math.Sqrt(float64(nearest))) + mirrorSlack
	}

	return sum
}
