package input

import (
	"slices"
	"strconv"
)

// Binding lists the physical controls that press one virtual key.
type Binding struct {
	Codes   []string
	Mouse   []MouseButton
	Buttons []PadButton
}

// Bindings holds the binding of each virtual key, indexed by [Key]. A control
// may press several keys; whoever reads them takes the one that fits the screen.
type Bindings []Binding

// DefaultBindings returns the controls of the built-in keys.
func DefaultBindings() Bindings {
	bindings := Bindings{
		Forward: {Codes: []string{"KeyW", "ArrowUp"}},
		Back:    {Codes: []string{"KeyS", "ArrowDown"}},
		Left:    {Codes: []string{"KeyA", "ArrowLeft"}},
		Right:   {Codes: []string{"KeyD", "ArrowRight"}},
		Run:     {Codes: []string{"ShiftLeft", "ShiftRight"}, Buttons: []PadButton{PadLeftTrigger, PadWest}},
		Jump:    {Codes: []string{"Space"}, Buttons: []PadButton{PadSouth}},
		Fly:     {Codes: []string{"KeyQ"}, Buttons: []PadButton{PadRightTrigger}},
		Dive:    {Codes: []string{"KeyS", "ArrowDown"}, Buttons: []PadButton{PadEast}},
		Selfie:  {Codes: []string{"KeyV"}, Mouse: []MouseButton{MouseRight}, Buttons: []PadButton{PadNorth}},
		ZoomIn:  {Codes: []string{"Equal", "NumpadAdd"}, Buttons: []PadButton{PadRightBumper}},
		ZoomOut: {Codes: []string{"Minus", "NumpadSubtract"}, Buttons: []PadButton{PadLeftBumper}},
		Emotes:  {Codes: []string{"KeyE"}, Buttons: []PadButton{PadUp}},

		Map:           {Codes: []string{"Tab"}, Buttons: []PadButton{PadDown}},
		Chat:          {Codes: []string{"Enter", "NumpadEnter"}, Buttons: []PadButton{PadRight}},
		Information:   {Codes: []string{"F3"}},
		Mute:          {Codes: []string{"KeyM"}},
		Hide:          {Codes: []string{"KeyH"}, Buttons: []PadButton{PadLeftStick}},
		Photograph:    {Codes: []string{"KeyP"}, Buttons: []PadButton{PadRightStick}},
		PreviousPlace: {Codes: []string{"KeyQ", "PageUp"}, Buttons: []PadButton{PadLeft}},
		NextPlace:     {Codes: []string{"KeyE", "PageDown"}, Buttons: []PadButton{PadRight}},
		Locate:        {Codes: []string{"Home"}, Buttons: []PadButton{PadWest}},
		Share:         {Codes: []string{"KeyC"}, Buttons: []PadButton{PadNorth}},

		Menu:       {Codes: []string{"Escape"}, Buttons: []PadButton{PadStart}},
		Confirm:    {Codes: []string{"Enter", "NumpadEnter", "Space"}, Buttons: []PadButton{PadSouth}},
		Cancel:     {Codes: []string{"Escape"}, Buttons: []PadButton{PadEast}},
		Yes:        {Codes: []string{"KeyY"}, Buttons: []PadButton{PadRight}},
		No:         {Codes: []string{"KeyN"}, Buttons: []PadButton{PadLeft}},
		Next:       {Codes: []string{"Tab"}},
		FocusUp:    {Codes: []string{"ArrowUp", "KeyW"}, Buttons: []PadButton{PadUp}},
		FocusDown:  {Codes: []string{"ArrowDown", "KeyS"}, Buttons: []PadButton{PadDown}},
		FocusLeft:  {Codes: []string{"ArrowLeft", "KeyA"}, Buttons: []PadButton{PadLeft}},
		FocusRight: {Codes: []string{"ArrowRight", "KeyD"}, Buttons: []PadButton{PadRight}},

		Weather + WeatherKeys - 1: {},
	}

	for index := range Key(WeatherKeys) {
		digit := strconv.Itoa(int(index))
		bindings[Weather+index].Codes = []string{"Digit" + digit, "Numpad" + digit}
	}

	return bindings
}

// Add makes a new virtual key with the given controls. It panics past 64 keys.
func (b *Bindings) Add(binding Binding) Key {
	if len(*b) == maxKeys {
		panic("input: too many virtual keys")
	}

	*b = append(*b, binding)

	return Key(len(*b) - 1)
}

// keysFor returns the virtual keys that the event's control is bound to.
func (b *Bindings) keysFor(event *Event) Keys {
	var keys Keys

	for key := range *b {
		if (*b)[key].matches(event) {
			keys |= KeysOf(Key(key))
		}
	}

	return keys
}

func (b *Binding) matches(event *Event) bool {
	switch event.Kind {
	case KindKey:
		return slices.Contains(b.Codes, event.Code)
	case KindMouseButton:
		return slices.Contains(b.Mouse, event.Mouse)
	case KindPadButton:
		return slices.Contains(b.Buttons, event.Button)
	default:
		return false
	}
}
