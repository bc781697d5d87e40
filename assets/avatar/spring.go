package avatar

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// furthestStray is the share of its length that a loose part's tip never quite strays, so that it cannot fold up.
const furthestStray = 0.9

// spring makes a loose part follow through: its tip is a weight that is drawn toward where the posture puts it.
type spring struct {
	bone    bone
	tip     xyz     // from the bone
	hertz   float32 // its own frequency
	damping float32 // 1 would stop it without a swing
	give    float32 // how much of the weight's swing the bone shows

	position, velocity xyz
	goal               xyz
	started            bool
}

// newSprings returns the loose parts, parents first.
func newSprings() []spring {
	return []spring{
		{bone: leftEar, tip: xyz{14, 34, -8}, hertz: 4.6, damping: 0.3, give: 0.8},
		{bone: rightEar, tip: xyz{-14, 34, -8}, hertz: 4.3, damping: 0.3, give: 0.8},
		{bone: hat, tip: xyz{0, 22, 22}, hertz: 6.5, damping: 0.4, give: 0.22},
		{bone: aerial, tip: xyz{0, 22, -3}, hertz: 3.6, damping: 0.16, give: 0.9},
		{bone: pack, tip: xyz{0, -22, -22}, hertz: 5, damping: 0.4, give: 0.55},
		{bone: scarfKnot, tip: xyz{12, -4, -16}, hertz: 3.4, damping: 0.5, give: 0.7},
		{bone: scarfEnd, tip: xyz{10, -11, -13}, hertz: 3, damping: 0.45, give: 0.8},
		{bone: tailRoot, tip: xyz{0, 0, -30}, hertz: 3.6, damping: 0.55, give: 0.5},
		{bone: tailMiddle, tip: xyz{0, 18, -24}, hertz: 3, damping: 0.5, give: 0.55},
		{bone: tailTip, tip: xyz{0, 30, -12}, hertz: 2.8, damping: 0.45, give: 0.6},
	}
}

// follow advances the weight, and turns the bone toward it. rising is its speed on the first call.
func (s *spring) follow(skeleton *render3d.Skeleton, pose render3d.Pose, seconds, rising float32) {
	origin, rotation := locate(skeleton, pose, s.bone)
	goal := origin.Add(rotation.Rotate(s.tip.Mul(metresPerUnit)))

	if !s.started {
		s.position, s.goal, s.velocity, s.started = goal, goal, xyz{0, rising, 0}, true
	}

	rate := 2 * math.Pi * s.hertz
	slip := s.velocity.Sub(goal.Sub(s.goal).Mul(1 / seconds))
	pull := goal.Sub(s.position).Mul(rate * rate).Sub(slip.Mul(2 * s.damping * rate))

	s.goal = goal
	s.velocity = s.velocity.Add(pull.Mul(seconds))
	s.position = s.position.Add(s.velocity.Mul(seconds))

	strayed := rotation.Inverse().Rotate(s.position.Sub(goal)).Mul(s.give / metresPerUnit)
	strayed = strayed.Mul(1 / (1 + strayed.Len()/(furthestStray*s.tip.Len())))

	pose[s.bone].Rotation = pose[s.bone].Rotation.Mul(mgl32.QuatBetweenVectors(s.tip, s.tip.Add(strayed))).Normalize()
}

// locate returns where a bone is in a pose, and how it is turned.
func locate(skeleton *render3d.Skeleton, pose render3d.Pose, b bone) (xyz, mgl32.Quat) {
	position, rotation := xyz{}, mgl32.QuatIdent()

	for index := int(b); index >= 0; index = skeleton.Bones[index].Parent {
		position = pose[index].Rotation.Rotate(position).Add(pose[index].Translation)
		rotation = pose[index].Rotation.Mul(rotation)
	}

	return position, rotation
}
