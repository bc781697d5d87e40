package world_test

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"farshore/game/world"
)

func load(t *testing.T) *world.Land {
	t.Helper()

	land, err := world.Load()
	if err != nil {
		t.Fatal(err)
	}

	return land
}

// survey calls visit at every 4 m of the island and the sea round it.
func survey(land *world.Land, visit func(x, z, height float64)) {
	for z := -640.0; z <= 640; z += 4 {
		for x := -640.0; x <= 640; x += 4 {
			if math.Hypot(x, z) < 640 {
				visit(x, z, land.Height(x, z))
			}
		}
	}
}

func TestIslandIsAboutAKilometreAcross(t *testing.T) {
	var extent image.Rectangle

	survey(load(t), func(x, z, height float64) {
		if height > 8 {
			extent = extent.Union(image.Rect(int(x), int(z), int(x)+1, int(z)+1))
		}
	})

	if size := extent.Size(); min(size.X, size.Y) < 900 || max(size.X, size.Y) > 1150 {
		t.Errorf("dry land spans %v", extent)
	}
}

func TestSnowyRidgeStandsInTheNorthWest(t *testing.T) {
	snowy := 0

	survey(load(t), func(x, z, height float64) {
		if height > 75 && (x > 0 || z > 0) || height > 55 && x+z > -200 {
			t.Fatalf("(%v, %v) is %v m high", x, z, height)
		}

		if height > 75 {
			snowy++
		}
	})

	if snowy < 200 {
		t.Errorf("only %d m² are above the snow line", 16*snowy)
	}
}

func TestBayInTheEastHasLandOnEverySide(t *testing.T) {
	const bayX, bayZ = 180, -60

	land := load(t)

	for degrees := range 360 {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)

		shore := 0.0
		for shore < 1000 && land.Height(bayX+shore*cos, bayZ+shore*sin) < 8 {
			shore++
		}

		if shore < 70 || shore > 400 {
			t.Errorf("%d degrees from east, the bay's shore is %v m away", degrees, shore)
		}
	}
}

func TestEveryShoreIsABeach(t *testing.T) {
	land := load(t)

	survey(land, func(x, z, height float64) {
		if slope := math.Hypot(land.Height(x+1, z)-height, land.Height(x, z+1)-height); height > 7 && height < 9 && slope > 0.4 {
			t.Fatalf("the shore at (%v, %v) rises %.2f m in one", x, z, slope)
		}
	})
}

func TestPlazaIsFlat(t *testing.T) {
	survey(load(t), func(x, z, height float64) {
		if math.Hypot(x, z) <= world.PlazaRadius+4 && height != 20 {
			t.Fatalf("(%v, %v) is %v m high", x, z, height)
		}
	})
}

func TestGroundHasNoStepsAndPassesThroughItsCorners(t *testing.T) {
	const hair = 1e-6

	land := load(t)
	random := rand.New(rand.NewPCG(1, 2))

	for range 5000 {
		column, row := random.IntN(700)-350, random.IntN(700)-350
		x, z, along := float64(column*world.CellSize), float64(row*world.CellSize), random.Float64()*world.CellSize

		if got, want := land.Height(x, z), land.Corner(column, row); got != want {
			t.Fatalf("(%v, %v) is %v m high, and its corner %v", x, z, got, want)
		}

		// On the cell's north edge, its west edge and its diagonal.
		for _, edge := range [][2]float64{{x + along, z}, {x, z + along}, {x + along, z + along}} {
			if step := land.Height(edge[0]+hair, edge[1]-hair) - land.Height(edge[0]-hair, edge[1]+hair); math.Abs(step) > 100*hair {
				t.Fatalf("there is a step of %v m at %v", step, edge)
			}
		}
	}
}

func TestStartsAreDryWithOpenGroundAhead(t *testing.T) {
	land := load(t)

	for name, facesSea := range map[string]bool{"plaza": false, "meadow": false, "beach": true} {
		x, z, yaw, ok := world.Start(name)
		if !ok || land.Height(x, z) <= 8 {
			t.Fatalf("%s is unknown or under water", name)
		}

		for range 40 {
			x -= math.Sin(yaw)
			z -= math.Cos(yaw)

			for _, obstacle := range land.AppendObstacles(nil, x, z, 1) {
				if math.Hypot(obstacle.X-x, obstacle.Z-z) < obstacle.Radius+1 {
					t.Errorf("%+v stands ahead of %s", obstacle, name)
				}
			}
		}

		if height := land.Height(x, z); height < 8 != facesSea {
			t.Errorf("40 m ahead of %s the ground is %v m high", name, height)
		}
	}
}

func TestPlazaIsInTheMiddleOfItsArea(t *testing.T) {
	for metres, want := range map[float64]int{0: 0, 63.9: 0, 64: 1, -64: 0, -64.1: -1, 300: 2} {
		if got := (world.Place{X: metres, Z: metres}).Area(); got != (world.Area{X: want, Z: want}) {
			t.Errorf("%v m along both axes is in area %v, want %d", metres, got, want)
		}
	}
}
