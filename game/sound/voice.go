package sound

import "github.com/go-gl/mathgl/mgl64"

// A voice is one [Sound] being played. The zero value is a free one.
type voice struct {
	sound *Sound
	wave  Wave
	gain  float64

	placed   bool
	position mgl64.Vec3
	// ending has the voice fade out over the next block.
	ending bool

	// cursor is the place in the wave, which moves by speed at each frame.
	cursor, speed float64
	fader         fader
}

// gains returns how loud the voice should be in each ear.
func (v *voice) gains(listener *Listener) ears {
	switch {
	case v.ending:
		return ears{}
	case v.placed:
		source := listener.Locate(v.position, v.sound.Reach)

		return listener.hear(&source).times(v.gain)
	default:
		return both(v.gain)
	}
}

// mix plays a block, and frees the voice at its end.
func (v *voice) mix(s *studio) {
	wave, cursor, gains := v.wave, v.cursor, v.gains(&s.listener)

	for index := range s.scratch {
		whole := int(cursor)
		if whole+1 >= len(wave) {
			clear(s.scratch[index:])

			v.ending = true

			break
		}

		s.scratch[index] = wave[whole] + (wave[whole+1]-wave[whole])*float32(cursor-float64(whole))
		cursor += v.speed
	}

	v.cursor = cursor
	v.fader.add(&s.out, &s.scratch, gains)

	if v.ending {
		*v = voice{}
	}
}
