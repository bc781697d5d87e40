package simtest

import (
	"github.com/quasilyte/gmath"

	"farshore/input"
)

// Monkey is a seeded player who does anything, in any order.
type Monkey struct {
	random gmath.Rand
	screen gmath.Vec
	point  gmath.Vec
}

// NewMonkey returns a monkey at a window of 1280 x 720.
func NewMonkey(seed int64) *Monkey {
	monkey := &Monkey{screen: gmath.Vec{X: 1280, Y: 720}}
	monkey.random.SetSeed(seed)

	return monkey
}

// Event returns the next thing that it does, at the given time.
func (m *Monkey) Event(time float64) input.Event {
	var event input.Event

	switch roll := m.random.Float(); {
	case roll < 0.35:
		event = m.key()
	case roll < 0.8:
		event = m.pointer()
	case roll < 0.97:
		event = m.dial()
	default:
		event = m.window()
	}

	event.Time = time

	return event
}

func (m *Monkey) key() input.Event {
	codes := []string{
		"KeyW", "KeyW", "KeyA", "KeyS", "KeyD", "ShiftLeft", "Space", "KeyV", "KeyT", "KeyQ", "Enter", "Escape",
		"Tab", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Backspace", "Delete", "Home", "Minus",
	}

	return input.Event{Kind: input.KindKey, Code: gmath.RandElem(&m.random, codes), Down: m.random.Bool()}
}

func (m *Monkey) pointer() input.Event {
	if m.random.Chance(0.3) {
		m.point = gmath.Vec{X: m.random.Float(), Y: m.random.Float()}.Mul(m.screen)
	}

	m.point = m.point.Add(m.random.Offset(-6, 6))
	event := input.Event{Kind: input.KindMouseMove, X: m.point.X, Y: m.point.Y}

	switch roll := m.random.Float(); {
	case roll < 0.6:
		event.Kind, event.Touch, event.Phase = input.KindTouch, m.random.IntRange(0, 1), input.Phase(m.random.IntRange(0, 3))
	case roll < 0.85:
		event.Kind, event.Mouse, event.Down = input.KindMouseButton, input.MouseButton(m.random.IntRange(0, 2)), m.random.Bool()
	}

	return event
}

func (m *Monkey) dial() input.Event {
	switch m.random.IntRange(0, 3) {
	case 0:
		return input.Event{Kind: input.KindWheel, Notches: m.random.FloatRange(-9, 9)}
	case 1:
		return input.Event{Kind: input.KindPadButton, Button: input.PadButton(m.random.IntRange(0, 16)), Down: m.random.Bool()}
	case 2:
		return input.Event{Kind: input.KindPadAxis, Axis: input.PadAxis(m.random.IntRange(0, 3)), Value: m.random.FloatRange(-1, 1)}
	default:
		text := gmath.RandElem(&m.random, []string{"", "a", "e\u0301", "日本語", "\n\x00\xff", "a very long name indeed"})

		return input.Event{Kind: input.KindText, Edit: input.Edit{Kind: input.EditKind(m.random.IntRange(0, 3)), Text: text}}
	}
}

func (m *Monkey) window() input.Event {
	kinds := []input.Kind{input.KindResize, input.KindFocusLost, input.KindHidden, input.KindShown, input.KindShown}
	event := input.Event{Kind: gmath.RandElem(&m.random, kinds)}

	if event.Kind == input.KindResize {
		m.screen = gmath.RandElem(&m.random, []gmath.Vec{{X: 1, Y: 1}, {X: 390, Y: 844}, {X: 568, Y: 320}, {X: 3840, Y: 2160}})
		event.Width, event.Height = m.screen.X, m.screen.Y
	}

	return event
}
