// Package replay plays a recording through the real input mapping and simulation,
// with no display and no network, and reports how it ended.
package replay

import (
	"cmp"
	"fmt"
	"io"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/world"
	"farshore/input"
)

// Options are what a replay needs besides its recording. Only Land is required.
type Options struct {
	// Land gives the home island. The recording says which world lies round it.
	Land *world.Land
	// Roster decides who is picked on the start screen, and nothing else.
	Roster []sim.Character
	// Store is the saved data to read and change; nil touches none.
	Store *save.Store
	// Islanders puts them in the game, for a picture. The result is the same without.
	Islanders bool
}

// Replay is a recording being played.
type Replay struct {
	game    *sim.Sim
	entries []input.Entry
	steps   int
}

// Open reads a recording, and returns it ready to play.
func Open(source io.Reader, options Options) (*Replay, error) {
	recording, err := input.ReadRecording(source)
	if err != nil {
		return nil, err
	}

	game, err := sim.New(simOptions(&recording.Header, options))
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", recording.HeaderLine, err)
	}

	return &Replay{game: game, entries: recording.Entries, steps: stepsOf(recording)}, nil
}

// stepsOf returns how many steps a recording lasts. An event that comes before
// the end, however little, gets its step.
func stepsOf(recording *input.Recording) int {
	steps := sim.StepsIn(recording.End)

	for _, entry := range slices.Backward(recording.Entries) {
		if entry.At < recording.End || !recording.Ended {
			return max(steps, sim.StepsIn(entry.At)+1)
		}
	}

	return steps
}

func simOptions(header *input.Header, options Options) sim.Options {
	begin := sim.Options{
		Land: options.Land.WithSeed(uint64(*cmp.Or(header.World, &header.Seed))), Roster: options.Roster, Store: options.Store, Islanders: options.Islanders,
		Seed: int64(header.Seed), Width: header.Width, Height: header.Height, Start: header.Start, Character: header.Character,
		Avatar: header.Avatar, Clock: header.Sky,
	}

	if header.At != nil {
		begin.At = &gmath.Vec{X: header.At[0], Y: header.At[1]}
	}

	if header.Sensitivity != 0 || header.Invert {
		begin.Look = &sim.Look{Sensitivity: cmp.Or(header.Sensitivity, 1), Invert: header.Invert}
	}

	// The recording goes on to its own end, which is where the player quit.
	if header.Quit {
		begin.Quit = func() {}
	}

	return begin
}

// Sim returns the game being played, to draw it or to look closer.
func (r *Replay) Sim() *sim.Sim {
	return r.game
}

// Step plays the next step, and reports false once there is none left.
func (r *Replay) Step() bool {
	for len(r.entries) > 0 && sim.StepsIn(r.entries[0].At) <= r.game.Steps() {
		r.game.Handle(&r.entries[0].Event)
		r.entries = r.entries[1:]
	}

	if r.game.Steps() >= r.steps {
		return false
	}

	r.game.Step()

	return true
}

// Finish plays all that is left, and returns the final state. To have a run that
// is still going count as a personal best, close the [Replay.Sim] afterwards.
func (r *Replay) Finish() State {
	for r.Step() {
		// Stepping is all there is to do.
	}

	return StateOf(r.game)
}
