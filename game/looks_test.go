//go:build display

package game_test

import (
	"bytes"
	"testing"

	"farshore/assets/avatar"
	"farshore/game"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/view"
	"farshore/game/world"
	"farshore/netplay/wire"
	"farshore/render3d/gpu"
	"farshore/render3d/gpu/gputest"
)

// friend returns a network with one other player.
func friend(character string) *simtest.Network {
	other := wire.Other{ID: 1, Profile: wire.Profile{Character: character}, Pose: wire.Pose{X: 2, Y: world.PlazaHeight}}

	return &simtest.Network{Others: []wire.Other{other}}
}

func TestAFriendsLookIsBuiltAndABrokenOneIsTheDefault(t *testing.T) {
	picture := func(character string) []byte {
		played := simtest.New(t, sim.Options{Width: 320, Height: 180})
		played.Join(friend(character), sim.Room{})

		stage, err := game.NewStage(simtest.Land(t), played.Sim, game.BuiltInCast())
		if err != nil {
			t.Fatal(err)
		}

		// The friend grows into view as time passes between frames.
		for range 8 {
			played.Wait(0.1)

			if err := stage.Settle(view.Lowest); err != nil {
				t.Fatal(err)
			}
		}

		screen := gpu.NewTarget(320, 180)
		stage.Draw(screen, view.Lowest, 1)

		return gputest.Read(screen).Pix
	}

	plain := picture("01")
	simtest.Equal(t, "a broken look's being like the default", bytes.Equal(picture("look:nonsense"), plain), true)
	simtest.Equal(t, "a look's being like the default", bytes.Equal(picture(sim.LookID(avatar.Seeded(3))), plain), false)
}
