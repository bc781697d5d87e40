package avatar

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// The controls of a posture that are not a bone's angles.
const (
	hipsShift = boneCount + iota // from where they stand at rest
	leftStep                     // of the sole's lowest point, from the ground under the hip
	rightStep
	hatShift
	eyelids // x is how far they are shut, from 0 to 1
	squash  // x is the share of its height that the upper body loses
	crush   // x is the share of its depth that gear on the back loses
	spin    // the angles of the whole figure, about the ground between its feet
	drift   // of the whole figure, after its spin
	fist    // x is the share of its size that the right hand gains, to be seen from afar

	controlCount
)

// posture is one drawing of an animation: the angles of each bone, as turn takes
// them, and the controls above. The legs have no angles of their own: they reach
// for the steps. A foot's angles are against the ground, not against its leg, and so
// is the head's turn, which keeps the gaze steady while the shoulders swing.
type posture [controlCount]xyz

// mirrored returns the posture with left and right exchanged. What streams to one side stays there.
func (p posture) mirrored() posture {
	other := p

	for b := range boneCount {
		if b != scarfKnot && b != scarfEnd {
			other[b.opposite()] = mirrorAngles(p[b])
		}
	}

	other[hipsShift], other[drift] = mirrorPlace(p[hipsShift]), mirrorPlace(p[drift])
	other[spin] = mirrorAngles(p[spin])
	other[leftStep], other[rightStep] = mirrorPlace(p[rightStep]), mirrorPlace(p[leftStep])

	return other
}

// with returns the posture with the controls that changes sets.
func (p posture) with(changes posture) posture {
	for control, value := range changes {
		if value != (xyz{}) {
			p[control] = value
		}
	}

	return p
}

// evenly returns the posture with its right side made the mirror image of its left.
func (p posture) evenly() posture {
	for b := leftUpperArm; b < rightEar; b += 2 {
		p[b.opposite()] = mirrorAngles(p[b])
	}

	p[rightStep] = mirrorPlace(p[leftStep])

	return p
}

// pose returns the skeleton's pose in this posture.
func (p posture) pose(skeleton *render3d.Skeleton) render3d.Pose {
	pose := skeleton.AppendRest(nil)

	for b := range boneCount {
		pose[b].Rotation = turn(p[b])
	}

	pose[head].Rotation = turn(p[head].Sub(xyz{0, p[hips].Y() + p[spine].Y() + p[chest].Y(), 0}))
	pose[hips].Translation = pose[hips].Translation.Add(p[hipsShift].Mul(metresPerUnit))
	pose[hat].Translation = pose[hat].Translation.Add(p[hatShift].Mul(metresPerUnit))
	pose[eyes].Scale[1] = 1 - 0.86*p[eyelids].X()
	pose[rightHand].Scale = pose[rightHand].Scale.Mul(1 + p[fist].X())

	lost := p[squash].X()
	pose[spine].Scale = xyz{1 + lost/2, 1 - lost, 1 + lost/2}

	pose[pack].Scale[2] = 1 - p[crush].X()
	pose[windUpKey].Scale = pose[pack].Scale

	plantFoot(pose, leftUpperLeg, p[leftStep], p[leftFoot])
	plantFoot(pose, rightUpperLeg, p[rightStep], p[rightFoot])

	whole := turn(p[spin])
	pose[hips].Translation = whole.Rotate(pose[hips].Translation).Add(p[drift].Mul(metresPerUnit))
	pose[hips].Rotation = whole.Mul(pose[hips].Rotation)

	return pose
}

// plantFoot bends a leg so that its foot, rolled on to its heel or toe, meets a step.
func plantFoot(pose render3d.Pose, thigh bone, step, angles xyz) {
	shin := thigh + leftLowerLeg - leftUpperLeg
	foot := thigh + leftFoot - leftUpperLeg

	sole := turn(angles)
	heel, toe := sole.Rotate(xyz{0, -ankleHeight, -heelReach}), sole.Rotate(xyz{0, -ankleHeight, toeReach})
	ankle := step.Add(xyz{sockets()[foot].at.X(), -min(heel.Y(), toe.Y()), 0}).Mul(metresPerUnit)

	// The thigh and shin are equally long, so they make an isosceles triangle with the line to the ankle.
	line := pose[hips].Rotation.Inverse().Rotate(ankle.Sub(pose[hips].Translation)).Sub(pose[thigh].Translation)
	straightness := min(line.Len()/(2*pose[shin].Translation.Len()), 0.999)
	bend := mgl32.RadToDeg(float32(math.Acos(float64(straightness))))

	pose[thigh].Rotation = mgl32.QuatBetweenVectors(xyz{0, -1, 0}, line).Mul(turn(xyz{-bend, 0, 0}))
	pose[shin].Rotation = turn(xyz{2 * bend, 0, 0})
	pose[foot].Rotation = pose[hips].Rotation.Mul(pose[thigh].Rotation).Mul(pose[shin].Rotation).Inverse().Mul(sole)
}
