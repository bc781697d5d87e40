package flora

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// A stand-in grows inside its model between these shares of the distance at which that goes.
const standInSprouts, standInGrown = 0.7, 0.86

// outline is the shape of a stand-in.
type outline uint8

const (
	round outline = iota
	spire
	fronds
)

// standIn is how a species looks from far away. Lengths are metres at scale 1.
type standIn struct {
	outline outline
	// Its middle is so high over the foot, and so far along the model's x.
	middle, lean          float32
	halfWidth, halfHeight float32
	// Its colour goes from shade at the bottom to crest at the top.
	shade, crest mgl32.Vec3
	// trunk is the radius of that, if it shows.
	trunk float32
	bark  mgl32.Vec3
}

// sightOf thins the woods so that the share of trees left falls with the distance to the power 1.5.
// Each prop's turn to go comes from a sequence that spreads evenly over the ground, so no gaps open.
func sightOf(prop *world.Prop) float32 {
	const plot, east, south = 8, 0.7548776662, 0.5698402910 // metres, and the plastic number's inverse powers
	const fullSize = 6                                      // metres of height, under which things go sooner

	turn := math.Floor(prop.X/plot)*east + math.Floor(prop.Z/plot)*south
	rank := max(turn-math.Floor(turn), 0.001)

	return float32(math.Pow(rank, -1/1.5) * min(0.2+0.8*prop.Kind.Form().Height/fullSize, 1))
}

// handover returns the distance beyond which only the plant's stand-in is drawn.
func (p *plant) handover(reach Reach) float32 {
	const fullSize = 6 // metres of height

	return float32(reach.Models * min(0.55+0.45*p.kind.Form().Height/fullSize, 1))
}

// sheet gathers the stand-ins of a grove.
type sheet struct {
	render3d.Geometry

	// The stand-in in hand. Its corners are so many of right and up from its middle.
	look              *standIn
	middle, right, up mgl32.Vec3
	// across, over and toEye are the unit directions of right, up and the camera.
	across, over, toEye mgl32.Vec3
	tint                mgl32.Vec3
	surface             mgl32.Vec2
}

// addStandIn adds that of a plant, whose foot the camera sees at a place.
func (s *sheet) addStandIn(on *stage.Stage, p *plant, foot mgl32.Vec3, reach Reach) {
	distance, handover := foot.Len(), p.handover(reach)
	sight := max(min(p.sight*float32(reach.Woods), furthestWoods), 1.3*handover)

	if distance <= standInSprouts*handover || distance >= sight {
		return
	}

	// Those that are left spread, more than they rise, to cover what the others did.
	presence := p.scale * ease.Ramp(sight, 0.85*sight, distance)
	growth := 0.5 + 0.5*ease.Ramp(standInSprouts*handover, standInGrown*handover, distance)
	spread := max(float32(math.Pow(float64(distance)/reach.Woods, 0.52)), 1)
	rise := 1 + 0.42*(spread-1)

	s.look, s.tint = &allSpecies[p.kind].standIn, p.tint
	s.surface = mgl32.Vec2{on.LandShadow.Shade(on.Eye.X()+float64(foot.X()), on.Eye.Z()+float64(foot.Z())), 0}

	sin, cos := math.Sincos(float64(p.yaw))
	lift := mgl32.Vec3{s.look.lean * float32(cos), s.look.middle, -s.look.lean * float32(sin)}.Mul(presence)

	// From above, a crown shows its width each way.
	s.face(foot.Add(lift))
	halfWidth := s.look.halfWidth * spread
	halfHeight := halfWidth + (s.look.halfHeight*rise-halfWidth)*s.over.Y()

	s.middle = p.foot.Add(lift)
	s.right, s.up = s.across.Mul(halfWidth*presence*growth), s.over.Mul(halfHeight*presence*growth)

	// nearness is 1 for a crown of 3 m radius at Reach.Woods.
	nearness := max(halfWidth, halfHeight/2) / spread * presence / 3 * float32(reach.Woods) / distance

	s.addOutline(nearness, p.yaw)

	if s.look.trunk > 0 && nearness > 0.5 {
		s.addTrunk(p.foot, presence*growth*ease.Ramp(0.5, 0.7, nearness))
	}
}

// face turns the stand-in in hand to the camera, which sees its middle at a place.
func (s *sheet) face(place mgl32.Vec3) {
	const nudge = 1e-3 // metres, which give a direction to one straight below

	s.toEye = place.Normalize().Mul(-1)
	s.across = mgl32.Vec3{nudge - place.Z(), 0, place.X()}.Normalize()
	s.over = s.toEye.Cross(s.across)
}

func (s *sheet) addOutline(nearness, turn float32) {
	switch s.look.outline {
	case round:
		s.addRound(min(5+int(2.2*nearness), 11), turn)
	case spire:
		s.addSpire(min(1+int(1.7*nearness), 4))
	case fronds:
		s.addFronds(min(4+int(2*nearness), 7), turn)
	}
}

// addRound adds a polygon with the area of the unit circle.
func (s *sheet) addRound(sides int, turn float32) {
	step := 2 * math.Pi / float64(sides)
	radius := math.Sqrt(step / math.Sin(step))
	first := uint32(len(s.Positions))

	for side := range sides {
		sin, cos := math.Sincos(float64(turn) + step*float64(side))
		corner := s.addCorner(float32(radius*cos), float32(radius*sin), float32(0.5+0.5*radius*sin))

		if side >= 2 {
			s.Indices = append(s.Indices, first, corner-1, corner)
		}
	}
}

// addSpire adds triangles, each standing on the shoulders of a wider one, and a little before it.
func (s *sheet) addSpire(tiers int) {
	for tier := range tiers {
		below := float32(tier) / (float32(tiers) + 0.7)
		hem, tip, width := 2*below-1, 2*(below+1.7/(float32(tiers)+0.7))-1, 1-0.9*below

		s.Indices = append(s.Indices, s.addCorner(-width, hem, 0), s.addCorner(width, hem, 0), s.addCorner(0, tip, 1))
		s.middle = s.middle.Add(s.toEye.Mul(0.1))
	}
}

// addFronds adds a star of pointed leaves.
func (s *sheet) addFronds(count int, turn float32) {
	step := 2 * math.Pi / float64(count)
	breadth := float32(0.27 * step)

	for frond := range count {
		sin, cos := math.Sincos(float64(turn) + step*float64(frond))
		x, y := float32(cos), float32(sin)

		s.Indices = append(s.Indices,
			s.addCorner(-y*breadth, x*breadth+0.2, 0.45), s.addCorner(y*breadth, 0.2-x*breadth, 0.45), s.addCorner(x, y, 0.9))
	}
}

// addCorner adds a vertex that is lit as if the stand-in were a ball, in a colour so far from its shade to its crest.
func (s *sheet) addCorner(x, y, exposure float32) uint32 {
	const bulge = 0.72

	normal := s.across.Mul(bulge * x).Add(s.over.Mul(bulge * y)).Add(s.toEye.Mul(bulge))

	// The tops are what is seen from above.
	exposure += (1 - exposure) * 0.55 * max(s.toEye.Y(), 0)

	return s.addVertex(s.middle.Add(s.right.Mul(x)).Add(s.up.Mul(y)), normal, render3d.Mix(s.look.shade, s.look.crest, mgl32.Clamp(exposure, 0, 1)))
}

// addTrunk adds a thin triangle from under a foot to behind the crown.
func (s *sheet) addTrunk(foot mgl32.Vec3, scale float32) {
	root, half := foot.Sub(shape.Up), s.across.Mul(1.35*s.look.trunk*scale)
	top := s.middle.Add(s.up.Mul(0.6)).Sub(s.toEye.Mul(s.look.halfWidth))
	normal := s.toEye.Mul(0.6)

	s.Indices = append(s.Indices,
		s.addVertex(root.Sub(half), normal, s.look.bark), s.addVertex(root.Add(half), normal, s.look.bark), s.addVertex(top, normal, s.look.bark))
}

func (s *sheet) addVertex(position, normal, color mgl32.Vec3) uint32 {
	return s.AddVertex(position, normal, mgl32.Vec4{color[0] * s.tint[0], color[1] * s.tint[1], color[2] * s.tint[2], 1}, s.surface)
}
