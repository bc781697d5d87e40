package world_test

import (
	"testing"

	"farshore/game/world"
)

func TestCrossingABorderDropsTheFarRowAndHoldsTheNewOne(t *testing.T) {
	var held world.Neighbourhood

	moves := 0

	for x := 0.0; x < 150; x++ {
		if held.Follow(world.Place{X: x}) {
			moves++
		}

		if own := (world.Place{X: x}).Area(); !held.Holds(own) {
			t.Fatalf("at x = %v the player's own area is not held", x)
		}
	}

	areas := held.Areas()
	if moves != 1 || areas[0] != (world.Area{X: 0, Z: -1}) || areas[8] != (world.Area{X: 2, Z: 1}) || held.Holds(world.Area{X: -1}) {
		t.Errorf("after %d moves, the areas are %v", moves, areas)
	}
}

func TestPacingAlongABorderChangesNothing(t *testing.T) {
	var held world.Neighbourhood

	for step := range 200 {
		across := 64 + float64(step%21-10)

		if held.Follow(world.Place{X: across, Z: -across}) {
			t.Fatalf("the areas moved at %v m", across)
		}
	}
}
