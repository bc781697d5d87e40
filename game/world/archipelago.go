package world

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/relief"
)

// The sea is ruled into squares. Each has an island somewhere in it, with home in the middle of square
// (0, 0), and their corners have islets where there is room. No two of them reach the same water.
const (
	// IslandSpacing is the side of those squares, in metres.
	IslandSpacing = 1280

	smallestIsland, largestIsland = 210, 430 // metres of radius, unless a neighbour leaves less room
	smallestIslet, largestIslet   = 30, 75
	// furthestDrift is how far from its berth an island or islet may lie, each way.
	furthestDrift = 320 // metres
	// HomeReach is how far the home island's heightmap goes. No other island comes within it.
	HomeReach = IslandSpacing / 2 // metres
	// longestStretch is the most times longer than wide that an island is.
	longestStretch = 1.6
)

// Berth names an island by about where it lies, in halves of [IslandSpacing] from home.
// Both numbers are even for an island, and both odd for an islet.
type Berth struct {
	X, Z int
}

// claim is the water that an island would take if it had no neighbours.
type claim struct {
	middle gmath.Vec
	reach  float64
	// dice has the island's other choices.
	dice Dice
}

// IslandAt returns the island whose land or shallows a point is on, if any.
func (l *Land) IslandAt(x, z float64) (Island, bool) {
	if isWithin(x, z, HomeReach) {
		return l.homeIsland(), true
	}

	west, north := 2*int(math.Floor(x/IslandSpacing)), 2*int(math.Floor(z/IslandSpacing))

	for _, berth := range [...]Berth{{west, north}, {west + 2, north}, {west, north + 2}, {west + 2, north + 2}, {west + 1, north + 1}} {
		if claim := l.claimOf(berth); !isWithin(x-claim.middle.X, z-claim.middle.Y, claim.reach) {
			continue
		}

		if island, ok := l.Island(berth); ok && isWithin(x-island.X, z-island.Z, island.Reach) {
			return island, true
		}
	}

	return Island{}, false
}

// VisitIslands calls visit for each island and islet that comes within reach of a point.
func (l *Land) VisitIslands(x, z, reach float64, visit func(Island)) {
	first := func(metres float64) int { return int(math.Floor((metres-reach)/(IslandSpacing/2))) - 1 }
	last := func(metres float64) int { return int(math.Ceil((metres+reach)/(IslandSpacing/2))) + 1 }

	for south := first(z); south <= last(z); south++ {
		for east := first(x); east <= last(x); east++ {
			if island, ok := l.Island(Berth{X: east, Z: south}); ok && isWithin(x-island.X, z-island.Z, reach+island.Reach) {
				visit(island)
			}
		}
	}
}

// Island returns what lies in a berth, if anything.
func (l *Land) Island(berth Berth) (Island, bool) {
	switch {
	case berth == Berth{}:
		return l.homeIsland(), true
	case (berth.X+berth.Z)&1 == 1:
		return Island{}, false
	}

	own := l.claimOf(berth)
	island := Island{
		Berth: berth, Biome: l.biomeOf(berth.X/2, berth.Z/2), X: own.middle.X, Z: own.middle.Y,
		seed: l.seed, noise: l.noise.Shifted(own.dice.Between(0, 250), own.dice.Between(0, 250)),
	}

	if island.IsIslet() {
		island.Reach = l.isletRoom(berth, &own)
	} else {
		island.Reach = l.islandRoom(berth, &own)
	}

	island.Radius = math.Floor((island.Reach - relief.ShelfWidth - 2*CellSize) / (1 + coastWobble*roughest))

	if island.Biome != Volcano {
		island.narrowing = gmath.Vec{X: own.dice.Between(-1, 1), Y: own.dice.Between(-1, 1)}.ClampLen(1).Mulf(math.Sqrt(longestStretch*longestStretch - 1))
	}

	return island, island.Radius >= smallestIslet-1
}

func (l *Land) homeIsland() Island {
	const radius = 490 // metres

	return Island{Biome: Home, Radius: radius, Reach: HomeReach, noise: l.noise, heights: l.home}
}

func (l *Land) claimOf(berth Berth) claim {
	const cells = furthestDrift / CellSize

	if berth == (Berth{}) {
		return claim{reach: HomeReach}
	}

	smallest, largest := smallestIsland, largestIsland
	if berth.X&1 == 1 {
		smallest, largest = smallestIslet, largestIslet
	}

	c := claim{dice: newSeededDice(l.seed, berth.X, berth.Z)}
	c.middle.X = float64(berth.X)*IslandSpacing/2 + float64((c.dice.Roll(2*cells+1)-cells)*CellSize)
	c.middle.Y = float64(berth.Z)*IslandSpacing/2 + float64((c.dice.Roll(2*cells+1)-cells)*CellSize)
	c.reach = math.Ceil(float64(smallest+c.dice.Roll(largest-smallest+1))*(1+coastWobble*roughest)) + relief.ShelfWidth + 2*CellSize

	return c
}

// islandRoom returns how far an island reaches. Two whose claims overlap each give way to at most
// half of the distance between them, and home gives way to none.
func (l *Land) islandRoom(berth Berth, own *claim) float64 {
	reach := min(own.reach, own.middle.Len()-HomeReach)

	for neighbour := range 9 {
		if east, south := neighbour%3-1, neighbour/3-1; east != 0 || south != 0 {
			other := l.claimOf(Berth{X: berth.X + 2*east, Z: berth.Z + 2*south})
			apart := own.middle.DistanceTo(other.middle)
			reach = min(reach, max(apart/2, apart-other.reach))
		}
	}

	return math.Floor(reach)
}

// isletRoom returns how far an islet reaches: it gives way to all that the four islands round it claim.
func (l *Land) isletRoom(berth Berth, own *claim) float64 {
	reach := own.reach

	for corner := range 4 {
		other := l.claimOf(Berth{X: berth.X + corner%2*2 - 1, Z: berth.Z + corner/2*2 - 1})
		reach = min(reach, own.middle.DistanceTo(other.middle)-other.reach)
	}

	return math.Floor(reach)
}

// biomeOf deals the kinds out round each block of 3 x 3 squares, so that every kind is in every block.
func (l *Land) biomeOf(column, row int) Biome {
	const kinds = int(Biomes - Atoll)

	turns := [3][3]int{{0, 1, 2}, {7, 9, 3}, {6, 5, 4}}
	blockColumn, blockRow := floorDivide(column+1, 3), floorDivide(row+1, 3)
	turn := turns[row+1-3*blockRow][column+1-3*blockColumn]
	dice := newSeededDice(^l.seed, blockColumn, blockRow)

	return Atoll + Biome((dice.Roll(kinds)+(1+dice.Roll(kinds-1))*turn)%kinds)
}

func isWithin(east, south, reach float64) bool {
	return east*east+south*south < reach*reach
}
