package device

import (
	"slices"
	"strings"
	"syscall/js"

	"farshore/input"
)

type keyboard struct {
	page *platform
	// held lists the codes that were reported as down.
	held []string
}

func (k *keyboard) start(page *platform) {
	k.page = page

	page.listen("keydown", k.press)
	page.listen("keyup", k.release)
}

func (k *keyboard) press(event js.Value, time float64) {
	// Ebitengine would prevent every key's default action, reloading among them.
	event.Call("stopPropagation")

	code := codeOf(event)
	if code == "" || isShortcut(event, code) || k.page.text.takes(event, code) {
		return
	}

	event.Call("preventDefault")
	k.page.text.anticipate(event, code, time)

	if !slices.Contains(k.held, code) {
		k.held = append(k.held, code)
	}

	k.page.devices.queue.push(input.Event{
		Kind: input.KindKey, Time: time, Code: code, Down: true, Repeat: event.Get("repeat").Truthy(),
	})
}

// release lets the event go on, since sound starts from it.
func (k *keyboard) release(event js.Value, time float64) {
	released := codeOf(event)

	// macOS reports no key's release while Command is held.
	everyKey := strings.HasPrefix(released, "Meta")

	k.held = slices.DeleteFunc(k.held, func(code string) bool {
		if code != released && !everyKey {
			return false
		}

		k.page.devices.queue.push(input.Event{Kind: input.KindKey, Time: time, Code: code})

		return true
	})
}

// codeOf returns a key's position. An on-screen keyboard has none, and of its keys
// only Enter and Backspace matter to the game.
func codeOf(event js.Value) string {
	if code := event.Get("code"); code.Truthy() {
		return code.String()
	}

	if key := event.Get("key").String(); key == "Enter" || key == "Backspace" {
		return key
	}

	return ""
}

// isShortcut reports whether a key press belongs to the browser.
func isShortcut(event js.Value, code string) bool {
	switch code {
	case "F5", "F6", "F11", "F12":
		return true
	}

	return event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() || event.Get("altKey").Truthy()
}
