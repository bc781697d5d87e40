package sound

import (
	"math"

	"farshore/ease"
	"farshore/game/sound/score"
)

const (
	// musicFade is the seconds in which the music goes most of the way on or off.
	musicFade = 0.25
	// mostNotes is how many notes may be waiting or ringing.
	mostNotes = 40
	// faintestNote is the share of its peak at which a note ends.
	faintestNote = 0.01
)

// An instrument is three sine waves under one envelope.
type instrument struct {
	gain float64
	// attack and decay are seconds. A held note keeps its level until its bar ends.
	attack, decay float64
	held          bool
	partials      [3]partial
}

// A partial has a multiple of its note's frequency, a gain, and a pace of decay beyond the note's own.
type partial struct{ multiple, gain, damping float64 }

func instrumentOf(part score.Part) instrument {
	return [score.Parts]instrument{
		score.Pad:    {gain: 0.008, attack: 1.4, decay: 0.45, held: true, partials: [3]partial{{1, 1, 0}, {2.003, 0.45, 0}, {2.997, 0.16, 0}}},
		score.Harp:   {gain: 0.024, attack: 0.01, decay: 0.6, partials: [3]partial{{1, 1, 0}, {2, 0.45, 1.5}, {3, 0.2, 4}}},
		score.Mallet: {gain: 0.042, attack: 0.005, decay: 0.65, partials: [3]partial{{1, 1, 0}, {2, 0.18, 2}, {4, 0.14, 9}}},
		score.Bell:   {gain: 0.03, attack: 0.02, decay: 1.2, partials: [3]partial{{1, 1, 0}, {2.002, 0.25, 0.6}, {3.004, 0.08, 2}}},
	}[part]
}

// A note is one being played. The zero value is a free one.
type note struct {
	instrument instrument
	hertz      float64
	gains      ears
	// age is the seconds since it began, and negative before then. From release on, it decays.
	age, release float64

	tones [3]tone
	fader fader
}

func (n *note) mix(s *studio, out *bus, level float64) {
	if n.age += blockSeconds; n.age <= 0 {
		return
	}

	// The floor is taken off, so that the note ends at nothing.
	loudness := ease.Ramp(0, n.instrument.attack, n.age) * max(0, math.Exp(min(0, n.release-n.age)/n.instrument.decay)-faintestNote)

	clear(s.scratch[:])

	for index, partial := range &n.instrument.partials {
		gain := loudness * partial.gain * max(0, math.Exp(-partial.damping*n.age)-faintestNote)
		n.tones[index].add(s, n.hertz*partial.multiple, gain)
	}

	n.fader.add(out, &s.scratch, n.gains.times(level))

	if loudness == 0 && n.age > n.release {
		*n = note{}
	}
}

// band plays the composer's score.
type band struct {
	composer *score.Composer
	mood     score.Mood
	on       bool
	level    float64
	// untilBar is the seconds before the next bar, and ringing those for which the hall may still be heard.
	untilBar, ringing float64

	notes [mostNotes]note
	dry   bus
	hall  hall
}

func (b *band) mix(s *studio) {
	goal := 0.0
	if b.on {
		goal = 1

		if b.untilBar -= blockSeconds; b.untilBar <= 0 {
			b.startBar()
		}
	}

	approach(&b.level, goal, musicFade)
	b.dry = bus{}

	for index := range b.notes {
		if playing := &b.notes[index]; playing.hertz > 0 {
			playing.mix(s, &b.dry, b.level)
			b.ringing = hallSeconds
		}
	}

	if b.ringing > 0 {
		b.ringing -= blockSeconds
		b.hall.add(&s.out, &b.dry)
	}
}

func (b *band) startBar() {
	bar := b.composer.Next(b.mood)
	b.untilBar += bar.Seconds

	for index := 0; index < len(b.notes) && len(bar.Notes) > 0; index++ {
		if b.notes[index].hertz == 0 {
			b.notes[index] = newNote(bar.Notes[0], bar.Seconds)
			bar.Notes = bar.Notes[1:]
		}
	}
}

// newNote has low notes a little to the left and high ones to the right, as a pianist hears them.
func newNote(written score.Note, barSeconds float64) note {
	const panPerSemitone = 0.015

	made := note{instrument: instrumentOf(written.Part), hertz: Note(written.Pitch), age: -written.Start}
	made.gains = panned(made.instrument.gain*written.Strength, panPerSemitone*float64(written.Pitch))

	if made.instrument.held {
		made.release = barSeconds
	}

	return made
}
