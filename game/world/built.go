package world

import (
	"math"
	"slices"
	"sync"

	"github.com/quasilyte/gmath"
)

// BuiltKind is a sort of thing that people have made.
type BuiltKind uint8

// The kinds of built thing.
const (
	StreetLamp BuiltKind = iota
	Bunting
	Signpost
	Bench
	Planter
	Barrels
	FruitStall
	FlowerStall
	Fountain
	RoseCottage
	BlueCottage
	TallCottage
	ClockTower
	StarGate
	StandingStone
	RuinedGate
	RuinedCourt
	Flagstones
	RuinedTemple
	RuinedTower
	RuinedWall
	LowWall
	Column
	BrokenColumn
	FallenColumn
	Railing
	Flagpole
	Telescope
	Windmill
	Lighthouse
	MeadowGate
	Fence
	Haystack
	RedParasol
	BlueParasol
	Towel
	Boat
	BeachHut
	Sandcastle
	BuiltKinds // how many there are
)

// Measures that a thing's place and its model share, in metres.
const (
	LampHeight  = 3.9 // of the flame
	BuntingSpan = 11.7
	FenceLength = 3 // and a railing's
)

// builtExtent is further from the plaza, along either axis, than anything built.
const builtExtent = 400 // metres

// Piece is one built thing. All stand on the home island, alike in every world.
type Piece struct {
	Kind BuiltKind
	At   gmath.Vec
	// Yaw is the way that its front faces.
	Yaw float64
	// Boards are a signpost's, from the top down.
	Boards []Board
}

// Board is one plate of a signpost. It stands across the path, to be read from both ways.
type Board struct {
	// Landmark is the index in [Landmarks] of the place that it names.
	Landmark int
	// Yaw is the way to that place.
	Yaw float64
}

// Lamplight is a light that burns at night.
type Lamplight struct {
	Place Place
	// Reach is how far it lights the ground, in metres.
	Reach float64
}

// Pieces returns everything that is built. Callers must not change it.
func Pieces() []Piece {
	return allPieces()
}

var allPieces = sync.OnceValue(func() []Piece {
	return slices.Concat(village(), waysides(), starGate(), ruins(), lookout(), farm(), seaside())
})

// Beside returns the spot so many metres to the piece's right and ahead of it.
func (p *Piece) Beside(right, ahead float64) gmath.Vec {
	sin, cos := math.Sincos(p.Yaw)

	return p.At.Add(gmath.Vec{X: cos*right - sin*ahead, Y: -sin*right - cos*ahead})
}

// isWithin reports whether the piece's ground comes within reach of a point.
func (p *Piece) isWithin(x, z, reach float64) bool {
	reach += footprints[p.Kind].spread

	return p.At.DistanceSquaredTo(gmath.Vec{X: x, Y: z}) < reach*reach
}

// piecesNear returns the pieces, or none if all are out of reach of a point.
func piecesNear(x, z, reach float64) []Piece {
	if max(math.Abs(x), math.Abs(z))-reach > builtExtent {
		return nil
	}

	return Pieces()
}

// IsBuiltOn reports whether anything built comes within margin metres of a point. Nothing wild belongs there.
func IsBuiltOn(x, z, margin float64) bool {
	pieces := piecesNear(x, z, margin)

	for index := range pieces {
		if pieces[index].isWithin(x, z, margin) {
			return true
		}
	}

	return false
}

// ToPaving returns the metres to the edge of the nearest paving, the plaza's or another. It is negative on one.
func ToPaving(x, z float64) float64 {
	at := gmath.Vec{X: x, Y: z}
	nearest := at.Len() - PlazaRadius

	for _, piece := range piecesNear(x, z, 0) {
		if footprint := &footprints[piece.Kind]; footprint.paved {
			nearest = min(nearest, at.DistanceTo(piece.At)-footprint.spread)
		}
	}

	return nearest
}

// AppendLamplights appends every light whose lamp stands within reach of a point.
func (l *Land) AppendLamplights(lights []Lamplight, x, z, reach float64) []Lamplight {
	pieces := piecesNear(x, z, reach)

	for index := range pieces {
		piece := &pieces[index]

		if light := footprints[piece.Kind].light; light.reach > 0 && piece.isWithin(x, z, reach) {
			at := piece.Beside(0, light.ahead)
			lights = append(lights, Lamplight{Place: Place{X: at.X, Y: l.Height(at.X, at.Y) + light.height, Z: at.Y}, Reach: light.reach})
		}
	}

	return lights
}

func (l *Land) appendBuiltObstacles(obstacles []Obstacle, x, z, reach float64) []Obstacle {
	pieces := piecesNear(x, z, reach)

	for index := range pieces {
		piece := &pieces[index]

		// Reach is taken as half a square's side, as it is for props.
		if !piece.isWithin(x, z, reach*math.Sqrt2) {
			continue
		}

		ground := l.Height(piece.At.X, piece.At.Y)

		for _, pillar := range footprints[piece.Kind].pillars {
			at := piece.Beside(pillar.right, pillar.ahead)
			obstacles = append(obstacles, Obstacle{
				X: at.X, Z: at.Y, Radius: pillar.radius, Top: ground + pillar.height,
				CrownHeight: ground + pillar.crownHeight, CrownRadius: pillar.crownRadius,
			})
		}
	}

	return obstacles
}

// yawOf returns the yaw that faces along a way.
func yawOf(way gmath.Vec) float64 {
	return math.Atan2(-way.X, -way.Y)
}
