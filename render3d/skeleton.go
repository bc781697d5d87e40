package render3d

import "github.com/go-gl/mathgl/mgl32"

// Transform scales, then rotates, then translates.
type Transform struct {
	Translation mgl32.Vec3
	Rotation    mgl32.Quat
	Scale       mgl32.Vec3
}

// Bone is one node of a skeleton.
type Bone struct {
	Name   string
	Parent int // an earlier bone, or -1 for a root
	Rest   Transform
}

// Joint is what vertices bind to: it takes them into a bone's space, and follows that bone.
type Joint struct {
	Bone        int
	InverseBind mgl32.Mat4
}

// Skeleton is a tree of bones, parents first, and the joints that hang on them.
// A rigid part is geometry bound wholly to one joint.
type Skeleton struct {
	Bones  []Bone
	Joints []Joint
}

// Pose holds a transform for each bone of a skeleton, relative to its parent.
type Pose []Transform

// AppendRest appends the pose in which no clip plays.
func (s *Skeleton) AppendRest(pose Pose) Pose {
	for index := range s.Bones {
		pose = append(pose, s.Bones[index].Rest)
	}

	return pose
}

// Blend moves the pose toward other: not at all at weight 0, and wholly at 1.
func (p Pose) Blend(other Pose, weight float32) {
	for index := range p {
		from := &p[index]
		to := &other[index]

		from.Translation = Mix(from.Translation, to.Translation, weight)
		from.Rotation = blendRotations(from.Rotation, to.Rotation, weight)
		from.Scale = Mix(from.Scale, to.Scale, weight)
	}
}

// Skin returns where the geometry's vertices stand in a pose. It is for
// measuring a model; drawing does not call it.
func (s *Skeleton) Skin(geometry *Geometry, pose Pose) []mgl32.Vec3 {
	bones := s.appendBones(nil, pose, &identity)
	joints := make([]affine, len(s.Joints))

	for index := range s.Joints {
		s.Joints[index].follow(&joints[index], bones)
	}

	skinned := make([]mgl32.Vec3, len(geometry.Positions))

	for vertex, position := range geometry.Positions {
		influence := geometry.influence(vertex)

		for slot, weight := range influence.Weights {
			if weight != 0 {
				skinned[vertex] = skinned[vertex].Add(joints[influence.Joints[slot]].apply(position).Mul(weight))
			}
		}
	}

	return skinned
}

// appendBones appends each bone's transform into the space that root leads to.
// bones must be empty.
func (s *Skeleton) appendBones(bones []affine, pose Pose, root *affine) []affine {
	var local affine

	for index := range s.Bones {
		bones = append(bones, affine{})

		parent := root
		if above := s.Bones[index].Parent; above >= 0 {
			parent = &bones[above]
		}

		local.setTransform(&pose[index])
		bones[index].setProduct(parent, &local)
	}

	return bones
}

// follow writes the transform of the vertices that are bound to this joint.
func (j *Joint) follow(result *affine, bones []affine) {
	var inverseBind affine

	inverseBind.setMatrix(&j.InverseBind)
	result.setProduct(&bones[j.Bone], &inverseBind)
}
