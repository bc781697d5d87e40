package widget

import (
	"slices"

	"farshore/game/actor"
	"farshore/game/sim/cue"
)

const (
	fadeInTime  = 0.18 // seconds
	fadeOutTime = 0.12
	respondRate = 22 // see actor.Ease
)

// Set holds every widget, from the back of the screen to the front.
type Set struct {
	cues    *cue.Queue
	widgets []*Widget
	visible []*Widget

	focus *Widget
	// beneath had the focus before a scrim covered it, and gets it back.
	beneath *Widget
	// ringed is true while keys, not a pointer, are in use.
	ringed bool

	hovered *Widget
	grips   []grip
}

// NewSet returns an empty set that tells cues of its clicks.
func NewSet(cues *cue.Queue) *Set {
	return &Set{cues: cues, grips: make([]grip, 0, maxGrips)}
}

// Add puts a widget in front of those added before it. It starts hidden.
func (s *Set) Add(widget Widget) *Widget {
	return s.insert(len(s.widgets), widget)
}

// AddBefore puts a widget just behind another of the set, and so just before it in the order of focus.
func (s *Set) AddBefore(next *Widget, widget Widget) *Widget {
	return s.insert(slices.Index(s.widgets, next), widget)
}

func (s *Set) insert(index int, widget Widget) *Widget {
	s.widgets = slices.Insert(s.widgets, index, &widget)
	s.visible = slices.Grow(s.visible, len(s.widgets))

	return &widget
}

// Visible returns what to draw, from back to front, those fading away included.
// The painter must not change them.
func (s *Set) Visible() []*Widget {
	return s.visible
}

// Find returns the widget with a name, or nil.
func (s *Set) Find(name string) *Widget {
	for _, widget := range s.widgets {
		if widget.Name == name {
			return widget
		}
	}

	return nil
}

// BeginLayout hides every widget, for their owners to show again.
func (s *Set) BeginLayout() {
	for _, widget := range s.widgets {
		widget.shown = false
	}
}

// EndLayout moves the focus off anything that is now hidden or out of reach.
func (s *Set) EndLayout() {
	reachable := s.reachable()

	if s.focus != nil && s.focus.shown && slices.Contains(reachable, s.focus) {
		return
	}

	covered := s.focus
	s.Focus(s.fallback(reachable))

	if covered != nil && covered.Kind != Field && s.focus != nil {
		s.beneath = covered
	}
}

func (s *Set) fallback(reachable []*Widget) *Widget {
	if s.beneath != nil && s.beneath.shown && slices.Contains(reachable, s.beneath) {
		return s.beneath
	}

	s.beneath = nil

	for _, widget := range reachable {
		if widget.shown && widget.Default {
			return widget
		}
	}

	return nil
}

// reachable returns the widgets from the topmost scrim up, hidden ones included.
func (s *Set) reachable() []*Widget {
	for index, widget := range slices.Backward(s.widgets) {
		if widget.shown && widget.Kind == Scrim {
			return s.widgets[index:]
		}
	}

	return s.widgets
}

// Step eases every widget on by one step.
func (s *Set) Step() {
	s.visible = s.visible[:0]

	for _, widget := range s.widgets {
		widget.fade()
		widget.Focused = widget == s.focus && (s.ringed || widget.Kind == Field)

		if widget.Opacity == 0 {
			widget.Hover, widget.Press, widget.Fill = 0, 0, widget.level()

			continue
		}

		approach(&widget.Hover, one(widget == s.hovered))
		approach(&widget.Press, one(s.isPressed(widget)))
		approach(&widget.Fill, widget.level())
		s.visible = append(s.visible, widget)
	}
}

func (w *Widget) fade() {
	if w.shown {
		w.Opacity = min(1, w.Opacity+actor.StepSeconds/max(fadeInTime, w.FadeIn))
	} else {
		w.Opacity = max(0, w.Opacity-actor.StepSeconds/fadeOutTime)
	}
}

func (w *Widget) level() float64 {
	return max(w.Value, one(w.On))
}

func approach(value *float64, goal float64) {
	const closeEnough = 0.002

	*value += (goal - *value) * actor.Ease(respondRate)

	if max(goal-*value, *value-goal) < closeEnough {
		*value = goal
	}
}

func one(condition bool) float64 {
	if condition {
		return 1
	}

	return 0
}
