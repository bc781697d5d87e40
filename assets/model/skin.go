package model

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/qmuntal/gltf"

	"farshore/assets/model/gltfile"
	"farshore/render3d"
)

// skin is one of the file's skins. An entry becomes a joint only when a vertex uses it.
type skin struct {
	nodes        []int
	inverseBinds *gltfile.Accessor // nil where all are the identity
	joints       []int             // each entry's joint, or none
}

// pull is the share that one entry of a skin has in a vertex.
type pull struct {
	entry  int
	weight float32
}

// weightSet is one pair of JOINTS_n and WEIGHTS_n attributes.
type weightSet struct {
	entries, weights *gltfile.Accessor
}

func (r *rig) skin(index int) (*skin, error) {
	if known, found := r.skins[index]; found {
		return known, nil
	}

	source, err := gltfile.Entry(r.file.Skins, index, "skin")
	if err != nil {
		return nil, err
	}

	if len(source.Joints) > MaxJoints {
		return nil, fmt.Errorf("the model's skeleton has %d joints, more than the limit of %d", len(source.Joints), MaxJoints)
	}

	opened := &skin{nodes: source.Joints, joints: slices.Repeat([]int{none}, len(source.Joints))}

	if source.InverseBindMatrices != nil {
		opened.inverseBinds, err = r.file.Accessor(*source.InverseBindMatrices, len(mgl32.Mat4{}))
		if err != nil {
			return nil, err
		}

		if opened.inverseBinds.Count < len(opened.nodes) {
			return nil, gltfile.Damaged(fmt.Sprintf("skin %d has fewer bind matrices than joints", index))
		}
	}

	r.skins[index] = opened

	return opened, nil
}

func (r *rig) skinJoint(s *skin, entry int) (uint16, error) {
	if entry < 0 || entry >= len(s.nodes) {
		return 0, gltfile.Damaged(fmt.Sprintf("a vertex follows joint %d, which its skin does not have", entry))
	}

	if s.joints[entry] != none {
		return uint16(s.joints[entry]), nil
	}

	if _, err := gltfile.Entry(r.file.Nodes, s.nodes[entry], "node"); err != nil {
		return 0, err
	}

	inverseBind := mgl32.Ident4()
	if s.inverseBinds != nil {
		inverseBind = s.inverseBinds.Matrix(entry)
	}

	joint, err := r.joint(s.nodes[entry], inverseBind)
	s.joints[entry] = int(joint)

	return joint, err
}

// influence keeps the strongest pulls, and scales them to sum to 1.
// A vertex that nothing pulls follows the first entry that it names.
func (r *rig) influence(s *skin, pulls []pull) (render3d.Influence, error) {
	var influence render3d.Influence

	slices.SortStableFunc(pulls, func(a, b pull) int { return cmp.Compare(b.weight, a.weight) })
	pulls = pulls[:len(influence.Weights)]

	if pulls[0].weight == 0 {
		pulls[0].weight = 1
	}

	var total float64
	for _, pull := range pulls {
		total += float64(pull.weight)
	}

	for slot, pull := range pulls {
		if pull.weight == 0 {
			break
		}

		joint, err := r.skinJoint(s, pull.entry)
		if err != nil {
			return influence, err
		}

		influence.Joints[slot] = joint
		influence.Weights[slot] = float32(float64(pull.weight) / total)
	}

	return influence, nil
}

// readInfluences binds the vertices to the node's skin, or else rigidly to the node.
func (l *loader) readInfluences(source *primitive, vertices []uint32) ([]render3d.Influence, error) {
	sets, err := l.weightSets(source)
	if err != nil {
		return nil, err
	}

	skinIndex := l.file.Nodes[source.node].Skin
	if skinIndex == nil || len(sets) == 0 {
		joint, err := l.rig.joint(l.rig.anchor(source.node), mgl32.Ident4())

		return slices.Repeat([]render3d.Influence{render3d.Rigid(joint)}, len(vertices)), err
	}

	skin, err := l.rig.skin(*skinIndex)
	if err != nil {
		return nil, err
	}

	influences := make([]render3d.Influence, len(vertices))

	var pulls []pull

	for index, vertex := range vertices {
		pulls = appendPulls(pulls[:0], sets, int(vertex))

		influences[index], err = l.rig.influence(skin, pulls)
		if err != nil {
			return nil, err
		}

		l.step()
	}

	return influences, nil
}

func (l *loader) weightSets(source *primitive) ([]weightSet, error) {
	var sets []weightSet

	for _, names := range [][2]string{{gltf.JOINTS_0, gltf.WEIGHTS_0}, {"JOINTS_1", "WEIGHTS_1"}} {
		entries, err := l.attribute(source, source.Attributes, names[0], 4)
		if err != nil {
			return nil, err
		}

		weights, err := l.attribute(source, source.Attributes, names[1], 4)
		if err != nil {
			return nil, err
		}

		if entries != nil && weights != nil {
			sets = append(sets, weightSet{entries, weights})
		}
	}

	return sets, nil
}

func appendPulls(pulls []pull, sets []weightSet, vertex int) []pull {
	for _, set := range sets {
		entries := set.entries.Vector(vertex)

		for slot, weight := range set.weights.Vector(vertex) {
			pulls = append(pulls, pull{entry: int(entries[slot]), weight: max(weight, 0)})
		}
	}

	return pulls
}
