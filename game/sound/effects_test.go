package sound_test

import (
	"slices"
	"testing"

	"farshore/game/sound"
	"farshore/game/sound/soundtest"
)

func TestEffectsAreQuietAndClean(t *testing.T) {
	effects := sound.NewEffects(func() {})

	for name, step := range map[string]*sound.Sound{
		"stone": effects.StepStone, "grass": effects.StepGrass, "sand": effects.StepSand, "water": effects.StepWater,
	} {
		soundtest.Check(t, name, step, 0.05, 0.2)

		if slices.Equal(step.Takes[0], step.Takes[1]) {
			t.Errorf("two steps on %s are the same", name)
		}
	}

	for name, effect := range map[string]*sound.Sound{
		"jump": effects.Jump, "landing": effects.Landing, "click": effects.Click, "pick": effects.Pick, "arrival": effects.Arrival,
	} {
		soundtest.Check(t, name, effect, 0.1, 0.35)
	}
}

func TestTheShoreLoopsWithoutASeam(t *testing.T) {
	shore := sound.NewShore(func() {}).Takes[0]
	soundtest.Save(t, "shore", shore)

	if level := soundtest.Level(shore); level < 0.005 || level > 0.015 {
		t.Errorf("the shore's level is %.4f, want a background's", level)
	}

	const tenth = sound.SampleRate / 10

	end, start := shore[len(shore)-tenth:], shore[:tenth]
	seam := soundtest.Peak(soundtest.Steps(sound.Wave{end[tenth-1], start[0]}))

	if usual := soundtest.Level(soundtest.Steps(end)); seam > 3*usual {
		t.Errorf("the seam steps by %.5f, where %.5f is usual", seam, usual)
	}

	if ratio := soundtest.Level(start) / soundtest.Level(end); ratio < 0.7 || ratio > 1.4 {
		t.Errorf("the level changes %.2f times at the seam", ratio)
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

func BenchmarkNewShore(b *testing.B) {
	for b.Loop() {
		sound.NewShore(func() {})
	}
}
