//go:build !js

package device

import (
	"fmt"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"farshore/input"
)

// windowInterval is the time between questions about the window, in seconds. Each is
// a round trip to the main thread and the display server.
const windowInterval = 0.2

// platform polls Ebitengine, on desktop and phones.
type platform struct {
	devices  *Devices
	keyboard keyboard
	mouse    mouse
	touches  touches
	text     textInput

	nextWindowPoll     float64
	ratio              float64
	focused, minimised bool
}

func (p *platform) start(devices *Devices) {
	p.devices = devices
	p.keyboard.start()
	p.text.start(devices)
}

func (p *platform) pixelRatio(resized bool) float64 {
	if resized || p.ratio == 0 {
		p.readRatio()
	}

	return p.ratio
}

func (p *platform) fullRatio() float64 {
	return p.ratio
}

// setSharpness has nothing to do: a window's screen has all its pixels.
func (p *platform) setSharpness(float64) {}

func (p *platform) readRatio() {
	p.ratio = 1

	if monitor := ebiten.Monitor(); monitor != nil {
		p.ratio = monitor.DeviceScaleFactor()
	}
}

func (p *platform) cancelTouches() {
	p.touches.cancelled.Store(true)
}

func (p *platform) poll(focus input.TextFocus, now float64) {
	events, ratio := &p.devices.queue, p.devices.pixelRatio

	keysTaken := p.text.poll(focus)
	p.keyboard.poll(events, now, &p.text, keysTaken)
	p.mouse.poll(events, now, ratio)
	p.touches.poll(events, now, ratio)

	if now >= p.nextWindowPoll {
		p.nextWindowPoll = now + windowInterval
		p.pollWindow(now)
	}
}

func (p *platform) pollWindow(now float64) {
	focused, minimised := ebiten.IsFocused(), ebiten.IsWindowMinimized()

	if p.focused && !focused {
		p.devices.queue.push(input.Event{Kind: input.KindFocusLost, Time: now})
	}

	if minimised != p.minimised {
		p.devices.queue.push(visibilityEvent(minimised, now))
	}

	p.focused, p.minimised = focused, minimised
	p.readRatio()
}

// Copy puts text on the clipboard. On Linux that runs xclip, xsel or wl-copy, and
// fails without one.
func Copy(text string) error {
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("copying to the clipboard: %w", err)
	}

	return nil
}
