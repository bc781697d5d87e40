package widget

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/cue"
	"farshore/input"
)

const (
	maxGrips = 16
	// sliderSteps is how many positions a slider has past its lowest.
	sliderSteps = 20
)

// grip is a pointer that went down on a widget, and belongs to it until it lifts.
type grip struct {
	pointer int
	widget  *Widget
	inside  bool
	// value is a slider's before the grip, for a cancelled touch to restore.
	value float64
	// sliding is true once the pointer has been on a slider's track, not just its label.
	sliding bool
}

// Point takes a mouse or touch event, and reports whether it belongs to a widget.
func (s *Set) Point(event *input.Event) bool {
	pointer, phase, ok := event.Pointer()
	if !ok {
		return event.Kind == input.KindMouseButton && event.Down && s.at(event.Point()) != nil
	}

	s.hovered = nil

	if pointer == input.MousePointer {
		s.hovered = s.at(event.Point())
	}

	index := slices.IndexFunc(s.grips, func(held grip) bool { return held.pointer == pointer })

	if phase == input.TouchStart {
		s.release(index)

		return s.press(pointer, event.Point())
	}

	if index >= 0 {
		s.follow(index, phase, event.Point())
	}

	return index >= 0
}

// LetGo abandons every press, as when the window loses the focus.
func (s *Set) LetGo() {
	s.grips, s.hovered = s.grips[:0], nil
}

// at returns the frontmost widget that takes a press at a point.
func (s *Set) at(point gmath.Vec) *Widget {
	for _, widget := range slices.Backward(s.widgets) {
		if widget.shown && (widget.Kind == Scrim || widget.Kind >= Panel && widget.Box.Contains(point)) {
			return widget
		}
	}

	return nil
}

func (s *Set) press(pointer int, point gmath.Vec) bool {
	widget := s.at(point)
	s.ringed = false

	if s.Editing() != nil && widget != s.focus && (widget == nil || !widget.KeepsField) {
		s.Focus(nil)
	}

	if widget == nil || len(s.grips) == maxGrips {
		return widget != nil
	}

	s.grips = append(s.grips, grip{pointer: pointer, widget: widget, inside: true, value: widget.Value})
	s.follow(len(s.grips)-1, input.TouchMove, point)

	return true
}

func (s *Set) follow(index int, phase input.Phase, point gmath.Vec) {
	held := &s.grips[index]
	widget := held.widget
	held.inside = s.at(point) == widget

	switch {
	case widget.Kind == Slider && phase == input.TouchCancel:
		s.slide(widget, held.value)
	case widget.Kind == Slider && widget.shown:
		s.drag(held, point)
	case phase == input.TouchEnd && held.inside:
		s.click(widget, point)
	}

	if phase != input.TouchMove {
		s.release(index)
	}
}

func (s *Set) release(index int) {
	if index >= 0 {
		s.grips = slices.Delete(s.grips, index, index+1)
	}
}

func (s *Set) drag(held *grip, point gmath.Vec) {
	track := held.widget.Control()
	held.sliding = held.sliding || point.X >= track.Min.X-Target/2

	if held.sliding {
		s.slide(held.widget, gmath.InvLerp(track.Min.X, track.Max.X, point.X))
	}
}

func (s *Set) slide(slider *Widget, value float64) {
	value = math.Round(gmath.Clamp(value, 0, 1)*sliderSteps) / sliderSteps

	if value != slider.Value {
		slider.Value = value
		s.cues.Signal(cue.Tick)
		slider.use()
	}
}

func (s *Set) click(widget *Widget, point gmath.Vec) {
	if widget.Kind == Field {
		widget.Selected = false
		s.Focus(widget)
	}

	backArrow := widget.Control().Min.X

	switch {
	case widget.Cells() > 0:
		s.clickCell(widget, point)
	case widget.Kind == Choice && math.Abs(point.X-backArrow-Gap) <= Target/2:
		s.adjust(widget, -1)
	default:
		s.activate(widget)
	}
}

func (s *Set) isPressed(widget *Widget) bool {
	return slices.ContainsFunc(s.grips, func(held grip) bool { return held.widget == widget && held.inside })
}
