// Package device turns the keyboard, mouse, touch screen, gamepads and window into
// [input.Event] values.
//
// On desktop and phones it polls Ebitengine. In a browser it listens to the page
// itself, since only there do events have their own times, and touches a
// cancellation.
package device

import (
	"math"
	"sync"
	"time"

	"farshore/input"
)

// Devices is the player's hardware. A program has one. Its methods are for the game's
// goroutine, unless they say otherwise.
type Devices struct {
	origin   time.Time
	platform platform
	gamepads gamepads
	queue    queue

	// width and height are the window's size in device-independent pixels.
	width, height float64
	pixelRatio    float64
}

// New starts listening. Call it before the game runs.
func New() *Devices {
	devices := &Devices{origin: time.Now(), pixelRatio: 1}
	devices.platform.start(devices)

	return devices
}

// Now returns the present on the clock of the events' times, in seconds. It is safe
// for concurrent use.
func (d *Devices) Now() float64 {
	return time.Since(d.origin).Seconds()
}

// Layout is the body of the game's LayoutF, and must be: it learns the window's size
// in device-independent pixels, and returns the screen's in real ones.
func (d *Devices) Layout(width, height float64) (screenWidth, screenHeight float64) {
	resized := width != d.width || height != d.height
	d.width, d.height = width, height
	d.pixelRatio = d.platform.pixelRatio(resized)

	if resized {
		d.queue.push(input.Event{Kind: input.KindResize, Time: d.Now(), Width: width, Height: height})
	}

	return d.screenSize()
}

// PixelRatio returns how many of the screen's pixels make a device-independent one. It
// follows the window to another monitor, and the browser's zoom.
func (d *Devices) PixelRatio() float64 {
	return d.pixelRatio
}

// FullSize returns the window's size in real pixels, whatever the sharpness.
func (d *Devices) FullSize() (width, height int) {
	ratio := d.platform.fullRatio()

	return max(1, int(d.width*ratio)), max(1, int(d.height*ratio))
}

// SetSharpness asks for a screen with only a share of the window's real pixels each
// way, from the next frame on. Only a browser obliges, since it stretches a canvas for nothing.
func (d *Devices) SetSharpness(share float64) {
	d.platform.setSharpness(share)
}

// Poll returns what has happened since the last call, in order of time. Call it once
// in every Update, with the text field that has the focus. The slice is valid until
// the next call.
func (d *Devices) Poll(focus input.TextFocus) []input.Event {
	now := d.Now()

	d.platform.poll(focus, now)
	d.gamepads.poll(&d.queue, now)

	return d.queue.take()
}

// SetSuspended is for a phone's shell, to say that the app has left the screen or
// come back. It is safe for concurrent use.
func (d *Devices) SetSuspended(suspended bool) {
	if suspended {
		d.CancelTouches()
	}

	d.queue.push(visibilityEvent(suspended, d.Now()))
}

// CancelTouches is for a phone's shell, to say that the system has taken over the
// touches in progress. Call it before Ebitengine's view hears of that, since
// Ebitengine takes it for an ordinary end. It is safe for concurrent use.
func (d *Devices) CancelTouches() {
	d.platform.cancelTouches()
}

// screenSize rounds down, as Ebitengine does when it sizes a page's canvas.
func (d *Devices) screenSize() (width, height float64) {
	return max(1, math.Floor(d.width*d.pixelRatio)), max(1, math.Floor(d.height*d.pixelRatio))
}

func visibilityEvent(hidden bool, now float64) input.Event {
	if hidden {
		return input.Event{Kind: input.KindHidden, Time: now}
	}

	return input.Event{Kind: input.KindShown, Time: now}
}

func editEvent(edit input.Edit, now float64) input.Event {
	return input.Event{Kind: input.KindText, Time: now, Edit: edit}
}

// A queue collects events from any goroutine, in two buffers that take turns.
type queue struct {
	mutex          sync.Mutex
	filling, taken []input.Event
	latest         float64
}

// push adds an event, moving its time forward if it is before the last one's.
func (q *queue) push(event input.Event) {
	q.mutex.Lock()
	defer q.mutex.Unlock()

	q.latest = max(q.latest, event.Time)
	event.Time = q.latest
	q.filling = append(q.filling, event)
}

func (q *queue) take() []input.Event {
	q.mutex.Lock()
	defer q.mutex.Unlock()

	q.filling, q.taken = q.taken[:0], q.filling

	return q.taken
}
