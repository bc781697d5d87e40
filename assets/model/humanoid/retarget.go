package humanoid

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// Retargeter carries poses from one rig to another, whatever the second's proportions,
// units and bone axes, and whether it rests in a T-pose or an A-pose.
type Retargeter struct {
	source, target *Rig

	base   render3d.Pose // what the target's other bones keep
	axes   mgl32.Mat3    // the target's left, top and front
	scale  float32       // the target's units in one of the source's
	pelvis mgl32.Vec3    // the target's, when it stands on straight legs
	links  []link        // parents first
}

// link makes a bone of the target turn as one of the source does.
type link struct {
	source, target int
	hanging        mgl32.Mat3 // the target bone's axes against its body's, when it stands as the source rests
}

// NewRetargeter prepares to pose the target where its stance stands, along the axes that [Rig.Axes] gave.
// The source must rest facing +z with its limbs straight down, and with no bone turned.
func NewRetargeter(source, target *Rig, stance render3d.Pose, axes mgl32.Mat3) *Retargeter {
	r := &Retargeter{source: source, target: target, base: slices.Clone(stance), axes: axes}

	r.link(source.hips, target.hips, mgl32.QuatIdent())
	r.link(source.spine, target.spine, mgl32.QuatIdent())
	r.link(source.chest, target.chest, mgl32.QuatIdent())
	r.link(source.head, target.head, mgl32.QuatIdent())

	for index := range limbCount {
		r.linkLimb(index)
	}

	r.straighten()

	up := r.axes.Col(1)
	pelvis := target.between(stance, leftLeg)
	ankle := min(target.tip(stance, leftLeg).Dot(up), target.tip(stance, rightLeg).Dot(up))
	leg := target.legLength(r.base)

	r.pelvis = pelvis.Add(up.Mul(ankle + leg - pelvis.Dot(up)))
	r.scale = leg / source.legLength(source.rest)

	return r
}

// link adds a bone that would hang as the source's does if it were swung from its rest.
func (r *Retargeter) link(source, target int, swing mgl32.Quat) {
	if target == none || slices.ContainsFunc(r.links, func(other link) bool { return other.target == target }) {
		return
	}

	atRest := r.target.Axes(r.target.rest).Transpose().Mul3(r.target.matrix(r.target.rest, target).Mat3())
	r.links = append(r.links, link{source, target, swing.Mat4().Mat3().Mul3(atRest)})
}

func (r *Retargeter) linkLimb(index int) {
	from, to := r.source.limbs[index], r.target.limbs[index]
	toBody := r.target.Axes(r.target.rest).Transpose()
	upper, lower := r.target.segments(r.target.rest, index)
	down := mgl32.Vec3{0, -1, 0}

	swing := mgl32.QuatBetweenVectors(toBody.Mul3x1(upper), down)
	r.link(from.upper, to.upper, swing)

	swing = mgl32.QuatBetweenVectors(swing.Rotate(toBody.Mul3x1(lower)), down).Mul(swing)
	r.link(from.lower, to.lower, swing)

	// A hand goes down with its arm, but a foot already rests flat on the ground.
	if index >= leftLeg {
		swing = mgl32.QuatIdent()
	}

	r.link(from.end, to.end, swing)
}

// straighten puts the bones between the links at rest, so that the stance's stoop or shrug is not in every pose.
func (r *Retargeter) straighten() {
	hips := r.target.hips

	for _, link := range r.links {
		for bone := link.target; bone != hips && r.target.holds(hips, bone); bone = r.target.bones[bone].Parent {
			r.base[bone] = r.target.rest[bone]
		}
	}
}

// Pose returns a new pose of the target that is like one of the source.
func (r *Retargeter) Pose(source render3d.Pose) render3d.Pose {
	pose := slices.Clone(r.base)

	for _, link := range r.links {
		turned := r.source.matrix(source, link.source).Mat3()
		turned = r.aim(source, link.target).Mul3(turned)
		r.target.turnTo(pose, link.target, r.axes.Mul3(turned).Mul3(link.hanging))
	}

	shift := r.source.between(source, leftLeg).Sub(r.source.between(r.source.rest, leftLeg))
	pelvis := r.pelvis.Add(r.axes.Mul3x1(shift).Mul(r.scale))
	r.move(pose, pelvis.Sub(r.target.between(pose, leftLeg)))

	return pose
}

// aim returns the turn that points a stiff limb at the source's wrist or ankle, and not at its elbow or knee.
func (r *Retargeter) aim(source render3d.Pose, bone int) mgl32.Mat3 {
	index := slices.IndexFunc(r.target.limbs[:], func(limb limb) bool { return limb.isStiff() && limb.upper == bone })
	if index < 0 {
		return mgl32.Ident3()
	}

	upper, lower := r.source.segments(source, index)

	return mgl32.QuatBetweenVectors(upper, upper.Add(lower)).Mat4().Mat3()
}

// Scale returns how many times longer the target's legs are than the source's, each in its own units.
func (r *Retargeter) Scale() float32 {
	return r.scale
}

// Lift raises a pose of the target, by a height in its own units.
func (r *Retargeter) Lift(pose render3d.Pose, height float32) {
	r.move(pose, r.axes.Col(1).Mul(height))
}

// move shifts the whole body, and puts each hand or foot that hangs from elsewhere back on its limb.
func (r *Retargeter) move(pose render3d.Pose, offset mgl32.Vec3) {
	rig := r.target
	rig.moveTo(pose, rig.hips, rig.place(pose, rig.hips).Add(offset))

	for _, limb := range rig.limbs {
		if limb.end != none && !rig.holds(limb.lower, limb.end) {
			onLimb := invert(rig.matrix(rig.rest, limb.lower)).Mul4x1(rig.places[limb.end].Vec4(1))
			rig.moveTo(pose, limb.end, rig.matrix(pose, limb.lower).Mul4x1(onLimb).Vec3())
		}
	}
}
