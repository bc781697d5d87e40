package sound_test

import (
	"encoding/binary"
	"math"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/sound"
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

	left, right sound.Wave
}

// withRecorder runs a test on a clock that moves only while it records or sleeps.
func withRecorder(t *testing.T, test func(t *testing.T, r *recorder)) {
	t.Helper()

	synctest.Test(t, func(t *testing.T) {
		r := &recorder{Mixer: sound.NewMixer()}
		r.play(0.01, sound.Listener{})
		test(t, r)
	})
}

// play records while the game runs, and returns the new part of each channel.
func (r *recorder) play(seconds float64, listener sound.Listener) (left, right sound.Wave) {
	start := len(r.left)

	for range int(seconds * 100) {
		r.Listen(listener)
		r.recordHundredth()
	}

	return r.left[start:], r.right[start:]
}

func (r *recorder) recordHundredth() {
	buffer := make([]byte, 8*sound.SampleRate/100)
	length, _ := r.Read(buffer)

	for at := 0; at < length; at += 8 {
		r.left = append(r.left, math.Float32frombits(binary.LittleEndian.Uint32(buffer[at:])))
		r.right = append(r.right, math.Float32frombits(binary.LittleEndian.Uint32(buffer[at+4:])))
	}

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

		if step := soundtest.Peak(soundtest.Steps(r.right)); step == 0 || step > 2*toneStep {
			t.Errorf("the largest step is %.4f, where the tone's own is %.4f", step, toneStep)
		}
	})
}

func TestAHiddenTabGoesQuietAndLeavesNoBacklog(t *testing.T) {
	withRecorder(t, func(t *testing.T, r *recorder) {
		wind := tone(1)
		r.Play(tone(10), 1)
		r.Loop(wind, 0.2)
		r.play(0.1, sound.Listener{})

		for range 400 {
			r.recordHundredth()
		}

		if peak := soundtest.Peak(soundtest.Between(r.left, 3.5, 4)); peak != 0 {
			t.Errorf("a hidden game still plays at %.4f", peak)
		}

		if step := soundtest.Peak(soundtest.Steps(soundtest.Between(r.left, 0.1, 4))); step > 2*toneStep {
			t.Errorf("going quiet clicks by %.4f", step)
		}

		if left, _ := r.play(2, sound.Listener{}); math.Abs(soundtest.Peak(left)-0.1) > 0.01 {
			t.Errorf("on coming back the peak is %.3f, want the loop's 0.1 alone", soundtest.Peak(left))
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

func TestALoopEndsAtNoGain(t *testing.T) {
	withRecorder(t, func(t *testing.T, r *recorder) {
		wind := tone(0.5)

		for range 50 {
			r.Loop(wind, 1)
		}

		if left, _ := r.play(2, sound.Listener{}); math.Abs(soundtest.Peak(left)-0.5) > 0.01 {
			t.Errorf("the loop peaks at %.3f, want one voice's 0.5", soundtest.Peak(left))
		}

		r.Loop(wind, 0)
		r.play(3, sound.Listener{})

		if left, _ := r.play(0.5, sound.Listener{}); soundtest.Peak(left) != 0 {
			t.Errorf("the ended loop plays at %.4f", soundtest.Peak(left))
		}
	})
}

func TestMixingAllocatesNothing(t *testing.T) {
	mixer, step, buffer := sound.NewMixer(), tone(0.1), make([]byte, 8192)

	allocations := testing.AllocsPerRun(100, func() {
		mixer.Listen(sound.Listener{})
		mixer.Loop(step, 1)
		mixer.PlayAt(step, mgl64.Vec3{1, 2, 3}, 1)
		mixer.Play(nil, 1)
		_, _ = mixer.Read(buffer)
	})
	if allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

// BenchmarkMixer renders one second of sixteen placed sounds.
func BenchmarkMixer(b *testing.B) {
	mixer, second, buffer := sound.NewMixer(), tone(1), make([]byte, 8*sound.SampleRate)

	for b.Loop() {
		mixer.Listen(sound.Listener{})

		for range 16 {
			mixer.PlayAt(second, mgl64.Vec3{1, 2, 3}, 0.1)
		}

		_, _ = mixer.Read(buffer)
	}
}
