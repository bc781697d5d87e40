package humanoid

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// Flesh returns where the vertices are, at rest, on the bones that pass a test.
type Flesh func(passes func(bone int) bool) []mgl32.Vec3

// FindStiff returns the rig of an upright figure whose named limbs are one bone each, as
// Kenney's and Blockbench's are; or nil. Only their flesh shows which way such limbs point.
func FindStiff(skeleton *render3d.Skeleton, flesh Flesh) *Rig {
	rig := &Rig{tree: newTree(skeleton)}
	if rig.depth() > deepestBone {
		return nil
	}

	for index, part := range [limbCount]name{{left, "arm"}, {right, "arm"}, {left, "leg"}, {right, "leg"}} {
		bone := rig.findNamed(none, part.side, part.part)
		if bone == none {
			return nil
		}

		points := flesh(func(other int) bool { return rig.holds(bone, other) })
		rig.limbs[index] = limb{upper: bone, lower: bone, end: none, reach: squared(farEnd(points, rig.places[bone]))}
	}

	if !rig.findTrunk() || !rig.isStraight() || rig.Axes(rig.rest).Col(1).Y() < 1 {
		return nil
	}

	rig.tellLeftFromRight(true)

	return rig
}

// farEnd returns the way from a pivot to the middle of the points that are furthest from it.
func farEnd(points []mgl32.Vec3, pivot mgl32.Vec3) mgl32.Vec3 {
	const far = 0.8 // of the furthest one's distance

	var (
		furthest float32
		sum      mgl32.Vec4
	)

	for _, point := range points {
		furthest = max(furthest, point.Sub(pivot).Len())
	}

	for _, point := range points {
		if way := point.Sub(pivot); way.Len() >= far*furthest {
			sum = sum.Add(way.Vec4(1))
		}
	}

	return sum.Vec3().Mul(1 / max(sum.W(), 1))
}

// squared lays a vector along an axis that it is near. A block often hangs from its corner, and is straight all the same.
func squared(vector mgl32.Vec3) mgl32.Vec3 {
	const near = 0.85 // a cosine

	if axis := nearestAxis(vector); axis.Dot(vector) > near*vector.Len() {
		return axis.Mul(axis.Dot(vector))
	}

	return vector
}

func (l limb) isStiff() bool {
	return l.upper == l.lower
}
