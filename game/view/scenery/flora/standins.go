package flora

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// A stand-in grows inside its model between these shares of the distance at which that goes.
const standInSprouts, standInGrown = 0.7, 0.86

// A crown sinks down its trunk between these distances, in Reach.Woods.
const trunkWhole, trunkGone = 0.6, 1.3

// thinnedFrom is the share of its sight at which a stand-in starts to dwindle.
const thinnedFrom = 0.75

// loneSight is how far a thing 1 m tall that forms no woods is seen at most, in Reach.Woods. Further
// off it would be a speck, which coarse ground might leave in the air or at sea.
const loneSight = 0.6

// outline is the shape of a stand-in.
type outline uint8

const (
	round outline = iota
	clumps
	spire
	fronds
	boughs
	shards
	arms
	stack
	columns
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

	form := prop.Kind.Form()
	sight := float32(math.Pow(rank, -1/1.5)*min(0.2+0.8*form.Height/fullSize, 1)) * thinsFrom(prop.Kind)

	if !formsWoods(prop.Kind) {
		return min(sight, loneSight*float32(math.Sqrt(form.Height)))
	}

	return sight
}

// formsWoods reports whether a few large ones can stand for many of a kind. A rock or a cactus would just be a larger speck.
func formsWoods(kind world.PropKind) bool {
	const lowest = 4 // metres

	return kind.Form().CrownHeight > lowest
}

// thinsFrom returns where a kind starts to thin, in Reach.Woods. Broad crowns hide
// each other, and do so sooner; slender trees are needed for longer.
func thinsFrom(kind world.PropKind) float32 {
	return mgl32.Clamp(2.1-0.36*float32(kind.Form().CrownRadius), 0.58, 1.1)
}

// spreadOf returns how many times its width a stand-in has, to cover what those did that have been thinned out.
func spreadOf(kind world.PropKind, distance float32, reach Reach) float32 {
	const from = 0.53 // of Reach.Woods

	if !formsWoods(kind) {
		return 1
	}

	return max(float32(math.Sqrt(float64(distance)/max(from*reach.Woods, reach.Models))), 1)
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
	shade, crest        mgl32.Vec3
	// surface is its uv in plant.kage, and turn a direction that tells it from its neighbours.
	surface, turn mgl32.Vec2
}

// addStandIn adds that of a plant, whose foot the camera sees at a place.
func (s *sheet) addStandIn(on *stage.Stage, p *plant, foot mgl32.Vec3, reach Reach) {
	distance, handover := foot.Len(), p.handover(reach)
	sight := max(min(p.sight*float32(reach.Woods), furthestWoods), 1.3*handover)

	if distance <= standInSprouts*handover || distance >= sight {
		return
	}

	presence := p.scale * ease.Ramp(sight, thinnedFrom*sight, distance)
	growth := 0.5 + 0.5*ease.Ramp(standInSprouts*handover, standInGrown*handover, distance)
	spread := spreadOf(p.kind, distance, reach)

	s.look, s.turn = &allSpecies[p.kind].standIn, unitAt(float64(p.yaw))
	s.surface = mgl32.Vec2{on.LandShadow.Shade(on.Eye.X()+float64(foot.X()), on.Eye.Z()+float64(foot.Z())), 0}

	// nearness is 1 for a crown of 3 m radius at Reach.Woods.
	nearness := max(s.look.halfWidth, s.look.halfHeight/2) * p.scale / 3 * float32(reach.Woods) / distance

	// A crown sinks to the ground before its trunk is too thin to see, or it would float.
	standing := float32(1)
	if formsWoods(p.kind) && s.look.outline != fronds {
		standing = ease.Ramp(trunkGone, trunkWhole, distance/float32(reach.Woods))
	}

	rise := 1 + (spread-1)*(1-0.3*standing)
	resting := 0.6 * s.look.halfHeight * rise
	height := resting + (s.look.middle-resting)*standing
	lift := mgl32.Vec3{s.look.lean * s.turn.X(), height, -s.look.lean * s.turn.Y()}.Mul(presence)

	// One that stands for many is darker, by the shade that they would cast on each other.
	s.face(foot.Add(lift))
	s.paint(p.tint.Mul(0.7 + 0.3/spread))

	// From above, a crown shows its width each way.
	halfWidth := s.look.halfWidth * spread
	halfHeight := halfWidth + (s.look.halfHeight*rise-halfWidth)*s.over.Y()

	s.middle = p.foot.Add(lift)
	s.right, s.up = s.across.Mul(halfWidth*presence*growth), s.over.Mul(halfHeight*presence*growth)
	s.addOutline(nearness * presence / p.scale)

	if s.look.trunk > 0 && standing > 0.1 {
		s.addTrunk(p.foot, presence*growth*spread, distance)
	}
}

// face turns the stand-in in hand to the camera, which sees its middle at a place.
func (s *sheet) face(place mgl32.Vec3) {
	const nudge = 1e-3 // metres, which give a direction to one straight below

	s.toEye = place.Normalize().Mul(-1)
	s.across = mgl32.Vec3{nudge - place.Z(), 0, place.X()}.Normalize()
	s.over = s.toEye.Cross(s.across)
}

// paint sets the colours of the stand-in in hand, which has been turned. From above, its shaded side is hidden.
func (s *sheet) paint(tint mgl32.Vec3) {
	shade := render3d.Mix(s.look.shade, s.look.crest, 0.5*max(s.toEye.Y(), 0))

	for channel := range tint {
		s.shade[channel], s.crest[channel] = shade[channel]*tint[channel], s.look.crest[channel]*tint[channel]
	}
}
