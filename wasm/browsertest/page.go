package browsertest

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const (
	defaultPatience = 90 * time.Second // enough to compile the game on a busy machine
	pollInterval    = 50 * time.Millisecond
	consoleTail     = 40 // lines shown when a test fails
)

// A Screen is what a page is shown on. Sizes are device-independent pixels.
type Screen struct {
	Width, Height int
	PixelRatio    float64
	// Touch makes it a phone's.
	Touch bool
}

// Desktop returns a laptop's window.
func Desktop() Screen { return Screen{Width: 1280, Height: 720, PixelRatio: 1} }

// Phone returns an upright phone's screen.
func Phone() Screen { return Screen{Width: 390, Height: 844, PixelRatio: 2, Touch: true} }

// A Page is a window with storage of its own, as if on another player's device.
type Page struct {
	// Patience is how long any one step may take.
	Patience time.Duration

	t   T
	ctx context.Context
	// dragging is the mouse button that is down, if any.
	dragging Button

	mutex    sync.Mutex
	console  []chromedp.ConsoleMessage
	expected []string
}

// NewPage opens a blank page.
func (b *Browser) NewPage(screen Screen) *Page {
	b.t.Helper()

	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext(), chromedp.WithNewWindow(true))
	opened := &Page{Patience: defaultPatience, t: b.t, ctx: ctx}
	messages := chromedp.Console(ctx)

	var listening sync.WaitGroup

	listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			}

			opened.mutex.Lock()
			opened.console = append(opened.console, message)
			opened.mutex.Unlock()
		}
	})

	b.t.Cleanup(func() {
		cancel()
		listening.Wait()
		opened.reportErrors()
	})

	opened.SetScreen(screen)

	return opened
}

// SetScreen resizes, zooms or turns the page.
func (p *Page) SetScreen(screen Screen) {
	p.t.Helper()

	Call(p, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{
		Enabled: screen.Touch, MaxTouchPoints: 5,
	})
	Call(p, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(screen.Width), Height: int64(screen.Height), DeviceScaleFactor: screen.PixelRatio, Mobile: screen.Touch,
	})
}

// BeforeLoad runs a script in every later document, before the document's own.
func (p *Page) BeforeLoad(script string) {
	p.t.Helper()

	Call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Open loads an address.
func (p *Page) Open(url string) {
	p.t.Helper()

	run(p, "opening "+url, chromedp.Navigate(url))
}

// WaitForGame returns once the loading screen has gone.
func (p *Page) WaitForGame() {
	p.t.Helper()

	p.WaitFor(`document.getElementById("cover").hidden || !document.getElementById("retry").hidden`)

	if !Evaluate[bool](p, `document.getElementById("cover").hidden`) {
		p.fail("the game did not start: %s", Evaluate[string](p, `document.getElementById("status").textContent`))
	}
}

// WaitFor returns once a JavaScript expression, or what it promises, is truthy.
func (p *Page) WaitFor(expression string) {
	p.t.Helper()

	p.WaitUntil(expression, func() bool {
		p.t.Helper()

		return Evaluate[bool](p, fmt.Sprintf("Promise.resolve(%s).then(Boolean)", expression))
	})
}

// WaitUntil returns once done does. If it never does, the test fails with the description.
func (p *Page) WaitUntil(description string, done func() bool) {
	p.t.Helper()

	for deadline := time.Now().Add(p.Patience); !done(); time.Sleep(pollInterval) {
		if time.Now().After(deadline) {
			p.fail("waited %v for %s", p.Patience, description)
		}
	}
}

// Screenshot returns the page as a PNG.
func (p *Page) Screenshot() []byte {
	p.t.Helper()

	return run(p, "taking a screenshot", chromedp.CaptureScreenshot())
}

// DownloadTo has the page's downloads saved in a folder.
func (p *Page) DownloadTo(folder string) {
	p.t.Helper()

	Call(p, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	})
}

// Console returns the lines on the page's console so far. What Go prints is among them.
func (p *Page) Console() []string {
	p.mutex.Lock()
	defer p.mutex.Unlock()

	lines := make([]string, len(p.console))
	for index, message := range p.console {
		lines[index] = message.Text
	}

	return lines
}

// ExpectError keeps errors on the console that contain text from failing the test.
func (p *Page) ExpectError(text string) {
	p.expected = append(p.expected, text)
}

// Evaluate returns the value of a JavaScript expression, or what it promises, through
// JSON. Undefined gives the zero value.
func Evaluate[Result any](p *Page, expression string) Result {
	p.t.Helper()

	var result Result

	if text := run(p, expression, chromedp.Evaluate[[]byte](expression, chromedp.EvalAwaitPromise)); len(text) > 0 {
		if err := json.Unmarshal(text, &result); err != nil {
			p.fail("%s: %v", expression, err)
		}
	}

	return result
}

// Call sends any command of the DevTools protocol to a page.
func Call[Parameters, Result any](p *Page, command cdp.Command[Parameters, Result], parameters Parameters) Result {
	p.t.Helper()

	return run(p, command.Method, func(ctx context.Context, _ *chromedp.Target) (Result, error) {
		return chromedp.Call(ctx, command, parameters)
	})
}

func run[Result any](p *Page, description string, action chromedp.Action[Result]) Result {
	p.t.Helper()

	ctx, cancel := context.WithTimeout(p.ctx, p.Patience)
	defer cancel()

	result, err := chromedp.Run(ctx, action)
	if err != nil {
		p.fail("%s: %v", description, err)
	}

	return result
}

func (p *Page) fail(format string, arguments ...any) {
	p.t.Helper()

	lines := p.Console()
	lines = slices.Insert(lines[max(0, len(lines)-consoleTail):], 0, fmt.Sprintf(format, arguments...))

	p.t.Fatalf("%s", strings.Join(lines, "\nconsole: "))
}

func (p *Page) reportErrors() {
	for _, message := range p.console {
		expected := slices.ContainsFunc(p.expected, func(text string) bool { return strings.Contains(message.Text, text) })

		// WebGL only warns of a call that it has refused.
		refused := strings.Contains(message.Text, "INVALID_")

		if (message.Type == chromedp.ConsoleError || message.IsException() || refused) && !expected {
			p.t.Errorf("error on the page's console: %s", message.Text)
		}
	}
}
