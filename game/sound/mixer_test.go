package sound_test

import (
	"io"
	"math"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/sound"
	"farshore/game/sound/score"
	"farshore/game/sound/soundtest"
)

// The test tone's neighbouring samples differ by at most 2π × 100 Hz × 0.5 ÷ 44100.
const toneStep = 0.0072

func tone(seconds float64) *sound.Sound {
	wave := sound.Render(seconds, 0.5, func() {}, func(t float64) float64 { return sound.Sine(t, 100) })

	return &sound.Sound{Takes: []sound.Wave{wave}, Reach: 10}
}

// A recorder stands in for the sound device, and keeps what it is given.
type recorder struct {
	*sound.Mixer
	soundtest.Recording

	t *testing.T
}

// withRecorder runs a test on a clock that moves only while it records or sleeps.
func withRecorder(t *testing.T, test func(t *testing.T, r *recorder)) {
	t.Helper()

	synctest.Test(t, func(t *testing.T) {
		r := &recorder{Mixer: sound.NewMixer(1), t: t}
		r.play(0.01, sound.Listener{})
		test(t, r)
	})
}

// play records while the game runs, and returns the new part of each channel.
func (r *recorder) play(seconds float64, listener sound.Listener) (left, right sound.Wave) {
	start := len(r.Left)

	for range int(seconds * 100) {
		r.Listen(listener)
		r.recordHundredth()
	}

	return r.Left[start:], r.Right[start:]
}

func (r *recorder) recordHundredth() {
	r.Take(r.t, r.Mixer, sound.SampleRate/100)
	time.Sleep(10 * time.Millisecond)
}

func TestASoundComesFromItsSide(t *testing.T) {
	east := mgl64.Vec3{5, 0, 0}

	for _, test := range []struct {
		facing      string
		yaw         float64
		least, most float64 // the right ear's level over the left's
	}{
		{"north", 0, 2, 4},
		{"south", math.Pi, 0.25, 0.5},
		{"east", -math.Pi / 2, 0.99, 1.01},
	} {
		withRecorder(t, func(t *testing.T, r *recorder) {
			r.PlayAt(tone(1), east, 1)
			r.play(0.1, sound.Listener{Yaw: test.yaw})
			left, right := r.play(0.1, sound.Listener{Yaw: test.yaw})

			if ratio := soundtest.Level(right) / soundtest.Level(left); ratio < test.least || ratio > test.most {
				t.Errorf("facing %s, the right ear hears %.2f times the left", test.facing, ratio)
			}
		})
	}
}

func TestASoundIsHalfAsLoudAtItsReach(t *testing.T) {
	withRecorder(t, func(t *testing.T, r *recorder) {
		r.PlayAt(tone(1), mgl64.Vec3{0, 0, -10}, 1)

		if left, _ := r.play(0.5, sound.Listener{}); math.Abs(soundtest.Peak(left)-0.25) > 0.01 {
			t.Errorf("the peak is %.3f, want 0.25", soundtest.Peak(left))
		}
	})
}

func TestACrowdOfSoundsNeverClips(t *testing.T) {
	withRecorder(t, func(t *testing.T, r *recorder) {
		playEverything(r.Mixer, nil, 0)

		loud := tone(1)
		for range 100 {
			r.Play(loud, 1)
		}

		if left, _ := r.play(0.5, sound.Listener{}); soundtest.Peak(left) < 0.9 || soundtest.Peak(left) >= 1 {
			t.Errorf("the peak is %.3f, want just under 1", soundtest.Peak(left))
		}
	})
}

func TestNewSoundsStillPlayWhenEveryVoiceIsBusy(t *testing.T) {
	withRecorder(t, func(t *testing.T, r *recorder) {
		long := tone(5)

		for range 100 {
			r.Play(long, 0)
			r.play(0.01, sound.Listener{})
		}

		r.Play(long, 1)

		if left, _ := r.play(0.1, sound.Listener{}); soundtest.Peak(left) < 0.4 {
			t.Errorf("the newest sound peaks at %.3f", soundtest.Peak(left))
		}
	})
}

func TestSuddenChangesDoNotClick(t *testing.T) {
	withRecorder(t, func(t *testing.T, r *recorder) {
		r.PlayAt(tone(5), mgl64.Vec3{2, 0, 0}, 1)

		for turn := range 10 {
			r.SetVolume(float64(turn % 2))
			r.play(0.03, sound.Listener{Yaw: float64(turn) * math.Pi})
		}

		if step := soundtest.Peak(soundtest.Steps(r.Right)); step == 0 || step > 2*toneStep {
			t.Errorf("the largest step is %.4f, where the tone's own is %.4f", step, toneStep)
		}
	})
}

func TestSoundsAreNotSavedUpForADeviceThatStartsLate(t *testing.T) {
	withRecorder(t, func(t *testing.T, r *recorder) {
		time.Sleep(time.Minute)
		r.Listen(sound.Listener{})
		r.Play(tone(1), 1)

		if left, _ := r.play(0.2, sound.Listener{}); soundtest.Peak(left) != 0 {
			t.Errorf("an old sound plays at %.3f", soundtest.Peak(left))
		}
	})
}

func TestAStoppedGameGoesQuietWithoutAClick(t *testing.T) {
	withRecorder(t, func(t *testing.T, r *recorder) {
		r.Play(tone(10), 1)
		r.play(0.1, sound.Listener{})

		for range 200 {
			r.recordHundredth()
		}

		if step := soundtest.Peak(soundtest.Steps(r.Left)); step > 2*toneStep {
			t.Errorf("going quiet clicks by %.4f", step)
		}

		r.play(1, sound.Listener{})

		if peak := soundtest.Peak(soundtest.Between(r.Left, 1.5, 3)); peak != 0 {
			t.Errorf("the old sound still plays at %.4f", peak)
		}
	})
}

func TestAHiddenTabLeavesNoBacklog(t *testing.T) {
	withRecorder(t, func(t *testing.T, r *recorder) {
		r.Play(tone(10), 1)
		r.Thunder(mgl64.Vec3{500, 0, 0}, 1)
		r.SetAmbience(&sound.Ambience{Wind: 0.2})
		r.play(0.1, sound.Listener{})
		time.Sleep(time.Minute)
		r.play(0.01, sound.Listener{}) // The rest of a block that was mixed before.

		if left, _ := r.play(3, sound.Listener{}); soundtest.Peak(left) < 0.005 || soundtest.Peak(left) > 0.05 {
			t.Errorf("on coming back the peak is %.3f, want a breeze's alone", soundtest.Peak(left))
		}
	})
}

func TestWaterMufflesTheWorldAndNotTheInterface(t *testing.T) {
	whistle := &sound.Sound{Reach: 10, Takes: []sound.Wave{
		sound.Render(0.3, 0.5, func() {}, func(t float64) float64 { return sound.Sine(t, 3000) }),
	}}

	withRecorder(t, func(t *testing.T, r *recorder) {
		r.SetAmbience(&sound.Ambience{Submerged: true})
		r.play(1, sound.Listener{})
		r.PlayAt(whistle, mgl64.Vec3{}, 1)
		placed, _ := r.play(0.4, sound.Listener{})
		r.Play(whistle, 1)
		direct, _ := r.play(0.4, sound.Listener{})

		if soundtest.Peak(placed) > 0.1 || soundtest.Peak(direct) < 0.45 {
			t.Errorf("a whistle of 0.5 peaks at %.2f in the world and %.2f in the interface", soundtest.Peak(placed), soundtest.Peak(direct))
		}
	})
}

// playEverything has more going on than any place in the world does.
func playEverything(mixer *sound.Mixer, voice *sound.Sound, voices int) {
	near := sound.Source{Gain: 1, Toward: mgl64.Vec3{1, 0, 0}}

	mixer.Listen(sound.Listener{})
	mixer.SetMusic(true, score.Day)
	mixer.Thunder(mgl64.Vec3{420, 0, 0}, 1)
	mixer.SetAmbience(&sound.Ambience{
		Wind: 1, Rush: 1, Rain: 1, Surf: near, Swell: 1, Lapping: 1, Fountain: near, Lava: near, Gate: near,
		Calls: [sound.Birds]float64{sound.Gull: 600}, Crickets: 1,
	})

	for range voices {
		mixer.PlayAt(voice, mgl64.Vec3{1, 2, 3}, 0.02)
	}
}

func TestAllOfTheAmbienceAtOnceNeedsNoLimiting(t *testing.T) {
	withRecorder(t, func(t *testing.T, r *recorder) {
		r.SetVolume(0.8)

		for range 20 {
			playEverything(r.Mixer, nil, 0)
			r.play(1, sound.Listener{})
		}

		soundtest.Save(t, "everything", r.Right)

		if peak := soundtest.Peak(r.Right); !(peak > 0.3 && peak < 0.8) {
			t.Errorf("the nearer ear's peak is %.2f", peak)
		}
	})
}

func TestMixingAllocatesNothing(t *testing.T) {
	mixer, step, buffer := sound.NewMixer(1), tone(0.1), make([]byte, 8*sound.SampleRate)

	allocations := testing.AllocsPerRun(1, func() {
		for range 10 {
			playEverything(mixer, step, 2)
			mixer.Play(nil, 1)
			_, _ = io.ReadFull(mixer, buffer)
		}
	})
	if allocations != 0 {
		t.Errorf("ten seconds allocate %v times", allocations)
	}
}

// BenchmarkMixer mixes a sixtieth of a second.
func BenchmarkMixer(b *testing.B) {
	step, buffer := tone(0.27), make([]byte, 8*sound.SampleRate/60)

	b.Run("everything", func(b *testing.B) {
		mixer := sound.NewMixer(1)

		for b.Loop() {
			playEverything(mixer, step, 1) // Sixteen overlap.
			_, _ = io.ReadFull(mixer, buffer)
		}
	})

	b.Run("beach", func(b *testing.B) {
		mixer := sound.NewMixer(1)
		mixer.SetMusic(true, score.Day)
		mixer.SetAmbience(&sound.Ambience{Wind: 0.2, Surf: sound.Source{Gain: 1}, Calls: [sound.Birds]float64{sound.Gull: 15}})

		for b.Loop() {
			mixer.Listen(sound.Listener{})
			_, _ = io.ReadFull(mixer, buffer)
		}
	})
}
