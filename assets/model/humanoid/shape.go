package humanoid

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// mostBranches bounds the search for twins. A bone with more children holds a heap of parts, not limbs.
	mostBranches = 32
	// twinSlack is the share by which the lengths of a left limb and a right one may differ.
	twinSlack = 0.15
)

// branch is the limb that one child of a bone would be.
type branch struct {
	limb

	length float32
	tip    mgl32.Vec3
}

// limbsByShape looks for branches that come in twins. The lowest are the legs, and the longest of the rest the arms.
func (t *tree) limbsByShape() (limbs [limbCount]limb, found bool) {
	twins := t.twins()
	if len(twins) == 0 {
		return limbs, false
	}

	legs := slices.MinFunc(twins, func(a, b [2]branch) int { return cmp.Compare(a[0].tip.Y(), b[0].tip.Y()) })

	// A twin within a leg is a toe, and one that holds a leg is no limb.
	twins = slices.DeleteFunc(twins, func(pair [2]branch) bool {
		return t.overlap(pair[0], legs[0]) || t.overlap(pair[0], legs[1]) || t.overlap(pair[1], legs[0]) || t.overlap(pair[1], legs[1])
	})
	if len(twins) == 0 {
		return limbs, false
	}

	arms := slices.MaxFunc(twins, func(a, b [2]branch) int { return cmp.Compare(a[0].length, b[0].length) })

	if t.span(arms).Dot(t.span(legs)) < 0 {
		arms[0], arms[1] = arms[1], arms[0]
	}

	return [...]limb{arms[0].limb, arms[1].limb, legs[0].limb, legs[1].limb}, true
}

func (t *tree) overlap(a, b branch) bool {
	return t.holds(a.upper, b.upper) || t.holds(b.upper, a.upper)
}

func (t *tree) span(pair [2]branch) mgl32.Vec3 {
	return t.places[pair[0].upper].Sub(t.places[pair[1].upper])
}

// twins returns the pairs of branches that leave the same bone, and match in their bones and their length.
func (t *tree) twins() (twins [][2]branch) {
	children := make([][]int, len(t.bones))
	sizes := make([]int, len(t.bones)) // how many bones are under each

	for bone := len(t.bones) - 1; bone >= 0; bone-- {
		if parent := t.bones[bone].Parent; parent != none {
			children[parent] = append(children[parent], bone)
			sizes[parent] += sizes[bone] + 1
		}
	}

	for _, siblings := range children {
		if len(siblings) < 2 || len(siblings) > mostBranches {
			continue
		}

		var branches []branch

		for _, sibling := range siblings {
			next := t.branch(sibling, children, sizes)

			for _, other := range branches {
				if mgl32.Abs(next.length-other.length) < twinSlack*next.length && next.mirrors(other, sizes) {
					twins = append(twins, [2]branch{other, next})
				}
			}

			branches = append(branches, next)
		}
	}

	return twins
}

// mirrors allows for a prop in one hand.
func (b branch) mirrors(other branch, sizes []int) bool {
	return sizes[b.upper]-sizes[b.end] == sizes[other.upper]-sizes[other.end]
}

// branch follows the largest children down from a bone, and takes the two longest segments in a row.
// Its length is zero if there are no two.
func (t *tree) branch(start int, children [][]int, sizes []int) (best branch) {
	chain := []int{start}
	places := []mgl32.Vec3{t.places[start]}

	for bone := start; len(children[bone]) > 0; {
		bone = slices.MaxFunc(children[bone], func(a, b int) int { return cmp.Compare(sizes[a], sizes[b]) })
		chain = append(chain, bone)
		places = append(places, t.places[bone])
	}

	for end := 2; end < len(chain); end++ {
		length := places[end].Sub(places[end-1]).Len() + places[end-1].Sub(places[end-2]).Len()

		if length > best.length {
			best = branch{limb{upper: chain[end-2], lower: chain[end-1], end: chain[end]}, length, places[end]}
		}
	}

	return best
}
