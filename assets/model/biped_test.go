package model_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"
	"github.com/qmuntal/gltf/modeler"

	"farshore/assets/model"
)

// The parts of a biped, in the order of its nodes and meshes. The right limbs follow the left ones.
const (
	hipsPart = iota
	chestPart
	headPart
	upperArmPart
	lowerArmPart
	handPart
	thighPart
	shinPart
	footPart
	toesPart

	toTheRight = toesPart - headPart
)

// The two sides, and then the bones' names: hips, chest, head, and then the limbs, in which * stands for the side.
const (
	mixamoNames = "Left Right mixamorig:Hips mixamorig:Spine2 mixamorig:Head mixamorig:*Arm mixamorig:*ForeArm mixamorig:*Hand " +
		"mixamorig:*UpLeg mixamorig:*Leg mixamorig:*Foot mixamorig:*ToeBase"
	blenderNames    = "L R DEF-spine DEF-spine.003 DEF-spine.006 DEF-upper_arm.* DEF-forearm.* DEF-hand.* DEF-thigh.* DEF-shin.* DEF-foot.* DEF-toe.*"
	quaterniusNames = "L R Hips Torso Head UpperArm.* LowerArm.* Fist.* UpperLeg.* LowerLeg.* Foot.* Foot.*_end"
	kayKitNames     = "l r hips chest head upperarm.* lowerarm.* wrist.* upperleg.* lowerleg.* foot.* toes.*"
	vrmNames        = "L R J_Bip_C_Hips J_Bip_C_Chest J_Bip_C_Head J_Bip_*_UpperArm J_Bip_*_LowerArm J_Bip_*_Hand " +
		"J_Bip_*_UpperLeg J_Bip_*_LowerLeg J_Bip_*_Foot J_Bip_*_ToeBase"
	noNames = "1 2 3 4 5 6 7 8 9 10 11 12"
)

// biped is a file of a figure 1.8 tall that faces +z, with a small block on each bone. Its last node is its root.
type biped struct {
	pyramid

	root *gltf.Node
}

// newBiped holds its arms some degrees below the level: 0 is a T-pose.
func newBiped(names string, droop float32) biped {
	file := biped{pyramid: pyramid{Document: gltf.NewDocument()}}
	name := strings.Fields(names)
	arm := mgl32.Rotate3DZ(-mgl32.DegToRad(droop)).Mul3x1(mgl32.Vec3{0.3, 0, 0})

	file.addBone(name[2], -1, mgl32.Vec3{0, 1, 0})
	file.addBone(name[3], hipsPart, mgl32.Vec3{0, 0.3, 0})
	file.addBone(name[4], chestPart, mgl32.Vec3{0, 0.45, 0})

	for side, sign := range []float32{1, -1} {
		for index, offset := range []mgl32.Vec3{{0.2, 0.15, 0}, arm, arm, {0.1, -0.05, 0}, {0, -0.45, 0}, {0, -0.45, 0}, {0, 0, 0.15}} {
			parent := len(file.Nodes) - 1

			switch upperArmPart + index {
			case upperArmPart:
				parent = chestPart
			case thighPart:
				parent = hipsPart
			}

			offset[0] *= sign
			file.addBone(strings.ReplaceAll(name[5+index], "*", name[side]), parent, offset)
		}
	}

	file.root = &gltf.Node{Children: []int{hipsPart}}
	file.Scenes[0].Nodes = []int{len(file.Nodes)}
	file.Nodes = append(file.Nodes, file.root)

	return file
}

func (b biped) addBone(name string, parent int, offset mgl32.Vec3) {
	if parent >= 0 {
		b.Nodes[parent].Children = append(b.Nodes[parent].Children, len(b.Nodes))
	}

	b.Nodes = append(b.Nodes, &gltf.Node{
		Name: name, Mesh: b.addBlock(0.05), Translation: [3]float64{float64(offset[0]), float64(offset[1]), float64(offset[2])},
	})
}

// addBlock adds a mesh of eight faces, which reaches as far each way from its origin.
func (b biped) addBlock(reach float32) *int {
	corners := [][3]float32{{reach, 0, 0}, {0, 0, reach}, {-reach, 0, 0}, {0, 0, -reach}, {0, reach, 0}, {0, -reach, 0}}
	faces := []uint16{1, 0, 4, 2, 1, 4, 3, 2, 4, 0, 3, 4, 0, 1, 5, 1, 2, 5, 2, 3, 5, 3, 0, 5}

	b.Meshes = append(b.Meshes, &gltf.Mesh{Primitives: []*gltf.Primitive{{
		Attributes: gltf.PrimitiveAttributes{gltf.POSITION: modeler.WritePosition(b.Document, corners)},
		Indices:    new(modeler.WriteIndices(b.Document, faces)),
	}}})

	return new(len(b.Meshes) - 1)
}

// turn turns the whole figure about an axis.
func (b biped) turn(degrees float32, axis mgl32.Vec3) {
	turn := mgl32.QuatRotate(mgl32.DegToRad(degrees), axis)
	b.root.Rotation = [4]float64{float64(turn.X()), float64(turn.Y()), float64(turn.Z()), float64(turn.W)}
}

// addMarch adds a clip in which each leg in turn slides back a step along the ground, and is carried forward above it.
// Two steps take a second, and there are so many pairs. The clip carries the body forward by travel.
func (b biped) addMarch(name string, step, travel float32, pairs int) {
	b.Animations = append(b.Animations, &gltf.Animation{Name: name})

	for side, across := range []float32{0.1, -0.1} {
		pair := [][3]float32{{across, -0.05, step / 2}, {across, -0.05, 0}, {across, -0.05, -step / 2}, {across, 0.1, 0}}
		places := slices.Repeat(pair, pairs+1)[2*side:]

		b.addTrack(thighPart+side*toTheRight, float32(pairs), places[:4*pairs+1])
	}

	b.addTrack(hipsPart, float32(pairs), [][3]float32{{0, 1, 0}, {0, 1, travel}})
}

// addTrack moves a node evenly through some places, in the last clip.
func (b biped) addTrack(node int, seconds float32, places [][3]float32) {
	times := make([]float32, len(places))
	for key := range times {
		times[key] = seconds * float32(key) / float32(len(places)-1)
	}

	clip := b.Animations[len(b.Animations)-1]
	clip.Channels = append(clip.Channels, &gltf.AnimationChannel{
		Sampler: len(clip.Samplers), Target: gltf.AnimationChannelTarget{Node: new(node), Path: gltf.TRSTranslation},
	})
	clip.Samplers = append(clip.Samplers, &gltf.AnimationSampler{
		Input:  modeler.WriteAccessor(b.Document, gltf.TargetNone, times),
		Output: modeler.WriteAccessor(b.Document, gltf.TargetNone, places),
	})
}

// joints is where each of a biped's parts is, in metres.
type joints []mgl32.Vec3

// act plays an action from standing, and returns the joints in each frame after the first third of a second.
func (b biped) act(t *testing.T, action model.Action, seconds, speed float32) (frames []joints) {
	t.Helper()

	character := mustLoad(t, b.glb(t))
	animator := model.NewAnimator(character)
	animator.Update(1.0/3, action, speed)

	for range int(math.Round(float64(seconds / frameSeconds))) {
		animator.Update(frameSeconds, action, speed)
		frames = append(frames, b.locate(animator))
	}

	return frames
}

// locate returns the middle of each block.
func (b biped) locate(animator *model.Animator) joints {
	character := animator.Character()
	places := make(joints, toesPart+toTheRight+1)

	for _, part := range character.Parts {
		bone := character.Skeleton.Joints[part.Geometry.Influences[0].Joints[0]].Bone
		node := b.nodeOf(character, bone)

		if node >= len(places) {
			continue
		}

		for _, point := range character.Skeleton.Skin(&part.Geometry, animator.Pose()) {
			places[node] = places[node].Add(mgl32.TransformCoordinate(point, animator.Root()).Mul(1 / float32(len(part.Geometry.Positions))))
		}
	}

	return places
}

// nodeOf finds a bone's node by its place among its parent's children.
func (b biped) nodeOf(character *model.Character, bone int) int {
	bones := character.Skeleton.Bones

	parent := bones[bone].Parent
	if parent < 0 {
		return b.Scenes[0].Nodes[0]
	}

	elder := 0

	for _, other := range bones[:bone] {
		if other.Parent == parent {
			elder++
		}
	}

	return b.Nodes[b.nodeOf(character, parent)].Children[elder]
}
