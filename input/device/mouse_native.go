//go:build !js

package device

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"farshore/input"
)

type mouse struct {
	x, y float64
	held [input.MouseMiddle + 1]bool
}

func (m *mouse) poll(events *queue, now, pixelRatio float64) {
	x, y := ebiten.CursorPositionF()
	x, y = x/pixelRatio, y/pixelRatio

	if x != m.x || y != m.y {
		m.x, m.y = x, y
		events.push(input.Event{Kind: input.KindMouseMove, Time: now, X: x, Y: y})
	}

	for button, id := range [...]ebiten.MouseButton{
		input.MouseLeft:   ebiten.MouseButtonLeft,
		input.MouseRight:  ebiten.MouseButtonRight,
		input.MouseMiddle: ebiten.MouseButtonMiddle,
	} {
		frame := buttonFrame{
			pressed:  inpututil.IsMouseButtonJustPressed(id),
			released: inpututil.IsMouseButtonJustReleased(id),
			down:     ebiten.IsMouseButtonPressed(id),
		}
		event := input.Event{Kind: input.KindMouseButton, Time: now, Mouse: input.MouseButton(button), X: x, Y: y}
		frame.report(events, event, &m.held[button])
	}

	if _, notches := ebiten.Wheel(); notches != 0 {
		events.push(input.Event{Kind: input.KindWheel, Time: now, Notches: notches})
	}
}
