package sky

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/world"
	"farshore/render3d"
)

// palette is the light and the colours of the air, all linear.
type palette struct {
	// sun is the moon at night.
	sun, sky, bounce mgl32.Vec3
	// The sky's own colours, from the bottom up. sunward is the horizon's on the sun's side.
	horizon, sunward, middle, zenith mgl32.Vec3
	// A cloud's colours, in the sun and beneath.
	crest, belly mgl32.Vec3
}

// hours has the palettes of a fair day, by the sine of the sun's height.
var hours = [...]struct {
	height  float32
	palette palette
}{
	{-0.2, palette{
		sun: mgl32.Vec3{0.1, 0.18, 0.38}, sky: mgl32.Vec3{0.055, 0.1, 0.32}, bounce: mgl32.Vec3{0.11, 0.1, 0.17},
		horizon: hex(0x2c4478), sunward: hex(0x2c4478), middle: hex(0x172758), zenith: hex(0x0a1236),
		crest: hex(0x54689c), belly: hex(0x1f2f60),
	}},
	{-0.06, palette{
		sun: mgl32.Vec3{0.1, 0.13, 0.24}, sky: mgl32.Vec3{0.16, 0.15, 0.38}, bounce: mgl32.Vec3{0.15, 0.11, 0.2},
		horizon: hex(0x6460a0), sunward: hex(0xf08a62), middle: hex(0x474a96), zenith: hex(0x1c2868),
		crest: hex(0xc9749a), belly: hex(0x463f82),
	}},
	{0.1, palette{
		sun: mgl32.Vec3{1.3, 0.48, 0.14}, sky: mgl32.Vec3{0.36, 0.28, 0.52}, bounce: mgl32.Vec3{0.42, 0.26, 0.26},
		horizon: hex(0xdfa0b4), sunward: hex(0xffac48), middle: hex(0xb085be), zenith: hex(0x4258ac),
		crest: hex(0xffb488), belly: hex(0x9470b0),
	}},
	{0.35, palette{
		sun: mgl32.Vec3{1.25, 0.76, 0.28}, sky: mgl32.Vec3{0.42, 0.41, 0.64}, bounce: mgl32.Vec3{0.5, 0.38, 0.32},
		horizon: hex(0xe8d8d0), sunward: hex(0xffe0a4), middle: hex(0xa0bce6), zenith: hex(0x4680d2),
		crest: hex(0xffeccc), belly: hex(0xc0bcdc),
	}},
	{0.55, palette{
		sun: mgl32.Vec3{0.95, 0.82, 0.44}, sky: mgl32.Vec3{0.44, 0.49, 0.76}, bounce: mgl32.Vec3{0.5, 0.44, 0.38},
		horizon: hex(0xcfe7f0), sunward: hex(0xe6f0ea), middle: hex(0x8ecbf2), zenith: hex(0x3f8fe0),
		crest: hex(0xfffbf0), belly: hex(0xc2d4f2),
	}},
	{0.9, palette{
		sun: mgl32.Vec3{0.76, 0.68, 0.4}, sky: mgl32.Vec3{0.44, 0.5, 0.74}, bounce: mgl32.Vec3{0.52, 0.48, 0.42},
		horizon: hex(0xcfe9f2), sunward: hex(0xd9eef0), middle: hex(0x86c8f4), zenith: hex(0x3888e2),
		crest: hex(0xfffdf6), belly: hex(0xc6d8f4),
	}},
}

// The palettes of a day under cloud, in snow, and under a storm's cloud.
var (
	veiled = palette{
		sun: mgl32.Vec3{0.46, 0.38, 0.22}, sky: mgl32.Vec3{0.54, 0.61, 0.8}, bounce: mgl32.Vec3{0.46, 0.45, 0.48},
		horizon: hex(0xd0d8e6), sunward: hex(0xe2e0e4), middle: hex(0xb4c4de), zenith: hex(0x8eaad6),
		crest: hex(0xeceef4), belly: hex(0xa6b2d0),
	}
	// The sky is darker than the snow, so that white hills stand out from it.
	snowy = palette{
		sun: mgl32.Vec3{0.4, 0.32, 0.16}, sky: mgl32.Vec3{0.64, 0.74, 0.9}, bounce: mgl32.Vec3{0.34, 0.37, 0.48},
		horizon: hex(0xb4c2de), sunward: hex(0xd4d0e0), middle: hex(0x8ea2cc), zenith: hex(0x6c86bc),
		crest: hex(0xc4cee6), belly: hex(0x7686b6),
	}
	stormy = palette{
		sun: mgl32.Vec3{0.2, 0.17, 0.2}, sky: mgl32.Vec3{0.15, 0.21, 0.5}, bounce: mgl32.Vec3{0.14, 0.14, 0.24},
		horizon: hex(0x767ca2), sunward: hex(0x8a84a8), middle: hex(0x444a7e), zenith: hex(0x1f2450),
		crest: hex(0x6a6e9c), belly: hex(0x2a2e58),
	}
)

func hex(rgb uint32) mgl32.Vec3 {
	return render3d.Hex(rgb)
}

// paletteOf returns the colours of an hour and its air.
func paletteOf(hour *world.Hour, air *world.Air) palette {
	height := float32(hour.Sun.Y())

	next := 1
	for next < len(hours)-1 && hours[next].height < height {
		next++
	}

	before, after := &hours[next-1], &hours[next]
	fair := before.palette.toward(&after.palette, ease.Ramp(before.height, after.height, height))

	// Light is linear and the eye is not, so gloom hurries at first.
	gloom := float32(1 - (1-air.Gloom)*(1-air.Gloom))
	dull := veiled.toward(&snowy, float32(air.Snow)).toward(&stormy, gloom)

	// Cloud takes the hour's tint, and a storm is hardly darker at night than a fair sky.
	day := ease.Ramp(-0.16, 0.3, height)
	dull = dull.tinted(render3d.Mix(render3d.Mix(mgl32.Vec3{0.13, 0.18, 0.38}, mgl32.Vec3{0.42, 0.48, 0.62}, gloom), mgl32.Vec3{1, 1, 1}, day))

	return fair.toward(&dull, max(gloom, float32(ease.Ramp(0.5, 1.05, air.Cloud))))
}

func (p *palette) colors() [9]*mgl32.Vec3 {
	return [...]*mgl32.Vec3{&p.sun, &p.sky, &p.bounce, &p.horizon, &p.sunward, &p.middle, &p.zenith, &p.crest, &p.belly}
}

func (p palette) toward(other *palette, share float32) palette {
	others := other.colors()

	for index, color := range p.colors() {
		*color = render3d.Mix(*color, *others[index], share)
	}

	return p
}

func (p palette) tinted(tint mgl32.Vec3) palette {
	for _, color := range p.colors() {
		*color = render3d.Filter(*color, tint)
	}

	return p
}
