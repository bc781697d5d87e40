package dodger_test

import (
	"fmt"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/thunder"
	"farshore/game/thunder/dodger"
)

func begin(t testing.TB, options sim.Options, controls dodger.Controls) (*simtest.Game, *dodger.Dodger) {
	t.Helper()

	if controls == dodger.Gestures {
		options.Width, options.Height = 390, 844
	}

	game := simtest.New(t, options)

	bot, err := dodger.New(game.Sim, controls)
	if err != nil {
		t.Fatal(err)
	}

	return game, bot
}

func TestThereIsAlwaysAWayOut(t *testing.T) {
	const seeds, wellPastThePeak = 2, 180 // seconds

	for place, spot := range map[string]gmath.Vec{
		"plaza":        {},
		"among trees":  {X: -60, Y: 100},
		"water's edge": {X: 74},
		"steep slope":  {X: -200, Y: -150},
	} {
		for name, controls := range map[string]dodger.Controls{"keys": dodger.Keys, "gestures": dodger.Gestures} {
			for seed := range int64(seeds) {
				t.Run(fmt.Sprintf("%s/%s/%d", place, name, seed), func(t *testing.T) {
					t.Parallel()

					game, bot := begin(t, sim.Options{Seed: seed + int64(spot.X), At: &spot}, controls)
					game.Press("KeyT")

					for range actor.Steps(wellPastThePeak) {
						bot.Step()
					}

					if bot.Storm().Seconds() < wellPastThePeak {
						t.Errorf("it lasted %.1f s", bot.Storm().Seconds())
					}
				})
			}
		}
	}
}

func TestItTakesAQuarterOfASecondToReact(t *testing.T) {
	game, bot := begin(t, sim.Options{Seed: 1}, dodger.Keys)
	game.Press("KeyT")

	for game.Player().Speed == 0 && game.Steps() < actor.Steps(20) {
		bot.Step()
	}

	if game.Player().Speed == 0 {
		t.Fatal("it never moved")
	}

	// It set off in the last step, because of the newest ring.
	strikes := bot.Storm().Strikes()
	simtest.Near(t, "the age of the ring that it ran from", strikes[len(strikes)-1].Age-actor.StepSeconds, 0.25, 1e-6)
}

func TestDodgingAtThePeakAllocatesNothing(t *testing.T) {
	for _, controls := range []dodger.Controls{dodger.Keys, dodger.Gestures} {
		game, bot := begin(t, sim.Options{}, controls)
		bot.Storm().BeginAt(thunder.PeakSeconds)

		allocations := game.Allocations(func() {
			for range actor.Steps(12) {
				bot.Step()
			}
		})

		simtest.Equal(t, "the number of allocations in 12 s", allocations, 0)
		simtest.Equal(t, "dead", bot.Storm().Dead(), false)
	}
}

func BenchmarkStepAtThePeak(b *testing.B) {
	_, bot := begin(b, sim.Options{}, dodger.Keys)
	bot.Storm().BeginAt(thunder.PeakSeconds)

	for b.Loop() {
		bot.Step()
	}
}
