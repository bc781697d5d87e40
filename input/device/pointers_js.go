package device

import (
	"syscall/js"

	"farshore/input"
)

// How far a wheel event reports for one notch, in each of its units.
const (
	pixelsPerNotch = 100
	linesPerNotch  = 3
	pagesPerNotch  = 1
)

// pointers listens to the mouse and the touch screen. Releases go on to the rest of
// the page, since sound starts from them.
type pointers struct {
	page *platform
	held [input.MouseMiddle + 1]bool
}

func (p *pointers) start(page *platform) {
	p.page = page

	page.listen("mousedown", p.press)
	page.listen("mouseup", p.release)
	page.listen("mousemove", p.move)
	page.listen("wheel", p.wheel)

	for phase, eventType := range [...]string{
		input.TouchStart:  "touchstart",
		input.TouchMove:   "touchmove",
		input.TouchEnd:    "touchend",
		input.TouchCancel: "touchcancel",
	} {
		page.listen(eventType, func(event js.Value, time float64) { p.touch(event, input.Phase(phase), time) })
	}
}

// claim keeps an event on the canvas from Ebitengine and the browser, and reports
// whether it was one.
func (p *pointers) claim(event js.Value) bool {
	if !event.Get("target").Equal(p.page.canvas) {
		return false
	}

	event.Call("stopPropagation")

	if event.Get("cancelable").Bool() {
		event.Call("preventDefault")
	}

	return true
}

func (p *pointers) press(event js.Value, time float64) {
	if button, known := mouseButton(event); known && p.claim(event) {
		p.page.window.Call("focus")
		p.reportButton(event, button, true, time)
	}
}

// release hears of a drag's end outside the window too, since the listener is the window's.
func (p *pointers) release(event js.Value, time float64) {
	if button, known := mouseButton(event); known && p.held[button] {
		p.reportButton(event, button, false, time)
	}
}

func (p *pointers) reportButton(event js.Value, button input.MouseButton, down bool, time float64) {
	x, y := position(event)

	p.held[button] = down
	p.page.devices.queue.push(input.Event{Kind: input.KindMouseButton, Time: time, Mouse: button, Down: down, X: x, Y: y})
}

func (p *pointers) move(event js.Value, time float64) {
	p.claim(event)

	x, y := position(event)
	p.page.devices.queue.push(input.Event{Kind: input.KindMouseMove, Time: time, X: x, Y: y})
}

func (p *pointers) wheel(event js.Value, time float64) {
	if !p.claim(event) {
		return
	}

	// Firefox picks the unit by which of the two is read first.
	perNotch := [...]float64{pixelsPerNotch, linesPerNotch, pagesPerNotch}[event.Get("deltaMode").Int()]

	if delta := event.Get("deltaY").Float(); delta != 0 {
		p.page.devices.queue.push(input.Event{Kind: input.KindWheel, Time: time, Notches: -delta / perNotch})
	}
}

func (p *pointers) touch(event js.Value, phase input.Phase, time float64) {
	if !event.Get("target").Equal(p.page.canvas) {
		return
	}

	if phase != input.TouchEnd {
		p.claim(event)
	}

	changed := event.Get("changedTouches")

	for index := range changed.Length() {
		touch := changed.Index(index)
		x, y := position(touch)

		p.page.devices.queue.push(input.Event{
			Kind: input.KindTouch, Time: time, Touch: touch.Get("identifier").Int(), Phase: phase, X: x, Y: y,
		})

		if phase == input.TouchEnd {
			p.page.text.touchEnded(x, y)
		}
	}
}

func mouseButton(event js.Value) (button input.MouseButton, known bool) {
	buttons := [...]input.MouseButton{input.MouseLeft, input.MouseMiddle, input.MouseRight}

	number := event.Get("button").Int()
	if number < 0 || number >= len(buttons) {
		return 0, false
	}

	return buttons[number], true
}

// position needs no conversion: the canvas fills the page, and CSS pixels are
// device-independent ones.
func position(pointer js.Value) (x, y float64) {
	return pointer.Get("clientX").Float(), pointer.Get("clientY").Float()
}
