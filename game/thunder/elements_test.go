package thunder_test

import (
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/thunder"
)

func TestFlyingEndsARunAndARunEndsFlying(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	storm, _ := sim.ModeOf[*thunder.Mode](game.Sim)

	game.Press("KeyT")
	game.Wait(1)
	game.Press("KeyQ")
	simtest.Equal(t, "the storm after Q", storm.On(), false)
	simtest.Equal(t, "the move", game.Player().Move, actor.Fly)

	game.Hold("Space")
	game.Wait(10)
	game.Release("Space")
	game.Press("KeyT")
	game.Until("the landing", 5, func() bool { return game.Player().Move == actor.Idle })
	game.Wait(1)
	simtest.Near(t, "the run's seconds, which the drop is no part of", storm.Seconds(), 1, 0.05)
}

func TestTheSeaIsNoShelter(t *testing.T) {
	game := simtest.New(t, sim.Options{At: &gmath.Vec{X: 560, Y: 560}})
	storm, _ := sim.ModeOf[*thunder.Mode](game.Sim)

	game.Hold("KeyS")
	game.Wait(2)
	simtest.Equal(t, "diving", game.Player().IsDiving(), true)

	game.Press("KeyT")
	game.Wait(3)
	simtest.Equal(t, "diving in the storm", game.Player().IsDiving(), false)
	simtest.Near(t, "the speed of swimming back", game.Player().Speed, actor.SwimSpeed, 1e-6)

	game.Release("KeyS")
	game.Until("the last hit", 60, storm.Dead)
	game.Wait(1)
	simtest.Near(t, "the height of the fallen", game.Player().Place.Y, game.Ground().Sea(game.Player().Spot())-actor.WaistDepth, 1e-9)
}
