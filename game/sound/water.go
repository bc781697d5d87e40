package sound

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/ease"
)

// surf is two trains of waves, a little to each side of where the shore is.
type surf [2]breaker

// A breaker swells, breaks, and hisses away up the beach. No two are as long or as high.
type breaker struct {
	// passed is the share of its seconds that has gone.
	passed, seconds, height float64
	body, foam              hiss
}

func (f *surf) mix(s *studio, from *Source, swell float64) {
	const spread = 0.22 // of the pan

	for index := range f {
		wave := &f[index]

		if wave.seconds == 0 || wave.passed >= 1 {
			wave.passed, wave.seconds, wave.height = 0, s.chance.Between(8, 14), s.chance.Between(0.55, 1)
		}

		// A wave waits for the other to have broken.
		if other := f[1-index].passed; wave.passed > 0 || other == 0 || other > 0.35 {
			wave.passed += blockSeconds / wave.seconds
		}

		rightward := s.listener.rightward(from.Toward) + spread*side(index)
		wave.mix(s, panned(from.Gain*gmath.Lerp(1, 1.5, swell), rightward), from.Gain)
	}
}

// mix plays the wave. Distance takes the foam first: nearness is 1 at the water's edge.
func (b *breaker) mix(s *studio, gains ears, nearness float64) {
	rise := ease.Ramp(0, 0.3, b.passed)
	crash := b.height * rise * rise * ease.Ramp(0.75, 0.27, b.passed)
	wash := b.height * ease.Ramp(0.22, 0.4, b.passed) * ease.Ramp(1, 0.35, b.passed)

	b.body.flow(s, below(300+(500+900*nearness)*crash, 0.7), gains.times(0.006+0.04*crash))
	b.foam.flow(s, around(3400-1500*wash, 0.7), gains.times(0.017*wash*math.Sqrt(nearness)))
}

// lapping is small waves round a swimmer.
type lapping struct {
	sloshes [2]hiss
	heaves  [2]Wander
	bubbles bubbles
}

func (l *lapping) mix(s *studio, amount float64) {
	for index := range l.sloshes {
		heave := s.drift(&l.heaves[index], 1.3)
		l.sloshes[index].flow(s, around(330+650*heave, 1.6), panned(amount*(0.003+0.013*heave*heave), side(index)))
	}

	l.bubbles.mix(s, 2.5, 380, 1000, both(0.014*amount))
}

// bubbles ring for a few cycles each, and rise in pitch as they surface.
type bubbles struct {
	each [3]struct {
		tone        tone
		hertz, gain float64
	}
	fader fader
}

func (b *bubbles) mix(s *studio, perSecond, lowHertz, highHertz float64, gains ears) {
	const (
		ringing = 14   // cycles in which one fades by a factor of e
		rising  = 0.25 // how much its pitch rises in that time
		gone    = 0.02
	)

	if gains.isSilent() && b.fader.last.isSilent() {
		return
	}

	clear(s.scratch[:])

	for index := range b.each {
		bubble := &b.each[index]

		switch {
		case bubble.gain > gone:
			faded := bubble.hertz * blockSeconds / ringing
			bubble.gain *= math.Exp(-faded)
			bubble.hertz *= 1 + rising*faded
		case bubble.gain == 0 && s.sometimes(perSecond/float64(len(b.each))):
			bubble.hertz, bubble.gain = s.chance.Between(lowHertz, highHertz), s.chance.Between(0.3, 1)
		default:
			bubble.gain = 0
		}

		bubble.tone.add(s, bubble.hertz, bubble.gain)
	}

	b.fader.add(&s.out, &s.scratch, gains)
}

// depths muffles the air's sounds for a listener under water, and adds the water's own.
type depths struct {
	// share is how far under the ears are, from 0 to 1.
	share   float64
	filters [2]blockFilter
	drones  [2]hiss
	surge   Wander
	bubbles bubbles
}

func (d *depths) mix(s *studio, submerged bool) {
	const plunge = 0.06 // seconds

	before, goal := d.share, 0.0
	if submerged {
		goal = 1
	}

	if approach(&d.share, goal, plunge); before == 0 && d.share == 0 {
		return
	}

	d.muffle(s, &s.out.left, &d.filters[0], before)
	d.muffle(s, &s.out.right, &d.filters[1], before)

	surge := s.drift(&d.surge, 0.5)

	for index := range d.drones {
		d.drones[index].flow(s, below(130+110*surge, 1.3), panned(d.share*(0.008+0.008*surge), side(index)))
	}

	d.bubbles.mix(s, 0.5+7*surge*surge*surge, 240, 620, both(0.02*d.share))
}

func (d *depths) muffle(s *studio, ear *block, filter *blockFilter, before float64) {
	const hertz, gain = 420, 0.75

	for index, value := range ear {
		s.scratch[index] = value + trace
	}

	filter.apply(&s.scratch, tuning{hertz: hertz, q: 0.8, low: gain})

	share, step := float32(before), float32(d.share-before)/blockFrames

	for index, muffled := range &s.scratch {
		ear[index] += (muffled - ear[index]) * share
		share += step
	}
}
