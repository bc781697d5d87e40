package world_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"farshore/game/world"
)

// farOut is a square of the sea 10,000 km from home.
const farOut = 7813 * world.IslandSpacing

func islandsRound(land *world.Land, x, z, reach float64) (islands []world.Island) {
	land.VisitIslands(x, z, reach, func(island world.Island) { islands = append(islands, island) })

	return islands
}

func TestEveryKindOfIslandLiesNextToHome(t *testing.T) {
	for seed := range uint64(30) {
		kinds := map[world.Biome]bool{}

		for _, island := range islandsRound(load(t).WithSeed(seed), 0, 0, 2000) {
			if !island.IsIslet() && max(math.Abs(island.X), math.Abs(island.Z)) < 1.5*world.IslandSpacing {
				kinds[island.Biome] = true
			}
		}

		if len(kinds) != int(world.Biomes) {
			t.Errorf("seed %d has only %v round home", seed, kinds)
		}
	}
}

func TestAnotherIslandIsAlwaysAboutAMileOff(t *testing.T) {
	land, random := load(t).WithSeed(5), rand.New(rand.NewPCG(1, 2))

	for range 500 {
		x, z := (2*random.Float64()-1)*farOut, (2*random.Float64()-1)*farOut
		near := 0

		for _, island := range islandsRound(land, x, z, 1700) {
			if !island.IsIslet() && math.Hypot(island.X-x, island.Z-z)-island.Radius < 1700 {
				near++
			}
		}

		if near < 2 {
			t.Fatalf("%d islands are that near of (%.0f, %.0f)", near, x, z)
		}
	}
}

func TestSeedChangesTheArchipelagoAndNotHome(t *testing.T) {
	land := load(t)
	first, again, other := land.WithSeed(1), land.WithSeed(1), land.WithSeed(2)
	differing := 0

	for x := -3000.0; x < 3000; x += 7 {
		switch height := first.Height(x, 30); {
		case height != again.Height(x, 30):
			t.Fatalf("one seed gives two heights at x = %v", x)
		case height == other.Height(x, 30):
		case math.Abs(x) < world.IslandSpacing/2:
			t.Fatalf("home differs between seeds at x = %v", x)
		default:
			differing++
		}
	}

	if differing < 300 {
		t.Errorf("two seeds differ at only %d points", differing)
	}
}

func TestEachIslandSinksToTheBedWithinItsOwnWaters(t *testing.T) {
	land := load(t).WithSeed(9)

	for _, island := range append(islandsRound(land, 0, 0, 4000), islandsRound(land, farOut, -farOut, 3000)...) {
		for degrees := 0.0; degrees < 360; degrees += 3 {
			sin, cos := math.Sincos(degrees * math.Pi / 180)
			x, z := island.X+sin*(island.Reach-7), island.Z+cos*(island.Reach-7)

			if found, ok := land.IslandAt(x, z); !ok || found != island || land.Height(x, z) > 0.3 {
				t.Fatalf("at the rim of %s, (%.0f, %.0f) is %.1f m high and belongs to %s", island.Name(), x, z, land.Height(x, z), found.Name())
			}
		}
	}
}

func TestKindsOfIslandDifferInShapeAndCover(t *testing.T) {
	land := load(t).WithSeed(3)
	wanted := map[world.Biome]struct {
		cover            world.Cover
		share, low, high float64
	}{
		world.Atoll:   {world.Sand, 0.25, 10, 15},
		world.Forest:  {world.Grass, 0.7, 45, 130},
		world.Mesa:    {world.Sand, 0.25, 50, 90},
		world.Volcano: {world.Lava, 0.01, 110, 220},
		world.Ice:     {world.Snow, 0.5, 70, 220},
	}

	for _, island := range islandsRound(land, farOut, 0, 2200) {
		if island.IsIslet() {
			continue
		}

		want, summit, dry, covered := wanted[island.Biome], 0.0, 0.0, 0.0

		for index := range 100 * 100 {
			x, z := island.X+float64(index%100-50)*9, island.Z+float64(index/100-50)*9

			if height := land.Height(x, z); height > world.SeaLevel {
				summit, dry = max(summit, height), dry+1

				if land.Cover(x, z) == want.cover {
					covered++
				}
			}
		}

		if summit < want.low || summit > want.high || covered/dry < want.share {
			t.Errorf("%s is %.0f m high, and %.2f of it has cover %d", island.Name(), summit, covered/dry, want.cover)
		}
	}
}

func TestEveryIslandHasADryLanding(t *testing.T) {
	land := load(t).WithSeed(4)

	for _, island := range islandsRound(land, -farOut, farOut, 12_000) {
		landing := island.Landing()
		height, grade := island.Slope(landing.X, landing.Z)

		if land.Height(landing.X, landing.Z) < world.SeaLevel+0.5 || height > world.SeaLevel+4 || grade > 0.6 {
			t.Errorf("the landing of %s is %.1f m high, with a grade of %.2f", landing.Name, height, grade)
		}
	}
}

func TestSunRisesInTheEastPassesSouthAndSetsBehindTheRidge(t *testing.T) {
	rising, noon, setting := world.SkyWay(0), world.SkyWay(0.5), world.SkyWay(1)

	// At 48° north with a declination of 22°, the noon sun stands 64° high.
	if math.Abs(rising.Y()) > 1e-9 || rising.X() < 0.7 || setting.X() > -0.7 || setting.Z() > -0.5 ||
		noon.Z() <= 0 || math.Abs(noon.Y()-math.Sin(64*math.Pi/180)) > 1e-9 {
		t.Errorf("the sun rises at %v, passes %v and sets at %v", rising, noon, setting)
	}
}

func BenchmarkHeightAwayFromHome(b *testing.B) {
	land, err := world.Load()
	if err != nil {
		b.Fatal(err)
	}

	for x := 0.0; b.Loop(); x = math.Mod(x+1.7, 300) {
		land.Height(farOut+x, 40)
	}
}

func TestLavaIsFoundBetweenTheCornersOfCoarseCells(t *testing.T) {
	const cell, mostMiss = 24, 0.8 // metres

	molten := 0

	for _, island := range islandsRound(load(t), 0, 0, 2000) {
		for east := -island.Radius / 2; east < island.Radius/2 && island.HasLava(); east++ {
			x, z := island.X+east, island.Z+0.35*island.Radius
			if island.Soil(x, z).ToPath > 1 {
				continue
			}

			molten++

			westAcross, westBeyond := island.Lava(x-cell/2, z)
			eastAcross, eastBeyond := island.Lava(x+cell/2, z)

			if between := math.Abs(westAcross+eastAcross)/2 + (westBeyond+eastBeyond)/2; between > 1+mostMiss {
				t.Fatalf("the lava at %.0f, %.0f is drawn %.1f m away", x, z, between)
			}
		}
	}

	if molten == 0 {
		t.Error("no lava was crossed")
	}
}

func TestAForestsHillsHaveNoBaldPatch(t *testing.T) {
	const hillside = 45 // metres

	tried := 0

	for _, island := range islandsRound(load(t), 0, 0, 2000) {
		for spot := 0; spot < 900 && island.Biome == world.Forest && !island.IsIslet(); spot++ {
			x, z := island.X+20*float64(spot%30-15), island.Z+20*float64(spot/30-15)
			if island.Height(x, z) < hillside {
				continue
			}

			tried++

			if woods := island.Soil(x, z).Woods; woods < 0.9 {
				t.Fatalf("%s is only %.2f wooded at %.0f, %.0f", island.Name(), woods, x, z)
			}
		}
	}

	if tried == 0 {
		t.Error("no hill was found")
	}
}
