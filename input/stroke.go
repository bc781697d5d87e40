package input

import "github.com/quasilyte/gmath"

// TapReach is how far a finger or a mouse may not stray in a tap or a click.
const TapReach = 10 // pixels

// Stroke is the path of one finger, or of the mouse with a button held.
type Stroke struct {
	Start, Now gmath.Vec
	// Began is the time of the first event.
	Began float64
	// Strayed is true once it has been TapReach from its start, even if it came back.
	Strayed bool
}

// BeginStroke starts a stroke at the event's place and time.
func BeginStroke(event *Event) Stroke {
	return Stroke{Start: event.Point(), Now: event.Point(), Began: event.Time}
}

// Extend moves the stroke's end to the event's place.
func (s *Stroke) Extend(event *Event) {
	s.Now = event.Point()
	s.Strayed = s.Strayed || s.Offset().Len() >= TapReach
}

// Offset returns how far the stroke's end is from its start.
func (s *Stroke) Offset() gmath.Vec {
	return s.Now.Sub(s.Start)
}

// Point returns the place of a mouse or touch event.
func (e *Event) Point() gmath.Vec {
	return gmath.Vec{X: e.X, Y: e.Y}
}

// MousePointer is the id that [Event.Pointer] gives the mouse.
const MousePointer = -1 << 31

// Pointer treats the mouse, with its left button, as one more finger. It returns
// which pointer the event is about and what it did; ok is false for other events.
// The mouse also moves while its button is up.
func (e *Event) Pointer() (id int, phase Phase, ok bool) {
	switch {
	case e.Kind == KindTouch:
		return e.Touch, e.Phase, true
	case e.Kind == KindMouseMove:
		return MousePointer, TouchMove, true
	case e.Kind != KindMouseButton || e.Mouse != MouseLeft:
		return 0, 0, false
	case e.Down:
		return MousePointer, TouchStart, true
	default:
		return MousePointer, TouchEnd, true
	}
}
