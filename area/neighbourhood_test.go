package area_test

import (
	"testing"

	"farshore/area"
)

func TestCrossingABorderDropsTheFarRowAndHoldsTheNewOne(t *testing.T) {
	var held area.Neighbourhood

	moves := 0

	for x := 0.0; x < 150; x++ {
		if held.Follow(x, 0) {
			moves++
		}

		if own := area.At(x, 0); !held.Holds(own) {
			t.Fatalf("at x = %v the player's own area is not held", x)
		}
	}

	areas := held.Areas()
	if moves != 1 || areas[0] != (area.Area{X: 0, Z: -1}) || areas[8] != (area.Area{X: 2, Z: 1}) || held.Holds(area.Area{X: -1}) {
		t.Errorf("after %d moves, the areas are %v", moves, areas)
	}
}

func TestPacingAlongABorderChangesNothing(t *testing.T) {
	var held area.Neighbourhood

	for step := range 200 {
		across := 64 + float64(step%21-10)

		if held.Follow(across, -across) {
			t.Fatalf("the areas moved at %v m", across)
		}
	}
}
