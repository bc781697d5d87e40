package flora

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/view/scenery/shape"
)

// addOutline adds the stand-in in hand, with more corners the nearer it is.
func (s *sheet) addOutline(nearness float32) {
	switch s.look.outline {
	case round:
		s.addRound(min(4+int(3*nearness), mostSpokes))
	case clumps:
		s.addClumps(nearness)
	case spire:
		s.addSpire(mgl32.Clamp(0.3+1.7*nearness, 1, 4))
	case fronds:
		s.addFronds(min(4+int(2*nearness), 7))
	case boughs:
		s.addSpikes(0.13)
	case shards:
		s.addSpikes(0.55)
	case arms:
		s.addSlabs(armSlabs[:], nearness)
	case stack:
		s.addSlabs(stackSlabs[:], nearness)
	case columns:
		s.addSlabs(columnSlabs[:], nearness)
	}
}

// addClumps adds a round crown. As it comes nearer, two lesser clumps come out from behind it.
func (s *sheet) addClumps(nearness float32) {
	parted := ease.Ramp(1.35, 1.8, nearness)
	if parted == 0 {
		s.addRound(min(5+int(2*nearness), 7))

		return
	}

	middle, right, up := s.middle, s.right, s.up
	addClump := func(sides int, x, y, size, behind float32) {
		s.middle = middle.Add(right.Mul(x * parted)).Add(up.Mul(y * parted)).Sub(s.toEye.Mul(behind))
		s.right, s.up = right.Mul(size), up.Mul(size)
		s.addRound(sides)
	}

	uneven := 0.16 * s.turn.X()

	addClump(5, -0.6, uneven-0.42, 0.54, 0.3)
	addClump(5, 0.6, -uneven-0.42, 0.54, 0.6)
	addClump(7, 0, 0.28, 1-0.17*parted, 0)
}

// addSpikes adds three that spread upward, with so much breadth to each side of their root.
func (s *sheet) addSpikes(breadth float32) {
	uneven := 0.3 * s.turn.X()

	for _, tip := range [...]mgl32.Vec2{{-1, 0.1 + uneven}, {1, 0.2 - uneven}, {0, 1}} {
		s.Indices = append(s.Indices, s.addCorner(-breadth, -1, 0), s.addCorner(breadth, -1, 0), s.addCorner(tip.X(), tip.Y(), 1))
	}
}

// addRound adds a polygon with about the area of the unit circle.
func (s *sheet) addRound(sides int) {
	first := uint32(len(s.Positions))
	ways, radius := s.spokes(sides), 1+3.5/float32(sides*sides)

	for side, way := range ways[:sides] {
		corner := s.addCorner(radius*way[0], radius*way[1], 0.5+0.5*way[1])

		if side >= 2 {
			s.Indices = append(s.Indices, first, corner-1, corner)
		}
	}
}

// mostSpokes is the most corners that an outline has in a ring.
const mostSpokes = 9

// spokeSteps has the cosine and sine of a full turn divided by each count.
var spokeSteps = func() (steps [mostSpokes + 1]mgl32.Vec2) {
	for count := 1; count <= mostSpokes; count++ {
		steps[count] = unitAt(2 * math.Pi / float64(count))
	}

	return steps
}()

func unitAt(radians float64) mgl32.Vec2 {
	sin, cos := math.Sincos(radians)

	return mgl32.Vec2{float32(cos), float32(sin)}
}

// spokes returns so many directions, evenly round from the stand-in's own.
func (s *sheet) spokes(count int) (ways [mostSpokes]mgl32.Vec2) {
	x, y := s.turn[0], s.turn[1]
	cos, sin := spokeSteps[count][0], spokeSteps[count][1]

	for index := range count {
		ways[index] = mgl32.Vec2{x, y}
		x, y = x*cos-y*sin, x*sin+y*cos
	}

	return ways
}

// addSpire adds triangles, each standing on the shoulders of a wider one, and a little before it.
// A fraction of a tier is one that has yet to come out of the tip of the last.
func (s *sheet) addSpire(tiers float32) {
	for tier := float32(0); tier < tiers; tier++ {
		below := tier / (tiers + 0.7)
		hem, tip := 2*below-1, min(2*(below+1.7/(tiers+0.7))-1, 1)
		width := (1 - 0.9*below) * min(tiers-tier, 1)

		s.Indices = append(s.Indices, s.addCorner(-width, hem, 0), s.addCorner(width, hem, 0), s.addCorner(0, tip, 1))
		s.middle = s.middle.Add(s.toEye.Mul(0.1))
	}
}

// addFronds adds a star of pointed leaves, which droop when seen from the side.
func (s *sheet) addFronds(count int) {
	ways, breadth, droop := s.spokes(count), 2.2/float32(count), 0.6*s.over.Y()

	for _, way := range ways[:count] {
		x, y := way.Elem()

		s.Indices = append(s.Indices,
			s.addCorner(-y*breadth, x*breadth+0.25, 0.1), s.addCorner(y*breadth, 0.25-x*breadth, 0.1), s.addCorner(x, y+droop*(0.3-x*x), 0.9))
	}
}

// addCorner adds a vertex that is lit as if the stand-in were a ball, in a colour so far from
// its shade to its crest. Its sums are written out, since a flier needs thousands in a frame.
func (s *sheet) addCorner(x, y, exposure float32) uint32 {
	const bulge = 0.72

	var (
		position, normal mgl32.Vec3
		color            = mgl32.Vec4{3: 1}
	)

	for axis := range position {
		position[axis] = s.middle[axis] + x*s.right[axis] + y*s.up[axis]
		normal[axis] = bulge * (s.toEye[axis] + x*s.across[axis] + y*s.over[axis])
		color[axis] = s.shade[axis] + exposure*(s.crest[axis]-s.shade[axis])
	}

	return s.AddVertex(position, normal, color, s.surface)
}

// addTrunk adds a thin triangle from under a foot to behind the crown. A far one's
// root goes deeper, to reach ground that is drawn coarsely.
func (s *sheet) addTrunk(foot mgl32.Vec3, scale, distance float32) {
	root, half := foot.Sub(shape.Up.Mul(1+0.003*distance)), s.across.Mul(1.5*s.look.trunk*scale)
	top := s.middle.Add(s.up.Mul(0.6)).Sub(s.toEye.Mul(s.look.halfWidth))
	normal, bark := s.toEye.Mul(0.6), s.look.bark.Vec4(1)

	for _, corner := range [...]mgl32.Vec3{root.Sub(half), root.Add(half), top} {
		s.Indices = append(s.Indices, s.AddVertex(corner, normal, bark, s.surface))
	}
}
