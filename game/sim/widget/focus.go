package widget

import (
	"slices"

	"farshore/game/sim/cue"
	"farshore/input"
)

// Focus gives a widget the keys, or gives them to none.
func (s *Set) Focus(widget *Widget) {
	if widget == s.focus {
		return
	}

	left := s.Editing()
	s.focus = widget

	if left != nil {
		left.endEditing()
	}

	if s.Editing() != nil {
		widget.Caret, widget.Selected = len(widget.Text), widget.Text != ""
	}
}

// ShowRing says whether the focus should be seen: it should while keys are in use.
func (s *Set) ShowRing(ringed bool) {
	s.ringed = ringed
}

// Navigate takes pressed keys, and reports whether the focused widget had a use
// for them. With backward set, Next goes the other way.
func (s *Set) Navigate(pressed input.Keys, backward bool) bool {
	if s.focus == nil {
		return false
	}

	sideways := int(pressed.Axis(input.FocusLeft, input.FocusRight))

	switch {
	case pressed.Has(input.Confirm):
		s.focus.Press = 1
		s.activate(s.focus)
	case pressed.Has(input.Next) && backward:
		s.moveFocus(s.inOrder(-1))
	case pressed.Has(input.Next):
		s.moveFocus(s.inOrder(1))
	case pressed.Has(input.FocusUp):
		s.moveFocus(s.inNextRow(-1))
	case pressed.Has(input.FocusDown):
		s.moveFocus(s.inNextRow(1))
	case sideways == 0:
		return false
	case !s.adjust(s.focus, sideways):
		s.moveFocus(s.beside(sideways))
	}

	return true
}

// FocusAsRead moves the focus back (-1) or on (1) in the order of reading. It
// lets up and down reach everything on a screen that needs left and right itself.
func (s *Set) FocusAsRead(by int) {
	if s.focus != nil {
		s.moveFocus(s.asRead(by))
	}
}

func (s *Set) activate(widget *Widget) {
	if widget.Disabled {
		return
	}

	switch widget.Kind {
	case Toggle, Choice, Tabs, Swatches:
		s.adjust(widget, 1)
	case Button, Primary, IconButton, Tile, Row, Scrim:
		s.cues.Signal(cue.Click)
		widget.use()
	default:
	}
}

// adjust moves a setting one step down or up, and reports whether the widget is one.
func (s *Set) adjust(widget *Widget, by int) bool {
	switch widget.Kind {
	case Slider:
		s.slide(widget, widget.Value+float64(by)/sliderSteps)
	case Choice:
		if !widget.Disabled {
			s.cues.Signal(cue.Click)
			widget.OnStep(by)
		}
	case Tabs, Swatches:
		s.chooseCell(widget, widget.Chosen+by)
	case Toggle:
		if !widget.Disabled {
			s.cues.Signal(cue.Click)
			widget.On = !widget.On
			widget.use()
		}
	default:
		return false
	}

	return true
}

func (s *Set) moveFocus(to *Widget) {
	if to != s.focus {
		s.cues.Signal(cue.Tick)
		s.Focus(to)
	}
}

// inOrder returns the widget before (-1) or after (1) the focus, going round.
func (s *Set) inOrder(by int) *Widget {
	reachable := s.reachable()
	index := slices.Index(reachable, s.focus)

	for range reachable {
		index = (index + by + len(reachable)) % len(reachable)

		if reachable[index].takesFocus() {
			return reachable[index]
		}
	}

	return s.focus
}

func (w *Widget) takesFocus() bool {
	return w.shown && w.IsControl() && !w.PointerOnly
}
