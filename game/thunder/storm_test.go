package thunder_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/thunder"
	"farshore/game/thunder/dodger"
	"farshore/input"
)

// begin starts a run with T.
func begin(t *testing.T, options sim.Options) (*simtest.Game, *thunder.Mode) {
	t.Helper()

	game := simtest.New(t, options)

	storm, ok := sim.ModeOf[*thunder.Mode](game.Sim)
	if !ok {
		t.Fatal("Thunder Mode is not built in")
	}

	game.Press("KeyT")

	return game, storm
}

func TestDifficultyRisesEachSecondAndPeaksAtTwoMinutes(t *testing.T) {
	first, peak := thunder.LevelAt(0), thunder.LevelAt(120)

	simtest.Near(t, "the seconds between the first strikes", 1/first.Rate, 2, 1e-9)
	simtest.Near(t, "the peak's strikes a second", peak.Rate, 4, 1e-9)
	simtest.Near(t, "the first warning", first.Warning, 1.6, 1e-9)
	simtest.Near(t, "the peak's warning", peak.Warning, 0.8, 1e-9)
	simtest.Equal(t, "the peak's strikes at once", peak.AtOnce, 15)
	simtest.Equal(t, "the level after an hour", thunder.LevelAt(3600), peak)

	for second := 1.0; second <= 120; second++ {
		before, now := thunder.LevelAt(second-1), thunder.LevelAt(second)

		if now.Rate <= before.Rate || now.Warning >= before.Warning || now.Field <= before.Field || now.AtOnce < before.AtOnce {
			t.Errorf("at %g s, %+v is no harder than %+v", second, now, before)
		}
	}
}

// weather is what a stretch of a run was like.
type weather struct {
	bolts, mostAtOnce int
	// furthest is from the player to a new ring.
	furthest                        float64
	shortestWarning, longestWarning float64
}

// watch has a dodger play, and times each ring by the steps until its bolt.
func watch(t *testing.T, from, seconds float64) weather {
	t.Helper()

	game, storm := begin(t, sim.Options{Seed: 3})
	storm.BeginAt(from)

	bot, err := dodger.New(game.Sim, dodger.Keys)
	if err != nil {
		t.Fatal(err)
	}

	seen, appeared := weather{shortestWarning: seconds}, map[uint32]int{}

	for step := range actor.Steps(seconds) {
		bot.Step()
		seen.mostAtOnce = max(seen.mostAtOnce, len(storm.Strikes()))

		for _, strike := range storm.Strikes() {
			switch {
			case strike.Age > 0:
			case strike.Phase == thunder.Ring:
				appeared[strike.Seed] = step
				seen.furthest = max(seen.furthest, strike.Clearance(game.Player().Spot()))
			default:
				warning := float64(step-appeared[strike.Seed]) * actor.StepSeconds
				seen.shortestWarning = min(seen.shortestWarning, warning)
				seen.longestWarning = max(seen.longestWarning, warning)
				seen.bolts++
			}
		}
	}

	return seen
}

func TestTheStormGrowsFromGentleToFrantic(t *testing.T) {
	first, peak := watch(t, 0, 8), watch(t, 120, 60)

	simtest.Near(t, "the bolts in the first 8 s", float64(first.bolts), 4, 1)
	simtest.Near(t, "the first warning", first.longestWarning, 1.6, 0.02)

	simtest.Near(t, "the peak's bolts a second", float64(peak.bolts)/60, 4, 0.25)
	simtest.Near(t, "the peak's shortest warning", peak.shortestWarning, 0.8, 1e-6)
	simtest.Near(t, "the peak's longest warning", peak.longestWarning, 0.8, 1e-6)
	simtest.Equal(t, "the most strikes at once", peak.mostAtOnce, 15)

	if peak.furthest < 2*first.furthest {
		t.Errorf("the field widened only from %.1f m to %.1f m", first.furthest, peak.furthest)
	}
}

func TestStandingStillLosesWithinAMinute(t *testing.T) {
	for place, spot := range map[string]gmath.Vec{
		"plaza": {}, "among trees": {X: -60, Y: 100}, "steep slope": {X: -200, Y: -150},
		"wading": {X: 92}, "open sea": {X: 2000},
	} {
		for seed := range int64(6) {
			t.Run(fmt.Sprint(place, "/", seed), func(t *testing.T) {
				game, storm := begin(t, sim.Options{Seed: seed, At: &spot})

				if lasted := game.Until("the last hit", 60, storm.Dead); lasted < 8 {
					t.Errorf("a newcomer had only %.1f s", lasted)
				}
			})
		}
	}
}

func TestKeepingToOneCourseIsNotSafe(t *testing.T) {
	for name, play := range map[string]func(*simtest.Game){
		"walking straight": func(game *simtest.Game) { game.Hold("KeyW") },
		"running straight": func(game *simtest.Game) { game.Hold("KeyW", "ShiftLeft") },
		"running in circles": func(game *simtest.Game) {
			game.Hold("KeyW", "ShiftLeft")
			game.Send(input.Event{Kind: input.KindPadAxis, Axis: input.AxisRightX, Value: 0.7})
		},
	} {
		for seed := range int64(4) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				game, storm := begin(t, sim.Options{Seed: seed})
				play(game)
				game.Until("the last hit", 45, storm.Dead)
			})
		}
	}
}

func TestABoltHurtsWithinOneAndAHalfMetres(t *testing.T) {
	for distance, health := range map[float64]int{1.45: 2, 1.55: 3} {
		game, storm := begin(t, sim.Options{Seed: 1})
		game.Until("a ring", 3, func() bool { return len(storm.Strikes()) > 0 })

		ring := storm.Strikes()[0].Place
		game.Player().Stand(game.Ground(), gmath.Vec{X: ring.X + distance, Y: ring.Z}, 0)
		game.Until("its bolt", 2, func() bool { return storm.Strikes()[0].Phase == thunder.Bolt })

		simtest.Equal(t, fmt.Sprint("the health at ", distance, " m"), game.Player().Health, health)
		simtest.Equal(t, "the scorch mark's place", storm.Scorches()[0].Place, ring)
	}
}

func rings(t *testing.T, seed int64) (all []thunder.Strike) {
	t.Helper()

	game, storm := begin(t, sim.Options{Seed: seed, At: &gmath.Vec{X: -200, Y: -150}})

	for range 10 {
		game.Wait(1)
		all = append(all, storm.Strikes()...)
	}

	return all
}

func TestTheSameSeedBringsTheSameStorm(t *testing.T) {
	simtest.Equal(t, "the storm of one seed repeating", slices.Equal(rings(t, 7), rings(t, 7)), true)
	simtest.Equal(t, "the storm of another seed repeating it", slices.Equal(rings(t, 7), rings(t, 8)), false)
}

func TestRingsLieOnTheGround(t *testing.T) {
	for _, strike := range rings(t, 7) {
		simtest.Near(t, "a ring's height", strike.Place.Y, simtest.Land(t).Height(strike.Place.X, strike.Place.Z), 1e-9)
	}
}
