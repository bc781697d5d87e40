package world

import (
	"math"

	"farshore/assets/relief"
)

// The sea is ruled into squares. Each has an island, with home in square (0, 0),
// and most of their corners have an islet. No two of them reach the same water.
const (
	// IslandSpacing is the side of those squares, in metres.
	IslandSpacing = 1280

	smallestIsland, largestIsland = 250, 380 // metres of radius
	smallestIslet, largestIslet   = 36, 70
	// furthestDrift is how far from its square's middle an island may lie, each way.
	furthestDrift = 160 // metres
	// isletRoom is the radius round a corner that no island reaches.
	isletRoom = 195 // metres
	// isletsInTen is how many of ten corners have an islet.
	isletsInTen = 7
)

// Berth names an island by where it lies, in halves of [IslandSpacing] from home.
// Both numbers are even for an island, and both odd for an islet.
type Berth struct {
	X, Z int
}

// IslandAt returns the island whose land or shallows a point is on, if any.
func (l *Land) IslandAt(x, z float64) (Island, bool) {
	east, south := x/IslandSpacing, z/IslandSpacing

	berth := Berth{X: 2*int(math.Floor(east)) + 1, Z: 2*int(math.Floor(south)) + 1}
	if middleX, middleZ := berth.middle(); !isWithin(x-middleX, z-middleZ, isletRoom) {
		berth = Berth{X: 2 * int(math.Floor(east+0.5)), Z: 2 * int(math.Floor(south+0.5))}
	}

	island, ok := l.Island(berth)

	return island, ok && isWithin(x-island.X, z-island.Z, island.Reach)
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

	dice := newSeededDice(l.seed, berth.X, berth.Z)
	island := Island{Berth: berth, seed: l.seed, noise: l.noise.Shifted(dice.Between(0, 250), dice.Between(0, 250))}

	if island.IsIslet() {
		island.Biome = l.biomeOf(berth.X/2, berth.Z/2)
		island.lay(&dice, smallestIslet, largestIslet, isletRoom, math.Sqrt2)

		return island, dice.Roll(10) < isletsInTen
	}

	island.Biome = l.biomeOf(berth.X/2, berth.Z/2)
	island.lay(&dice, smallestIsland, largestIsland, IslandSpacing/2, 1)

	return island, true
}

func (l *Land) homeIsland() Island {
	const radius = 490 // metres

	return Island{Biome: Home, Radius: radius, Reach: IslandSpacing / 2, noise: l.noise, heights: l.home}
}

// lay gives the island a size, and a middle that keeps it in its room. Its drift counts so many times against that.
func (i *Island) lay(dice *Dice, smallest, largest int, room, driftCost float64) {
	i.Radius = float64(smallest + dice.Roll(largest-smallest+1))
	i.Reach = i.Radius*(1+coastWobble*roughest) + relief.ShelfWidth + 2*CellSize

	cells := int(min(furthestDrift, max(room-i.Reach, 0)/driftCost) / CellSize)
	x, z := i.Berth.middle()

	i.X = x + float64((dice.Roll(2*cells+1)-cells)*CellSize)
	i.Z = z + float64((dice.Roll(2*cells+1)-cells)*CellSize)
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

func (b Berth) middle() (x, z float64) {
	return float64(b.X) * IslandSpacing / 2, float64(b.Z) * IslandSpacing / 2
}

func isWithin(east, south, reach float64) bool {
	return east*east+south*south < reach*reach
}
