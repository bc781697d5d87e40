package actor

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

// ObstacleReach is how far round a spot [Ground.Obstacles] is sure to look.
const ObstacleReach = 1 // metres

const (
	tileSize = 16 // metres
	// widestCrown is the furthest that leaves spread beyond what is solid.
	widestCrown = 6 // metres

	// A tile belongs to one shelf, by a hash, and takes the place of the least recently used there.
	shelfBits     = 5
	tilesPerShelf = 8
	// tileRoom is the obstacles that a tile holds before it has to allocate.
	tileRoom = 32
)

// tiles remembers the obstacles of the squares where bodies have lately been.
// Looking them up in the land costs far more than the rest of a step.
type tiles struct {
	shelves [1 << shelfBits][tilesPerShelf]tile
	uses    uint64
	// found is scratch space for a look-up.
	found []world.Obstacle
}

type tile struct {
	column, row int64
	// lastUse is 0 while the tile is empty.
	lastUse   uint64
	obstacles []world.Obstacle
}

func (t *tiles) makeRoom() {
	room := make([]world.Obstacle, len(t.shelves)*tilesPerShelf*tileRoom)
	t.found = make([]world.Obstacle, 0, 16*tileRoom)

	for shelf := range t.shelves {
		for index := range tilesPerShelf {
			t.shelves[shelf][index].obstacles, room = room[:0:tileRoom], room[tileRoom:]
		}
	}
}

func (t *tiles) forget() {
	for shelf := range t.shelves {
		for index := range tilesPerShelf {
			t.shelves[shelf][index].lastUse = 0
		}
	}
}

func (t *tiles) at(land Land, spot gmath.Vec) []world.Obstacle {
	const oddEast, oddSouth = 0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f

	column, row := int64(math.Floor(spot.X/tileSize)), int64(math.Floor(spot.Y/tileSize))
	shelf := &t.shelves[(uint64(column)*oddEast+uint64(row)*oddSouth)>>(64-shelfBits)]
	stalest := &shelf[0]
	t.uses++

	for index := range shelf {
		held := &shelf[index]

		if held.column == column && held.row == row && held.lastUse != 0 {
			held.lastUse = t.uses

			return held.obstacles
		}

		if held.lastUse < stalest.lastUse {
			stalest = held
		}
	}

	stalest.column, stalest.row, stalest.lastUse = column, row, t.uses
	t.fill(stalest, land)

	return stalest.obstacles
}

func (t *tiles) fill(empty *tile, land Land) {
	const half = tileSize/2 + ObstacleReach

	x, z := (float64(empty.column)+0.5)*tileSize, (float64(empty.row)+0.5)*tileSize
	t.found = land.AppendObstacles(t.found[:0], x, z, half*math.Sqrt2+widestCrown)
	empty.obstacles = empty.obstacles[:0]

	for _, obstacle := range t.found {
		if max(math.Abs(obstacle.X-x), math.Abs(obstacle.Z-z)) < half+max(obstacle.Radius, obstacle.CrownRadius) {
			empty.obstacles = append(empty.obstacles, obstacle)
		}
	}
}
