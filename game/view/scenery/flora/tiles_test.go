package flora

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/jobs"
	"farshore/game/world"
)

// ledger is tiles that note each square that they fill.
type ledger struct {
	*tiles[square]

	filled []square
}

func newLedger() *ledger {
	l := &ledger{}
	l.tiles = newTiles(world.AreaSize, jobs.New(), func(tile *tile[square], _ func()) {
		tile.content = tile.square
		l.filled = append(l.filled, tile.square)
	})

	return l
}

func TestCrossingABorderLoadsOneRowAndPacingAlongItNone(t *testing.T) {
	l, land := newLedger(), &world.Land{}

	var nine world.Neighbourhood

	walk := func(east float64) (loaded int) {
		l.filled = nil

		nine.Follow(east, 0)
		l.holdNine(land, nine)
		l.scheduler.Finish()

		for _, tile := range l.ready {
			if !nine.Holds(tile.square) || tile.content != tile.square {
				t.Fatalf("%v m east, area %v is held with the content of %v", east, tile.square, tile.content)
			}
		}

		if len(l.ready) != 9 || len(l.held) != 9 {
			t.Fatalf("%v m east, %d areas are held and %d ready", east, len(l.held), len(l.ready))
		}

		return len(l.filled)
	}

	for _, step := range []struct {
		east   float64
		loaded int
	}{{0, 9}, {70, 0}, {58, 0}, {90, 3}, {58, 0}, {70, 0}, {1e7, 9}} {
		if loaded := walk(step.east); loaded != step.loaded {
			t.Errorf("going to %v m east loads %d areas, want %d", step.east, loaded, step.loaded)
		}
	}
}

func TestNearestSquaresComeFirst(t *testing.T) {
	l := newLedger()
	l.follow(&world.Land{}, mgl64.Vec3{}, 1000)
	l.scheduler.Finish()

	if len(l.filled) < 200 || !l.hasNearest(math.MaxInt) {
		t.Fatalf("only %d squares were filled", len(l.filled))
	}

	for index, next := range l.filled[1:] {
		if last := l.filled[index]; next.X*next.X+next.Z*next.Z < last.X*last.X+last.Z*last.Z {
			t.Fatalf("%v came after %v", next, last)
		}
	}
}

func TestALongFlightReusesItsTilesAndTurningBackLoadsNone(t *testing.T) {
	l, land := newLedger(), &world.Land{}

	fly := func(east float64) (tiles int) {
		l.follow(land, mgl64.Vec3{east, 0, 0}, 500)
		l.scheduler.Finish()

		return len(l.held) + len(l.spare)
	}

	most := 0
	for area := range 10 {
		most = fly(float64(area) * world.AreaSize)
	}

	for area := 10; area <= 100; area++ {
		if tiles := fly(float64(area) * world.AreaSize); tiles > most {
			t.Fatalf("%d tiles have grown to %d by area %d", most, tiles, area)
		}
	}

	l.filled = nil

	for pace := range 6 {
		fly(float64(100-pace%2) * world.AreaSize)
	}

	if len(l.filled) > 0 {
		t.Errorf("pacing loaded %v", l.filled)
	}
}

func TestAnotherLandDropsAllButHomeAtOnce(t *testing.T) {
	l, first := newLedger(), &world.Land{}
	second := first.WithSeed(1)

	// The land changes while a job is still filling tiles of the first.
	l.follow(first, mgl64.Vec3{}, 1500)
	l.scheduler.Finish()
	l.follow(first, mgl64.Vec3{300, 0, 0}, 1500)
	l.follow(second, mgl64.Vec3{300, 0, 0}, 1500)

	for _, tile := range l.ready {
		if math.Hypot(tile.x, tile.z) > 640 {
			t.Fatalf("area %v of the old land is still drawn", tile.square)
		}
	}

	if len(l.ready) < 65 || l.hasNearest(1) {
		t.Errorf("%d areas of home are drawn, and up to date is %t", len(l.ready), l.hasNearest(1))
	}

	l.scheduler.Finish()

	for _, tile := range l.ready {
		if tile.land != second {
			t.Fatalf("area %v stays that of the old land", tile.square)
		}
	}
}
