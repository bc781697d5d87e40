// Package modeview is the small interface between the game and a mode's view. The
// game knows a mode's view only from one line in its list of them.
package modeview

import (
	"farshore/game/sim"
	"farshore/game/sound"
	"farshore/game/ui"
	"farshore/game/view"
)

// View is all that a mode adds to what the player sees and hears.
type View struct {
	// Name is the mode's, and that of its benchmark.
	Name  string
	Icons ui.Icons

	// NewLayer makes the mode's drawing in the world.
	NewLayer func(game *sim.Sim) view.Layer
	// NewVoice synthesises the mode's sounds. It runs as a job.
	NewVoice func(pause func()) Voice
	// NewRoute sets up the mode's benchmark in a game that stands on the plaza.
	NewRoute func(game *sim.Sim) (Route, error)
}

// Voice plays a mode's sounds.
type Voice interface {
	// Play is called once a frame, after the game has advanced.
	Play(game *sim.Sim, mixer *sound.Mixer)
}

// Route plays the game the same way every time.
type Route interface {
	// Step runs one step of the game.
	Step()
}
