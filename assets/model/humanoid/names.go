package humanoid

import (
	"slices"
	"strings"

	"farshore/assets/model/label"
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
		case word == "l" || word == "left":
			result.side = left
		case word == "r" || word == "right":
			result.side = right
		case len(word) > 1 && !label.Lists(filler, word):
			result.part += word
		}
	}

	return result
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
