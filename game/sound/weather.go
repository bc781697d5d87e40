package sound

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/ease"
)

// wide is the pan of the two halves of a sound that is all round.
const wide = 0.85

// side is -wide for the first of a pair, and wide for the second.
func side(index int) float64 {
	return wide * float64(2*index-1)
}

// wind is a gusting roar in each ear, and in a gale a whistle that wanders between them.
type wind struct {
	roars   [2]hiss
	whistle hiss

	gust, buffet, pitch, bearing Wander
	eddies                       [2]Wander
}

func (w *wind) mix(s *studio, strength, rush float64) {
	gust, buffet := s.drift(&w.gust, 0.23), s.drift(&w.buffet, 7)

	for index := range w.roars {
		blast := 0.65*gust + 0.35*s.drift(&w.eddies[index], 0.7)
		level := 0.028*strength*(0.3+1.1*blast)*(1-0.6*rush) + 0.04*rush*(0.8+0.3*buffet)
		hertz := 260 + (200+500*strength)*blast + 1000*rush

		w.roars[index].flow(s, below(hertz, 0.9), panned(level, side(index)))
	}

	howl := 0.011 * ease.Ramp(0.35, 1, strength) * gust * gust
	hertz := 420 + 380*gust + 220*s.drift(&w.pitch, 0.5)

	w.whistle.flow(s, around(hertz, 14), panned(howl, s.drift(&w.bearing, 0.2)-0.5))
}

// rain is single drops close by, over the wash of those further off. As it grows heavy the wash
// deepens, and takes over.
type rain struct {
	washes, drops [2]hiss
	sheets        [2]Wander
}

func (r *rain) mix(s *studio, amount float64) {
	for index := range r.washes {
		wash := 0.029 * amount * (0.5 + 0.5*amount) * (0.65 + 0.6*s.drift(&r.sheets[index], 0.4))
		r.washes[index].flow(s, around(gmath.Lerp(2600, 1000, amount), 0.55), panned(wash, side(index)))

		// Each drop finds the filter at another pitch, as if it fell on another thing.
		drops := 0.007 * min(1, 2.5*amount)
		r.drops[index].patter(s, 25+260*amount*amount, around(s.chance.Between(1100, 4200), 5), panned(drops, side(index)))
	}
}

const (
	rumbleSeconds = 7.0
	// nearestThunder is the distance at which a rumble is at its loudest and brightest, in metres.
	nearestThunder = 400
	soundSpeed     = 343 // metres a second
)

// thunder is the rumbles that are on their way, or being heard.
type thunder [3]rumble

// A rumble is far thunder. The air has taken its crack, and the land draws it out.
type rumble struct {
	from Source
	// nearness is 1 at nearestThunder, and less beyond.
	nearness float64
	// age is the seconds since it arrived. It is negative before then.
	age float64

	boom, growl   hiss
	roll, flutter Wander
}

func (t *thunder) add(offset mgl64.Vec3, gain float64) {
	distance := max(offset.Len(), nearestThunder)

	for index := range t {
		if free := &t[index]; free.from.Gain == 0 {
			*free = rumble{
				from: Source{Gain: gain, Toward: offset.Mul(1 / distance)}, nearness: nearestThunder / distance, age: -offset.Len() / soundSpeed,
			}

			return
		}
	}
}

func (t *thunder) mix(s *studio) {
	for index := range t {
		if t[index].from.Gain > 0 {
			t[index].mix(s)
		}
	}
}

func (r *rumble) mix(s *studio) {
	r.age += blockSeconds
	roll, flutter := s.drift(&r.roll, 2.6), s.drift(&r.flutter, 17)

	loudness := Envelope(r.age, 0.05/(r.nearness*r.nearness), 1.9) * ease.Ramp(rumbleSeconds, rumbleSeconds/2, r.age)
	gains := s.listener.hear(&r.from).times(loudness * (0.3 + 0.9*r.nearness))

	r.boom.flow(s, below(85+70*roll, 1.2), gains.times(0.13*(0.45+0.75*roll)))
	// The growl is what a small speaker can play of it.
	r.growl.flow(s, below(220+900*r.nearness*loudness*loudness, 0.8), gains.times(0.12*(0.25+roll*flutter)))

	if r.age > rumbleSeconds {
		*r = rumble{}
	}
}
