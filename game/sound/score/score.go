// Package score composes the game's music, a bar at a time: short pieces, with long rests between them.
package score

import "math/rand/v2"

// Mood is what the music follows. Every mood draws on the same seven notes, so it may change at any bar.
type Mood uint8

// The moods.
const (
	Day Mood = iota
	Night
	Storm
	Moods // how many there are
)

// Part is an instrument.
type Part uint8

// The parts.
const (
	Pad Part = iota
	Harp
	Mallet
	Bell
	Parts // how many there are
)

// A Note is a part's pitch, in semitones above middle C.
type Note struct {
	Part  Part
	Pitch int
	// Start is the seconds from the start of its bar.
	Start float64
	// Strength is from 0 to 1.
	Strength float64
}

// MostNotes is the most that a bar has.
const MostNotes = 3 + 2*mostQuavers

// A Bar is some seconds of music, or with no notes a rest.
type Bar struct {
	Seconds float64
	Notes   []Note
}

const (
	phraseBars         = 4
	mostQuavers        = 8 // in a bar
	crotchets   rhythm = 0b10101010

	firstRest                 = 6.0         // seconds
	shortestRest, longestRest = 40.0, 100.0 // seconds
)

// A piece is an opening of chords alone, some phrases of tune, and a closing chord.
type piece struct {
	// key is semitones above C, and pace multiplies the length of a bar.
	key           int
	pace          float64
	bars, quavers int
	// course picks among a mood's progressions.
	course int
	// harp has the quavers on which the harp plays.
	harp          rhythm
	theme, answer motif
}

// A Composer writes one endless score.
type Composer struct {
	chance *rand.Rand
	piece  piece
	// bar is the next of the piece.
	bar   int
	notes [MostNotes]Note
}

// New returns the composer of a seed.
func New(seed uint64) *Composer {
	return &Composer{chance: rand.New(rand.NewPCG(seed, seed))}
}

// Next returns the next bar, whose notes are valid until the next call.
func (c *Composer) Next(mood Mood) Bar {
	if c.bar == c.piece.bars {
		rest := firstRest
		if c.piece.bars > 0 {
			rest = c.between(shortestRest, longestRest)
		}

		c.piece, c.bar = c.newPiece(), 0

		return Bar{Seconds: rest}
	}

	bar := c.compose(mood.style())
	c.bar++

	return bar
}

func (c *Composer) newPiece() piece {
	// Each of these keys has D and A, which the star gate hums.
	keys := [...]int{-2, 0, 2, -3}
	quavers := 6 + 2*c.chance.IntN(2)

	return piece{
		key: keys[c.chance.IntN(len(keys))], pace: c.between(0.92, 1.12),
		bars: phraseBars*(4+c.chance.IntN(2)) + 1, quavers: quavers, course: c.chance.IntN(courses),
		harp: c.newRhythm(quavers) | crotchets, theme: c.newMotif(quavers), answer: c.newMotif(quavers),
	}
}

func (c *Composer) compose(style style) Bar {
	piece := &c.piece
	phrase, closing := c.bar/phraseBars, c.bar == piece.bars-1

	// The third phrase is a contrast, with its own tune and chords.
	tune, course := &piece.theme, piece.course
	if phrase == 2 {
		tune, course = &piece.answer, (course+1)%courses
	}

	chord := style.courses[course][c.bar%phraseBars]
	if closing {
		chord = style.home
	}

	bar := Bar{Seconds: style.quaver * piece.pace * float64(piece.quavers), Notes: c.notes[:0]}

	for _, pitch := range chord {
		c.add(&bar, Pad, pitch, 0, style.pad)
	}

	switch {
	case closing:
		c.add(&bar, style.lead, chord.nearest(middleStep)+style.octave, 0, 0.7)
	case phrase == 0:
		c.pluck(&bar, chord, style.harp)
	default:
		c.pluck(&bar, chord, style.harp/2)
		c.sing(&bar, chord, tune, &style)
	}

	return bar
}

// pluck breaks a chord upward, and plays a share of the notes.
func (c *Composer) pluck(bar *Bar, chord chord, share float64) {
	ladder := [...]int{chord[0] + 12, chord[1], chord[2], chord[1] + 12, chord[2], chord[1]}
	rung := 0

	for quaver := range c.piece.quavers {
		if c.piece.harp.has(quaver) && c.chance.Float64() < share {
			c.add(bar, Harp, ladder[rung%len(ladder)], quaver, 0.8)
			rung++
		}
	}
}

// sing plays a bar of a phrase: the motif, an echo of its start, the motif moved by a step, and one long note.
func (c *Composer) sing(bar *Bar, chord chord, tune *motif, style *style) {
	within := c.bar % phraseBars
	most := [phraseBars]int{mostQuavers, 2, mostQuavers, 1}[within]
	shift := [phraseBars]int{0, 1, c.chance.IntN(3) - 1, -1}[within]

	for quaver := 0; quaver < c.piece.quavers && most > 0; quaver++ {
		if !tune.rhythm.has(quaver) {
			continue
		}

		most--

		switch step := tune.steps[quaver] + shift; {
		case quaver == 0:
			c.add(bar, style.lead, chord.nearest(step)+style.octave, quaver, 1)
		case c.chance.Float64() < style.tune:
			c.add(bar, style.lead, pentatonic(step)+style.octave, quaver, 0.8)
		}
	}
}

// add writes a note as a player would give it: a little late, and never twice as hard.
func (c *Composer) add(bar *Bar, part Part, pitch, quaver int, strength float64) {
	bar.Notes = append(bar.Notes, Note{
		Part: part, Pitch: pitch + c.piece.key,
		Start:    bar.Seconds*float64(quaver)/float64(c.piece.quavers) + c.between(0, 0.02),
		Strength: strength * c.between(0.75, 1),
	})
}

func (c *Composer) between(low, high float64) float64 {
	return low + (high-low)*c.chance.Float64()
}
