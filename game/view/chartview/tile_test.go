package chartview

import (
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/simtest"
	"farshore/game/world"
)

func TestTheChartsCoastIsTheGroundsAtHomeAndFarOut(t *testing.T) {
	land := simtest.Land(t).WithSeed(7)

	for _, berth := range []world.Berth{{}, {X: 2}, {X: -15_626, Z: 15_624}} {
		island, _ := land.Island(berth)
		landing := island.Landing()
		tile := keyAt(3, gmath.Vec{X: landing.X, Y: landing.Z})
		pixels, dry := paint(land, tile, func() {}), 0

		for index := range pictureSide * pictureSide {
			spot := tile.bounds().Min.Add(gmath.Vec{X: float64(index%pictureSide - 1), Y: float64(index/pictureSide - 1)}.Mulf(8))
			above, isDry := land.Height(spot.X, spot.Y)-world.SeaLevel, pixels[4*index+3] > 127

			if isDry && above < -0.02 || !isDry && above > 0.02 {
				t.Fatalf("at %v the ground is %.2f m above the sea, but the chart has land: %v", spot, above, isDry)
			}

			if isDry {
				dry++
			}
		}

		if dry == 0 || tile.isOpenSea(land) {
			t.Errorf("the tile at the landing of %s shows no land", island.Name())
		}
	}
}

func TestOnlyTheSeaBedIsLeftUnpainted(t *testing.T) {
	land, skipped := simtest.Land(t), 0

	for index := range 400 {
		tile := key{level: 0, column: index%20 - 10, row: index/20 - 10}
		if !tile.isOpenSea(land) {
			continue
		}

		skipped++

		for _, corner := range []gmath.Vec{tile.bounds().Min, tile.bounds().Center(), tile.bounds().Max} {
			simtest.Equal(t, "the height in a tile of open sea", land.Height(corner.X, corner.Y), 0)
		}
	}

	if skipped == 0 {
		t.Error("no tile is open sea")
	}
}

func BenchmarkPaint(b *testing.B) {
	land := simtest.Land(b)

	for name, tile := range map[string]key{"sketch": {level: 4}, "home": {level: 2, column: -1, row: -1}, "abroad": {level: 2, column: 3}} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				paint(land, tile, func() {})
			}
		})
	}
}
