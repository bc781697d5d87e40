//go:build display

package view_test

import (
	"testing"

	"farshore/game/sim/simtest"
	"farshore/game/view"
	"farshore/netplay/wire"
)

func TestOnlyTheNearestFewKeepTheirFacesAtEveryLevel(t *testing.T) {
	plaza, network := inRoom(t)
	at := plaza.Player().Place

	// A friend and a ghost are near, and a crowd stands behind them.
	network.Others = []wire.Other{{ID: 1, Pose: onPlaza(at.X+1, at.Z-2)}}
	network.Haunting = []wire.Ghost{{Player: 500, Pose: onPlaza(at.X-4, at.Z-2)}}

	for index := range 98 {
		pose := onPlaza(at.X+float64(index%7-3), at.Z-9-float64(index/7))
		network.Others = append(network.Others, wire.Other{ID: wire.PlayerID(index + 2), Slot: index + 1, Pose: pose})
	}

	plaza.play(1, func() {})

	for level := view.Lowest; level <= view.High; level++ {
		plaza.view.Rehearse(plaza.screen, plaza.Sim, level)

		scene, finer := &plaza.on.Scene, 0

		for index, figure := range plaza.others() {
			stray := figure.Slack * scene.Tolerance * figure.Transform.Col(3).Vec3().Len() / scene.Camera.Focal()

			if (index == 0 || figure.Phantom.Opacity > 0) && stray > 0.013 {
				t.Errorf("at level %d, figure %d may stray by %v m", level, index, stray)
			}

			if figure.Slack < 1 {
				finer++
			}
		}

		simtest.Equal(t, "the number drawn finely", finer, 6)
	}
}
