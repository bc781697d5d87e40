package replay_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"farshore/game/replay"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/input"
)

const phone = `{"replay": 1, "seed": 7, "width": 390, "height": 844, "start": "plaza"}` + "\n"

func hold(time float64, code string) string {
	return fmt.Sprintf(`{"t": %g, "key": %q, "down": true}`+"\n", time, code)
}

func end(time float64) string {
	return fmt.Sprintf(`{"t": %g, "end": true}`+"\n", time)
}

func open(t *testing.T, file string) *replay.Replay {
	t.Helper()

	played, err := replay.Open(strings.NewReader(file), replay.Options{Land: simtest.Land(t)})
	if err != nil {
		t.Fatal(err)
	}

	return played
}

func play(t *testing.T, file string) replay.State {
	t.Helper()

	return open(t, file).Finish()
}

func asJSON(t *testing.T, state replay.State) string {
	t.Helper()

	text, err := json.Marshal(state)
	if err != nil {
		t.Fatal(err)
	}

	return string(text)
}

func TestTheResultHasItsPromisedFields(t *testing.T) {
	const want = `{"player":{"x":0,"y":20,"z":0,"yaw":0,"move":"idle","health":3,"jumps":0},` +
		`"camera":"follow","weather":"clear","area":[0,0],"blocks":0,"screen":"play",` +
		`"thunder":{"on":false,"seconds":0,"strikes":0,"dead":false,"restartShown":false}}`

	simtest.Equal(t, "the result", asJSON(t, play(t, phone+end(1))), want)
}

func TestALostRunIsReported(t *testing.T) {
	result := asJSON(t, play(t, phone+hold(0, "KeyT")+end(60)))

	for _, want := range []string{`"move":"down","health":0`, `"on":true`, `"dead":true,"restartShown":true`} {
		if !strings.Contains(result, want) {
			t.Errorf("%s lacks %s", result, want)
		}
	}
}

func TestWalkingNorthShowsNoNegativeZero(t *testing.T) {
	result := asJSON(t, play(t, phone+hold(0, "KeyW")+end(1)))

	if strings.Contains(result, "-0,") {
		t.Error(result)
	}
}

func TestEachStartHasOpenGroundAhead(t *testing.T) {
	for _, start := range []string{"plaza", "beach", "meadow"} {
		header := fmt.Sprintf(`{"replay": 1, "start": %q}`+"\n", start)
		from, to := play(t, header).Player, play(t, header+hold(0, "KeyW")+end(5)).Player

		simtest.Near(t, "the walk from the "+start, math.Hypot(to.X-from.X, to.Z-from.Z), 3.5*5, 0.2)
	}
}

func TestTheBeachFacesTheSea(t *testing.T) {
	const header = `{"replay": 1, "start": "beach"}` + "\n"

	from, to := play(t, header).Player, play(t, header+hold(0, "KeyW")+end(15)).Player
	if from.Y <= 8 || from.Y > 15 || to.Y >= 8 {
		t.Errorf("walking ahead led from a height of %g m to %g m", from.Y, to.Y)
	}
}

func TestAtStandsThePlayerThere(t *testing.T) {
	state := play(t, `{"replay": 1, "at": [-201, -150]}`+"\n"+end(1))

	simtest.Equal(t, "the place", [2]float64{state.Player.X, state.Player.Z}, [2]float64{-201, -150})
	simtest.Near(t, "the height", state.Player.Y, simtest.Land(t).Height(-201, -150), 1e-6)
	simtest.Equal(t, "the area", state.Area, [2]int{-2, -1})
}

func TestAPlayerFarOutAtSeaCanGoAnyWay(t *testing.T) {
	for _, at := range [][2]float64{{140, -40}, {900, 900}, {9e7, 0}, {-9e7, -9e7 + 300}} {
		for _, key := range []string{"KeyW", "KeyA", "KeyS", "KeyD"} {
			header := fmt.Sprintf(`{"replay": 1, "at": [%g, %g]}`+"\n", at[0], at[1])
			played := open(t, header+hold(0, "KeyT")+hold(0, key)+end(2))
			player, what := played.Finish().Player, fmt.Sprint(" with ", key, " at ", at)

			simtest.Near(t, "the way swum"+what, math.Hypot(player.X-at[0], player.Z-at[1]), 2*2.6, 0.35)
			simtest.Near(t, "the feet's height"+what, player.Y, played.Sim().Ground().Sea(played.Sim().Player().Spot())-0.86, 1e-6)
			simtest.Near(t, "the eye's height"+what, played.Sim().View(1).Eye.Y, 12, 3.5)
		}
	}
}

func TestTheMenuStartWaitsForAPick(t *testing.T) {
	walk := `{"replay": 1, "start": "menu"}` + "\n" + hold(0, "KeyW")

	simtest.Equal(t, "z before a pick", play(t, walk+end(1)).Player.Z, 0)
	simtest.Near(t, "z a second after one", play(t, walk+hold(1, "Enter")+end(2)).Player.Z, -3.5, 0.15)
}

func TestTheLastEventCounts(t *testing.T) {
	jump := phone + hold(1.001, "Space")

	simtest.Equal(t, "the jumps 1 ms before the end", play(t, jump+end(1.002)).Player.Jumps, 1)
	simtest.Equal(t, "the jumps with no end line", play(t, jump).Player.Jumps, 1)
	simtest.Equal(t, "the jumps after the end line", play(t, phone+end(1)+hold(2, "Space")).Player.Jumps, 0)
}

func TestAnUnknownStartIsNamed(t *testing.T) {
	_, err := replay.Open(strings.NewReader("\n"+`{"replay": 1, "start": "moon"}`), replay.Options{Land: simtest.Land(t)})

	if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") || !strings.Contains(err.Error(), `"moon"`) {
		t.Errorf("the error is %v", err)
	}
}

func TestARecordingReplaysToTheSameState(t *testing.T) {
	for seed := range int64(16) {
		var file bytes.Buffer

		options := sim.Options{Seed: seed, Start: []string{"menu", "beach"}[seed%2], Record: &file}
		options.Look = &sim.Look{Sensitivity: 1 + float64(seed%3)/2, Invert: seed%4 == 0}

		game, monkey, now := simtest.New(t, options), simtest.NewMonkey(seed), 100.0

		// The frames are from 4 ms to 0.4 s long.
		for frame := range 400 {
			now += 0.004 + 0.4*math.Pow(float64(frame*37%100)/100, 4)
			game.Advance(now, []input.Event{monkey.Event(now - 0.003)})
		}

		want := asJSON(t, replay.StateOf(game.Sim))

		if err := game.Close(); err != nil {
			t.Fatal(err)
		}

		played, err := replay.Open(&file, replay.Options{Land: simtest.Land(t), Roster: simtest.Roster()})
		if err != nil {
			t.Fatal(err)
		}

		simtest.Equal(t, fmt.Sprint("the replay of seed ", seed), asJSON(t, played.Finish()), want)
	}
}
