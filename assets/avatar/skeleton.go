package avatar

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const metresPerUnit = 0.01

type xyz = mgl32.Vec3

// bone is the index of a bone, and of its joint.
type bone uint8

// Parents come first, and each right bone follows its left one.
const (
	hips bone = iota
	spine
	chest
	neck
	head
	leftUpperArm
	rightUpperArm
	leftLowerArm
	rightLowerArm
	leftHand
	rightHand
	leftUpperLeg
	rightUpperLeg
	leftLowerLeg
	rightLowerLeg
	leftFoot
	rightFoot
	leftEar
	rightEar
	eyes
	hat
	aerial
	pack
	windUpKey
	scarfKnot
	scarfEnd
	tailRoot
	tailMiddle
	tailTip

	boneCount
)

// socket is where a bone stands at rest. No bone is turned at rest: the arms hang straight down.
type socket struct {
	name   string
	parent bone
	at     xyz
}

// sockets has the humanoid bones under the names that VRM and Unity give them.
func sockets() [boneCount]socket {
	return [boneCount]socket{
		hips:          {"Hips", hips, xyz{0, 58, 0}},
		spine:         {"Spine", hips, xyz{0, 64, 0}},
		chest:         {"Chest", spine, xyz{0, 72, 0}},
		neck:          {"Neck", chest, xyz{0, 96, 0}},
		head:          {"Head", neck, xyz{0, 101, 0}},
		leftUpperArm:  {"LeftUpperArm", chest, xyz{26, 90, 0}},
		rightUpperArm: {"RightUpperArm", chest, xyz{-26, 90, 0}},
		leftLowerArm:  {"LeftLowerArm", leftUpperArm, xyz{26, 73, 0}},
		rightLowerArm: {"RightLowerArm", rightUpperArm, xyz{-26, 73, 0}},
		leftHand:      {"LeftHand", leftLowerArm, xyz{26, 59, 0}},
		rightHand:     {"RightHand", rightLowerArm, xyz{-26, 59, 0}},
		leftUpperLeg:  {"LeftUpperLeg", hips, xyz{11, 54, 0}},
		rightUpperLeg: {"RightUpperLeg", hips, xyz{-11, 54, 0}},
		leftLowerLeg:  {"LeftLowerLeg", leftUpperLeg, xyz{11, 32, 0}},
		rightLowerLeg: {"RightLowerLeg", rightUpperLeg, xyz{-11, 32, 0}},
		leftFoot:      {"LeftFoot", leftLowerLeg, xyz{11, ankleHeight, 0}},
		rightFoot:     {"RightFoot", rightLowerLeg, xyz{-11, ankleHeight, 0}},
		leftEar:       {"LeftEar", head, xyz{18, 146, -3}},
		rightEar:      {"RightEar", head, xyz{-18, 146, -3}},
		eyes:          {"Eyes", head, xyz{0, 121, 26}},
		hat:           {"Hat", head, xyz{0, 150, 0}},
		aerial:        {"Aerial", head, xyz{0, 154, 0}},
		pack:          {"Pack", chest, xyz{0, 92, -16}},
		windUpKey:     {"WindUpKey", chest, xyz{0, 78, -18}},
		scarfKnot:     {"Scarf1", chest, xyz{17, 99, -16}},
		scarfEnd:      {"Scarf2", scarfKnot, xyz{29, 95, -32}},
		tailRoot:      {"Tail1", hips, xyz{0, 58, -13}},
		tailMiddle:    {"Tail2", tailRoot, xyz{0, 58, -34}},
		tailTip:       {"Tail3", tailMiddle, xyz{0, 76, -58}},
	}
}

// opposite returns the same bone on the other side, or the bone itself if it has no twin.
func (b bone) opposite() bone {
	switch {
	case b < leftUpperArm || b > rightEar:
		return b
	case (b-leftUpperArm)%2 == 0:
		return b + 1
	default:
		return b - 1
	}
}

// Skeleton returns the skeleton of every figure. Each bone has the joint of the same index.
func Skeleton() *render3d.Skeleton {
	skeleton := &render3d.Skeleton{}
	all := sockets()

	for index, socket := range all {
		parent, offset := int(socket.parent), socket.at.Sub(all[socket.parent].at)
		if bone(index) == hips {
			parent, offset = -1, socket.at
		}

		rest := render3d.Transform{Translation: offset.Mul(metresPerUnit), Rotation: mgl32.QuatIdent(), Scale: xyz{1, 1, 1}}
		inverseBind := mgl32.Translate3D(socket.at.Mul(-metresPerUnit).Elem())

		skeleton.Bones = append(skeleton.Bones, render3d.Bone{Name: socket.name, Parent: parent, Rest: rest})
		skeleton.Joints = append(skeleton.Joints, render3d.Joint{Bone: index, InverseBind: inverseBind})
	}

	return skeleton
}

// turn returns the rotation of some angles: about z, then x, then y. A positive
// x tips the top forward, y turns the face to the left, and z tips the top to the right.
func turn(degrees xyz) mgl32.Quat {
	radians := degrees.Mul(mgl32.DegToRad(1))

	return mgl32.AnglesToQuat(radians.Y(), radians.X(), radians.Z(), mgl32.YXZ)
}

func mirrorPlace(place xyz) xyz {
	return xyz{-place.X(), place.Y(), place.Z()}
}

func mirrorAngles(degrees xyz) xyz {
	return xyz{degrees.X(), -degrees.Y(), -degrees.Z()}
}
