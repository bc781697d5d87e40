//go:build !js

package device

import (
	"slices"
	"sync/atomic"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/input"
)

// touches finds touch events by comparing each frame's fingers with the last's.
type touches struct {
	// cancelled is set by a phone's shell, and ends every touch at the next frame.
	cancelled atomic.Bool

	ids          []ebiten.TouchID
	last, latest []finger
}

type finger struct {
	id   int
	x, y float64
	// cancelled marks a finger that is ignored until it leaves the screen.
	cancelled bool
}

func (f finger) event(phase input.Phase, now float64) input.Event {
	return input.Event{Kind: input.KindTouch, Time: now, Touch: f.id, Phase: phase, X: f.x, Y: f.y}
}

func (t *touches) poll(events *queue, now, pixelRatio float64) {
	t.ids = ebiten.AppendTouchIDs(t.ids[:0])

	for _, id := range t.ids {
		x, y := ebiten.TouchPositionF(id)
		t.latest = append(t.latest, finger{id: int(id), x: x / pixelRatio, y: y / pixelRatio})
	}

	t.compare(events, now)
}

// compare reports how latest differs from last, and makes it the last.
func (t *touches) compare(events *queue, now float64) {
	cancelled := t.cancelled.Swap(false)

	for _, before := range t.last {
		switch {
		case before.cancelled:
		case cancelled:
			events.push(before.event(input.TouchCancel, now))
		case findFinger(t.latest, before.id) < 0:
			events.push(before.event(input.TouchEnd, now))
		}
	}

	for index, after := range t.latest {
		before := findFinger(t.last, after.id)

		switch {
		case cancelled, before >= 0 && t.last[before].cancelled:
			t.latest[index].cancelled = true
		case before < 0:
			events.push(after.event(input.TouchStart, now))
		case t.last[before] != after:
			events.push(after.event(input.TouchMove, now))
		}
	}

	t.last, t.latest = t.latest, t.last[:0]
}

func findFinger(fingers []finger, id int) int {
	return slices.IndexFunc(fingers, func(f finger) bool { return f.id == id })
}
