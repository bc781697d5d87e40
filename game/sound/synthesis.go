package sound

import (
	"math"
	"math/rand/v2"
	"slices"

	"farshore/ease"
)

const (
	pauseInterval = 512                    // samples between calls of pause
	fadeInLength  = SampleRate * 1 / 1000  // samples
	fadeOutLength = SampleRate * 20 / 1000 // samples
	// subsonic is the frequency in hertz below which a wave is emptied: no speaker
	// plays it, and it would use up the headroom.
	subsonic = 20
)

// Render samples a signal of time in seconds, and scales it to a peak. The wave starts
// and ends in silence, so it can't click.
func Render(seconds, peak float64, pause func(), signal func(t float64) float64) Wave {
	wave := sample(seconds, pause, signal)

	for index := range min(fadeInLength, len(wave)) {
		wave[index] *= float32(index) / fadeInLength
	}

	for index := range min(fadeOutLength, len(wave)) {
		wave[len(wave)-1-index] *= float32(index) / fadeOutLength
	}

	return wave.scaled(peak, pause)
}

func sample(seconds float64, pause func(), signal func(t float64) float64) Wave {
	wave := make(Wave, int(seconds*SampleRate))
	drift := 0.0

	for index := range wave {
		if index%pauseInterval == 0 {
			pause()
		}

		value := signal(float64(index) / SampleRate)
		drift += (value - drift) * (2 * math.Pi * subsonic / SampleRate)
		wave[index] = float32(value - drift)
	}

	return wave
}

func (w Wave) scaled(peak float64, pause func()) Wave {
	loudest := float32(trace)

	for chunk := range slices.Chunk(w, pauseInterval) {
		for _, value := range chunk {
			if value*value > loudest*loudest {
				loudest = max(value, -value)
			}
		}

		pause()
	}

	for chunk := range slices.Chunk(w, pauseInterval) {
		for index := range chunk {
			chunk[index] = chunk[index] / loudest * float32(peak)
		}

		pause()
	}

	return w
}

// Envelope is 0 until t is, rises to 1 over attack, and then falls by a factor of e in
// every decay. All are seconds.
func Envelope(t, attack, decay float64) float64 {
	const inaudible = 12 // decays

	switch {
	case t <= 0, t > attack+inaudible*decay:
		return 0
	case t < attack:
		return t / attack
	default:
		return decayed((t - attack) / decay)
	}
}

// decayed is e to the power of -x, to within 0.001. It and [Sine] are most of synthesis, and
// package math's take several times as long in a browser.
func decayed(x float64) float64 {
	const squarings = 9

	if x > 30 {
		return 0
	}

	value := 1 - x/(1<<squarings)
	for range squarings {
		value *= value
	}

	return value
}

// Sine is a steady tone at time t, to within 0.00001.
func Sine(t, hertz float64) float64 {
	// The phase is folded to a quarter of a cycle each side of 0, where Taylor's series is quick.
	cycles := hertz*t + 0.25
	x := 2 * math.Pi * (0.25 - math.Abs(cycles-math.Floor(cycles)-0.5))
	square := x * x

	return x * (1 + square*(-1.0/6+square*(1.0/120+square*(-1.0/5040+square*(1.0/362880)))))
}

// Glide is a tone that starts at one frequency, and whose distance from another falls
// by a factor of e in every settle seconds.
func Glide(t, fromHertz, toHertz, settle float64) float64 {
	return Sine(1, toHertz*t+(fromHertz-toHertz)*settle*(1-decayed(t/settle)))
}

// Chime is a soft mallet on a tuned bar, struck when t is 0.
func Chime(t, hertz, decay float64) float64 {
	const attack = 0.003 // seconds

	loudness := Envelope(t, attack, decay)
	if loudness == 0 {
		return 0
	}

	// Each overtone dies faster than the one below it.
	return loudness * (Sine(t, hertz) + loudness*(0.3*Sine(t, 2*hertz)+loudness*loudness*0.15*Sine(t, 4.01*hertz)))
}

// Note returns the frequency that is so many semitones above middle C, in hertz.
func Note(semitones int) float64 {
	return 440 * math.Exp2(float64(semitones-9)/12)
}

// Noise is a repeatable source of chance.
type Noise struct{ source rand.PCG }

// NewNoise returns the noise of a seed.
func NewNoise(seed uint64) *Noise {
	return &Noise{source: *rand.NewPCG(seed, seed)}
}

// White returns the next sample of white noise, from -1 to 1.
func (n *Noise) White() float64 {
	return float64(int64(n.source.Uint64())) / (1 << 63)
}

// Between returns a number from low to high.
func (n *Noise) Between(low, high float64) float64 {
	return low + (high-low)*(n.White()+1)/2
}

// Sparks returns the next sample of a silence that is broken by single impulses, so
// many a second on average.
func (n *Noise) Sparks(perSecond float64) float64 {
	if n.Between(0, SampleRate) >= perSecond {
		return 0
	}

	return n.White()
}

// A Wander is a level that drifts smoothly between random values from 0 to 1.
type Wander struct{ from, to, along float64 }

// Next returns the next sample, for a level that finds so many new values a second.
func (w *Wander) Next(noise *Noise, perSecond float64) float64 {
	if w.along -= perSecond / SampleRate; w.along < 0 {
		w.from, w.to, w.along = w.to, noise.Between(0, 1), 1
	}

	return w.to + (w.from-w.to)*ease.Smooth(w.along)
}

// A Filter is a two-pole state-variable filter whose frequency may change at every
// sample. Use each for one signal. It is in tune up to about 8 kHz.
type Filter struct{ band, low float64 }

// Low keeps what lies below a frequency.
func (f *Filter) Low(value, hertz float64) float64 {
	_, low := f.step(value, hertz, math.Sqrt2)

	return low
}

// Band keeps what lies around a frequency. A greater q makes the band narrower, and ring.
func (f *Filter) Band(value, hertz, q float64) float64 {
	band, _ := f.step(value, hertz, 1/q)

	return band / q
}

func (f *Filter) step(value, hertz, damping float64) (band, low float64) {
	angle := math.Pi * hertz / SampleRate
	gain := angle + angle*angle*angle/3 // nearly tan(angle)

	band = (f.band + gain*(value+trace-f.low)) / (1 + gain*(gain+damping))
	low = f.low + gain*band
	f.band, f.low = 2*band-f.band, 2*low-f.low

	return band, low
}
