//go:build display

package game_test

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/game"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/view"
	"farshore/game/world"
	"farshore/netplay/wire"
	"farshore/render3d/gpu"
	"farshore/render3d/gpu/gputest"
)

// visit is a game in a room whose hub has at most one model.
type visit struct {
	*simtest.Network

	t      *testing.T
	played *simtest.Game
	stage  *game.Stage
	screen *ebiten.Image

	shared, fetched *wire.Model
	wanted          []wire.ModelHash
}

func (v *visit) Share(model *wire.Model)            { v.shared = model }
func (v *visit) WantModels(hashes []wire.ModelHash) { v.wanted = hashes }

func (v *visit) Model(hash wire.ModelHash) *wire.Model {
	if v.fetched != nil && v.fetched.Hash == hash {
		return v.fetched
	}

	return nil
}

// newVisit has a file called Hero, which holds the built-in character 03.
func newVisit(t *testing.T, own string, network *simtest.Network) *visit {
	t.Helper()

	cast := append(game.BuiltInCast(), game.Character{Character: sim.FileCharacter("Hero"), Load: game.BuiltIn("03").Load})
	v := &visit{Network: network, t: t, screen: gpu.NewTarget(320, 180)}
	v.played = simtest.New(t, sim.Options{Width: 320, Height: 180, Character: own, Roster: cast.Roster()})
	v.State.State = wire.InRoom
	v.played.Join(network, sim.Room{})

	var err error

	if v.stage, err = game.NewStage(simtest.Land(t), v.played.Sim, cast); err != nil {
		t.Fatal(err)
	}

	return v
}

func (v *visit) play() *visit {
	for range 4 {
		v.played.Wait(0.1)
		v.exchange()
	}

	return v
}

// exchange lets the simulation hear the network, and finishes the work that that starts.
func (v *visit) exchange() {
	v.played.Step()
	v.stage.ExchangeModels(v)

	if err := v.stage.Settle(view.Lowest); err != nil {
		v.t.Fatal(err)
	}
}

func (v *visit) picture() []byte {
	v.stage.Draw(v.screen, view.Lowest, 1)

	return gputest.Read(v.screen).Pix
}

// differences counts the channels that differ visibly.
func differences(a, b []byte) (count int) {
	for index := range a {
		if max(a[index], b[index])-min(a[index], b[index]) > 24 {
			count++
		}
	}

	return count
}

func TestAFriendsModelLooksAsItDoesToThem(t *testing.T) {
	owner := newVisit(t, "file:Hero", &simtest.Network{}).play()
	if owner.shared == nil {
		t.Fatal("nothing is shared")
	}

	simtest.Equal(t, "the character that others get", owner.Profile.Character, owner.shared.Hash.Character())
	simtest.Equal(t, "what the owner is told", owner.played.Widget("toast").Text, "Your model is shared with this room, so others see you as you are.")

	viewer := newVisit(t, "01", friend("01")).play()

	seen := func(character string, fetched *wire.Model, rules wire.Rules) []byte {
		viewer.Others[0].Profile.Character, viewer.fetched, viewer.Rules.Rules = character, fetched, rules
		viewer.exchange()

		return viewer.picture()
	}

	damaged := wire.NewModel(owner.shared.Data[:100], func() {})
	original, standIn, id := seen("03", nil, 0), seen("01", nil, 0), owner.Profile.Character
	slack := differences(original, standIn) / 4

	simtest.Equal(t, "the model's being like its original", differences(seen(id, owner.shared, 0), original) < slack, true)
	simtest.Equal(t, "a forbidden one's being the stand-in", differences(seen(id, owner.shared, wire.NoModels), standIn) < slack, true)
	simtest.Equal(t, "a damaged one's being the stand-in", differences(seen(damaged.Hash.Character(), damaged, 0), standIn) < slack, true)
}

func TestModelsAreFetchedFromTheNearestWithGhostsLast(t *testing.T) {
	network := &simtest.Network{Haunting: []wire.Ghost{{Player: 9, Profile: wire.Profile{Character: wire.ModelHash{9}.Character()}}}}

	for index, metres := range []byte{30, 10, 20, 10} {
		network.Others = append(network.Others, wire.Other{
			ID: wire.PlayerID(index + 1), Slot: index, Profile: wire.Profile{Character: wire.ModelHash{metres}.Character()},
			Pose: wire.Pose{X: float64(metres), Y: world.PlazaHeight},
		})
	}

	viewer := newVisit(t, "01", network)
	viewer.played.Wait(0.1)
	viewer.stage.ExchangeModels(viewer)

	simtest.Equal(t, "the order", slices.Equal(viewer.wanted, []wire.ModelHash{{10}, {20}, {30}, {9}}), true)
	simtest.Equal(t, "a frame's allocations", testing.AllocsPerRun(10, func() { viewer.stage.ExchangeModels(viewer) }), 0)
}
