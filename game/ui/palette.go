package ui

import (
	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
)

// color is sRGB as 0xRRGGBB, and an opacity.
type color struct {
	rgb   uint32
	alpha float64
}

// The palette: paper and ink from the beach and the deep sea, and the sun for what matters.
const (
	white     = 0xffffff
	cream     = 0xfff8e6
	paper     = 0xfdefd0
	sand      = 0xecd3a2
	ink       = 0x12465c
	paleInk   = 0x4f7482
	night     = 0x0a2c40
	dusk      = 0x0a3a78
	lagoon    = 0x1fb0b8
	deepTeal  = 0x0b7f8f
	foam      = 0x9af0e4
	sunlight  = 0xffd45c
	amber     = 0xffaa33
	burnt     = 0xd67a1c
	cocoa     = 0x55290a
	coral     = 0xff7a6b
	crimson   = 0xe0344a
	pageWater = 0x14859f // the sea on the page's loading cover
)

func solid(rgb uint32) color {
	return color{rgb: rgb, alpha: 1}
}

func veil(rgb uint32, alpha float64) color {
	return color{rgb: rgb, alpha: alpha}
}

func (c color) faded(share float64) color {
	return color{rgb: c.rgb, alpha: c.alpha * share}
}

func (c color) towards(other color, share float64) color {
	mixed := color{alpha: gmath.Lerp(c.alpha, other.alpha, share)}

	for shift := 0; shift < 24; shift += 8 {
		channel := gmath.Lerp(float64(c.rgb>>shift&0xff), float64(other.rgb>>shift&0xff), share)
		mixed.rgb |= uint32(channel+0.5) << shift
	}

	return mixed
}

func (c color) premultiplied() (red, green, blue, alpha float32) {
	scale := float32(c.alpha) / 0xff

	return float32(c.rgb>>16&0xff) * scale, float32(c.rgb>>8&0xff) * scale, float32(c.rgb&0xff) * scale, float32(c.alpha)
}

// shade is a colour that changes from a quad's top to its bottom.
type shade struct {
	top, bottom color
}

func (c color) flat() shade {
	return shade{top: c, bottom: c}
}

func gradient(top, bottom uint32) shade {
	return shade{top: solid(top), bottom: solid(bottom)}
}

func (s shade) towards(other shade, share float64) shade {
	return shade{top: s.top.towards(other.top, share), bottom: s.bottom.towards(other.bottom, share)}
}

// onPaper returns a tone's colour on a panel.
func onPaper(tone widget.Tone) color {
	return solid([...]uint32{widget.Plain: ink, widget.Muted: paleInk, widget.Accent: deepTeal, widget.Danger: crimson}[tone])
}

// onWorld returns a tone's colour on a pill, or straight on the world.
func onWorld(tone widget.Tone) color {
	return solid([...]uint32{widget.Plain: cream, widget.Muted: paper, widget.Accent: foam, widget.Danger: coral}[tone])
}
