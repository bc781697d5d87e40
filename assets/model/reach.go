package model

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// farthestReach is how far from its feet a reduced character may ever extend, along any axis.
const farthestReach = 3 * MaxLength // metres

var errReachesTooFar = fmt.Errorf("a part of it goes further from its feet than the limit of %.1f metres", farthestReach)

// staysWithinReach looks at every frame of every action, and half way between them.
func (c *Character) staysWithinReach(frames [ActionCount]int, pause func()) bool {
	const fewestLooks = 17 // at a motion, which may sway or drift with no clip

	hull, animator := c.hull(pause), NewAnimator(c)

	isNear := func(pose render3d.Pose, root mgl32.Mat4) bool {
		pause()

		return areWithinReach(c.Skeleton.Skin(hull, pose), &root)
	}

	for action := range ActionCount {
		for _, progress := range evenTimes(max(2*frames[action]-1, fewestLooks)) {
			animator.sway = animator.sample(animator.pose, playing{action, progress})

			if !isNear(animator.pose, animator.Root()) {
				return false
			}
		}
	}

	return isNear(c.stance, c.Fit) && (c.crouch == nil || isNear(c.crouch, c.Fit))
}

// areWithinReach is false for a point that is no number.
func areWithinReach(points []mgl32.Vec3, m *mgl32.Mat4) bool {
	for index := range points {
		x, y, z := points[index][0], points[index][1], points[index][2]

		for axis := range 3 {
			along := m[axis]*x + m[axis+4]*y + m[axis+8]*z + m[axis+12]

			if isNear := along*along <= farthestReach*farthestReach; !isNear {
				return false
			}
		}
	}

	return true
}

// hull returns, for each joint, the corners of a box round the vertices that it moves. In any pose they enclose the body.
func (c *Character) hull(pause func()) *render3d.Geometry {
	moved := make([][]mgl32.Vec3, len(c.Skeleton.Joints))

	for index := range c.Parts {
		geometry := &c.Parts[index].Geometry

		for vertex, influence := range geometry.Influences {
			for slot, joint := range influence.Joints {
				if influence.Weights[slot] != 0 {
					moved[joint] = append(moved[joint], geometry.Positions[vertex])
				}
			}
		}

		pause()
	}

	hull := &render3d.Geometry{}

	for joint, points := range moved {
		bounds := boxBelow(points, math.MaxFloat32)
		ends := [...]mgl32.Vec3{bounds.min, bounds.max}

		for corner := 0; corner < 8 && len(points) > 0; corner++ {
			hull.Positions = append(hull.Positions, mgl32.Vec3{ends[corner&1].X(), ends[corner>>1&1].Y(), ends[corner>>2].Z()})
			hull.Influences = append(hull.Influences, render3d.Rigid(uint16(joint)))
		}
	}

	return hull
}
