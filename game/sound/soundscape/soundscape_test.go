package soundscape

import (
	"math"
	"testing"
	"testing/synctest"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/sound"
	"farshore/game/sound/soundtest"
	"farshore/game/world"
	"farshore/netplay/wire"
)

// A visit is a game with ears.
type visit struct {
	*simtest.Game

	t     *testing.T
	scape *Soundscape
}

func newVisit(t *testing.T, options sim.Options, clock float64, weather world.Weather) *visit {
	t.Helper()

	v := &visit{Game: simtest.New(t, options), t: t, scape: New(sound.NewMixer(1))}
	v.SetSky(clock, weather)

	return v
}

func at(x, z float64) sim.Options {
	return sim.Options{At: &gmath.Vec{X: x, Y: z}}
}

// record plays for a while, and returns what was heard.
func (v *visit) record(seconds float64) *soundtest.Recording {
	var recording soundtest.Recording

	for range actor.Steps(seconds) {
		v.Step()
		v.scape.Play(v.Sim)
		recording.Take(v.t, v.scape.mixer, sound.SampleRate/actor.StepsPerSecond)
	}

	return &recording
}

// heard returns the ambience, once the surveys have looked all round.
func (v *visit) heard() (ambience sound.Ambience) {
	air := v.Air()

	for range bearings {
		v.scape.Play(v.Sim)
		ambience = v.scape.ambience(v.Sim, &air, world.HourAt(v.Clock()).Night)
	}

	return ambience
}

// find returns a spot of dry land with a cover, on an island of a biome.
func find(t *testing.T, biome world.Biome, cover world.Cover) (spot gmath.Vec) {
	t.Helper()

	land, found := simtest.Land(t), false

	land.VisitIslands(0, 0, 6000, func(island world.Island) {
		for out := 0.0; !found && island.Biome == biome && out < island.Radius; out += 0.25 {
			spot = gmath.RadToVec(gmath.Rad(out)).Mulf(out).Add(gmath.Vec{X: island.X, Y: island.Z})
			found = land.Cover(spot.X, spot.Y) == cover && land.Height(spot.X, spot.Y) > world.SeaLevel+0.5 && world.ToPaving(spot.X, spot.Y) > 0
		}
	})

	if !found {
		t.Fatalf("no %s has cover %d", biome, cover)
	}

	return spot
}

func TestSurfComesFromTheShoreAndFadesBothWays(t *testing.T) {
	beach := newVisit(t, sim.Options{Start: "beach"}, world.Morning, world.Clear)
	edge := beach.Player().Spot()

	for beach.Land().Height(edge.X, edge.Y) > world.SeaLevel {
		edge.X++
	}

	surfAt := func(east float64) sound.Source {
		return newVisit(t, at(edge.X+east, edge.Y), world.Morning, world.Clear).heard().Surf
	}

	inland, onSand, inSea, farOut := surfAt(-70), surfAt(-8), surfAt(12), surfAt(world.IslandSpacing/2-edge.X)

	if onSand.Gain < 0.8 || inland.Gain > 0.25 || inland.Gain == 0 || farOut.Gain > 0.02 {
		t.Errorf("the surf is %.2f on the sand, %.2f inland and %.2f far out", onSand.Gain, inland.Gain, farOut.Gain)
	}

	if onSand.Toward.X() < 0.5 || inSea.Toward.X() > -0.4 {
		t.Errorf("on the east coast it comes from %.1f on the sand, and %.1f in the sea", onSand.Toward, inSea.Toward)
	}

	// Facing north, the sea is at the right.
	if rightward := newVisit(t, at(edge.X-8, edge.Y), world.Morning, world.Clear).record(5).Rightward(); rightward < 1.4 {
		t.Errorf("the right ear hears %.2f times the left", rightward)
	}
}

func TestBirdsSingByDayAndCricketsByNightInFairWeather(t *testing.T) {
	meadow, glacier := sim.Options{Start: "meadow"}, find(t, world.Ice, world.Snow)

	for name, test := range map[string]struct {
		visit                 *visit
		birds, crickets, rain bool
	}{
		"a fine day":      {visit: newVisit(t, meadow, world.Morning, world.Clear), birds: true},
		"a fine night":    {visit: newVisit(t, meadow, world.Midnight, world.Clear), crickets: true},
		"a wet day":       {visit: newVisit(t, meadow, world.Morning, world.Rain), rain: true},
		"a wet night":     {visit: newVisit(t, meadow, world.Midnight, world.Downpour), rain: true},
		"snow":            {visit: newVisit(t, meadow, world.Midnight, world.Snowfall)},
		"a glacier's day": {visit: newVisit(t, at(glacier.X, glacier.Y), world.Morning, world.Clear)},
		"the open sea":    {visit: newVisit(t, at(600, 0), world.Midnight, world.Clear)},
	} {
		heard := test.visit.heard()
		simtest.Equal(t, "songbirds in "+name, heard.Calls[sound.Warbler] > 0, test.birds)
		simtest.Equal(t, "crickets in "+name, heard.Crickets > 0, test.crickets)
		simtest.Equal(t, "rain in "+name, heard.Rain > 0, test.rain)
	}
}

func TestTheWindRisesWithHeightAndSpeed(t *testing.T) {
	v := newVisit(t, sim.Options{}, world.Morning, world.Clear)
	standing := v.heard()

	v.Press("KeyQ")
	v.Hold("Space")
	v.Until("a height", 60, func() bool { return v.Player().Place.Y > 200 })
	v.Release("Space")
	v.Wait(3)
	hovering := v.heard()

	v.Hold("KeyW", "ShiftLeft")
	v.Wait(8)

	if speeding := v.heard(); hovering.Wind < 2*standing.Wind || standing.Rush != 0 || hovering.Rush > 0.05 || speeding.Rush < 0.7 {
		t.Errorf("the wind is %.2f below and %.2f above; the rush is %.2f at rest and %.2f at speed",
			standing.Wind, hovering.Wind, hovering.Rush, speeding.Rush)
	}
}

func TestTheFountainTheGateAndLavaAreHeardNearby(t *testing.T) {
	lava := find(t, world.Volcano, world.Lava)
	plaza := newVisit(t, sim.Options{}, 0, world.Clear).heard()
	gate := newVisit(t, sim.Options{Start: "stargate"}, 0, world.Clear).heard()
	volcano := newVisit(t, at(lava.X, lava.Y), 0, world.Clear).heard()

	simtest.Equal(t, "the fountain on the plaza alone", plaza.Fountain.Gain > 0.05 && gate.Fountain.Gain < 0.02, true)
	simtest.Equal(t, "the gate humming to the west", gate.Gate.Gain > 0.1 && gate.Gate.Toward.X() < -0.9, true)
	simtest.Equal(t, "lava on the volcano alone", volcano.Lava.Gain > 0.8 && plaza.Lava.Gain == 0, true)
}

func TestStepsSoundOfWhatIsUnderfoot(t *testing.T) {
	v := newVisit(t, sim.Options{}, world.Morning, world.Clear)
	v.scape.Effects = sound.NewEffects(func() {})
	effects, grass := &v.scape.Effects, find(t, world.Home, world.Grass)

	stepAt := func(spot gmath.Vec) *sound.Sound {
		return v.scape.footstep(v.Sim, world.Place{X: spot.X, Y: v.Land().Height(spot.X, spot.Y), Z: spot.Y})
	}

	simtest.Equal(t, "the plaza", stepAt(gmath.Vec{}), effects.StepStone)
	simtest.Equal(t, "grass", stepAt(grass), effects.StepGrass)
	simtest.Equal(t, "a trail", stepAt(find(t, world.Home, world.Trail)), effects.StepGravel)
	simtest.Equal(t, "sand", stepAt(find(t, world.Atoll, world.Sand)), effects.StepSand)
	simtest.Equal(t, "a glacier", stepAt(find(t, world.Ice, world.Snow)), effects.StepSnow)
	simtest.Equal(t, "the sea", stepAt(gmath.Vec{X: 600}), effects.StepWater)

	v.SetSky(world.Morning, world.Snowfall)
	simtest.Equal(t, "grass under snow", stepAt(grass), effects.StepSnow)
}

func TestOthersAreHeardFromTheirSideAndACrowdIsNoDin(t *testing.T) {
	effects := sound.NewEffects(func() {})
	effects.Arrival = nil

	listen := func(count int, west float64) *soundtest.Recording {
		room := make([]wire.Other, count)
		for slot := range room {
			pose := wire.Pose{X: -west, Y: world.PlazaHeight, Move: uint8(actor.Run), Speed: 5 + float64(slot%4)}
			room[slot] = wire.Other{ID: wire.PlayerID(slot + 1), Slot: slot, Pose: pose}
		}

		v := newVisit(t, sim.Options{}, world.Morning, world.Snowfall)
		v.scape.Effects = effects
		v.Join(&simtest.Network{Others: room}, sim.Room{})

		return v.record(3)
	}

	alone, far, near, crowd := listen(0, 0), listen(1, 30), listen(1, 3), listen(wire.MaxOthers, 3)

	simtest.Near(t, "the level with a runner far off", far.Decibels(), alone.Decibels(), 0.01)

	if soundtest.Peak(near.Left) < 2*soundtest.Peak(alone.Left) || near.Rightward() > 0.8 || soundtest.Peak(crowd.Left) > 0.25 {
		t.Errorf("peaks are %.3f alone, %.3f by a runner and %.3f by a crowd; the right ear has %.2f of the left",
			soundtest.Peak(alone.Left), soundtest.Peak(near.Left), soundtest.Peak(crowd.Left), near.Rightward())
	}
}

func TestThunderFollowsItsFlashAtTheSpeedOfSound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, sim.Options{}, 0, world.Storm)
		flash := world.FlashAt(v.Land().Seed(), 0)
		arrival := flash.Distance/343 - flash.Age

		heard := v.record(arrival + 1)
		before := soundtest.Peak(soundtest.Between(heard.Left, 0, arrival-0.05))

		if after := soundtest.Peak(soundtest.Between(heard.Left, arrival, arrival+0.9)); after < 1.5*before {
			t.Errorf("the storm peaks at %.2f until the thunder is due at %.1f s, and then at %.2f", before, arrival, after)
		}
	})
}

func TestDivingMufflesAndMSilences(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := newVisit(t, at(600, 0), world.Morning, world.Downpour)
		above := v.record(2)

		v.Hold("KeyS")
		v.record(2)

		if below := v.record(1); soundtest.Brightness(below.Left) > soundtest.Brightness(above.Left)/4 {
			t.Errorf("the rain centres on %.0f Hz, and from below on %.0f", soundtest.Brightness(above.Left), soundtest.Brightness(below.Left))
		}

		v.Press("KeyM")
		v.record(0.5)
		simtest.Equal(t, "the level when muted", v.record(0.5).Decibels(), math.Inf(-1))
	})
}

func TestAFrameOfSoundAllocatesNothing(t *testing.T) {
	v := newVisit(t, sim.Options{Islanders: true}, world.Morning, world.Storm)
	v.scape.Effects = sound.NewEffects(func() {})
	buffer := make([]byte, 4096)

	simtest.Equal(t, "allocations", v.Allocations(func() {
		for range 120 {
			v.Step()
			v.scape.Play(v.Sim)
			_, _ = v.scape.mixer.Read(buffer)
		}
	}), 0)
}

// BenchmarkPlay decides one frame's sound, on the plaza among the islanders.
func BenchmarkPlay(b *testing.B) {
	game, scape := simtest.New(b, sim.Options{Islanders: true}), New(sound.NewMixer(1))

	for b.Loop() {
		scape.Play(game.Sim)
	}
}
