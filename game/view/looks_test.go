//go:build display

package view_test

import (
	"slices"
	"testing"

	"farshore/assets/avatar"
	"farshore/assets/model"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/view"
	"farshore/game/world"
	"farshore/netplay/wire"
)

func TestADraftServesTheMakerAndIsThenAskedForAgain(t *testing.T) {
	tailor, err := model.NewTailor(func() {})
	if err != nil {
		t.Fatal(err)
	}

	start := watch(t, sim.StartMenu, nil)
	start.Click(start.Middle("start.maker"))
	start.Click(start.Middle("maker.shuffle"))
	start.Wait(2)

	id := start.AppendFigures(nil, 1)[0].Character
	start.view.AddFigure(id, view.NewDraft(tailor.Dress(avatar.Look{}, func() {}), func() {}))
	start.picture()
	simtest.Equal(t, "the look's being missing in the maker", slices.Contains(start.view.Missing(), id), false)

	start.Click(start.Middle("maker.done"))
	start.picture()
	simtest.Equal(t, "the look's being missing in the row", slices.Contains(start.view.Missing(), id), true)
}

func TestOnlyTheLatestOfAStrangersLooksAreKept(t *testing.T) {
	const changes = 30

	tailor, err := model.NewTailor(func() {})
	if err != nil {
		t.Fatal(err)
	}

	figure := view.NewFigure(tailor.Dress(avatar.Look{}, func() {}), func() {})
	network := &simtest.Network{Others: []wire.Other{{ID: 1, Pose: wire.Pose{X: 2, Y: world.PlazaHeight}}, {ID: 2, Slot: 1}}}

	plaza := watch(t, "plaza", nil)
	plaza.Join(network, sim.Room{})

	// wear reports whether the look had to be built.
	wear := func(slot int, seed uint64) bool {
		id := sim.LookID(avatar.Seeded(seed))
		network.Others[slot].Profile.Character = id

		plaza.Step()
		plaza.view.Rehearse(plaza.screen, plaza.Sim, view.Lowest)

		missing := slices.Contains(plaza.view.Missing(), id)
		if missing {
			plaza.view.AddFigure(id, figure)
		}

		return missing
	}

	wear(1, changes)

	for seed := range uint64(changes) {
		wear(0, seed)
	}

	simtest.Equal(t, "building the look of someone who never changed", wear(1, changes), false)
	simtest.Equal(t, "building the last look but one", wear(0, changes-2), false)
	simtest.Equal(t, "building the first look again", wear(0, 0), true)
}
