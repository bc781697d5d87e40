package sound

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// panWidth is how far to one side a sound can go; 1 would leave the other ear nothing.
	panWidth = 0.75
	// headRadius is the distance within which a sound moves to the middle, in metres.
	headRadius = 1.5

	loopEasing = 0.25 // seconds for a loop to go most of the way to a new gain
	silentGain = 1e-4
)

// A voice is one sound being played. The zero value is a free one.
type voice struct {
	sound *Sound
	wave  Wave
	gain  float64

	placed   bool
	position mgl64.Vec3
	looping  bool
	// ending has the voice fade out over the next block.
	ending bool

	// cursor is the place in the wave, which moves by speed at each frame.
	cursor, speed float64
	// left and right are the gains that the last block ended on.
	left, right float32
}

// gains returns how loud the voice should be in each ear.
func (v *voice) gains(listener Listener, volume float64) (left, right float32) {
	gain := v.gain * volume

	if v.ending {
		return 0, 0
	}

	if !v.placed {
		return float32(gain), float32(gain)
	}

	offset := v.position.Sub(listener.Position)
	distance := offset.Len()
	gain /= 1 + distance*distance/(v.sound.Reach*v.sound.Reach)

	sin, cos := math.Sincos(listener.Yaw)
	rightward := panWidth * (offset.X()*cos - offset.Z()*sin) / max(distance, headRadius)

	// The two ears' power adds up the same from every side.
	return float32(gain * math.Sqrt(1-rightward)), float32(gain * math.Sqrt(1+rightward))
}

// mixOnce adds the voice to a block of stereo frames, and frees it at its end.
func (v *voice) mixOnce(block []float32, listener Listener, volume float64) {
	frames := float32(len(block) / channels)
	wave, cursor, left, right := v.wave, v.cursor, v.left, v.right

	v.left, v.right = v.gains(listener, volume)
	leftStep, rightStep := (v.left-left)/frames, (v.right-right)/frames

	for index := 0; index+1 < len(block); index += channels {
		whole := int(cursor)
		if whole+1 >= len(wave) {
			v.ending = true

			break
		}

		value := wave[whole] + (wave[whole+1]-wave[whole])*float32(cursor-float64(whole))
		block[index] += value * left
		block[index+1] += value * right

		cursor += v.speed
		left += leftStep
		right += rightStep
	}

	v.cursor = cursor

	if v.ending {
		*v = voice{}
	}
}

// mixLoop adds a looping voice to a block. The ears hear the wave half its length
// apart, which makes it sound wide.
func (v *voice) mixLoop(block []float32, volume float64) {
	frames := len(block) / channels
	gain := v.left
	step := (float32(v.gain*volume) - gain) / (loopEasing * SampleRate)

	wave := v.wave
	left := int(v.cursor)
	right := (left + len(wave)/2) % len(wave)

	for frame := range frames {
		block[channels*frame] += wave[left] * gain
		block[channels*frame+1] += wave[right] * gain
		gain += step

		if left++; left == len(wave) {
			left = 0
		}

		if right++; right == len(wave) {
			right = 0
		}
	}

	if step <= 0 && gain < silentGain {
		gain = 0
	}

	v.cursor, v.left = float64(left), gain

	if gain == 0 && v.gain <= 0 {
		*v = voice{}
	}
}
