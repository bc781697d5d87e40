package input

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"
)

const (
	repeatDelay    = 0.4  // seconds before a held focus key repeats
	repeatInterval = 0.14 // seconds

	// maxHeld bounds the controls that are down at once.
	maxHeld = 32
)

// Frame is what the player asked for during one step.
type Frame struct {
	// Held has the keys that were down at any time in the step.
	Held Keys
	// Repeated has the focus keys that fire again because they are held.
	Repeated Keys

	// Move is the way to go, at most 1 long: X to the right, Y forward.
	Move gmath.Vec
	// Drag is how far the mouse was dragged, in pixels; Y is down.
	Drag gmath.Vec
	// Stick is the right stick's tilt, at most 1 long; Y is down.
	Stick gmath.Vec
	// Notches is how far the wheel turned; positive zooms in.
	Notches float64

	// Click is where the left button came up without having dragged, if [Point] is held.
	Click gmath.Vec

	// Turn is how far slides turned the player, in radians to the left, and Pitch how far up.
	Turn, Pitch float64
	// Steering is true while gestures move the player, so the camera belongs behind.
	Steering bool
}

// Mapper turns events into virtual keys and gathers them into a [Frame] for each step.
type Mapper struct {
	// Bindings may grow before the first event.
	Bindings Bindings
	// Device is the one that the player used last.
	Device Device

	controls []heldControl
	gestures gestures
	sticks   sticks

	dragging bool
	mouse    gmath.Vec
	// stroke is the mouse's path since a button went down.
	stroke Stroke

	untilRepeat float64
	frame       Frame
}

// control identifies a key or a button.
type control struct {
	kind   Kind
	code   string
	mouse  MouseButton
	button PadButton
}

type heldControl struct {
	control

	keys Keys
}

// NewMapper returns a mapper with the default bindings, that assumes the given
// device until the player uses one.
func NewMapper(device Device) *Mapper {
	return &Mapper{Bindings: DefaultBindings(), Device: device, controls: make([]heldControl, 0, maxHeld)}
}

// Notice learns from an event which device is in hand. It is also for
// events that belong to a widget and never reach [Mapper.Handle].
func (m *Mapper) Notice(event *Event) {
	switch {
	case event.Kind == KindTouch:
		m.Device = Touchscreen
	case event.Kind == KindPadButton, event.Kind == KindPadAxis && math.Abs(event.Value) > releaseTilt:
		m.Device = Gamepad
	case event.Kind == KindWheel, event.Kind == KindMouseButton && event.Down,
		event.Kind == KindKey && event.Down && !event.Repeat && m.Bindings.keysFor(event) != 0:
		m.Device = Keyboard
	}
}

// Handle takes an event and returns the virtual keys that it presses.
func (m *Mapper) Handle(event *Event) Keys {
	var pressed Keys

	switch event.Kind {
	case KindKey, KindPadButton:
		pressed = m.handleControl(event)
	case KindMouseButton, KindMouseMove:
		m.handleClick(event)
		m.handleDrag(event)
		pressed = m.handleControl(event)
	case KindWheel:
		m.frame.Notches += event.Notches
	case KindTouch:
		pressed = m.gestures.handle(event)
	case KindPadAxis:
		pressed = m.sticks.handle(event)
	case KindFocusLost, KindHidden:
		m.ReleaseAll()
	default:
	}

	if pressed&focusKeys() != 0 {
		m.untilRepeat = repeatDelay
	}

	m.frame.Held |= pressed

	return pressed
}

func (m *Mapper) handleControl(event *Event) Keys {
	keys := m.Bindings.keysFor(event)
	if keys == 0 || event.Repeat {
		return 0
	}

	source := control{kind: event.Kind, code: event.Code, mouse: event.Mouse, button: event.Button}
	m.controls = slices.DeleteFunc(m.controls, func(held heldControl) bool { return held.control == source })

	if !event.Down || len(m.controls) == maxHeld {
		return 0
	}

	m.controls = append(m.controls, heldControl{control: source, keys: keys})

	if keys&KeysOf(Forward, Back, Left, Right) != 0 {
		m.StopWalking()
	}

	return keys
}

func (m *Mapper) handleClick(event *Event) {
	m.stroke.Extend(event)

	switch _, phase, ok := event.Pointer(); {
	case ok && phase == TouchStart:
		m.stroke = BeginStroke(event)
	case ok && phase == TouchEnd && m.dragging && !m.stroke.Strayed:
		m.frame.Held |= KeysOf(Point)
		m.frame.Click = event.Point()
	}
}

func (m *Mapper) handleDrag(event *Event) {
	if m.dragging {
		m.frame.Drag = m.frame.Drag.Add(event.Point().Sub(m.mouse))
	}

	m.mouse = event.Point()

	if event.Kind == KindMouseButton && event.Mouse != MouseRight {
		m.dragging = event.Down
	}
}

// StopWalking lets go of the keys that taps keep down, and forgets the touches in progress.
func (m *Mapper) StopWalking() {
	m.gestures = gestures{element: m.gestures.element}
}

// SetElement says what the player is in, for the gestures that follow.
func (m *Mapper) SetElement(element Element) {
	m.gestures.element = element
}

// ReleaseAll lets go of every control, until it is pressed again.
func (m *Mapper) ReleaseAll() {
	m.controls = m.controls[:0]
	m.sticks = sticks{}
	m.dragging = false
	m.StopWalking()
}

// Holds reports whether a virtual key is down now.
func (m *Mapper) Holds(key Key) bool {
	return m.held().Has(key)
}

func (m *Mapper) held() Keys {
	keys := m.gestures.held() | m.sticks.focus

	for _, held := range m.controls {
		keys |= held.keys
	}

	return keys
}

// EndStep returns what was asked for in a step of the given seconds, and begins the next.
func (m *Mapper) EndStep(seconds float64) Frame {
	frame := m.frame
	m.frame = Frame{}

	frame.Held |= m.held()
	frame.Repeated = m.repeat(seconds)
	frame.Move = m.direction(frame.Held)
	frame.Stick = m.sticks.tilt(AxisRightX, AxisRightY)

	frame.Turn, m.gestures.turn = m.gestures.turn, 0
	frame.Pitch, m.gestures.pitch = m.gestures.pitch, 0
	frame.Steering = frame.Turn != 0 || m.gestures.gait != standing

	if frame.Turn != 0 || frame.Pitch != 0 || !frame.Drag.IsZero() || !frame.Stick.IsZero() {
		frame.Held |= KeysOf(Look)
	}

	return frame
}

func (m *Mapper) repeat(seconds float64) Keys {
	held := m.held() & focusKeys()
	m.untilRepeat -= seconds

	if held == 0 || m.untilRepeat > 0 {
		return 0
	}

	m.untilRepeat = repeatInterval

	return held
}

func (m *Mapper) direction(held Keys) gmath.Vec {
	if stick := m.sticks.tilt(AxisLeftX, AxisLeftY); !stick.IsZero() {
		m.StopWalking()

		return gmath.Vec{X: stick.X, Y: -stick.Y}
	}

	return held.Direction()
}

func focusKeys() Keys {
	return KeysOf(FocusUp, FocusDown, FocusLeft, FocusRight)
}
