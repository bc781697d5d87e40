package browsertest

import (
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A Point is a place on the page, in device-independent pixels.
type Point struct{ X, Y float64 }

// KeyDown presses the key with a W3C code such as "KeyW", as on an American keyboard.
func (p *Page) KeyDown(code string, modifiers ...kb.Modifier) {
	p.t.Helper()

	Call(p, input.DispatchKeyEvent, keyEvent(input.DispatchKeyEventTypeKeyDown, code, modifiers))
}

// KeyUp releases a key.
func (p *Page) KeyUp(code string, modifiers ...kb.Modifier) {
	p.t.Helper()

	Call(p, input.DispatchKeyEvent, keyEvent(input.DispatchKeyEventTypeKeyUp, code, modifiers))
}

// Press presses and releases a key.
func (p *Page) Press(code string, modifiers ...kb.Modifier) {
	p.t.Helper()

	p.KeyDown(code, modifiers...)
	p.KeyUp(code, modifiers...)
}

// Type presses the keys that write text.
func (p *Page) Type(text string) {
	p.t.Helper()

	run(p, "typing "+text, chromedp.KeyEvent(text))
}

// InsertText enters text with no key presses, as an on-screen keyboard does.
func (p *Page) InsertText(text string) {
	p.t.Helper()

	Call(p, input.InsertText, input.InsertTextParams{Text: text})
}

func keyEvent(kind input.DispatchKeyEventType, code string, modifiers []kb.Modifier) input.DispatchKeyEventParams {
	event := input.DispatchKeyEventParams{Type: kind, Code: code, Key: code}

	for _, modifier := range modifiers {
		event.Modifiers |= int64(modifier)
	}

	for _, key := range kb.Keys {
		if key.Shift || key.Code != code {
			continue
		}

		event.Key, event.WindowsVirtualKeyCode = key.Key, key.Windows

		if kind == input.DispatchKeyEventTypeKeyDown && event.Modifiers == 0 {
			event.Text = key.Text
		}
	}

	return event
}

// A Button is a button of the mouse.
type Button = input.MouseButton

// The mouse's buttons.
const (
	Left  = input.MouseButtonLeft
	Right = input.MouseButtonRight
)

// MouseDown presses a mouse button.
func (p *Page) MouseDown(button Button, at Point) {
	p.t.Helper()

	p.dragging = button
	p.mouse(input.DispatchMouseEventTypeMousePressed, button, at)
}

// MouseMove moves the mouse, dragging if a button is down.
func (p *Page) MouseMove(to Point) {
	p.t.Helper()

	p.mouse(input.DispatchMouseEventTypeMouseMoved, p.dragging, to)
}

// MouseUp releases a mouse button.
func (p *Page) MouseUp(button Button, at Point) {
	p.t.Helper()

	p.dragging = ""
	p.mouse(input.DispatchMouseEventTypeMouseReleased, button, at)
}

// Click presses and releases the left mouse button.
func (p *Page) Click(at Point) {
	p.t.Helper()

	p.MouseDown(Left, at)
	p.MouseUp(Left, at)
}

// Wheel turns the wheel by pixels; positive is towards the user.
func (p *Page) Wheel(at Point, pixels float64) {
	p.t.Helper()

	// Chromium insists on a sideways part, and the protocol's package leaves out a zero.
	Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: input.DispatchMouseEventTypeMouseWheel, X: at.X, Y: at.Y, DeltaX: 1e-9, DeltaY: pixels,
	})
}

func (p *Page) mouse(kind input.DispatchMouseEventType, button Button, at Point) {
	p.t.Helper()

	Call(p, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, Button: button, ClickCount: 1, X: at.X, Y: at.Y})
}
