package sim_test

import (
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/assets/model"
	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/world"
)

// fastestWave is the most that a storm's waves, and a swimmer's way across them, move feet in a step.
const fastestWave = 0.03 // metres

// offTheBeach returns the first spot east of the beach that is so deep on a flat sea.
func offTheBeach(t *testing.T, depth float64) *gmath.Vec {
	t.Helper()

	x, z, _, _ := world.Start("beach")
	for simtest.Land(t).Height(x, z) > world.SeaLevel-depth {
		x += 0.1
	}

	return &gmath.Vec{X: x, Y: z}
}

func inWeather(t *testing.T, weather world.Weather, at *gmath.Vec) *simtest.Game {
	t.Helper()

	game := simtest.New(t, sim.Options{At: at})
	game.SetSky(world.Morning, weather)
	game.Wait(1)

	return game
}

// changes plays for so many seconds, and counts how often something changes. The player must ride the waves smoothly all the while.
func changes(t *testing.T, game *simtest.Game, seconds float64, watched func() bool) (count int) {
	t.Helper()

	player := game.Player()

	for range actor.Steps(seconds) {
		was, height := watched(), player.Place.Y
		game.Step()

		if watched() != was {
			count++
		}

		if moved := math.Abs(player.Place.Y - height); moved > fastestWave && player.VerticalSpeed == 0 {
			t.Fatalf("the feet moved %.3f m up or down in a step, to %+v", moved, player.Place)
		}
	}

	return count
}

func TestNoWaveFlicksAStillBodyBetweenWadingAndSwimming(t *testing.T) {
	for _, weather := range []world.Weather{world.Clear, world.Storm} {
		for depth := 0.3; depth < 1.8; depth += 0.15 {
			game := inWeather(t, weather, offTheBeach(t, depth))

			if count := changes(t, game, 10, game.Player().IsSwimming); count > 0 || sunk(game) > 1e-9 {
				t.Errorf("%s, %.2f m deep: %d changes, and %.2f m under the waterline", weather, depth, count, sunk(game))
			}
		}
	}
}

func TestAWalkThroughAStormsSurfBecomesASwimOnce(t *testing.T) {
	game := inWeather(t, world.Storm, offTheBeach(t, 0.1))
	game.Camera().SwingTo(-math.Pi / 2)
	game.Hold("KeyW")
	simtest.Equal(t, "the changes going out", changes(t, game, 12, game.Player().IsSwimming), 1)

	game.Camera().Orbit(math.Pi, 0)
	simtest.Equal(t, "the changes coming back", changes(t, game, 12, game.Player().IsSwimming), 1)
}

func TestOnlyADiveTakesTheEyeUnderAStormsWaves(t *testing.T) {
	for _, pitch := range []float64{-1, 0, 0.6} {
		game := inWeather(t, world.Storm, openSea(t))
		submerged := func() bool { return game.View(1).Submerged }

		game.Camera().Orbit(0, pitch)
		simtest.Equal(t, "the dips afloat", changes(t, game, 15, submerged), 0)

		game.Press("KeyS")
		simtest.Equal(t, "the crossings in a shallow dive", changes(t, game, 15, submerged), 1)

		game.Press("Space")
		simtest.Equal(t, "the crossings on surfacing", changes(t, game, 15, submerged), 1)
	}
}

func TestAFriendWhoSwimsInAStormRidesOurCalmSea(t *testing.T) {
	stormy, calm := inWeather(t, world.Storm, openSea(t)), inWeather(t, world.Clear, &gmath.Vec{})
	sender := &link{}
	receiver := &link{other: sender}

	stormy.Join(sender, sim.Room{})
	calm.Join(receiver, sim.Room{})

	for range actor.Steps(8) {
		stormy.Step()
		calm.Step()

		feet := sim.PoseOf(&calm.Others()[0]).Place
		simtest.Near(t, "the water on the friend", calm.Ground().Sea(actor.SpotOf(feet))-feet.Y, model.Waterline, 0.02)
	}
}
