//go:build !js

package bench

import (
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/render3d/gpu"
)

// frameProbe finds when a frame ends. Natively Ebitengine calls the graphics
// API from a thread of its own, so the main thread's work ends with Draw.
type frameProbe struct {
	corner *ebiten.Image
	pixel  [4]byte
}

func newFrameProbe() *frameProbe {
	return &frameProbe{
		corner: gpu.NewTarget(1, 1),
	}
}

// finish fills in the times of a frame whose update and draw took drawn.
func (p *frameProbe) finish(screen *ebiten.Image, drawn time.Duration, result *sample) {
	start := time.Now()

	// Ebitengine reads back whole images, so the pixel is first copied to one of its own.
	p.corner.DrawImage(screen, nil)
	p.corner.ReadPixels(p.pixel[:])

	result.mainThread = drawn
	result.wholeFrame = drawn + time.Since(start)
}
