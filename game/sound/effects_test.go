package sound_test

import (
	"math"
	"slices"
	"testing"

	"farshore/game/sound"
	"farshore/game/sound/soundtest"
)

func TestEffectsAreQuietAndClean(t *testing.T) {
	effects := sound.NewEffects(func() {})

	for name, step := range map[string]*sound.Sound{
		"stone": effects.StepStone, "grass": effects.StepGrass, "sand": effects.StepSand, "water": effects.StepWater,
		"gravel": effects.StepGravel, "snow": effects.StepSnow, "stroke": effects.Stroke,
	} {
		soundtest.Check(t, name, step, 0.05, 0.2)

		if slices.Equal(step.Takes[0], step.Takes[1]) {
			t.Errorf("two steps on %s are the same", name)
		}
	}

	for name, effect := range map[string]*sound.Sound{
		"jump": effects.Jump, "landing": effects.Landing, "click": effects.Click, "pick": effects.Pick, "arrival": effects.Arrival,
		"chat":     effects.Chat,
		"take-off": effects.TakeOff, "splash": effects.Splash, "shutter": effects.Shutter,
	} {
		soundtest.Check(t, name, effect, 0.1, 0.35)
	}
}

func TestTheQuickSineAndDecayAreTrue(t *testing.T) {
	for x := 0.0; x < 12; x += 0.0137 {
		if got, want := sound.Sine(x-6, 3), math.Sin(6*math.Pi*(x-6)); math.Abs(got-want) > 1e-5 {
			t.Fatalf("the sine at %g s is %g, want %g", x-6, got, want)
		}

		if got, want := sound.Envelope(1+x, 1, 1), math.Exp(-x); math.Abs(got-want) > 1e-3 {
			t.Fatalf("%g decays leave %g, want %g", x, got, want)
		}
	}
}

func TestSynthesisPausesOften(t *testing.T) {
	samples, longest := 0, 0

	sound.Render(1, 1, func() { samples = 0 }, func(float64) float64 {
		samples++
		longest = max(longest, samples)

		return 0
	})

	if longest > 2000 {
		t.Errorf("%d samples were made without a pause", longest)
	}
}

func BenchmarkNewEffects(b *testing.B) {
	for b.Loop() {
		sound.NewEffects(func() {})
	}
}
