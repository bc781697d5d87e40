// Package mode is the small interface between the simulation and a way to play.
//
// A mode brings its own keys, rules, widgets, cues and saved section. The
// simulation knows it only from one line in its list of modes.
package mode

import (
	"farshore/game/actor"
	"farshore/game/save"
	"farshore/game/sim/cue"
	"farshore/game/sim/widget"
	"farshore/input"
)

// Host is what the simulation lends a mode for as long as the game runs.
type Host struct {
	// Seed is the source of all the mode's chance, so that replays repeat it.
	Seed   int64
	Ground *actor.Ground
	Player *actor.Body

	// Input takes the mode's bindings, and Widgets its widgets, while it is being made.
	Input   *input.Mapper
	Widgets *widget.Set

	Cues  *cue.Queue
	Store *save.Store
	// Toast shows the player a message for a few seconds.
	Toast func(text string)
}

// Maker makes a mode, switched off.
type Maker func(Host) Mode

// Mode is a way to play.
type Mode interface {
	// About describes the mode. It is asked once.
	About() About

	// On reports whether the mode is running. While one is, a menu or a hidden
	// window pauses the game.
	On() bool
	// Switch starts or stops the mode. Stopping saves what should last.
	Switch(on bool)

	// Step runs after the player has moved, in every step, on or off.
	Step(step Step)
	// Foresight returns how many seconds of the player's way ahead the camera
	// should keep in view, or 0 to leave the camera alone.
	Foresight() float64
	// Gloom returns how far the mode has gathered a storm of its own, from 0 to 1.
	Gloom() float64
	// Tally returns the seconds that other players see over this one's head, or 0 for none.
	Tally() float64
	// Layout shows the mode's widgets.
	Layout(space Space)

	// Report returns the mode's field of a replay's result.
	Report() Report
}

// About is what the simulation needs to offer a mode to the player.
type About struct {
	// Name is the mode's field in a replay's result, and "hud." + Name its toggle.
	Name  string
	Title string
	Icon  widget.Icon
	// Lesson teaches the key that switches the mode on and off.
	Lesson Lesson
}

// Step is one step of the simulation, as a mode sees it.
type Step struct {
	// Paused is true while a menu is open or the window is hidden.
	Paused bool
	// Pressed has the keys that went down in this step, and Held all that were down.
	Pressed, Held input.Keys
}

// Report is a mode's state at the end of a replay: a struct that encoding/json
// can write, and that describes itself to people in one line.
type Report interface {
	String() string
}

// Lesson is one control. It is a hint until the player has used it, and a row
// in the list of controls.
type Lesson struct {
	// ID names the lesson in saved data, so it never changes.
	ID  string
	Key input.Key
	// How says what to do on each device, such as "Swipe up"; empty if it can't.
	How [input.Devices]string
	// What follows How and "to" in a hint: "jump". With none, there is no hint.
	What string
	// Title names the row in the list of controls: "Jump". With none, there is no row.
	Title string
	// Moves marks a way to get about. No other hint is shown while a mode runs.
	Moves bool
	// While, if set, says when the control applies, as in flight. Its hint then comes before the others.
	While func() bool
}
