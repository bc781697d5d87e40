package input

// Kind says what an [Event] reports, and so which of its fields are set.
type Kind uint8

// The kinds of event, each with the fields that it sets besides Time.
const (
	KindKey         Kind = iota + 1 // Code, Down, Repeat
	KindMouseButton                 // Mouse, Down, X, Y
	KindMouseMove                   // X, Y
	KindWheel                       // Notches
	KindTouch                       // Touch, Phase, X, Y
	KindPadButton                   // Button, Down
	KindPadAxis                     // Axis, Value
	KindText                        // Edit
	KindResize                      // Width, Height
	KindFocusLost                   // the window no longer gets keys
	KindHidden                      // the window or tab can't be seen
	KindShown                       // it can be seen again

	// The rest come from the network or the game, not from a device. They change what
	// later input does, so a recording needs them to replay exactly.

	KindQuestion // Down: a question appears on the screen, or goes
	KindNudge    // X, Y: other players pushed this one, in metres east and south
	KindRemoval  // Down: the player is asked whether to remove a character of their own
	KindDye      // Down: the avatar maker has opened on an imported character
	KindGreeting // X, Y: this player greets another, so many metres east and south
	KindWorld    // Seed: the player has come into a room with another world
	KindTravel   // X, Y, Value: a link or a save takes the player so many metres east and south of the plaza, to face that yaw
	KindSky      // Value: the seconds that the world's clock should read
	KindLapse    // Value: the seconds that passed in the room while this game stood still
	KindCompany  // Company: the room has changed which controls are on the screen
	KindRooms    // Rooms: other rooms are on offer
	KindWear     // Code: the id of the character that a change of account has brought
)

// Rooms is all that the controls on the screen owe to the player's recent rooms. It names none.
type Rooms struct {
	Count int `json:"count"`
	// Continues is true if the start screen offers the latest.
	Continues bool `json:"continues"`
	// Leads is true if that offer takes the place of Play as what Enter does.
	Leads bool `json:"leads,omitempty"`
	// NoNew is true where no new room can be made.
	NoNew bool `json:"noNew,omitempty"`
}

// Company is all that the controls on the screen owe to the room. It names nobody.
type Company struct {
	// Chat is true if there is anyone to talk to, or anything to read.
	Chat bool `json:"chat"`
	// Moderator is true if the player moderates the room.
	Moderator bool `json:"moderator"`
	// Link is true if the room is an invited one, whose link can be replaced.
	Link bool `json:"link,omitempty"`
	// Rows is how many players the open list has.
	Rows int `json:"rows"`
}

// Event is one thing that the player, or the platform, did.
type Event struct {
	Kind Kind

	// Time is when it happened, in seconds. It is the event's own time where
	// the platform gives one, so that taps are timed well at low frame rates.
	Time float64

	// Code is a key's physical position, by its W3C name: "KeyW", "ArrowUp".
	Code string
	// Down tells a press from a release.
	Down bool
	// Repeat marks a press that comes of holding the key.
	Repeat bool

	Mouse MouseButton

	// X and Y are device-independent pixels from the window's top left corner.
	X, Y float64

	// Notches is how far the wheel turned, perhaps a fraction. Positive is away
	// from the user, and zooms in.
	Notches float64

	// Touch identifies a finger from its start to its end or cancellation.
	Touch int
	Phase Phase

	Button PadButton
	Axis   PadAxis
	// Value is the axis' new position, from -1 (left or up) to 1, with no dead
	// zone taken out.
	Value float64

	Edit Edit

	Seed uint64

	Company Company
	Rooms   Rooms

	// Width and Height are the window's size in device-independent pixels.
	Width, Height float64
}

// MouseButton is a button of the mouse.
type MouseButton uint8

// The mouse's buttons.
const (
	MouseLeft MouseButton = iota
	MouseRight
	MouseMiddle
)

// Phase is a moment in the life of a touch.
type Phase uint8

// A touch starts, may move, and then either ends or is cancelled by the system.
const (
	TouchStart Phase = iota
	TouchMove
	TouchEnd
	TouchCancel
)

// PadButton is a button of a gamepad, numbered as in the W3C standard layout.
type PadButton uint8

// The buttons of the standard layout.
const (
	PadSouth PadButton = iota // A on an Xbox pad
	PadEast                   // B
	PadWest                   // X
	PadNorth                  // Y
	PadLeftBumper
	PadRightBumper
	PadLeftTrigger
	PadRightTrigger
	PadSelect
	PadStart
	PadLeftStick
	PadRightStick
	PadUp
	PadDown
	PadLeft
	PadRight
	PadHome
)

// PadAxis is an axis of a gamepad, numbered as in the W3C standard layout.
type PadAxis uint8

// The axes of the standard layout.
const (
	AxisLeftX PadAxis = iota
	AxisLeftY
	AxisRightX
	AxisRightY
)

// EditKind says what an [Edit] does to the focused text field.
type EditKind uint8

// The kinds of edit. Backspace, Delete, Enter and the arrows arrive as keys,
// unless the platform's text input took them.
const (
	// EditInsert puts Text at the caret.
	EditInsert EditKind = iota
	// EditReplace makes the field Before + Text + After, with the caret after Text.
	EditReplace
	// EditCompose shows Text at the caret as unfinished input; empty clears it.
	EditCompose
	// EditEnd means that the user ended typing, as by closing a phone's keyboard.
	EditEnd
)

// SelectAll is the key code that a desktop reports for Ctrl+A in a field. A browser does its own selecting.
const SelectAll = "Select"

// Edit is a change that the platform's text input makes to the focused field.
type Edit struct {
	Kind          EditKind
	Text          string
	Before, After string
}

// TextFocus describes the focused text field to the platform's text input.
type TextFocus struct {
	// Active is false when no field has the focus; the rest is then unset.
	Active bool
	// Before and After are the field's text on either side of the caret.
	Before, After string
	// X, Y, Width and Height are the field's box in device-independent pixels.
	X, Y, Width, Height float64
}
