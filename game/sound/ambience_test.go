package sound_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/sound"
	"farshore/game/sound/score"
	"farshore/game/sound/soundtest"
)

func TestTheAmbienceIsBalanced(t *testing.T) {
	here := sound.Source{Gain: 1}

	for name, test := range map[string]struct {
		ambience sound.Ambience
		// decibels is the level to within 3, at full volume.
		decibels float64
	}{
		"breeze":     {sound.Ambience{Wind: 0.16}, -48},
		"gale":       {sound.Ambience{Wind: 1}, -32},
		"flight":     {sound.Ambience{Wind: 0.3, Rush: 1}, -28},
		"light-rain": {sound.Ambience{Rain: 0.4}, -40},
		"heavy-rain": {sound.Ambience{Rain: 1}, -33},
		"surf":       {sound.Ambience{Surf: here}, -33},
		"lapping":    {sound.Ambience{Lapping: 1}, -42},
		"deep":       {sound.Ambience{Submerged: true}, -38},
		"fountain":   {sound.Ambience{Fountain: here}, -35},
		"lava":       {sound.Ambience{Lava: here}, -32},
		"gate":       {sound.Ambience{Gate: here}, -40},
		"crickets":   {sound.Ambience{Crickets: 1}, -50},
		"songbirds":  {sound.Ambience{Calls: [sound.Birds]float64{sound.Warbler: 20, sound.Finch: 15, sound.Tit: 15}}, -44},
		"big-birds":  {sound.Ambience{Calls: [sound.Birds]float64{sound.Gull: 15, sound.Dove: 10, sound.Hawk: 10, sound.Owl: 10}}, -42},
	} {
		withRecorder(t, func(t *testing.T, r *recorder) {
			r.SetAmbience(&test.ambience)
			r.play(20, sound.Listener{})
			soundtest.Save(t, name, r.Left)

			if level := r.Decibels(); !(math.Abs(level-test.decibels) < 3) {
				t.Errorf("%s is at %.1f dB, want %g", name, level, test.decibels)
			}

			r.SetAmbience(&sound.Ambience{})
			r.play(5, sound.Listener{})

			if left, _ := r.play(0.1, sound.Listener{}); soundtest.Peak(left) != 0 {
				t.Errorf("%s goes on at %g once it is over", name, soundtest.Peak(left))
			}
		})
	}
}

// The sounds here are all low and smooth, so that a click has nothing to hide behind.
func TestLevelsPansAndFiltersChangeWithoutAClick(t *testing.T) {
	withRecorder(t, func(t *testing.T, r *recorder) {
		chance := sound.NewNoise(1)
		r.PlayAt(tone(20), mgl64.Vec3{3, 0, 0}, 0.1)

		for range 100 {
			r.SetAmbience(&sound.Ambience{
				Gate:  sound.Source{Gain: chance.Between(0, 1), Toward: mgl64.Vec3{chance.White(), 0, 0}},
				Calls: [sound.Birds]float64{sound.Owl: 30}, Submerged: chance.White() > 0.3,
			})
			r.SetMusic(chance.White() > -0.7, score.Storm)
			r.SetVolume(chance.Between(0.2, 1))
			r.play(0.15, sound.Listener{Yaw: math.Pi * chance.White()})
		}

		soundtest.Save(t, "changes", r.Left)

		if kink := soundtest.Kink(r.Left); kink > 0.0005 || soundtest.Peak(r.Left) < 0.05 {
			t.Errorf("sound that peaks at %.2f has a kink of %.5f", soundtest.Peak(r.Left), kink)
		}
	})
}

func TestThunderComesLaterAndFainterFromFurtherAway(t *testing.T) {
	var levels []float64

	for _, distance := range []float64{450, 1100} {
		withRecorder(t, func(t *testing.T, r *recorder) {
			r.Thunder(mgl64.Vec3{distance, 0, 0}, 1)
			r.play(11, sound.Listener{})
			soundtest.Save(t, fmt.Sprint("thunder-", distance), r.Right)

			arrival := distance / 343
			before, after := soundtest.Between(r.Right, 0, arrival), soundtest.Between(r.Right, arrival, arrival+0.2)

			if soundtest.Peak(before) > 0.001 || soundtest.Peak(after) < 0.01 || r.Rightward() < 2 {
				t.Errorf("from %g m east: %.3f before it arrives, %.3f after, and %.1f times louder at the right",
					distance, soundtest.Peak(before), soundtest.Peak(after), r.Rightward())
			}

			levels = append(levels, r.Decibels())
		})
	}

	if levels[1] > levels[0]-3 {
		t.Errorf("near and far thunder are at %.1f dB", levels)
	}
}

func TestTheMusicIsQuietAndCleanAndCanBeTurnedOff(t *testing.T) {
	for mood, name := range [score.Moods]string{"day", "night", "storm"} {
		withRecorder(t, func(t *testing.T, r *recorder) {
			r.SetMusic(true, score.Mood(mood))
			r.play(50, sound.Listener{})
			soundtest.Save(t, "music-"+name, r.Left)

			if level, kink := r.Decibels(), soundtest.Kink(r.Left); level < -41 || level > -34 || kink > 0.002 {
				t.Errorf("the %s's music is at %.1f dB, with a kink of %.4f", name, level, kink)
			}

			r.SetMusic(false, score.Mood(mood))
			r.play(3, sound.Listener{})

			if left, _ := r.play(1, sound.Listener{}); soundtest.Peak(left) > 0.0001 {
				t.Errorf("turned off, the %s's music peaks at %.4f", name, soundtest.Peak(left))
			}
		})
	}
}
