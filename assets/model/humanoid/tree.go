package humanoid

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// tree answers questions about any skeleton's bones.
type tree struct {
	bones  []render3d.Bone
	rest   render3d.Pose
	names  []name
	places []mgl32.Vec3 // at rest
}

func newTree(skeleton *render3d.Skeleton) tree {
	t := tree{bones: skeleton.Bones, rest: skeleton.AppendRest(nil)}
	matrices := make([]mgl32.Mat4, len(t.bones))

	for index, bone := range t.bones {
		matrices[index] = matrixOf(&bone.Rest)
		if bone.Parent != none {
			matrices[index] = matrices[bone.Parent].Mul4(matrices[index])
		}

		t.names = append(t.names, readName(bone.Name))
		t.places = append(t.places, matrices[index].Col(3).Vec3())
	}

	return t
}

// depth returns how many ancestors the deepest bone has.
func (t *tree) depth() (deepest int) {
	depths := make([]int, len(t.bones))

	for index, bone := range t.bones {
		if bone.Parent != none {
			depths[index] = depths[bone.Parent] + 1
			deepest = max(deepest, depths[index])
		}
	}

	return deepest
}

// commonAncestor returns the deepest bone that holds both, or none.
func (t *tree) commonAncestor(a, b int) int {
	for a != b {
		a, b = min(a, b), t.bones[max(a, b)].Parent
	}

	return a
}

// holds reports whether a bone is the ancestor itself or under it. None holds every bone.
func (t *tree) holds(ancestor, bone int) bool {
	return t.commonAncestor(ancestor, bone) == ancestor
}

// matrix leads from a bone's space to the file's. It is the identity for none.
func (t *tree) matrix(pose render3d.Pose, bone int) mgl32.Mat4 {
	matrix := mgl32.Ident4()

	for ; bone != none; bone = t.bones[bone].Parent {
		matrix = matrixOf(&pose[bone]).Mul4(matrix)
	}

	return matrix
}

func matrixOf(transform *render3d.Transform) mgl32.Mat4 {
	matrix := transform.Rotation.Mat4().Mul4(mgl32.Scale3D(transform.Scale.Elem()))
	matrix.SetCol(3, transform.Translation.Vec4(1))

	return matrix
}

func (t *tree) place(pose render3d.Pose, bone int) mgl32.Vec3 {
	return t.matrix(pose, bone).Col(3).Vec3()
}

// reach returns the way from a bone to its first child at rest, or zero if it has none.
func (t *tree) reach(bone int) mgl32.Vec3 {
	for child := bone + 1; child < len(t.bones); child++ {
		if t.bones[child].Parent == bone {
			return t.places[child].Sub(t.places[bone])
		}
	}

	return mgl32.Vec3{}
}

// moveTo puts a bone at a place in the file's space.
func (t *tree) moveTo(pose render3d.Pose, bone int, place mgl32.Vec3) {
	pose[bone].Translation = invert(t.matrix(pose, t.bones[bone].Parent)).Mul4x1(place.Vec4(1)).Vec3()
}

// turnTo gives a bone these axes in the file's space. They may be of any length.
func (t *tree) turnTo(pose render3d.Pose, bone int, axes mgl32.Mat3) {
	local := invert(t.matrix(pose, t.bones[bone].Parent)).Mat3().Mul3(axes)

	for column, scale := range pose[bone].Scale {
		local.SetCol(column, local.Col(column).Normalize().Mul(sign(scale)))
	}

	pose[bone].Rotation = mgl32.Mat4ToQuat(local.Mat4()).Normalize()
}

// invert inverts an affine matrix at any scale: mathgl takes a small determinant for zero.
func invert(matrix mgl32.Mat4) mgl32.Mat4 {
	shrink := 1 / mgl32.ExtractMaxScale(matrix)
	unit := mgl32.Scale3D(shrink, shrink, shrink)

	return unit.Mul4(matrix.Mul4(unit).Inv())
}
