package sim_test

import (
	"bytes"
	"math"
	"strconv"
	"testing"

	"farshore/game/replay"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/world"
	"farshore/input"
)

// wallClock is a time that a hub's world may read, in 2027.
const wallClock = 1.8e9

// timedGame plays frames of any length, in a room whose clock is ahead of the frames' by lead.
type timedGame struct {
	*simtest.Game

	now, lead float64
}

func inRoom(t *testing.T, options sim.Options, lead float64) *timedGame {
	t.Helper()

	game := &timedGame{Game: simtest.New(t, options), lead: lead}
	game.Join(nil, sim.Room{Clock: func() (float64, bool) { return game.now + game.lead, true }})

	return game
}

// frames plays so many of a length, and reports whether the curtain came down.
func (g *timedGame) frames(count int, seconds float64) (faded bool) {
	cuts := g.Cuts()

	for range count {
		g.now += seconds
		g.Advance(g.now, nil)
	}

	return g.Cuts() != cuts
}

func (g *timedGame) lateness() float64 {
	return g.now + g.lead - g.Clock()
}

// stormTime returns a time of a hub's clock at which a storm begins in the tests' world.
func stormTime(t *testing.T) float64 {
	t.Helper()

	seconds := wallClock
	for world.Forecast(simtest.Land(t).Seed(), seconds) != world.Storm {
		seconds += world.SpellSeconds
	}

	return seconds
}

func TestEachDigitChoosesItsWeather(t *testing.T) {
	game := simtest.New(t, sim.Options{})

	for _, row := range []string{"Digit", "Numpad"} {
		for digit, name := range []string{"clear", "cloudy", "overcast", "rain", "heavy rain", "storm", "snow"} {
			game.Press(row + strconv.Itoa(digit))
			simtest.Equal(t, "the weather reported", replay.StateOf(game.Sim).Weather, name)
			simtest.Equal(t, "the message", game.Widget("toast").Text, "Weather: "+name)
		}
	}
}

func TestADigitInANameLeavesTheWeather(t *testing.T) {
	game := simtest.New(t, sim.Options{Start: sim.StartMenu})
	game.Click(game.Middle("start.name"))
	game.Press("Digit5")
	simtest.Equal(t, "the weather", game.Weather(), world.Clear)
}

func TestTheMenuGivesTheWeatherBackToTheWorld(t *testing.T) {
	game := simtest.New(t, sim.Options{Clock: new(stormTime(t))})
	game.Press("Digit6")
	game.Tap(game.Middle("hud.menu"))
	game.Tap(game.Middle("menu.settings"))

	row := game.Widget("menu.weather")
	simtest.Equal(t, "the row", row.Detail, "Snow")

	game.Tap(row.Control().Center())
	simtest.Equal(t, "the row after a tap", row.Detail, "Auto")
	simtest.Equal(t, "the weather", game.Weather(), world.Storm)
}

func TestANewPlayerArrivesInTheMorningAndAReturningOneGoesOn(t *testing.T) {
	options := sim.Options{Start: sim.StartMenu, Resume: true, Store: save.InMemory()}

	first := simtest.New(t, options)
	first.Wait(120)
	first.Press("Enter")
	first.Wait(10)
	simtest.Near(t, "the clock after a long start screen", first.Clock(), world.Morning+10, 0.1)
	simtest.Equal(t, "the error", first.Close(), nil)

	simtest.Near(t, "the clock on returning", simtest.New(t, options).Clock(), world.Morning+10, 0.1)
}

func TestARoomsTimeAndAirArriveBehindTheCurtain(t *testing.T) {
	game := inRoom(t, sim.Options{}, stormTime(t))

	game.frames(10, 0.016)
	simtest.Near(t, "the clock while the world is in sight", game.Clock(), world.Morning, 1)
	simtest.Equal(t, "the fading", game.Departure() > 0.5, true)

	simtest.Equal(t, "the curtain", game.frames(10, 0.016), true)
	simtest.Near(t, "the lateness", game.lateness(), 0, 0.1)
	simtest.Equal(t, "the air", game.Air(), world.Storm.Air())
}

func TestTheClockKeepsToTheRoomsThroughPausesAndSlowFrames(t *testing.T) {
	game := inRoom(t, sim.Options{}, world.Morning)
	game.Press("Escape")

	for _, seconds := range []float64{0.007, 0.1, 0.6, 3, 900} {
		simtest.Equal(t, "the curtain", game.frames(20, seconds), false)
		simtest.Near(t, "the lateness", game.lateness(), 0, 0.1)
	}
}

func TestASmallErrorIsMadeGoodUnseen(t *testing.T) {
	game := inRoom(t, sim.Options{}, world.Morning)
	game.frames(1, 0.02)

	for _, shift := range []float64{1.5, -1.5} {
		game.lead += shift

		for range 250 {
			before := game.Clock()

			if faded := game.frames(1, 0.02); faded || math.Abs(game.Clock()-before-0.02) > 0.015 {
				t.Fatalf("a frame of 0.02 s took the clock on by %g s; faded: %t", game.Clock()-before, faded)
			}
		}

		simtest.Near(t, "the lateness", game.lateness(), 0, 0.1)
	}
}

func TestASwimInARoomReplaysOnTheSameWaves(t *testing.T) {
	var recording bytes.Buffer

	game := inRoom(t, sim.Options{At: openSea(t), Clock: new(777.7), Record: &recording}, stormTime(t))
	game.frames(30, 0.03)
	game.Send(input.Event{Kind: input.KindKey, Code: "Digit4", Down: true})
	game.frames(3, 1.3)
	game.lead--
	game.frames(30, 0.03)
	simtest.Equal(t, "the error", game.Close(), nil)

	played, err := replay.Open(&recording, replay.Options{Land: simtest.Land(t)})
	if err != nil {
		t.Fatal(err)
	}

	simtest.Equal(t, "the weather", played.Finish().Weather, "heavy rain")
	simtest.Equal(t, "the place", played.Sim().Player().Place, game.Player().Place)
	simtest.Equal(t, "the air", played.Sim().Air(), game.Air())
}
