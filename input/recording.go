package input

import (
	"bytes"
	"encoding/json"
)

// RecordingVersion is the version of the format that docs/replays.md describes.
const RecordingVersion = 1

// Header is a recording's first line: all that the game starts from.
type Header struct {
	Version Whole   `json:"replay"`
	Seed    Whole   `json:"seed"`
	Width   float64 `json:"width"`
	Height  float64 `json:"height"`

	// World, if set, is the seed of the land, in place of Seed.
	World *Whole `json:"world,omitempty"`

	// Sky, if set, is the seconds that the world's clock reads, in place of the first morning's.
	Sky *float64 `json:"sky,omitempty"`

	// Start is "menu" or the name of a place. At, if set, is the x and z to stand at instead.
	Start string    `json:"start"`
	At    []float64 `json:"at,omitempty"`

	// Character is the id that the player starts with; empty means the default one.
	Character string `json:"character,omitempty"`
	// Avatar has the ids of the looks that the player has made, worn or not, with spaces between.
	Avatar string `json:"avatar,omitempty"`

	// Sensitivity and Invert are the player's look settings; 0 means the default.
	Sensitivity float64 `json:"sensitivity,omitempty"`
	Invert      bool    `json:"invert,omitempty"`
	// Quit tells whether the menu had a Quit button, which moves the others.
	Quit bool `json:"quit,omitempty"`
}

// Whole is a whole number, which a file may also write as 7.0, as many scripts do.
type Whole int64

// UnmarshalJSON reads the number.
func (w *Whole) UnmarshalJSON(text []byte) error {
	return json.Unmarshal(bytes.TrimSuffix(text, []byte(".0")), (*int64)(w))
}

// Entry is a recorded event.
type Entry struct {
	// At is when the game takes the event, in seconds of the game's own time.
	// It differs from the event's Time where the game fell behind the clock.
	At    float64
	Event Event
}

// Recording is a stretch of play.
type Recording struct {
	Header Header
	// HeaderLine is the header's line in the file, counted from 1.
	HeaderLine int
	// Entries are in order of At.
	Entries []Entry
	// End is when it stops, in seconds of the game's own time. Ended is false
	// if it has no end line, as after a crash; End is then its last event's time.
	End   float64
	Ended bool
}

// line is an event as it is stored. Exactly one of the fields from Key to End is set.
type line struct {
	T *float64 `json:"t"`

	Key      *string     `json:"key,omitempty"`
	Mouse    *string     `json:"mouse,omitempty"`
	Wheel    *float64    `json:"wheel,omitempty"`
	Touch    *Whole      `json:"touch,omitempty"`
	Button   *string     `json:"button,omitempty"`
	Axis     *string     `json:"axis,omitempty"`
	Resize   *[2]float64 `json:"resize,omitempty"`
	Window   *string     `json:"window,omitempty"`
	Typing   *bool       `json:"typing,omitempty"`
	Question *bool       `json:"question,omitempty"`
	Company  *Company    `json:"company,omitempty"`
	Rooms    *Rooms      `json:"rooms,omitempty"`
	Wear     *string     `json:"wear,omitempty"`
	Dye      *bool       `json:"dye,omitempty"`
	Removal  *bool       `json:"removal,omitempty"`
	Nudge    *[2]float64 `json:"nudge,omitempty"`
	Greeting *[2]float64 `json:"greeting,omitempty"`
	World    *Whole      `json:"world,omitempty"`
	Travel   *[3]float64 `json:"travel,omitempty"`
	Sky      *float64    `json:"sky,omitempty"`
	Lapse    *float64    `json:"lapse,omitempty"`
	End      bool        `json:"end,omitempty"`

	Phase string   `json:"phase,omitempty"`
	Down  *bool    `json:"down,omitempty"`
	X     *float64 `json:"x,omitempty"`
	Y     *float64 `json:"y,omitempty"`
	Value *float64 `json:"value,omitempty"`
	Clock *float64 `json:"clock,omitempty"`
}

// The stored names, in the order of their constants.

func mouseNames() []string {
	return []string{"left", "right", "middle"}
}

func phaseNames() []string {
	return []string{"start", "move", "end", "cancel"}
}

func axisNames() []string {
	return []string{"leftX", "leftY", "rightX", "rightY"}
}

func buttonNames() []string {
	return []string{
		"south", "east", "west", "north", "leftBumper", "rightBumper", "leftTrigger", "rightTrigger",
		"select", "start", "leftStick", "rightStick", "up", "down", "left", "right", "home",
	}
}

// windowNames starts at KindFocusLost.
func windowNames() []string {
	return []string{"blur", "hidden", "shown"}
}
