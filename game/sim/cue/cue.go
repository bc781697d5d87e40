// Package cue names the moments that the simulation tells views and sound about.
package cue

import "farshore/game/world"

// Kind says what happened. Modes declare kinds of their own.
type Kind string

// The kinds that the game always has.
const (
	Jump     Kind = "jump"
	Land     Kind = "land"     // Strength grows with the fall
	Footstep Kind = "footstep" // Strength grows with the pace; under the sea's level it is a splash
	TakeOff  Kind = "take-off" // a flight began
	Splash   Kind = "splash"   // someone broke the sea's surface; Strength grows with their speed
	Stroke   Kind = "stroke"   // a swimmer's, at the surface
	Errand   Kind = "errand"   // the player clicked a place to go to
	Hit      Kind = "hit"      // the player lost health
	Click    Kind = "click"    // a widget was used
	Tick     Kind = "tick"     // the focus moved, or the row of characters did
	Pick     Kind = "pick"     // a character was picked
	Chat     Kind = "chat"     // someone has just said something
	Shutter  Kind = "shutter"  // the player takes a picture
)

// Cue is one moment.
type Cue struct {
	Kind Kind
	// Place is where it happened; the interface's cues leave it unset.
	Place world.Place
	// Strength is from 0 to 1.
	Strength float64
}

// capacity is more than a frame of the longest length makes.
const capacity = 128

// Queue gathers the cues of one frame.
type Queue struct {
	cues  [capacity]Cue
	count int
}

// Add appends a cue, unless the queue is full.
func (q *Queue) Add(kind Kind, place world.Place, strength float64) {
	if q.count < capacity {
		q.cues[q.count] = Cue{Kind: kind, Place: place, Strength: strength}
		q.count++
	}
}

// Signal appends a cue that has no place.
func (q *Queue) Signal(kind Kind) {
	q.Add(kind, world.Place{}, 1)
}

// All returns the cues in order. They are valid until the queue is cleared.
func (q *Queue) All() []Cue {
	return q.cues[:q.count]
}

// Clear empties the queue.
func (q *Queue) Clear() {
	q.count = 0
}
