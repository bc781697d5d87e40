package chart

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/input"
)

// notchZoom is how much a notch of the wheel magnifies.
const notchZoom = 1.3

// fingers is what holds the chart: the mouse, or one finger or two.
type fingers struct {
	held  [2]finger
	count int
	// stroke is the first finger's, which picks a place unless it strays or another joins it.
	stroke input.Stroke

	mouse    gmath.Vec
	hasMouse bool
}

type finger struct {
	pointer int
	at      gmath.Vec
}

// LetGo abandons any drag or pinch.
func (c *Chart) LetGo() {
	c.fingers.count = 0
}

// Point takes the wheel, and presses that no widget wanted. It reports whether it kept the event.
func (c *Chart) Point(event *input.Event) bool {
	if event.Kind == input.KindWheel {
		c.scroll(event.Notches)

		return true
	}

	pointer, phase, ok := event.Pointer()
	if !ok {
		return false
	}

	f := &c.fingers
	index := slices.IndexFunc(f.held[:f.count], func(held finger) bool { return held.pointer == pointer })

	if pointer == input.MousePointer {
		f.mouse, f.hasMouse = event.Point(), true
	}

	switch {
	case phase == input.TouchStart:
		f.lift(index)
		f.press(pointer, event)
	case index < 0:
		return false
	case phase == input.TouchCancel:
		f.lift(index)
	default:
		c.drag(index, event, phase == input.TouchEnd)
	}

	return true
}

func (c *Chart) scroll(notches float64) {
	const mostAtOnce = 20

	about := c.goal.Screen.Mulf(0.5)
	if c.fingers.hasMouse {
		about = c.fingers.mouse
	}

	c.goal.zoom(math.Pow(notchZoom, gmath.Clamp(notches, -mostAtOnce, mostAtOnce)), about)
}

func (f *fingers) press(pointer int, event *input.Event) {
	if f.count == len(f.held) {
		return
	}

	f.held[f.count] = finger{pointer: pointer, at: event.Point()}
	f.count++
	f.stroke = input.BeginStroke(event)
	f.stroke.Strayed = f.count > 1
}

func (f *fingers) lift(index int) {
	if index >= 0 {
		f.count--
		f.held[index] = f.held[f.count]
	}
}

// drag keeps the land under each finger that holds it.
func (c *Chart) drag(index int, event *input.Event, lifted bool) {
	const leastSpread = 12 // pixels

	f := &c.fingers
	from, to := f.held[index].at, event.Point()

	if f.count == 1 {
		f.stroke.Extend(event)
	}

	switch other := f.held[1-index].at; {
	case f.count > 1:
		c.View.zoom(max(to.DistanceTo(other), leastSpread)/max(from.DistanceTo(other), leastSpread), from.Midpoint(other))
		c.View.pan(to.Sub(from).Mulf(0.5))
		c.goal, f.held[index].at = c.View, to
	case f.stroke.Strayed:
		c.View.pan(to.Sub(from))
		c.goal, f.held[index].at = c.View, to
	case lifted:
		c.pick(to)
	}

	if lifted {
		f.lift(index)
	}
}
