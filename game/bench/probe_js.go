package bench

import (
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// frameProbe finds when a frame ends. In a browser Ebitengine makes its WebGL
// calls after Draw, within the same animation callback. A microtask runs as
// soon as that callback returns.
type frameProbe struct {
	afterFrame js.Func
	pixel      js.Value

	result  *sample
	started time.Time // as if the update and the draw had run up to finish
}

func newFrameProbe() *frameProbe {
	probe := &frameProbe{pixel: js.Global().Get("Uint8Array").New(4)}

	probe.afterFrame = js.FuncOf(func(js.Value, []js.Value) any {
		probe.measure()

		return nil
	})

	return probe
}

// finish fills in, before the next frame, the times of one whose update and draw took drawn.
func (p *frameProbe) finish(_ *ebiten.Image, drawn time.Duration, result *sample) {
	js.Global().Call("queueMicrotask", p.afterFrame)

	p.result = result
	p.started = time.Now().Add(-drawn)
}

func (p *frameProbe) measure() {
	p.result.mainThread = time.Since(p.started)

	gl := js.Global().Get("document").Call("querySelector", "canvas").Call("getContext", "webgl2")
	gl.Call("readPixels", 0, 0, 1, 1, gl.Get("RGBA"), gl.Get("UNSIGNED_BYTE"), p.pixel)

	p.result.wholeFrame = time.Since(p.started)
}
