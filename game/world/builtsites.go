package world

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
)

const degree = math.Pi / 180

// layout gathers the pieces of one site, placed in terms of its middle and the way that it faces.
type layout struct {
	origin Piece
	pieces []Piece
}

func layoutAt(middle gmath.Vec, yaw float64) *layout {
	return &layout{origin: Piece{At: middle, Yaw: yaw}}
}

// put places a piece that is turned so many degrees left of the site's own way.
func (l *layout) put(kind BuiltKind, right, ahead, turn float64) {
	l.pieces = append(l.pieces, Piece{Kind: kind, At: l.origin.Beside(right, ahead), Yaw: l.origin.Yaw + turn*degree})
}

// ring places pieces that face the middle, at bearings in degrees clockwise from the site's own way.
func (l *layout) ring(kind BuiltKind, radius float64, bearings ...float64) {
	for _, bearing := range bearings {
		sin, cos := math.Sincos(bearing * degree)
		l.put(kind, radius*sin, radius*cos, 180-bearing)
	}
}

// enclose joins so many lengths of fence end to end, clockwise from a bearing.
func (l *layout) enclose(kind BuiltKind, radius, from float64, lengths int) {
	step := 2 * math.Atan(FenceLength/(2*radius)) / degree

	for length := range lengths {
		l.ring(kind, radius, from+step*(float64(length)+0.5))
	}
}

// village keeps what is tall to the north-east and the south, which leaves the ridge and the bay in view.
// The tower stands clear of the start screen's title.
func village() []Piece {
	const lampRadius = PlazaRadius + 0.3 // metres

	site := layoutAt(plan.Plaza.Middle, 0)

	site.ring(StreetLamp, lampRadius, 22.5, 67.5, 112.5, 157.5, 202.5, 247.5, 292.5, 337.5)
	site.ring(Bunting, lampRadius*math.Cos(22.5*degree), 45, 135, 225, 315)

	site.ring(ClockTower, 21.5, 39.5)
	site.ring(RoseCottage, 22, 21, 222)
	site.ring(BlueCottage, 22, 340, 160, 243)
	site.ring(TallCottage, 22, 57.5, 201)

	site.ring(Fountain, 18.6, 313)
	site.ring(FruitStall, 17.6, 289, 145)
	site.ring(FlowerStall, 17.6, 124)
	site.ring(Barrels, 18.4, 134.5, 232)
	site.ring(Barrels, 19.2, 47.5)

	site.ring(Bench, 16.2, 31, 74, 106, 212, 299.5, 327)
	site.ring(Planter, 16.1, 47, 61, 115.5, 154, 194, 237, 255, 333.5)

	return site.pieces
}

func starGate() []Piece {
	site := layoutAt(plan.StarGate.Middle, -math.Pi/2)

	site.put(StarGate, 0, 0, 0)
	site.ring(StandingStone, 9.6, 28, 62, 118, 152, 208, 242, 298, 332)

	return site.pieces
}

// ruins has an avenue from the gate to the temple, with a round court between
// and low walls for cover in the wings. The way to the lookout leaves on the left.
func ruins() []Piece {
	site := layoutAt(plan.Ruins.Middle, 0.65)

	site.put(RuinedGate, 0, -23, 180)
	site.put(RuinedCourt, 0, 0, 0)
	site.put(RuinedTemple, 0, 20, 180)
	site.put(RuinedTower, 17, 15, 140)
	site.ring(RuinedWall, 24.5, 158, 202, 139, 221, 98, 76, 258, 322)

	for index, kind := range [...]BuiltKind{Column, Column, BrokenColumn, Column, Column, BrokenColumn} {
		site.put(kind, float64(index%2*10-5), float64(index/2*4-18), 0)
	}

	for index, ahead := range [...]float64{-22.3, -17, -11.7, 11.7, 17} {
		site.put(Flagstones, 0, ahead, float64(index%2*180))
	}

	site.ring(Column, 10, 35, 65, 295, 325)
	site.ring(BrokenColumn, 10, 115, 245)

	site.put(FallenColumn, 10.5, -12, 35)
	site.put(FallenColumn, -12, 13, -50)
	site.ring(LowWall, 16.5, 82, 112, 228, 268)
	site.ring(LowWall, 6, 90, 270)

	return site.pieces
}

// lookout is open to the west, where the path comes up.
func lookout() []Piece {
	site := layoutAt(plan.Lookout.Middle, 0)

	site.enclose(Railing, 6.2, 310, 10)
	site.ring(Flagpole, 5, 62)
	site.ring(Bench, 4.8, 0)
	site.put(Telescope, 1, -4.9, -140)

	return site.pieces
}

// farm fences only the meadow's northern edge, and leaves its middle for building.
func farm() []Piece {
	const radius, gateway, lengths = 33, 4.9, 6 // metres, degrees to each side, count

	meadow := layoutAt(plan.Meadow.Middle, 0)

	meadow.put(MeadowGate, 0, radius, 0)
	meadow.enclose(Fence, radius, gateway, lengths)
	meadow.enclose(Fence, radius, -gateway-lengths*FenceLength/(radius*degree), lengths)
	meadow.ring(Haystack, 30.5, 22, 29, 333)

	mill := layoutAt(plan.Windmill.Middle, -0.35)

	mill.put(Windmill, 0, 0, 0)
	mill.ring(Haystack, 6.6, 105, 250)
	mill.ring(Barrels, 4.8, 50)

	return append(meadow.pieces, mill.pieces...)
}

func seaside() []Piece {
	beach := layoutAt(plan.Beach, -math.Pi/2)

	beach.put(RedParasol, -6, 5, 0)
	beach.put(Towel, -4.6, 6, 12)
	beach.put(BlueParasol, 7, 8, 0)
	beach.put(Towel, 5.6, 9.2, -14)
	beach.put(Towel, 8.4, 9.4, 6)
	beach.put(RedParasol, 15, 12.5, 20)
	beach.put(Sandcastle, 2.6, 12, 25)
	beach.put(Boat, -10, 11.5, 55)
	beach.put(BeachHut, 12.5, 5, 8)
	beach.put(BeachHut, 16.5, 6, 12)

	point := layoutAt(plan.Lighthouse.Middle, math.Pi/2)

	point.put(Lighthouse, 0, 0, 0)
	point.enclose(Railing, 8.2, 75, 10)

	return append(beach.pieces, point.pieces...)
}
