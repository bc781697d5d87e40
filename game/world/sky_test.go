package world_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

func TestADayLastsTwentyMinutesAndTheSunNeverJumps(t *testing.T) {
	before, sunrises, night := world.HourAt(0.5), 0, 0

	for second := 1; second <= 60*60; second++ {
		hour := world.HourAt(float64(second) + 0.5)

		if turned := hour.Sun.Sub(before.Sun).Len(); turned > 0.01 {
			t.Fatalf("at %d s the sun moves %.3f radians in a second", second, turned)
		}

		if hour.Sun.Y() > 0 == (hour.Moon.Y() > 0) {
			t.Fatalf("at %d s the sun is at %v and the moon at %v", second, hour.Sun, hour.Moon)
		}

		if hour.Sun.Y() > 0 && before.Sun.Y() <= 0 {
			sunrises++
		}

		if hour.Night > 0.5 {
			night++
		}

		before = hour
	}

	if sunrises != 3 || night < 15*60 || night > 24*60 {
		t.Errorf("an hour has %d sunrises and %d s of night", sunrises, night)
	}
}

func TestTheMoonTakesHalfAMinuteToClearTheHorizon(t *testing.T) {
	const cleared = 5 * math.Pi / 180

	if height := world.HourAt(world.Sunset + 30).Moon.Y(); height <= 0 || height > math.Sin(cleared) {
		t.Errorf("30 s after sunset the sine of the moon's height is %.3f", height)
	}
}

func TestEveryWorldHasAllWeathersButMostlyFairOnes(t *testing.T) {
	const spells = 800

	differing := 0

	for seed := range uint64(5) {
		var counts [world.Weathers]int

		for spell := range spells {
			seconds := (float64(spell) + 0.5) * world.SpellSeconds
			counts[world.Forecast(seed, seconds)]++

			if world.Forecast(seed, seconds) != world.Forecast(seed+1, seconds) {
				differing++
			}
		}

		for weather, count := range counts {
			if count == 0 {
				t.Errorf("seed %d never has %v", seed, world.Weather(weather))
			}
		}

		if fair := counts[world.Clear] + counts[world.Cloudy]; fair < spells*2/3 || world.Forecast(seed, world.Morning) != world.Clear {
			t.Errorf("seed %d has %d fair spells of %d, and begins with %v", seed, fair, spells, world.Forecast(seed, world.Morning))
		}
	}

	if differing < spells {
		t.Errorf("neighbouring seeds differ in only %d spells", differing)
	}
}

func TestWeatherBlendsOverSecondsAndSnowSettlesAfterIt(t *testing.T) {
	air := world.Clear.Air()
	after := func(seconds int, weather world.Weather) {
		for range 60 * seconds {
			air.Approach(weather.Air(), 1.0/60)
		}
	}

	if after(1, world.Snowfall); air.Snow < 0.1 || air.Snow > 0.6 || air.Settled > 0.05 {
		t.Errorf("after a second of snow the air is %+v", air)
	}

	if after(60, world.Snowfall); air != world.Snowfall.Air() {
		t.Errorf("after a minute of snow the air is %+v", air)
	}

	if after(8, world.Downpour); air.Snow > 0.01 || air.Wet < 0.5 || air.Settled < 0.3 {
		t.Errorf("after 8 s of rain on snow the air is %+v", air)
	}

	if after(90, world.Clear); air != world.Clear.Air() {
		t.Errorf("long after the rain the air is %+v", air)
	}
}

func TestAFlierClimbsOutOfTheWeather(t *testing.T) {
	storm := world.Storm.Air()

	if low, high := storm.Above(400), storm.Above(950); low != storm || high.Rain+high.Gloom+high.Lightning != 0 || high.Wet != 1 {
		t.Errorf("a storm is %+v at 400 m, and %+v at 950", low, high)
	}
}

func TestFarLightningNeverFlickers(t *testing.T) {
	flashes, last, before := 0, math.Inf(-1), 0.0

	for step := range 60 * 60 * 30 {
		seconds := float64(step) / 60
		flash := world.FlashAt(3, seconds)

		if flash.Brightness() > before {
			if seconds-last < 1 {
				t.Fatalf("the sky brightens at %.2f s and again at %.2f", last, seconds)
			}

			flashes, last = flashes+1, seconds
		}

		before = flash.Brightness()
	}

	if flashes < 200 {
		t.Errorf("half an hour of storm has %d flashes", flashes)
	}
}

func TestSwimmersFindTheSurfaceThatIsDrawn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))

	for _, origin := range []gmath.Vec{{}, {X: 1e7, Y: -1e7}} {
		highest := 0.0

		for range 2000 {
			sea := world.SeaAt(random.Float64()*1e9, random.Float64())
			rest := gmath.Vec{X: 40 * random.Float64(), Y: 40 * random.Float64()}

			// The mesh displaces its vertices round the camera; a swimmer asks at a place in the world.
			drawn := sea.From(origin)
			along, up := drawn.Displace(rest)
			highest = max(highest, up)

			if miss := sea.Height(origin.Add(rest).Add(along)) - (world.SeaLevel + up); math.Abs(miss) > 0.02 {
				t.Fatalf("round %v, a swimmer misses the drawn surface by %.3f m", origin, miss)
			}
		}

		if highest < 0.4 || highest > 0.8 {
			t.Errorf("round %v, the highest wave is %.2f m", origin, highest)
		}
	}
}
