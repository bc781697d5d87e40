package sound

import (
	"math"
)

// Live sounds are made a block at a time. Levels and pitches are set once a block and
// slide along it, so that no change can click.
const (
	blockFrames  = 256
	blockSeconds = float64(blockFrames) / SampleRate

	// silentGain is a level under which nothing is worth making: -90 dB.
	silentGain = 3e-5
	// trace keeps what dies away out of subnormal numbers, which are slow.
	trace = 1e-18
)

// A block is one channel's samples.
type block [blockFrames]float32

// A bus is a block for each ear.
type bus struct{ left, right block }

// ears is a gain for each ear.
type ears struct{ left, right float64 }

func both(gain float64) ears {
	return ears{gain, gain}
}

// panned places a gain from -1, at the left, to 1. The two ears' power adds up the same from every side.
func panned(gain, rightward float64) ears {
	return ears{gain * math.Sqrt(1-rightward), gain * math.Sqrt(1+rightward)}
}

func (e ears) times(gain float64) ears {
	return ears{e.left * gain, e.right * gain}
}

func (e ears) isSilent() bool {
	return e.left+e.right < silentGain
}

// approach moves a value for one block, so that its gap shrinks by a factor of e in so many seconds.
func approach(value *float64, goal, seconds float64) {
	if *value += (goal - *value) * blockSeconds / seconds; math.Abs(goal-*value) < silentGain {
		*value = goal
	}
}

// A fader holds the gains that the last block ended on.
type fader struct{ last ears }

// add adds a block to a bus, at gains that slide to new ones.
func (f *fader) add(out *bus, in *block, gains ears) {
	left, right := float32(f.last.left), float32(f.last.right)
	leftStep, rightStep := (float32(gains.left)-left)/blockFrames, (float32(gains.right)-right)/blockFrames

	for index, value := range in {
		out.left[index] += value * left
		out.right[index] += value * right
		left += leftStep
		right += rightStep
	}

	f.last = gains
}

// A studio is what live sounds are made with.
type studio struct {
	out      bus
	listener Listener
	chance   *Noise
	sines    sineTable
	// scratch holds the sound that is being made.
	scratch block
	// static is the state of the noise, which is quicker and rougher than chance.
	static uint32
}

// sometimes is true in so many blocks a second, on average.
func (s *studio) sometimes(perSecond float64) bool {
	return s.chance.Between(0, 1) < perSecond*blockSeconds
}

// drift moves a level for one block.
func (s *studio) drift(level *Wander, perSecond float64) float64 {
	return level.Next(s.chance, perSecond*blockFrames)
}

// fillWithNoise makes the scratch a noise that is even up to about 4 kHz, and softer above.
func (s *studio) fillWithNoise(last *float32) {
	const (
		softness = 0.55
		scale    = (1 - softness) * 1.732 / (1 << 31) // an even spread from -√3 to √3 has a level of 1
	)

	static, value := s.static, *last

	for index := range s.scratch {
		static = static*1664525 + 1013904223
		value = value*softness + float32(int32(static))*scale
		s.scratch[index] = value
	}

	s.static, *last = static, value
}

// fillWithSparks makes the scratch a silence broken by impulses, most of them faint, whose level is 1.
func (s *studio) fillWithSparks(perSecond float64) {
	const meanSquare = 1.0 / 7 // of an even chance, cubed

	for index := range s.scratch {
		s.scratch[index] = trace
	}

	size := math.Sqrt(SampleRate / (perSecond * meanSquare))

	for range int(perSecond*blockSeconds + s.chance.Between(0, 1)) {
		strength := s.chance.White()
		s.scratch[int(s.chance.Between(0, blockFrames-1))] += float32(size * strength * strength * strength)
	}
}

// A tuning is the setting of a [blockFilter]. The output is so much of the band, and so much of what lies below.
type tuning struct{ hertz, q, band, low float64 }

// below keeps the noise under a frequency, at a level of 1. A q over 1 makes it whistle there.
func below(hertz, q float64) tuning {
	return tuning{hertz: hertz, q: q, low: math.Sqrt(SampleRate / (math.Pi * hertz * q))}
}

// around keeps the noise near a frequency, at a level of 1. A greater q makes the band narrower.
func around(hertz, q float64) tuning {
	return tuning{hertz: hertz, q: q, band: math.Sqrt(SampleRate / (math.Pi * hertz * q))}
}

// A blockFilter is a [Filter] that is tuned once a block, which is several times quicker.
type blockFilter struct{ band, low float32 }

func (f *blockFilter) apply(samples *block, tuned tuning) {
	gain := math.Tan(math.Pi * tuned.hertz / SampleRate)
	scale := 1 / (1 + gain*(gain+1/tuned.q))

	// This is [Filter.step] multiplied out, so that each state waits on as few sums as it can.
	keepBand, across, through := float32(2*scale-1), float32(2*scale*gain), float32(2*scale*gain*gain)
	bandShare, lowShare := float32(tuned.band/2), float32(tuned.low/2)
	bandState, lowState := f.band, f.low

	for index, value := range samples {
		input := value - lowState
		band := keepBand*bandState + across*input
		low := lowState + across*bandState + through*input
		samples[index] = (bandState+band)*bandShare + (lowState+low)*lowShare
		bandState, lowState = band, low
	}

	f.band, f.low = bandState, lowState
}

// A hiss is filtered noise. Its gains are its root mean square, and it costs nothing while silent.
type hiss struct {
	filter blockFilter
	fader  fader
	noise  float32
}

// flow plays a block of smooth noise.
func (h *hiss) flow(s *studio, tuned tuning, gains ears) {
	if !gains.isSilent() || !h.fader.last.isSilent() {
		s.fillWithNoise(&h.noise)
		h.filter.apply(&s.scratch, tuned)
		h.fader.add(&s.out, &s.scratch, gains)
	}
}

// patter plays a block of ticks, so many a second.
func (h *hiss) patter(s *studio, perSecond float64, tuned tuning, gains ears) {
	if !gains.isSilent() || !h.fader.last.isSilent() {
		s.fillWithSparks(perSecond)
		h.filter.apply(&s.scratch, tuned)
		h.fader.add(&s.out, &s.scratch, gains)
	}
}

// sineBits makes the table fine enough to read without interpolation: its errors are 66 dB down.
const sineBits = 12

type sineTable [1 << sineBits]float32

func (t *sineTable) fill() {
	for index := range t {
		t[index] = float32(Sine(float64(index), 1.0/float64(len(t))))
	}
}

// A tone is a sine wave whose pitch and level slide.
type tone struct {
	// phase counts a cycle as 2³², and step is what it gains in a sample.
	phase, step uint32
	gain        float32
}

// add adds the tone to the studio's scratch. From silence it starts at the pitch, with no slide.
func (t *tone) add(s *studio, hertz, gain float64) {
	phase, step, level := t.phase, t.step, t.gain
	t.step, t.gain = uint32(hertz/SampleRate*(1<<32)), float32(gain)

	if level < silentGain {
		if gain < silentGain {
			return
		}

		step = t.step
	}

	glide, swell := uint32(int32(t.step-step)/blockFrames), (t.gain-level)/blockFrames

	for index := range s.scratch {
		s.scratch[index] += s.sines[phase>>(32-sineBits)] * level
		phase += step
		step += glide
		level += swell
	}

	t.phase = phase
}
