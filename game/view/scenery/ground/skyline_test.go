package ground

import (
	"math/rand/v2"
	"testing"

	"farshore/game/world"
)

func homeSkyline(t *testing.T) (*world.Land, *skyline) {
	t.Helper()

	land, err := world.Load()
	if err != nil {
		t.Fatal(err)
	}

	home, _ := land.IslandAt(0, 0)

	return land, newSkyline(&home, func() {})
}

func TestRidgeShadesThePlazaAtSunsetOnly(t *testing.T) {
	_, skyline := homeSkyline(t)

	for passage, want := range map[float32]float32{0.1: 0, 0.5: 0, 0.8: 0, 0.97: 1} {
		if got := shadeOf(skyline.daylight(0, 0), passage); got != want {
			t.Errorf("at passage %v the plaza's shade is %v, want %v", passage, got, want)
		}
	}
}

func TestLandsShadowAgreesWithRaysToTheSun(t *testing.T) {
	const tries = 1500

	land, skyline := homeSkyline(t)
	random := rand.New(rand.NewPCG(1, 2))
	wrong, shaded := 0, 0

	for range tries {
		x, z, passage := random.Float64()*700-400, random.Float64()*700-400, 0.02+0.96*random.Float64()
		height, way := land.Height(x, z)+1, world.SkyWay(passage)
		isHidden := false

		for metres := 12.0; metres < 600 && !isHidden; metres += 3 {
			isHidden = land.Height(x+way.X()*metres, z+way.Z()*metres) > height+way.Y()*metres
		}

		if isHidden {
			shaded++
		}

		if isHidden != (shadeOf(skyline.daylight(x, z), float32(passage)) > 0.5) {
			wrong++
		}
	}

	if shaded < tries/15 || wrong > shaded/4 {
		t.Errorf("of %d points, %d are in shadow and %d are judged wrongly", tries, shaded, wrong)
	}
}
