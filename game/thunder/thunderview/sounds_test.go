package thunderview

import (
	"testing"

	"farshore/game/sound/soundtest"
)

func TestSoundsAreClean(t *testing.T) {
	made := newSounds(func() {})

	soundtest.Check(t, "warning", made.warning, 0.15, 0.35)
	soundtest.Check(t, "clap", made.clap, 0.6, 0.75)
	soundtest.Check(t, "hit", made.hit, 0.4, 0.6)
	soundtest.Check(t, "new-best", made.newBest, 0.3, 0.5)
}

func TestTheWarningRises(t *testing.T) {
	for _, take := range newSounds(func() {}).warning.Takes {
		early, late := soundtest.Between(take, 0, 0.2), soundtest.Between(take, 0.55, 0.75)

		if soundtest.Level(late) < 3*soundtest.Level(early) {
			t.Errorf("the level goes only from %.4f to %.4f", soundtest.Level(early), soundtest.Level(late))
		}
	}
}

func TestAThunderclapCracksAndThenRumblesAway(t *testing.T) {
	for _, take := range newSounds(func() {}).clap.Takes {
		crack, rumble, tail := soundtest.Between(take, 0, 0.05), soundtest.Between(take, 1, 2), soundtest.Between(take, 3, 3.3)

		if high, low := soundtest.Brightness(crack), soundtest.Brightness(rumble); high < 1500 || low > 400 {
			t.Errorf("the crack is at %.0f Hz and the rumble at %.0f Hz", high, low)
		}

		if loud, rolling, gone := soundtest.Level(crack), soundtest.Level(rumble), soundtest.Level(tail); loud < 2*rolling || rolling < 0.02 || gone > 0.01 {
			t.Errorf("the levels go %.3f, %.3f, %.3f", loud, rolling, gone)
		}
	}
}

func BenchmarkNewSounds(b *testing.B) {
	for b.Loop() {
		newSounds(func() {})
	}
}
