package score

// A chord is three pitches in C major, the root lowest. None lies a semitone under a note of the tune.
type chord [3]int

// courses is how many progressions each mood has.
const courses = 4

// A style is how a mood is played.
type style struct {
	courses [courses][phraseBars]chord
	home    chord
	quaver  float64 // seconds

	// lead plays the tune, moved by octave semitones.
	lead   Part
	octave int
	// pad is the chords' strength. harp and tune are the shares of those parts' notes that are played.
	pad, harp, tune float64
}

func (m Mood) style() style {
	var (
		c = chord{-12, -5, 4}
		d = chord{-10, -3, 0} // minor seventh, with no third
		f = chord{-19, -3, 0}
		g = chord{-17, -5, 2} // with no third
		a = chord{-15, 0, 4}  // minor
	)

	return [Moods]style{
		Day: {
			courses: [courses][phraseBars]chord{{c, f, a, g}, {c, a, f, g}, {f, c, d, g}, {c, g, a, f}},
			home:    c, quaver: 0.42, lead: Mallet, pad: 0.7, harp: 1, tune: 0.95,
		},
		Night: {
			courses: [courses][phraseBars]chord{{f, c, f, g}, {a, f, c, c}, {f, a, f, c}, {c, f, d, f}},
			home:    c, quaver: 0.6, lead: Bell, pad: 0.8, harp: 0.5, tune: 0.65,
		},
		Storm: {
			courses: [courses][phraseBars]chord{{a, f, a, g}, {a, d, f, a}, {d, a, f, g}, {a, g, f, d}},
			home:    a, quaver: 0.5, lead: Bell, octave: -12, pad: 1, harp: 0.8, tune: 0.5,
		},
	}[m]
}

// A tune moves by steps of the pentatonic scale, counted from middle C.
const lowestStep, middleStep, highestStep = 4, 6, 8

func pentatonic(step int) int {
	return 12*(step/5) + [...]int{0, 2, 4, 7, 9}[step%5]
}

// nearest returns the pitch of the step nearest to one, of those that are in the chord.
func (c chord) nearest(step int) int {
	for _, by := range [...]int{0, -1, 1, -2} {
		for _, pitch := range c {
			if (pentatonic(step+by)-pitch)%12 == 0 {
				return pentatonic(step + by)
			}
		}
	}

	return pentatonic(step + 2)
}

// A rhythm has a bit for each quaver of a bar that has a note. The first is the highest of eight.
type rhythm uint8

func (r rhythm) has(quaver int) bool {
	return r&(0x80>>quaver) != 0
}

func (c *Composer) newRhythm(quavers int) rhythm {
	choices := [...]rhythm{0b10101000, 0b10011000, 0b10010010, 0b10111000, 0b10001110, 0b10101100, 0b11101000, 0b10011010}
	if quavers < mostQuavers {
		choices = [...]rhythm{0b10101000, 0b10011000, 0b10001100, 0b10111000, 0b10110000, 0b10101100, 0b11101000, 0b10011100}
	}

	return choices[c.chance.IntN(len(choices))]
}

// A motif is a bar of tune.
type motif struct {
	rhythm rhythm
	steps  [mostQuavers]int
}

// newMotif mostly moves by one step, keeps its direction, and turns at the ends of its range.
func (c *Composer) newMotif(quavers int) motif {
	made := motif{rhythm: c.newRhythm(quavers)}
	step, direction := lowestStep+c.chance.IntN(highestStep-lowestStep+1), 1-2*c.chance.IntN(2)

	for quaver := range quavers {
		if !made.rhythm.has(quaver) {
			continue
		}

		made.steps[quaver] = step
		leap := 1 + c.chance.IntN(5)/4

		if c.chance.IntN(3) == 0 {
			direction = -direction
		}

		if next := step + direction*leap; next < lowestStep || next > highestStep {
			direction = -direction
		}

		step += direction * leap
	}

	return made
}
