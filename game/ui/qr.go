package ui

import (
	"math"

	"github.com/quasilyte/gmath"
	"rsc.io/qr"

	"farshore/game/sim/widget"
)

// qrCache is the last text to have been encoded. Its code is nil if that was too long.
type qrCache struct {
	text string
	code *qr.Code
}

// qrCode gives each module a whole number of real pixels, so that no seam or blur troubles a scanner.
func (p *Painter) qrCode(w *widget.Widget, box gmath.Rect) {
	const quietZone = 4 // modules, as the standard asks

	if w.Text != p.qr.text {
		p.qr.text = w.Text
		p.qr.code, _ = qr.Encode(w.Text, qr.L) // The link can still be copied.
	}

	code := p.qr.code
	if code == nil || w.Text == "" {
		return
	}

	ratio := p.canvas.ratio
	module := max(1, math.Floor(box.Width()*ratio/float64(code.Size+2*quietZone))) / ratio
	side := module * float64(code.Size)
	corner := around(box.Center(), side, side).Min.Mulf(ratio).Rounded().Divf(ratio)

	p.canvas.box(box, controlRadius, solid(white).flat())

	for y := range code.Size {
		for x := 0; x < code.Size; x++ {
			start := x
			for code.Black(x, y) {
				x++
			}

			run := widget.Box(float64(start)*module, float64(y)*module, float64(x-start)*module, module)
			p.canvas.box(run.Add(corner), 0, solid(night).flat())
		}
	}
}
