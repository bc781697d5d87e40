package input

import (
	"math"

	"github.com/quasilyte/gmath"
)

const (
	// A stick's tilt counts from deadZone, and is full from fullTilt.
	deadZone = 0.2
	fullTilt = 0.9

	// The left stick moves the focus past focusTilt, and lets go under releaseTilt.
	focusTilt   = 0.6
	releaseTilt = 0.4
)

// sticks holds a gamepad's axes, indexed by [PadAxis].
type sticks struct {
	axes [AxisRightY + 1]float64
	// focus is the focus key that the left stick holds, if any.
	focus Keys
}

// handle takes an axis event and returns the keys that it presses.
func (s *sticks) handle(event *Event) Keys {
	if event.Axis > AxisRightY {
		return 0
	}

	s.axes[event.Axis] = event.Value
	x, y := s.axes[AxisLeftX], s.axes[AxisLeftY]
	tilt := math.Hypot(x, y)

	if tilt < releaseTilt {
		s.focus = 0
	}

	if tilt < focusTilt || s.focus != 0 {
		return 0
	}

	s.focus = KeysOf(focusKeyToward(x, y))

	return s.focus
}

func focusKeyToward(x, y float64) Key {
	switch {
	case x > math.Abs(y):
		return FocusRight
	case -x > math.Abs(y):
		return FocusLeft
	case y > 0:
		return FocusDown
	default:
		return FocusUp
	}
}

// tilt returns a stick's position with the dead zone taken out; y is down.
func (s *sticks) tilt(x, y PadAxis) gmath.Vec {
	raw := gmath.Vec{X: s.axes[x], Y: s.axes[y]}
	amount := gmath.Clamp(gmath.InvLerp(deadZone, fullTilt, raw.Len()), 0, 1)

	return raw.Normalized().Mulf(amount)
}
