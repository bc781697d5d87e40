//go:build browser

package device_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"farshore/wasm/browsertest"
)

func at(x, y float64) browsertest.Point {
	return browsertest.Point{X: x, Y: y}
}

func openProbe(t *testing.T, screen browsertest.Screen) (*browsertest.Page, *transcript) {
	t.Helper()

	address := browsertest.Serve(t, browsertest.Site(t, "./testdata/probe"))
	page := browsertest.Launch(t).NewPage(screen)
	page.Open(address)
	page.WaitFor(`document.querySelector("canvas")`)
	page.WaitFor("farshorePage.ready() ?? true")
	page.WaitForGame()

	return page, &transcript{t: t, lines: page.Console}
}

func TestKeysAndMouseArriveInABrowser(t *testing.T) {
	page, events := openProbe(t, browsertest.Screen{Width: 640, Height: 480, PixelRatio: 1})
	events.expect("size 640x480")

	page.Press("KeyW")
	events.expect("KeyW down", "KeyW up")

	page.MouseDown(browsertest.Right, at(100, 50))
	page.MouseMove(at(900, 50))
	page.MouseUp(browsertest.Right, at(900, 50))
	events.expect("right down 100,50", "right up 900,50")

	page.Wheel(at(100, 50), 200)
	events.expect("wheel -2")

	page.WaitFor(`document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", {deltaY: -3, deltaMode: 1}))`)
	events.expect("wheel 1")

	page.WaitFor(`navigator.getGamepads = () => [{
		index: 0, id: "pad", mapping: "standard", connected: true, axes: [0, -0.5, 0, 0],
		buttons: Array.from({length: 17}, (_, index) => ({pressed: index == 9, value: +(index == 9)})),
	}]`)
	events.expect("pad 9 down", "axis 1 -0.5")
	page.WaitFor(`navigator.getGamepads = () => []`)
	events.expect("pad 9 up", "axis 1 0")

	page.SetScreen(browsertest.Screen{Width: 400, Height: 300, PixelRatio: 2.625})
	events.expect("size 400x300")
	page.WaitFor(`document.querySelector("canvas").width == 1050`)
}

func TestTheBrowserKeepsItsShortcuts(t *testing.T) {
	page, events := openProbe(t, browsertest.Screen{Width: 640, Height: 480, PixelRatio: 1})
	page.WaitFor(`window.pressed = [], addEventListener("keydown", event => pressed.push(event), true), true`)

	page.Press("KeyR", kb.ModifierCtrl)
	page.Press("F11")
	page.Press("Space")
	events.expect("size 640x480", "Space down", "Space up")

	if got := browsertest.Evaluate[string](page, "pressed.filter(event => event.defaultPrevented).map(event => event.code).join()"); got != "Space" {
		t.Errorf("the game swallowed %q, want only Space", got)
	}
}

func TestTypingInABrowser(t *testing.T) {
	page, events := openProbe(t, browsertest.Screen{Width: 640, Height: 480, PixelRatio: 1})

	page.Press("F2")
	events.next("F2 up")
	page.WaitFor(`document.activeElement.value == "Ada"`)

	page.Type("w")
	page.InsertText("🙂")
	page.Press("ArrowLeft")
	page.Press("Backspace")
	events.expect("text Adaw|", "text Adaw🙂|", "text Adaw|🙂", "text Ada|🙂")

	page.Press("Enter")
	events.expect("Enter down", "Enter up")
	page.WaitFor(`document.activeElement.tagName != "INPUT"`)

	// What was copied comes back by pasting.
	page.Press("F3")
	page.Press("F2")
	events.next("F2 up")
	page.WaitFor(`document.activeElement.value == "Ada"`)
	browsertest.Call(page, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeKeyDown, Commands: []string{"paste"},
	})
	events.expect("text AdaAda|")
}

func TestTouchesArriveOnAPhone(t *testing.T) {
	page, events := openProbe(t, browsertest.Phone())
	events.expect("size 390x844")

	page.Tap(at(100, 500))

	tap := events.expect("start 100,500", "end 100,500")
	if length := tap[1].Time - tap[0].Time; length < 0.015 || length > 0.025 {
		t.Errorf("a tap of 20 ms lasted %.3f s", length)
	}

	page.TouchStart(at(200, 500))
	page.TouchMove(at(200, 300))
	page.TouchCancel()
	events.expect("start 200,500", "move 200,300", "cancel 200,300")

	page.TouchStart(at(180, 400), at(220, 400))
	page.TouchMove(at(60, 400), at(340, 400))
	page.TouchEnd()
	page.Swipe(at(200, 700), at(200, 100))
	page.Tap(at(50, 50), at(51, 50))
	events.next("end 51,50")

	const unmoved = `visualViewport.scale == 1 && visualViewport.pageTop == 0 && getSelection().isCollapsed`
	if !browsertest.Evaluate[bool](page, unmoved) {
		t.Error("the page scrolled, zoomed or selected")
	}
}
