package sound

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/ease"
)

// Bird is a kind of bird.
type Bird uint8

// The birds.
const (
	Warbler Bird = iota
	Finch
	Tit
	Dove
	Gull
	Hawk
	Owl
	Birds // how many there are
)

// A song is how a kind of bird sings: a run of notes, each of which slides in pitch.
type song struct {
	hertz, gain float64
	// A run has from fewest to most notes, each of so many seconds and followed by a gap.
	fewest, most, seconds, gap float64
	// Within a note, the pitch rises by slide and bows upward by arch. Each note starts higher than the last
	// by climb, and every other one by seesaw. All are octaves.
	slide, arch, climb, seesaw float64
	// whim is how far each note may stray from all that, and rasp is the level of its overtones.
	whim, rasp float64
}

func (b Bird) song() song {
	return [Birds]song{
		Warbler: {hertz: 2700, gain: 0.03, fewest: 4, most: 9, seconds: 0.12, gap: 0.05, arch: 0.08, whim: 0.4, rasp: 0.04},
		Finch:   {hertz: 4300, gain: 0.02, fewest: 7, most: 14, seconds: 0.05, gap: 0.03, slide: -0.4, climb: -0.025, whim: 0.02},
		Tit:     {hertz: 3100, gain: 0.022, fewest: 4, most: 8, seconds: 0.11, gap: 0.08, slide: -0.06, seesaw: 0.33},
		Dove:    {hertz: 500, gain: 0.022, fewest: 3, most: 5, seconds: 0.33, gap: 0.13, slide: -0.06, arch: 0.1, whim: 0.05, rasp: 0.1},
		Gull:    {hertz: 1080, gain: 0.02, fewest: 2, most: 6, seconds: 0.26, gap: 0.1, slide: -0.2, arch: 0.3, climb: -0.035, whim: 0.04, rasp: 0.8},
		Hawk:    {hertz: 2300, gain: 0.014, fewest: 1, most: 2, seconds: 0.9, gap: 0.6, slide: -0.35, arch: 0.14, rasp: 0.3},
		Owl:     {hertz: 390, gain: 0.028, fewest: 2, most: 4, seconds: 0.36, gap: 0.24, slide: -0.07, arch: 0.06, whim: 0.03, rasp: 0.04},
	}[b]
}

// A singer is one bird at a time, somewhere near.
type singer struct {
	song song
	from Source
	// sung counts the notes begun, of so many.
	sung, notes int
	// The present note is age seconds into its length, and starts and slides by so many octaves.
	age, length, start, slide float64

	tones [3]tone
	fader fader
}

// mix sings on, or perhaps starts a song: this singer makes a share of all the calls.
func (b *singer) mix(s *studio, calls *[Birds]float64, share float64) {
	if b.notes == 0 {
		for bird, perMinute := range calls {
			if perMinute > 0 && s.sometimes(share*perMinute/60) {
				b.begin(s, Bird(bird).song())
			}
		}

		return
	}

	b.age += blockSeconds
	along := min(b.age/b.length, 1)
	hertz := b.song.hertz * math.Exp2(b.start+b.slide*along+b.song.arch*4*along*(1-along))
	loudness := ease.Ramp(0, 0.25, along) * ease.Ramp(1, 0.5, along)

	clear(s.scratch[:])

	for index := range b.tones {
		b.tones[index].add(s, hertz*float64(index+1), loudness)
		loudness *= b.song.rasp
	}

	b.fader.add(&s.out, &s.scratch, s.listener.hear(&b.from))

	if b.age > b.length+b.song.gap {
		b.nextNote(s)
	}
}

func (b *singer) begin(s *studio, song song) {
	song.hertz *= s.chance.Between(0.88, 1.12)
	song.seconds *= s.chance.Between(0.85, 1.2)

	b.song, b.sung, b.notes = song, 0, int(s.chance.Between(song.fewest, song.most+1))
	b.from = Source{Gain: song.gain * s.chance.Between(0.3, 1), Toward: anyDirection(s.chance)}
	b.nextNote(s)
}

func (b *singer) nextNote(s *studio) {
	if b.sung == b.notes {
		b.notes = 0

		return
	}

	song := &b.song
	b.age, b.length = 0, song.seconds*math.Exp2(2*song.whim*s.chance.White())
	b.start = song.climb*float64(b.sung) + song.seesaw*float64(1-b.sung%2) + song.whim*s.chance.White()
	b.slide = song.slide + song.whim*s.chance.White()
	b.sung++
}

func anyDirection(chance *Noise) mgl64.Vec3 {
	sin, cos := math.Sincos(math.Pi * chance.White())

	return mgl64.Vec3{sin, 0, cos}
}

// A cricket chirps for a while and falls silent, and then another takes its place.
type cricket struct {
	from  Source
	hertz float64
	// It has sung for age of its seconds, a chirp in each period. A negative age is a rest.
	age, seconds, period float64

	tone  tone
	fader fader
}

func (c *cricket) mix(s *studio, amount float64) {
	const (
		pulse  = 6 * blockSeconds
		pulses = 3 // in a chirp
		fade   = 2 // seconds
	)

	if amount == 0 && c.fader.last.isSilent() {
		return
	}

	if c.age += blockSeconds; c.age > c.seconds {
		c.age, c.seconds, c.period = -s.chance.Between(0, 6), s.chance.Between(7, 20), s.chance.Between(0.38, 0.8)
		c.hertz = s.chance.Between(3300, 4700)
		c.from = Source{Gain: s.chance.Between(0.007, 0.018), Toward: anyDirection(s.chance)}
	}

	loudness := 0.0

	if within := math.Mod(c.age, c.period); c.age > 0 && within < pulses*pulse {
		stroke := Sine(within, 0.5/pulse)
		loudness = stroke * stroke * ease.Ramp(0, fade, min(c.age, c.seconds-c.age))
	}

	clear(s.scratch[:])
	c.tone.add(s, c.hertz, loudness)
	c.fader.add(&s.out, &s.scratch, s.listener.hear(&c.from).times(amount))
}
