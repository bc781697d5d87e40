//go:build display

package game_test

import (
	"strconv"
	"sync/atomic"
	"testing"

	"farshore/assets"
	"farshore/assets/model"
	"farshore/game"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/view"
	"farshore/render3d/gpu/gputest"
)

func TestMain(tests *testing.M) {
	gputest.Main(tests)
}

func TestOfAHundredCharactersOnlyThoseInSightAreLoaded(t *testing.T) {
	character, err := game.BuiltIn(assets.DefaultCharacter).Load(func() {})
	if err != nil {
		t.Fatal(err)
	}

	var (
		cast  game.Cast
		loads atomic.Int32
	)

	for number := range 100 {
		cast = append(cast, game.Character{
			Character: sim.Character{ID: "file:" + strconv.Itoa(number)},
			Load: func(func()) (*model.Character, error) {
				loads.Add(1)

				return character, nil
			},
		})
	}

	played := simtest.New(t, sim.Options{Start: sim.StartMenu, Roster: cast.Roster(), Width: 390, Height: 844})

	stage, err := game.NewStage(simtest.Land(t), played.Sim, cast)
	if err != nil {
		t.Fatal(err)
	}

	settle := func() int32 {
		if err := stage.Settle(view.Lowest); err != nil {
			t.Fatal(err)
		}

		return loads.Load()
	}

	atFirst := settle()
	if atFirst < 3 || atFirst > 7 {
		t.Errorf("%d characters were loaded for a row that shows three", atFirst)
	}

	played.Press("ArrowRight")
	played.Wait(1)
	simtest.Equal(t, "the number loaded after a step along the row", settle(), atFirst+1)
}
