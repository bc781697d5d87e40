package world

import (
	"math"
	"slices"
)

// footprint is the room that a kind of built thing takes. Lengths are metres from its foot.
type footprint struct {
	// spread is the radius of the ground that it claims, which holds all its pillars.
	spread float64
	// paved is set if it lays a floor over that ground.
	paved   bool
	pillars []pillar
	light   lampSpot
}

// pillar is an [Obstacle] in a piece's own terms.
type pillar struct {
	right, ahead, radius, height float64
	crownHeight, crownRadius     float64
}

type lampSpot struct {
	ahead, height, reach float64
}

var footprints = [BuiltKinds]footprint{
	StreetLamp:    {spread: 0.4, pillars: post(0.22, 4.5), light: lampSpot{height: LampHeight, reach: 9}},
	Bunting:       {},
	Signpost:      {spread: 1.5, pillars: post(0.16, 3.4)},
	Bench:         {spread: 1.2, pillars: wall(-0.7, 0.7, 0.4, 1)},
	Planter:       {spread: 0.8, pillars: post(0.7, 1.3)},
	Barrels:       {spread: 1.2, pillars: wall(-0.5, 0.5, 0.6, 1.2)},
	FruitStall:    stall(),
	FlowerStall:   stall(),
	Fountain:      {spread: 4.1, paved: true, pillars: slices.Concat(post(2.5, 0.7), post(1.1, 3))},
	RoseCottage:   cottage(5.6),
	BlueCottage:   cottage(5.6),
	TallCottage:   cottage(8),
	ClockTower:    {spread: 3, pillars: house(1.8, 1.8, 15), light: lampSpot{ahead: 2.4, height: 2.8, reach: 6}},
	StarGate:      {spread: 7.4, paved: true, pillars: mirrored(wall(4.1, 5.7, 1.15, 9)), light: lampSpot{height: 4, reach: 14}},
	StandingStone: {spread: 0.9, pillars: post(0.65, 3)},
	RuinedGate:    {spread: 6, pillars: mirrored(wall(3.8, 4.4, 1.25, 9))},
	RuinedCourt:   {spread: 9, paved: true},
	Flagstones:    {spread: 3.6, paved: true},
	RuinedTemple:  {spread: 8, pillars: mirrored(slices.Concat(wall(2.2, 2.2, 0.9, 10), wall(6, 6, 0.9, 10)))},
	RuinedTower:   {spread: 4, pillars: post(3.7, 13)},
	RuinedWall:    {spread: 3.8, pillars: wall(-3, 3, 0.7, 3.4)},
	LowWall:       {spread: 2.4, pillars: wall(-1.6, 1.6, 0.6, 1.3)},
	Column:        {spread: 1.1, pillars: post(0.8, 6.4)},
	BrokenColumn:  {spread: 1.1, pillars: post(0.8, 2.7)},
	FallenColumn:  {spread: 2.5, pillars: wall(-1.6, 1.6, 0.7, 1.1)},
	Railing:       {spread: 1.8, pillars: wall(-1.5, 1.5, 0.25, 1.1)},
	Flagpole:      {spread: 0.7, pillars: post(0.4, 9)},
	Telescope:     {spread: 0.8, pillars: post(0.4, 1.7)},
	Windmill:      {spread: 7, pillars: []pillar{{radius: 3.7, height: 14, crownHeight: 10.5, crownRadius: 5}}},
	Lighthouse:    {spread: 5, pillars: post(3.9, 27), light: lampSpot{ahead: 4.4, height: 3, reach: 8}},
	MeadowGate:    {spread: 4.2, pillars: mirrored(append(wall(2.8, 2.8, 0.4, 5.2), pillar{right: 3.55, ahead: 0.3, radius: 0.55, height: 1}))},
	Fence:         {spread: 1.8, pillars: wall(-1.5, 1.5, 0.25, 1.1)},
	Haystack:      {spread: 1.5, pillars: post(1.3, 2.4)},
	RedParasol:    parasol(),
	BlueParasol:   parasol(),
	Towel:         {spread: 1.2},
	Boat:          {spread: 2.6, pillars: wall(-1.3, 1.3, 0.9, 1)},
	BeachHut:      {spread: 2.2, pillars: house(1.2, 1.2, 3.5)},
	Sandcastle:    {spread: 0.9, pillars: post(0.6, 0.9)},
}

func post(radius, height float64) []pillar {
	return []pillar{{radius: radius, height: height}}
}

// wall returns a row of pillars from left to right, so close that a body slides along them.
func wall(from, to, radius, height float64) []pillar {
	gaps := math.Ceil((to - from) / (1.2 * radius))
	row := make([]pillar, int(gaps)+1)

	for index := range row {
		row[index] = pillar{right: from + (to-from)*float64(index)/max(gaps, 1), radius: radius, height: height}
	}

	return row
}

// mirrored returns pillars with their twins on the other side.
func mirrored(pillars []pillar) []pillar {
	both := slices.Clone(pillars)

	for _, twin := range pillars {
		twin.right = -twin.right
		both = append(both, twin)
	}

	return both
}

// house fills a rectangle, which is at least as wide as it is deep, with a row and four corners.
func house(halfWidth, halfDepth, height float64) []pillar {
	inset := 0.3 * halfDepth
	front := pillar{right: halfWidth - inset, ahead: halfDepth - inset, radius: 1.35 * inset, height: height}
	back := front
	back.ahead = -front.ahead

	return append(wall(halfDepth-halfWidth, halfWidth-halfDepth, 1.08*halfDepth, height), mirrored([]pillar{front, back})...)
}

func cottage(height float64) footprint {
	return footprint{spread: 4.2, pillars: house(3, 2.3, height), light: lampSpot{ahead: 2.9, height: 2, reach: 5}}
}

func stall() footprint {
	return footprint{spread: 2.6, paved: true, pillars: house(1.6, 1, 3.2)}
}

func parasol() footprint {
	return footprint{spread: 1.8, pillars: []pillar{{radius: 0.1, height: 3, crownHeight: 2.6, crownRadius: 1.2}}}
}
