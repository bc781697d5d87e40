package terrain_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/world"
)

func TestTheBaysChannelIsWetFromTheRidge(t *testing.T) {
	const deep = world.SeaLevel - 0.5 // metres

	view := newLookout(t, mgl64.Vec2{-196, -239.5}, 4.6, mgl32.Vec3{1, -0.2, 0.6})
	wet, dried := 0, 0

	for corners := range view.drawn {
		middle := corners[0].Add(corners[1]).Add(corners[2]).Mul(1.0 / 3)
		if middle.X() < 150 || view.own.Height(middle.X(), middle.Z()) > deep {
			continue
		}

		wet++

		if middle.Y() > world.SeaLevel {
			dried++
		}
	}

	if wet < 100 || dried > 0 {
		t.Errorf("of %d triangles that lie under water, %d are drawn dry", wet, dried)
	}
}

func TestAFarIsletKeepsItsLevelTop(t *testing.T) {
	const away = 1200 // metres

	view := newLookout(t, mgl64.Vec2{}, 3, mgl32.Vec3{0, 0, -1})
	tried := 0

	view.land.VisitIslands(0, 0, 2*world.IslandSpacing, func(islet world.Island) {
		if !islet.IsIslet() || islet.Biome == world.Atoll || islet.Radius < 50 {
			return
		}

		tried++

		view.ground = view.terrainOf(islet, 256)
		view.moveTo(mgl64.Vec2{islet.X, islet.Z + away}, 60)

		// A pyramid has a single corner that is so high.
		high, shoulders := world.SeaLevel+0.33*islet.Radius, map[[2]float64]bool{}

		for corners := range view.drawn {
			for _, corner := range corners {
				if corner.Y() > high {
					shoulders[[2]float64{math.Round(corner.X()), math.Round(corner.Z())}] = true
				}
			}
		}

		if len(shoulders) < 4 {
			t.Errorf("%s has %d corners near its summit", islet.Name(), len(shoulders))
		}
	})

	if tried == 0 {
		t.Error("there is no large islet")
	}
}
