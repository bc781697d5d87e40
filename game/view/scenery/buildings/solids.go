package buildings

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/render3d"
)

// tier is one height of a solid. They are listed from the ground up, and a solid is closed on top.
type tier struct {
	// out is the radius, or how far a block stands out from its rectangle.
	out, height float32
	// coat is the paint from the tier below up to this one.
	coat paint
	// dim is how deep in shade it lies, from 0 to 1.
	dim float32
}

// stack joins the outlines of tiers with flat faces.
func (k *kit) stack(tiers []tier, outline func(tier) []vec) {
	const lowestUnderside = 1.2 // metres

	below := outline(tiers[0])

	if k.inModel(below[0]).Y() > lowestUnderside {
		underside := slices.Clone(below)
		slices.Reverse(underside)
		k.face(tiers[0].coat, underside...)
	}

	for index, upper := range tiers[1:] {
		above, dim := outline(upper), tiers[index].dim

		for side := range below {
			next := (side + 1) % len(below)
			k.shadedFace(upper.coat, []float32{dim, dim, upper.dim, upper.dim}, below[side], below[next], above[next], above[side])
		}

		below = above
	}

	k.face(tiers[len(tiers)-1].coat, below...)
}

// block adds a solid on a rectangle.
func (k *kit) block(halfWidth, halfDepth float32, tiers ...tier) {
	k.stack(tiers, func(level tier) []vec {
		x, y, z := halfWidth+level.out, level.height, halfDepth+level.out

		return []vec{{-x, y, z}, {x, y, z}, {x, y, -z}, {-x, y, -z}}
	})
}

// box adds a plain block, from the middle of its foot.
func (k *kit) box(coat paint, foot, size vec) {
	k.at(foot, 0, func() { k.block(size.X()/2, size.Z()/2, tier{0, 0, coat, 0.15}, tier{0, size.Y(), coat, 0}) })
}

// prism adds a solid with flat sides, one of which faces the front.
func (k *kit) prism(sides int, tiers ...tier) {
	k.stack(tiers, func(level tier) []vec { return circle(sides, level) })
}

func circle(sides int, level tier) []vec {
	corners := make([]vec, sides)
	for side := range corners {
		corners[side] = shape.Around((float64(side) + 0.5) / float64(sides)).Mul(level.out).Add(vec{0, level.height, 0})
	}

	return corners
}

// lathe adds a round solid, which is creased at each tier.
func (k *kit) lathe(sides int, tiers ...tier) {
	for index, upper := range tiers[1:] {
		lower := tiers[index]
		slant := mgl32.Vec2{upper.height - lower.height, lower.out - upper.out}
		girth := upper.coat.wholeCourses(math.Pi * (upper.out + lower.out))

		for row, level := range [...]tier{upper, lower} {
			for side := range sides + 1 {
				outward := shape.Around((float64(side%sides) + 0.5) / float64(sides))
				along := mgl32.Vec2{girth * float32(side) / float32(sides), lower.height + slant.Len()*float32(1-row)}

				k.vertex(outward.Mul(level.out).Add(vec{0, level.height, 0}), outward.Mul(slant.X()).Add(vec{0, slant.Y(), 0}), upper.coat, level.dim, along)
			}
		}

		k.geometry.AddGrid(sides+1, 2)
	}

	top := tiers[len(tiers)-1]
	k.face(top.coat, circle(sides, top)...)
}

// beam adds a square bar with open ends.
func (k *kit) beam(coat paint, from, to vec, thickness float32) {
	along := to.Sub(from).Normalize()

	across := vec{thickness / 2, 0, 0}
	if level := shape.Up.Cross(along); level.Len() > 0.01 {
		across = level.Normalize().Mul(thickness / 2)
	}

	over := along.Cross(across)
	offsets := [...]vec{across.Add(over), over.Sub(across), across.Add(over).Mul(-1), across.Sub(over)}

	for side, offset := range offsets {
		next := offsets[(side+1)%len(offsets)]
		k.face(coat, from.Add(offset), from.Add(next), to.Add(next), to.Add(offset))
	}
}

// ball adds a smooth globe, darker underneath, with a radius along each axis.
func (k *kit) ball(coat paint, centre, radii vec, sides int) {
	rings := sides/2 + 2

	k.within(render3d.Translate(centre).Mul4(mgl32.Scale3D(radii.Elem())), func() {
		for ring := range rings {
			latitude := onDial(90-180*float32(ring)/float32(rings-1), 1)
			breadth := latitude.X() * float32(min(ring, rings-1-ring, 1))

			for side := range sides + 1 {
				way := shape.Around(float64(side%sides) / float64(sides)).Mul(breadth).Add(vec{0, latitude.Y(), 0})
				k.vertex(way, way, coat, 0.3-0.3*way.Y(), mgl32.Vec2{})
			}
		}

		k.geometry.AddGrid(sides+1, rings)
	})
}

// blossom adds a flower with a golden eye, which looks along a way.
func (k *kit) blossom(coat paint, centre, way vec, radius float32) {
	k.within(render3d.Translate(centre).Mul4(mgl32.QuatBetweenVectors(vec{0, 0, 1}, way).Mat4()), func() {
		k.disc(coat, vec{}, radius, 6)
		k.disc(orange, vec{0, 0, 0.015}, 0.38*radius, 4)
	})
}

// arc is a band of an upright ring round the origin, which faces the front.
type arc struct {
	inner, outer, halfDepth float32
}

// wedge adds one stone of an arc, between two angles in degrees as [onDial] counts them.
func (k *kit) wedge(coat paint, ring arc, from, to float32) {
	k.band(coat, ring, from, to)
	k.edgeFace(coat, onDial(from, ring.inner), onDial(from, ring.outer), ring.halfDepth)
	k.edgeFace(coat, onDial(to, ring.outer), onDial(to, ring.inner), ring.halfDepth)
}

// band is a wedge without its ends. A row of them is one surface, which keeps its shape when it is reduced.
func (k *kit) band(coat paint, ring arc, from, to float32) {
	depth := vec{0, 0, ring.halfDepth}
	outline := [...]vec{onDial(from, ring.inner), onDial(from, ring.outer), onDial(to, ring.outer), onDial(to, ring.inner)}

	k.shadedFace(coat, []float32{0.3, 0, 0, 0.3}, outline[0].Add(depth), outline[1].Add(depth), outline[2].Add(depth), outline[3].Add(depth))
	k.shadedFace(coat, []float32{0.3, 0, 0, 0.3}, outline[3].Sub(depth), outline[2].Sub(depth), outline[1].Sub(depth), outline[0].Sub(depth))
	k.edgeFace(coat, outline[1], outline[2], ring.halfDepth)
	k.edgeFace(coat, outline[3], outline[0], ring.halfDepth)
}

// edgeFace adds the face that a line on the dial sweeps, from so far behind it to as far in front.
func (k *kit) edgeFace(coat paint, from, to vec, halfDepth float32) {
	depth := vec{0, 0, halfDepth}

	k.face(coat, from.Sub(depth), to.Sub(depth), to.Add(depth), from.Add(depth))
}
