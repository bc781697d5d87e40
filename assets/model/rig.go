package model

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"farshore/assets/model/gltfile"
	"farshore/render3d"
)

// none is the index of no node or bone.
const none = -1

// rig is the file's tree of nodes, and the joints that vertices have bound to so far.
type rig struct {
	file    *gltfile.File
	order   []int // every node, parents first
	parents []int
	rests   []render3d.Transform
	flipped []bool // whether a node's space is a mirror image at rest
	shown   []bool // whether a node is in the scene
	anchors map[int]anchoring

	joints   []render3d.Joint // Bone is a node until skeleton renumbers it
	mirrored []bool           // for each joint
	known    map[render3d.Joint]uint16
	skins    map[int]*skin
}

func newRig(file *gltfile.File) (*rig, error) {
	count := len(file.Nodes)
	r := &rig{
		file:    file,
		parents: slices.Repeat([]int{none}, count),
		rests:   make([]render3d.Transform, count),
		flipped: make([]bool, count),
		shown:   make([]bool, count),
		known:   map[render3d.Joint]uint16{},
		skins:   map[int]*skin{},
	}

	if err := r.findParents(); err != nil {
		return nil, err
	}

	if err := r.markSceneRoots(); err != nil {
		return nil, err
	}

	for node, parent := range r.parents {
		if parent == none {
			r.descend(node, false, len(file.Scenes) == 0)
		}
	}

	// With one parent each, only nodes in or under a loop cannot be reached from a root.
	if len(r.order) < count {
		return nil, gltfile.Damaged("its parts hang from each other in a loop")
	}

	r.findAnchors()

	return r, nil
}

// findParents leaves each node among the children of only the first parent that names it.
func (r *rig) findParents() error {
	for index, node := range r.file.Nodes {
		own := node.Children[:0]

		for _, child := range node.Children {
			if _, err := gltfile.Entry(r.file.Nodes, child, "node"); err != nil {
				return err
			}

			if r.parents[child] == none {
				r.parents[child] = index
				own = append(own, child)
			}
		}

		node.Children = own
	}

	return nil
}

func (r *rig) markSceneRoots() error {
	if len(r.file.Scenes) == 0 {
		return nil
	}

	scene, err := gltfile.Entry(r.file.Scenes, valueOr(r.file.Scene, 0), "scene")
	if err != nil {
		return err
	}

	for _, node := range scene.Nodes {
		if _, err := gltfile.Entry(r.file.Nodes, node, "node"); err != nil {
			return err
		}

		r.shown[node] = true
	}

	return nil
}

// descend visits a node and all under it, given the state of its parent.
func (r *rig) descend(node int, flipped, shown bool) {
	rest := restTransform(r.file.Nodes[node])

	r.order = append(r.order, node)
	r.rests[node] = rest
	r.flipped[node] = flipped != (rest.Scale[0]*rest.Scale[1]*rest.Scale[2] < 0)
	r.shown[node] = r.shown[node] || shown

	for _, child := range r.file.Nodes[node].Children {
		r.descend(child, r.flipped[node], r.shown[node])
	}
}

// joint returns the one joint that has this node and inverse bind matrix.
func (r *rig) joint(node int, inverseBind mgl32.Mat4) (uint16, error) {
	joint := render3d.Joint{Bone: node, InverseBind: inverseBind}
	if index, found := r.known[joint]; found {
		return index, nil
	}

	if len(r.joints) == MaxJoints {
		return 0, fmt.Errorf("the model has more than the limit of %d joints and moving parts", MaxJoints)
	}

	index := uint16(len(r.joints))

	r.known[joint] = index
	r.joints = append(r.joints, joint)
	r.mirrored = append(r.mirrored, r.flipped[node] != (inverseBind.Det() < 0))

	return index, nil
}

// skeleton returns the bones that the joints depend on, and each node's bone or none.
func (r *rig) skeleton() (*render3d.Skeleton, []int) {
	needed := make([]bool, len(r.parents))

	for _, joint := range r.joints {
		for node := joint.Bone; node != none && !needed[node]; node = r.parents[node] {
			needed[node] = true
		}
	}

	skeleton := &render3d.Skeleton{}
	boneOfNode := slices.Repeat([]int{none}, len(needed))

	for _, node := range r.order {
		if !needed[node] {
			continue
		}

		bone := render3d.Bone{Name: r.file.Nodes[node].Name, Parent: none, Rest: r.rests[node]}
		if parent := r.parents[node]; parent != none {
			bone.Parent = boneOfNode[parent]
		}

		boneOfNode[node] = len(skeleton.Bones)
		skeleton.Bones = append(skeleton.Bones, bone)
	}

	for _, joint := range r.joints {
		joint.Bone = boneOfNode[joint.Bone]
		skeleton.Joints = append(skeleton.Joints, joint)
	}

	return skeleton, boneOfNode
}

func restTransform(node *gltf.Node) render3d.Transform {
	if node.MatrixOrDefault() != gltf.DefaultMatrix {
		var matrix mgl32.Mat4

		narrow(matrix[:], node.Matrix[:])

		return decompose(matrix)
	}

	var rest render3d.Transform

	narrow(rest.Translation[:], node.Translation[:])
	narrow(rest.Scale[:], node.Scale[:])
	narrow(rest.Rotation.V[:], node.Rotation[:])

	rest.Rotation.W = float32(node.Rotation[3])
	rest.Rotation = rest.Rotation.Normalize()

	return rest
}

// decompose splits a matrix that has no shear. A mirror becomes a negative scale along x.
func decompose(matrix mgl32.Mat4) render3d.Transform {
	x, y, z := mgl32.Extract3DScale(matrix)
	if matrix.Det() < 0 {
		x = -x
	}

	rest := render3d.Transform{Translation: matrix.Col(3).Vec3(), Rotation: mgl32.QuatIdent(), Scale: mgl32.Vec3{x, y, z}}
	if x != 0 && y != 0 && z != 0 {
		rest.Rotation = mgl32.Mat4ToQuat(matrix.Mul4(mgl32.Scale3D(1/x, 1/y, 1/z))).Normalize()
	}

	return rest
}

// narrow fills to with the first values of from.
func narrow(to []float32, from []float64) {
	for index := range to {
		to[index] = float32(from[index])
	}
}

func valueOr[T any](optional *T, fallback T) T {
	if optional == nil {
		return fallback
	}

	return *optional
}
