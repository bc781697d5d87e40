package input

import "github.com/quasilyte/gmath"

// Key is a virtual key: something that a player means, whichever device says it.
type Key uint8

// The virtual keys that the game always has. [Bindings.Add] makes more.
const (
	Forward Key = iota
	Back
	Left
	Right
	Run
	Jump
	Fly
	Dive
	Selfie
	ZoomIn
	ZoomOut
	Emotes
	Map
	Chat
	Information
	// Hide switches photo mode, and Photograph takes a picture.
	Hide
	Photograph
	Mute
	// Look has no binding: it is held while a drag, a slide or a stick turns the view.
	Look
	// Point has none either: it is held in the step of a click.
	Point

	Menu
	Confirm
	Cancel
	Yes
	No
	Next
	FocusUp
	FocusDown
	FocusLeft
	FocusRight

	// These act on the map.
	PreviousPlace
	NextPlace
	Locate
	Share

	// Weather is the first of [WeatherKeys] keys, each for a kind of weather. It stays last.
	Weather
)

// WeatherKeys is how many keys choose a weather: those of the digits from 0.
const WeatherKeys = 7

// maxKeys is how many virtual keys a [Keys] can hold.
const maxKeys = 64

// Keys is a set of virtual keys.
type Keys uint64

// KeysOf returns the set of the given keys.
func KeysOf(keys ...Key) Keys {
	var set Keys

	for _, key := range keys {
		set |= 1 << key
	}

	return set
}

// Has reports whether key is in the set.
func (k Keys) Has(key Key) bool {
	return k&(1<<key) != 0
}

// Axis returns -1 or 1 if the set has just one of two opposite keys, and 0 otherwise.
func (k Keys) Axis(negative, positive Key) float64 {
	return float64(k>>positive&1) - float64(k>>negative&1)
}

// Direction returns the way that the keys for moving lead, at most 1 long: X to the right, Y forward.
func (k Keys) Direction() gmath.Vec {
	return gmath.Vec{X: k.Axis(Left, Right), Y: k.Axis(Back, Forward)}.Normalized()
}

// Device is a kind of thing in a player's hands.
type Device uint8

// The devices. A mouse counts as part of the keyboard.
const (
	Keyboard Device = iota
	Touchscreen
	Gamepad

	// Devices is how many there are.
	Devices = 3
)

// String returns the device's name as a player would say it.
func (d Device) String() string {
	return [Devices]string{"Keyboard", "Touch", "Gamepad"}[d]
}
