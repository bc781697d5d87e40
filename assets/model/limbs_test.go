package model_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/model"
)

const (
	kenneyNames     = "left right root torso head arm-* a b leg-* c d e"
	blockbenchNames = "Left Right Waist Body Head *Arm a b *Leg c d e"
)

// newPeg returns a biped whose limbs are one bone each: the blocks below a shoulder or hip have no names to tell by.
func newPeg(names string, droop float32) biped {
	file := newBiped(names, droop)

	// A prop on one side spoils the likeness by which limbs are found without names.
	for _, part := range []int{upperArmPart, thighPart} {
		file.addBone("", part, mgl32.Vec3{})
	}

	return file
}

func TestLimbsOfOneBoneBorrowTheGamesClips(t *testing.T) {
	for _, names := range []string{kenneyNames, blockbenchNames} {
		for _, droop := range []float32{0, 90} {
			file := newPeg(names, droop)

			var highest, lead, lag float32

			for _, frame := range file.act(t, model.Wave, 1, 0) {
				highest = max(highest, frame[handPart+toTheRight].Y()-frame[upperArmPart+toTheRight].Y(), frame[handPart].Y()-frame[upperArmPart].Y())
			}

			for _, frame := range file.act(t, model.Walk, 1, 2) {
				ahead := frame[footPart].Z() - frame[footPart+toTheRight].Z()
				lead, lag = max(lead, ahead), max(lag, -ahead)
			}

			idle := file.act(t, model.Idle, 0.1, 0)[0]
			hang := idle[upperArmPart].Y() - idle[handPart].Y()

			if highest < 0.2 || min(lead, lag) < 0.3 || hang < 0.4 {
				t.Errorf("%s at %v°: a hand waves %v up and hangs %v down, and the feet lead by %v and %v",
					strings.Fields(names)[5], droop, highest, hang, lead, lag)
			}
		}
	}
}

func TestAWalkTooShortForTheSpeedBreaksIntoTheRun(t *testing.T) {
	file := newBiped(mixamoNames, 60)
	file.addMarch("Walk", 0.3, 0, 1)
	file.addMarch("Run", 1.2, 0, 1)

	for speed, want := range map[float32]float32{1: 0.3, 3.5: 1.2} {
		var step float32

		for _, frame := range file.act(t, model.Walk, 2, speed) {
			step = max(step, frame[footPart].Z()-frame[footPart+toTheRight].Z())
		}

		if mgl32.Abs(step/want-1) > 0.15 {
			t.Errorf("at %v m/s a step is %v m, want %v", speed, step, want)
		}
	}
}

func TestAFootThatDipsLiftsTheBody(t *testing.T) {
	file := newBiped(mixamoNames, 60)
	file.addMarch("Walk", 0.7, 0, 1)

	// The left shin drops for a moment, as its foot lands.
	shin := slices.Repeat([][3]float32{{0, -0.45, 0}}, 11)
	shin[0][1], shin[10][1] = -0.6, -0.6
	file.addTrack(shinPart, 1, shin)

	for _, frame := range file.act(t, model.Walk, 2, 1) {
		if sole := frame[footPart].Y() - 0.05; sole < -0.03 {
			t.Fatalf("a sole is %v m under the ground", -sole)
		}
	}
}
