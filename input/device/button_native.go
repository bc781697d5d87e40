//go:build !js

package device

import "farshore/input"

// A buttonFrame is what Ebitengine knows of a key or mouse button in one frame.
type buttonFrame struct {
	// pressed and released say that it went that way at least once, in unknown order.
	pressed, released bool
	// down is the state that counts when neither happened.
	down bool
}

// report pushes a copy of event for each change, and keeps held up to date. A press
// and a release in the same frame both arrive, in the only order that fits held.
func (b buttonFrame) report(events *queue, event input.Event, held *bool) {
	changes := 0

	switch {
	case b.pressed && b.released:
		changes = 2
	case b.pressed && !*held, b.released && *held:
		changes = 1
	case !b.pressed && !b.released && b.down != *held:
		changes = 1
	}

	for range changes {
		*held = !*held
		event.Down = *held
		events.push(event)
	}
}
