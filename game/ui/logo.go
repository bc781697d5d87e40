package ui

import (
	"math"

	"github.com/quasilyte/gmath"
)

// The logo's own units.
const (
	logoWidth, logoHeight = 360, 100
	letterLine            = 11
	sunX, sunY            = 239, 53
)

// logo is the game's name in round strokes, with the sun for its "o", over a wave.
type logo struct {
	letters, sun, rays, wave Shape
}

func newLogo() *logo {
	return &logo{
		letters: Shape{Paths: logoLetters()},
		sun:     Shape{Paths: []Path{Dot(sunX, sunY, 42)}},
		rays:    Shape{Paths: logoRays()},
		wave:    Shape{Paths: []Path{wavePath(14, 346, 91, 3, 47.5, 5.5)}},
	}
}

func logoLetters() []Path {
	letterR := func(x float64) []Path {
		return []Path{From(x, 38, letterLine).To(x, 70), From(x, 56, letterLine).Curve(x, 44, x+9, 37, x+20, 39)}
	}

	letters := []Path{
		// F
		From(15, 70, letterLine).To(15, 27).Curve(15, 17, 20, 13, 29, 13).To(49, 13),
		From(15, 41, letterLine).To(37, 41),
		// a
		Arc(67, 54, 16, 0, 1, letterLine),
		From(83, 38, letterLine).To(83, 70),
		// s
		From(158, 41, letterLine).Curve(151, 36, 138, 37, 138, 45).Curve(138, 55, 159, 52, 159, 62).Curve(159, 72, 144, 72, 137, 66),
		// h
		From(177, 13, letterLine).To(177, 70),
		From(177, 54, letterLine).Curve(177, 34, 204, 32, 204, 52).To(204, 70),
		// e
		From(310, 54, letterLine-3).To(341, 54),
		Arc(325, 54, 16.5, 0.98, 0.15, letterLine-0.5),
	}

	return append(append(letters, letterR(102)...), letterR(274)...)
}

func logoRays() (rays []Path) {
	const from, to, apart = 33, 41, 0.43 // units, and radians

	for index := -2.0; index <= 2; index++ {
		sin, cos := math.Sincos(index * apart)
		rays = append(rays, From(sunX+from*sin, sunY-from*cos, 5).To(sunX+to*sin, sunY-to*cos))
	}

	return rays
}

// wavePath returns a sine from left to right about a level, of a height each way and a length.
func wavePath(left, right, level, height, length, width float64) Path {
	const step = 4

	path := Path{width: width}

	for x := left; x <= right; x += step {
		path = path.To(x, level+height*math.Sin(2*math.Pi*(x-left)/length))
	}

	return path
}

// paint fits the logo in a box. It sways a little as the seconds pass.
func (l *logo) paint(c *canvas, box gmath.Rect, seconds float64) {
	const rim, depth = 3.4, 3 // units

	unit := min(box.Width()/logoWidth, box.Height()/logoHeight)
	origin := box.Center().Sub(gmath.Vec{X: logoWidth, Y: logoHeight}.Mulf(unit / 2))
	rise := gmath.Vec{Y: 1.2 * math.Sin(seconds*1.3)}

	parts := [...]struct {
		shape *Shape
		shift gmath.Vec
		fill  shade
	}{
		{&l.wave, gmath.Vec{X: 3 * math.Sin(seconds*0.9)}, gradient(white, 0x3fd0d0)},
		{&l.rays, rise.Mulf(1.6), gradient(0xffe890, sunlight)},
		{&l.sun, rise, gradient(0xfff08a, 0xff7d2e)},
		{&l.letters, gmath.Vec{}, gradient(white, 0xffe2ac)},
	}

	for _, layer := range [...]struct {
		drop  float64
		style shapeStyle
	}{
		{2 * depth, shapeStyle{fill: veil(night, 0.2).flat(), grow: rim, blur: 11}},
		{depth, shapeStyle{fill: solid(ink).flat(), grow: rim}},
		{0, shapeStyle{fill: solid(ink).flat(), grow: rim}},
	} {
		for _, part := range parts {
			c.shape(part.shape, origin.Add(part.shift.Add(gmath.Vec{Y: layer.drop}).Mulf(unit)), unit, layer.style)
		}
	}

	for _, part := range parts {
		c.shape(part.shape, origin.Add(part.shift.Mulf(unit)), unit, shapeStyle{fill: part.fill})
	}
}
