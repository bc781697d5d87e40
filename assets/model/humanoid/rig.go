// Package humanoid finds the arms, legs and back of a two-legged skeleton, by its
// bones' names or else by its shape, and carries a pose from one such skeleton to another.
package humanoid

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const (
	none = -1 // the index of no bone

	// deepestBone bounds the cost of finding a bone in a pose. A finger tip is about 20 deep.
	deepestBone = 96
	// straightBody is the least cosine between the back and the legs. A beast's are at right angles.
	straightBody = 0.7
)

// The limbs. Each right one follows its left one.
const (
	leftArm = iota
	rightArm
	leftLeg
	rightLeg

	limbCount
)

// limb is the bones that start at a shoulder or hip, at the elbow or knee, and at the wrist or ankle.
type limb struct {
	upper, lower int
	end          int // may be none; a foot may hang from the root, where it was the goal of inverse kinematics

	// reach is for a stiff limb, whose lower bone is its upper one: the way to its tip, at rest.
	reach mgl32.Vec3
}

// Rig is a skeleton that is known to be humanoid.
type Rig struct {
	tree

	limbs [limbCount]limb
	hips  int // holds all the limbs
	chest int // holds both arms, and may be the hips
	spine int // between the two, or none
	head  int // or none
}

// Find returns the rig of a skeleton, or nil if it does not stand on two legs.
func Find(skeleton *render3d.Skeleton) *Rig {
	rig := &Rig{tree: newTree(skeleton)}
	if rig.depth() > deepestBone {
		return nil
	}

	limbs, named := rig.limbsByName()
	if !named {
		var found bool
		if limbs, found = rig.limbsByShape(); !found {
			return nil
		}
	}

	rig.limbs = limbs
	if !rig.findTrunk() || !rig.isStraight() {
		return nil
	}

	// Only names can tell someone who lies down from a lizard.
	if !named && rig.Axes(rig.rest).Col(1).Y() < 1 {
		return nil
	}

	rig.tellLeftFromRight(named)

	return rig
}

func (r *Rig) findTrunk() bool {
	r.chest = r.commonAncestor(r.limbs[leftArm].upper, r.limbs[rightArm].upper)
	r.hips = r.commonAncestor(r.chest, r.commonAncestor(r.limbs[leftLeg].upper, r.limbs[rightLeg].upper))

	if r.hips == none {
		return false
	}

	var back []int // from the chest down

	for bone := r.chest; bone != r.hips; bone = r.bones[bone].Parent {
		back = append(back, bone)
	}

	r.spine = none
	if len(back) > 1 {
		r.spine = back[len(back)/2]
	}

	r.head = r.findNamed(r.chest, middle, "head")

	return true
}

func (r *Rig) isStraight() bool {
	pelvis := r.between(r.rest, leftLeg)
	back := r.between(r.rest, leftArm).Sub(pelvis).Normalize()
	legs := pelvis.Sub(r.soles(r.rest)).Normalize()

	return back.Dot(legs) > straightBody
}

// tellLeftFromRight weighs the names, the toes and glTF's rule that the front is +z.
// Any one of them can be wrong, and so can be outvoted by the other two.
func (r *Rig) tellLeftFromRight(named bool) {
	const (
		namesWeight = 1
		toesWeight  = 0.7
		ruleWeight  = 0.6
		shortestToe = 0.04 // of a leg's length
	)

	forward := r.Axes(r.rest).Col(2)
	vote := ruleWeight * forward.Z()

	if named {
		vote += namesWeight * sign(r.matrix(r.rest, r.hips).Det())
	}

	if foot := r.limbs[leftLeg].end; foot != none {
		if toes := r.reach(foot).Dot(forward); mgl32.Abs(toes) > shortestToe*r.legLength(r.rest) {
			vote += toesWeight * sign(toes)
		}
	}

	if vote < 0 {
		r.limbs = [...]limb{r.limbs[rightArm], r.limbs[leftArm], r.limbs[rightLeg], r.limbs[leftLeg]}
	}
}

// Axes returns, as columns, the axes of the file that are nearest to the body's left, top and front in a pose.
func (r *Rig) Axes(pose render3d.Pose) mgl32.Mat3 {
	up := nearestAxis(r.between(pose, leftArm).Sub(r.soles(pose)))

	var across mgl32.Vec3

	for pair := range slices.Chunk(r.limbs[:], 2) {
		across = across.Add(r.place(pose, pair[0].upper).Sub(r.place(pose, pair[1].upper)))
	}

	left := nearestAxis(across.Sub(up.Mul(across.Dot(up))))
	if left.Dot(up) != 0 {
		return mgl32.Ident3()
	}

	return mgl32.Mat3FromCols(left, up, left.Cross(up))
}

// Steps reports whether each foot gets well ahead of the other, in some poses of a clip.
func (r *Rig) Steps(poses []render3d.Pose, forward mgl32.Vec3) bool {
	const shortestStep = 0.2 // of a leg's length

	var leftLead, rightLead float32

	for _, pose := range poses {
		lead := r.tip(pose, leftLeg).Sub(r.tip(pose, rightLeg)).Dot(forward)
		leftLead, rightLead = max(leftLead, lead), max(rightLead, -lead)
	}

	return min(leftLead, rightLead) > shortestStep*r.legLength(poses[0])
}

// IsSpread reports whether a pose holds both arms straight out to the sides.
func (r *Rig) IsSpread(pose render3d.Pose) bool {
	const straightOut = 0.9 // a cosine

	left := r.place(pose, r.limbs[leftArm].upper).Sub(r.Shoulders(pose)).Normalize()
	outward := func(arm int) float32 {
		return r.tip(pose, arm).Sub(r.place(pose, r.limbs[arm].upper)).Normalize().Dot(left)
	}

	return outward(leftArm) > straightOut && outward(rightArm) < -straightOut
}

// InArm reports whether a bone belongs to an arm, or to something that one holds.
func (r *Rig) InArm(bone int) bool {
	return r.holds(r.limbs[leftArm].upper, bone) || r.holds(r.limbs[rightArm].upper, bone)
}

// Shoulders returns the point half way between the shoulders.
func (r *Rig) Shoulders(pose render3d.Pose) mgl32.Vec3 {
	return r.between(pose, leftArm)
}

// between returns the point half way between the shoulders or the hip joints, given the left limb.
func (r *Rig) between(pose render3d.Pose, left int) mgl32.Vec3 {
	return r.place(pose, r.limbs[left].upper).Add(r.place(pose, r.limbs[left+1].upper)).Mul(0.5)
}

// soles returns the point half way between the ankles.
func (r *Rig) soles(pose render3d.Pose) mgl32.Vec3 {
	return r.tip(pose, leftLeg).Add(r.tip(pose, rightLeg)).Mul(0.5)
}

// tip returns a limb's wrist or ankle. Without a bone there, the limb is taken to be straight at rest.
func (r *Rig) tip(pose render3d.Pose, index int) mgl32.Vec3 {
	limb := r.limbs[index]
	if limb.end != none {
		return r.place(pose, limb.end)
	}

	atRest := r.matrix(r.rest, limb.lower)
	tip := r.places[limb.lower].Mul(2).Sub(r.places[limb.upper]).Add(limb.reach)

	return r.matrix(pose, limb.lower).Mul4(invert(atRest)).Mul4x1(tip.Vec4(1)).Vec3()
}

// segments returns a limb's two straight parts, as vectors away from the body.
func (r *Rig) segments(pose render3d.Pose, index int) (upper, lower mgl32.Vec3) {
	joint := r.place(pose, r.limbs[index].lower)
	if r.limbs[index].isStiff() {
		joint = joint.Add(r.tip(pose, index)).Mul(0.5)
	}

	return joint.Sub(r.place(pose, r.limbs[index].upper)), r.tip(pose, index).Sub(joint)
}

func (r *Rig) legLength(pose render3d.Pose) float32 {
	thigh, shin := r.segments(pose, leftLeg)

	return thigh.Len() + shin.Len()
}

func nearestAxis(direction mgl32.Vec3) (axis mgl32.Vec3) {
	longest := 0

	for index, value := range direction {
		if mgl32.Abs(value) > mgl32.Abs(direction[longest]) {
			longest = index
		}
	}

	axis[longest] = sign(direction[longest])

	return axis
}

func sign(value float32) float32 {
	if value < 0 {
		return -1
	}

	return 1
}
