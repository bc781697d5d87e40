package thunder

import (
	"math"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/mode"
	"farshore/game/sim/cue"
	"farshore/game/world"
)

// yard is flat land with posts on it.
type yard []world.Obstacle

func (yard) Height(_, _ float64) float64 {
	return world.PlazaHeight
}

func (y yard) AppendObstacles(obstacles []world.Obstacle, _, _, _ float64) []world.Obstacle {
	return append(obstacles, y...)
}

// around returns eight spots on a circle round the origin.
func around(radius float64) (spots []gmath.Vec) {
	for index := range 8 {
		spots = append(spots, actor.Forward(float64(index)*math.Pi/4).Mulf(radius))
	}

	return spots
}

func TestNoRingFallsThatWouldLeaveNoWayOut(t *testing.T) {
	var fence yard

	for _, spot := range around(1.2) {
		fence = append(fence, world.Obstacle{X: spot.X, Z: spot.Y, Radius: 0.4, Top: world.PlazaHeight + 3})
	}

	for name, scene := range map[string]struct {
		land    yard
		rings   []gmath.Vec
		warning float64
		fair    bool
	}{
		"in the open":           {warning: 0.8, fair: true},
		"too soon to get clear": {warning: 0.6},
		"fenced in":             {land: fence, warning: 1.6},
		"a fence with a gap":    {land: fence[2 : len(fence)-1], warning: 1.6, fair: true},
		"ringed round":          {rings: around(2.2), warning: 0.8},
		"rings with a gap":      {rings: around(2.2)[2:7], warning: 0.8, fair: true},
	} {
		ground := actor.NewGround(scene.land)
		player := actor.NewBody(ground, gmath.Vec{}, 0)
		brewing := newStorm(mode.Host{Ground: ground, Player: &player, Cues: &cue.Queue{}})

		for _, spot := range scene.rings {
			if !brewing.place(spot, scene.warning) {
				t.Errorf("%s: a ring beside the player was refused", name)
			}
		}

		if placed := brewing.place(player.Spot(), scene.warning); placed != scene.fair {
			t.Errorf("%s: a ring on the player is placed: %t", name, placed)
		}
	}
}
