package humanoid

import (
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/model/label"
	"farshore/render3d"
)

type side uint8

const (
	left side = iota
	right
	middle
)

// filler is the words that rigs put round a bone's own name, as in mixamorig:Head, J_Bip_C_Head and DEF-head.
const filler = "mixamorig mixamo bip def cc base bone bn jnt joint armature rig skeleton character valve biped"

// name is what a bone's name says: upperarm.l and LeftUpperArm_06 say the same.
type name struct {
	side side
	part string
}

func readName(text string) name {
	result := name{side: middle}

	for _, word := range label.Words(text[strings.LastIndexAny(text, ":|")+1:]) {
		switch {
		case word == "l":
			result.side = left
		case word == "r":
			result.side = right
		case strings.HasPrefix(word, "left"):
			result = name{left, result.part + strings.TrimPrefix(word, "left")}
		case strings.HasPrefix(word, "right"):
			result = name{right, result.part + strings.TrimPrefix(word, "right")}
		case len(word) > 1 && !label.Lists(filler, word):
			result.part += word
		}
	}

	return result
}

// NamedFront returns the way that any creature faces at rest, going by where its bones are: the left
// ones and the right, and the head and forelegs against the tail and hind legs. It is zero if they don't say.
func NamedFront(skeleton *render3d.Skeleton) mgl32.Vec3 {
	t := newTree(skeleton)

	onSide := func(wanted side) func(name) bool { return func(n name) bool { return n.side == wanted } }
	isPart := func(parts string) func(name) bool { return func(n name) bool { return label.Lists(parts, n.part) } }

	across := t.apart(onSide(left), onSide(right)).Cross(mgl32.Vec3{0, 1, 0})
	along := t.apart(isPart("head neck arm upperarm frontleg"), isPart("tail leg upperleg thigh backleg hindleg"))

	// Sides are often named as the artist sees them, so the ends have the say where they are well apart.
	if flat := (mgl32.Vec3{along.X(), 0, along.Z()}); flat.Len() > mgl32.Abs(along.Y()) {
		return nearestAxis(flat)
	}

	if across.Len() > 0 {
		return nearestAxis(across)
	}

	return mgl32.Vec3{}
}

// apart returns the way from the middle of one set of bones to that of another, or zero if either is empty.
func (t *tree) apart(to, from func(name) bool) mgl32.Vec3 {
	var middles [2]mgl32.Vec3

	for set, passes := range [...]func(name) bool{to, from} {
		var count float32

		for bone, name := range t.names {
			if passes(name) {
				middles[set] = middles[set].Add(t.places[bone])
				count++
			}
		}

		if count == 0 {
			return mgl32.Vec3{}
		}

		middles[set] = middles[set].Mul(1 / count)
	}

	return middles[0].Sub(middles[1])
}

// limbsByName knows the names of Mixamo, Blender, Quaternius, KayKit, VRM, Unreal and 3ds Max.
func (t *tree) limbsByName() (limbs [limbCount]limb, found bool) {
	for side := range middle {
		limbs[leftArm+side] = t.findLimb(side, "upperarm uparm armupper arm", "lowerarm forearm armlower elbow", "wrist hand fist palm")
		limbs[leftLeg+side] = t.findLimb(side, "upperleg upleg legupper thigh leg", "lowerleg leglower calf shin knee leg", "foot ankle")
	}

	return limbs, !slices.ContainsFunc(limbs[:], func(limb limb) bool { return limb.lower == none })
}

func (t *tree) findLimb(side side, uppers, lowers, ends string) limb {
	found := limb{upper: t.findNamed(none, side, uppers), lower: none, end: none}

	if found.upper != none {
		found.lower = t.findNamed(found.upper, side, lowers)
	}

	if found.lower != none {
		found.end = t.findNamed(found.lower, side, ends)
	}

	if found.end == none {
		found.end = t.findNamed(none, side, ends)
	}

	return found
}

// findNamed returns the first bone under another that is one of some parts, best first; or none.
func (t *tree) findNamed(under int, side side, parts string) int {
	for part := range strings.FieldsSeq(parts) {
		for bone := under + 1; bone < len(t.bones); bone++ {
			if t.names[bone] == (name{side, part}) && t.holds(under, bone) {
				return bone
			}
		}
	}

	return none
}
