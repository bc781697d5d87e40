//go:build !js

package device

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"farshore/input"
)

// Ebitengine drops the system's key repeats, so they are made here.
const (
	repeatDelay    = 0.4      // seconds
	repeatInterval = 1.0 / 30 // seconds
)

type keyboard struct {
	keys []key
	// repeating is the last key pressed, for as long as it is held.
	repeating  *key
	nextRepeat float64
}

type key struct {
	id   ebiten.Key
	code string
	held bool
}

func (k *keyboard) start() {
	for id := range ebiten.KeyMax + 1 {
		if code := keyCode(id); code != "" {
			k.keys = append(k.keys, key{id: id, code: code})
		}
	}
}

// keyCode returns a key's W3C name, or nothing for one that stands for a left and a
// right key together.
func keyCode(id ebiten.Key) string {
	switch {
	case id == ebiten.KeyAlt, id == ebiten.KeyControl, id == ebiten.KeyShift, id == ebiten.KeyMeta:
		return ""
	case id >= ebiten.KeyA && id <= ebiten.KeyZ:
		return "Key" + id.String()
	default:
		return id.String()
	}
}

func isEnter(id ebiten.Key) bool {
	return id == ebiten.KeyEnter || id == ebiten.KeyNumpadEnter
}

// poll reports the keys. When taken, this frame's presses went to an input method,
// and only releases are reported.
//
// Ebitengine gives no order within a frame. Enter opens a field and closes one, so it goes
// where the frame's other keys fall inside the field, and are not taken for the game's.
func (k *keyboard) poll(events *queue, now float64, text *textInput, taken bool) {
	report := func(enter bool) {
		for index := range k.keys {
			if key := &k.keys[index]; isEnter(key.id) == enter {
				k.report(key, events, now, taken)
			}
		}
	}

	if text.told.Active {
		report(false)
		report(true)
	} else {
		wasRepeating := k.repeating != nil && k.repeating.held

		report(true)
		text.anticipate(wasRepeating)
		report(false)
	}

	if k.repeating != nil && k.repeating.held && now >= k.nextRepeat && !taken {
		k.nextRepeat = now + repeatInterval
		events.push(input.Event{Kind: input.KindKey, Time: now, Code: k.repeating.code, Down: true, Repeat: true})
	}
}

func (k *keyboard) report(key *key, events *queue, now float64, taken bool) {
	wasHeld := key.held

	frame := buttonFrame{
		pressed:  inpututil.IsKeyJustPressed(key.id) && !taken,
		released: inpututil.IsKeyJustReleased(key.id),
		down:     wasHeld && ebiten.IsKeyPressed(key.id),
	}
	frame.report(events, input.Event{Kind: input.KindKey, Time: now, Code: key.code}, &key.held)

	if key.held && !wasHeld {
		k.repeating, k.nextRepeat = key, now+repeatDelay
	}
}
