package flora

import (
	"cmp"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/jobs"
	"farshore/game/world"
)

// tilesPerJob is how many one job fills. Jobs take turns, so that the nearest tiles come first.
const tilesPerJob = 12

// square names a tile. Square (0, 0) has the plaza at its middle, so that at their size squares are areas.
type square = world.Area

// tile is what is kept for a square.
type tile[Content any] struct {
	square square
	// x and z are its middle.
	x, z float64
	// land is what it was filled from.
	land    *world.Land
	content Content
}

// tiles keeps something for each of some squares. It fills them in jobs, and reuses the memory of those that it drops.
type tiles[Content any] struct {
	size      float64 // metres
	scheduler *jobs.Scheduler
	// fill replaces a tile's content, which may have been another square's. It runs in a job.
	fill func(tile *tile[Content], pause func())

	land *world.Land
	// wanted has the nearest first, and ready those of them that can be drawn, in the same order.
	wanted []square
	ready  []*tile[Content]
	// awaited is the index in wanted of the first square that is not up to date.
	awaited int

	held           map[square]*tile[Content]
	filling, spare []*tile[Content]

	// around has the squares within reach of square (0, 0), the nearest first. from is where follow last laid them.
	around []square
	reach  float64
	from   square
}

func newTiles[Content any](size float64, scheduler *jobs.Scheduler, fill func(*tile[Content], func())) *tiles[Content] {
	return &tiles[Content]{size: size, scheduler: scheduler, fill: fill, held: map[square]*tile[Content]{}}
}

// follow holds every square that may be within reach of the eye. It keeps one more all round, for those who turn back.
func (t *tiles[Content]) follow(land *world.Land, eye mgl64.Vec3, reach float64) {
	from := square{X: int(math.Floor(eye.X()/t.size + 0.5)), Z: int(math.Floor(eye.Z()/t.size + 0.5))}
	if land == t.land && from == t.from && reach == t.reach {
		return
	}

	if reach != t.reach {
		t.reach, t.around = reach, squaresWithin(reach/t.size)
	}

	t.from, t.wanted = from, t.wanted[:0]
	for _, offset := range t.around {
		t.wanted = append(t.wanted, square{X: from.X + offset.X, Z: from.Z + offset.Z})
	}

	t.hold(land, func(other square) bool {
		return gapTo(square{X: other.X - from.X, Z: other.Z - from.Z}) < reach/t.size+1.5
	})
}

// holdNine holds exactly the areas of a neighbourhood.
func (t *tiles[Content]) holdNine(land *world.Land, nine world.Neighbourhood) {
	if land == t.land && nine.Middle == t.from {
		return
	}

	areas := nine.Areas()
	t.from, t.wanted = nine.Middle, append(t.wanted[:0], areas[:]...)

	sortFrom(nine.Middle, t.wanted)
	t.hold(land, nine.Holds)
}

// hold drops what is not kept, and sets about the wanted squares. When the land
// changes, home's tiles go on being drawn until their twins are ready.
func (t *tiles[Content]) hold(land *world.Land, keeps func(square) bool) {
	t.land = land

	for square, tile := range t.held {
		if !keeps(square) || !t.suits(tile) {
			delete(t.held, square)
			t.spare = append(t.spare, tile)
		}
	}

	t.gather()
}

func (t *tiles[Content]) suits(tile *tile[Content]) bool {
	return tile.land == t.land || math.Hypot(tile.x, tile.z) < world.HomeReach
}

// gather lists the ready tiles, and starts a job for the nearest of the rest unless one is running.
func (t *tiles[Content]) gather() {
	isIdle := len(t.filling) == 0
	t.ready, t.awaited = t.ready[:0], len(t.wanted)

	for index, square := range t.wanted {
		tile := t.held[square]
		if tile != nil {
			t.ready = append(t.ready, tile)
		}

		if tile != nil && tile.land == t.land {
			continue
		}

		t.awaited = min(t.awaited, index)

		if isIdle && len(t.filling) < tilesPerJob {
			t.filling = append(t.filling, t.blank(square))
		}
	}

	if isIdle && len(t.filling) > 0 {
		t.scheduler.Start(t.fillAll, t.admit)
	}
}

func (t *tiles[Content]) blank(at square) (blank *tile[Content]) {
	if last := len(t.spare) - 1; last >= 0 {
		blank, t.spare = t.spare[last], t.spare[:last]
	} else {
		blank = new(tile[Content])
	}

	blank.square, blank.x, blank.z, blank.land = at, float64(at.X)*t.size, float64(at.Z)*t.size, t.land

	return blank
}

func (t *tiles[Content]) fillAll(pause func()) {
	for _, tile := range t.filling {
		t.fill(tile, pause)
		pause()
	}
}

// admit takes in the tiles of a job that has ended, if they are still wanted.
func (t *tiles[Content]) admit() {
	for _, tile := range t.filling {
		unused := tile
		if t.suits(tile) && slices.Contains(t.wanted, tile.square) {
			unused, t.held[tile.square] = t.held[tile.square], tile
		}

		if unused != nil {
			t.spare = append(t.spare, unused)
		}
	}

	t.filling = t.filling[:0]
	t.gather()
}

// hasNearest reports whether so many of the nearest squares are up to date.
func (t *tiles[Content]) hasNearest(count int) bool {
	return t.awaited >= min(count, len(t.wanted))
}

// squaresWithin lists those that come within so many sides of square (0, 0), the nearest first.
func squaresWithin(sides float64) (squares []square) {
	span := int(math.Ceil(sides))

	for south := -span; south <= span; south++ {
		for east := -span; east <= span; east++ {
			if offset := (square{X: east, Z: south}); gapTo(offset) < sides {
				squares = append(squares, offset)
			}
		}
	}

	sortFrom(square{}, squares)

	return squares
}

// gapTo returns how many sides lie between a square and square (0, 0).
func gapTo(other square) float64 {
	return math.Hypot(max(math.Abs(float64(other.X))-1, 0), max(math.Abs(float64(other.Z))-1, 0))
}

func sortFrom(middle square, squares []square) {
	apart := func(other square) int {
		east, south := other.X-middle.X, other.Z-middle.Z

		return east*east + south*south
	}

	slices.SortStableFunc(squares, func(a, b square) int { return cmp.Compare(apart(a), apart(b)) })
}
