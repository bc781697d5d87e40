package device

import (
	"errors"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/input"
)

// platform listens to the page. Its listeners capture on the window, so they hear of
// an event before Ebitengine's on the canvas, and keep most from going further.
type platform struct {
	devices          *Devices
	window, document js.Value
	canvas           js.Value
	// clockOffset turns the page's clock into that of Devices.Now, in seconds.
	clockOffset float64
	// sharpness is the canvas's share of the real pixels each way. Before the next frame, sharpen makes it wantedSharpness.
	sharpness, wantedSharpness float64
	sharpen                    js.Func

	keyboard keyboard
	pointers pointers
	text     textInput
}

func (p *platform) start(devices *Devices) {
	p.devices = devices
	p.window = js.Global()
	p.document = p.window.Get("document")
	p.canvas = p.document.Call("querySelector", "body > canvas")
	p.clockOffset = devices.Now() - p.window.Get("performance").Call("now").Float()/1000

	p.sharpness, p.wantedSharpness = 1, 1
	p.sharpen = js.FuncOf(func(js.Value, []js.Value) any {
		p.sharpness = p.wantedSharpness
		p.pixelRatio(false)

		return nil
	})

	p.keyboard.start(p)
	p.pointers.start(p)
	p.text.start(p)

	p.listen("blur", func(event js.Value, time float64) {
		if event.Get("target").Equal(p.window) {
			devices.queue.push(input.Event{Kind: input.KindFocusLost, Time: time})
		}
	})
	p.listen("visibilitychange", func(_ js.Value, time float64) {
		devices.queue.push(visibilityEvent(p.document.Get("hidden").Bool(), time))
	})
}

// listen calls handle with each event of a type, and the time at which it happened.
func (p *platform) listen(eventType string, handle func(event js.Value, time float64)) {
	listener := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		event := arguments[0]
		handle(event, p.clockOffset+event.Get("timeStamp").Float()/1000)

		return nil
	})

	p.window.Call("addEventListener", eventType, listener, map[string]any{"capture": true, "passive": false})
}

// pixelRatio reads the page's ratio. Ebitengine reads it once and sizes the canvas by
// that for ever, so after a zoom or a move to another monitor it is sized here.
func (p *platform) pixelRatio(bool) float64 {
	ratio := p.fullRatio() * p.sharpness

	if ratio != p.devices.pixelRatio || ratio != ebiten.Monitor().DeviceScaleFactor() {
		p.sizeCanvas("width", int(p.devices.width*ratio))
		p.sizeCanvas("height", int(p.devices.height*ratio))
	}

	return ratio
}

// setSharpness has the canvas sized just before the next frame. In Layout it would be too late:
// Ebitengine has measured the canvas by then, and would draw one frame in a corner of it.
func (p *platform) setSharpness(share float64) {
	if share != p.wantedSharpness {
		p.wantedSharpness = share
		p.window.Call("requestAnimationFrame", p.sharpen)
	}
}

func (p *platform) fullRatio() float64 {
	return p.window.Get("devicePixelRatio").Float()
}

// sizeCanvas leaves a right size alone, since setting it clears the picture.
func (p *platform) sizeCanvas(side string, pixels int) {
	if p.canvas.Get(side).Int() != pixels {
		p.canvas.Set(side, pixels)
	}
}

// cancelTouches has nothing to do: the page reports its own cancellations.
func (p *platform) cancelTouches() {}

func (p *platform) poll(focus input.TextFocus, now float64) {
	p.text.poll(focus, now)
}

// Copy puts text on the clipboard. A browser allows that only just after a click, tap
// or key press.
func Copy(text string) error {
	// navigator.clipboard is missing on plain http, where hubs on a home network live.
	document := js.Global().Get("document")

	onCopy := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		arguments[0].Get("clipboardData").Call("setData", "text/plain", text)
		arguments[0].Call("preventDefault")

		return nil
	})
	defer onCopy.Release()

	document.Call("addEventListener", "copy", onCopy)
	defer document.Call("removeEventListener", "copy", onCopy)

	if !document.Call("execCommand", "copy").Bool() {
		return errors.New("the browser did not allow copying to the clipboard")
	}

	return nil
}
