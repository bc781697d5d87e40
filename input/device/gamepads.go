package device

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/input"
)

// gamepads joins every pad with a standard layout into one, so that the player may
// pick up any of them, and one that is unplugged lets go of its buttons.
type gamepads struct {
	connected []ebiten.GamepadID
	last      padState
}

// A padState is numbered as the W3C standard layout, as Ebitengine's constants are.
type padState struct {
	buttons [input.PadHome + 1]bool
	axes    [input.AxisRightY + 1]float64
}

func (g *gamepads) poll(events *queue, now float64) {
	var state padState

	g.connected = ebiten.AppendGamepadIDs(g.connected[:0])
	for _, id := range g.connected {
		state.add(id)
	}

	for button, down := range state.buttons {
		if down != g.last.buttons[button] {
			events.push(input.Event{Kind: input.KindPadButton, Time: now, Button: input.PadButton(button), Down: down})
		}
	}

	for axis, value := range state.axes {
		if value != g.last.axes[axis] {
			events.push(input.Event{Kind: input.KindPadAxis, Time: now, Axis: input.PadAxis(axis), Value: value})
		}
	}

	g.last = state
}

func (s *padState) add(id ebiten.GamepadID) {
	if !ebiten.IsStandardGamepadLayoutAvailable(id) {
		return
	}

	for button := range s.buttons {
		if ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(button)) {
			s.buttons[button] = true
		}
	}

	for axis, strongest := range s.axes {
		if value := ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxis(axis)); math.Abs(value) > math.Abs(strongest) {
			s.axes[axis] = value
		}
	}
}
