// Package sound synthesises the game's sounds, mixes them, and plays them on the
// sound device if there is one. Short sounds are rendered beforehand; the ambience
// and the music are made as they play.
package sound

// SampleRate is the number of samples in a second, for every wave and for the mix.
const SampleRate = 44100

// A Wave is one channel of samples from -1 to 1.
type Wave []float32

// A Sound is something that a [Mixer] can play. It must not change once played.
type Sound struct {
	// Takes are played in turn, so that a repeated sound doesn't repeat exactly.
	Takes []Wave
	// PitchSpread is how far the pitch may stray each time, as a fraction of it.
	PitchSpread float64
	// Reach is the distance at which a placed sound is half as loud, in metres.
	Reach float64
}

// Takes makes several takes of a sound, each from different noise.
func Takes(count int, seed uint64, take func(noise *Noise) Wave) []Wave {
	waves := make([]Wave, count)
	for index := range waves {
		waves[index] = take(NewNoise(seed + uint64(index)<<32))
	}

	return waves
}
