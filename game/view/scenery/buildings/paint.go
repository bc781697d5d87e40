package buildings

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// paint is how a surface looks.
type paint struct {
	rgb uint32
	// course is the width and height in metres of its stones or tiles, if it has any.
	course mgl32.Vec2
	glow   glow
}

// glow is the light that a surface gives, or 0. masonry.kage has the same numbers.
type glow uint8

const (
	// lamplit is glass, which turns warm at night.
	lamplit glow = iota + 1
	// shining is always as bright as its own colour.
	shining
)

var (
	tileCourse  = mgl32.Vec2{0.4, 0.36}
	stoneCourse = mgl32.Vec2{0.62, 0.36}
	blockCourse = mgl32.Vec2{1.15, 0.66}
)

// The palette.
var (
	white    = paint{rgb: 0xfffaf0}
	cream    = paint{rgb: 0xfdeecb}
	rose     = paint{rgb: 0xf9c3b0}
	powder   = paint{rgb: 0xbfe3ea}
	butter   = paint{rgb: 0xfadf96}
	coral    = paint{rgb: 0xec5f4c}
	pink     = paint{rgb: 0xff9cc2}
	orange   = paint{rgb: 0xff9a33}
	gold     = paint{rgb: 0xf7bf3f}
	lime     = paint{rgb: 0xa5d24a}
	leaf     = paint{rgb: 0x4aa544}
	teal     = paint{rgb: 0x2bb0aa}
	blue     = paint{rgb: 0x4a86d0}
	violet   = paint{rgb: 0xa481e6}
	iron     = paint{rgb: 0x1f6570}
	timber   = paint{rgb: 0x96603c}
	pine     = paint{rgb: 0xd39c5e}
	straw    = paint{rgb: 0xedc65c}
	clay     = paint{rgb: 0xd9794e}
	sand     = paint{rgb: 0xecc98e}
	dressed  = paint{rgb: 0xf2dfb6}
	slate    = paint{rgb: 0x8288b8}
	midnight = paint{rgb: 0x4b4f8c}
	water    = paint{rgb: 0x4fd0dc}
	spray    = paint{rgb: 0xd5f6fa}

	redTiles  = paint{rgb: 0xdd6644, course: tileCourse}
	tealTiles = paint{rgb: 0x2fa3a3, course: tileCourse}
	slates    = paint{rgb: 0x8d90c4, course: blockCourse}
	stonework = paint{rgb: 0xe6cda2, course: stoneCourse}
	cobbles   = paint{rgb: 0xdcc4a4, course: mgl32.Vec2{0.55, 0.42}}
	ashlar    = paint{rgb: 0xf0d49e, course: blockCourse}

	windowGlass = paint{rgb: 0x4f8fc0, glow: lamplit}
	lampGlass   = paint{rgb: 0xffe9a0, glow: lamplit}
	starlight   = paint{rgb: 0x7df3ff, glow: shining}
)

// color returns the paint so deep in a cool shade, from 0 to 1.
func (p paint) color(dim float32) mgl32.Vec4 {
	open := render3d.Hex(p.rgb)

	return render3d.Mix(open, vec{0.4 * open[0], 0.38 * open[1], 0.52 * open[2]}, dim).Vec4(1)
}

// uv returns what masonry.kage reads, for a place on the surface in metres.
func (p paint) uv(along mgl32.Vec2) mgl32.Vec2 {
	// glowStep is beyond any wall's count of courses.
	const glowStep = 256

	if p.course.X() == 0 {
		return mgl32.Vec2{0.5, 0.5 + glowStep*float32(p.glow)}
	}

	return mgl32.Vec2{along.X() / p.course.X(), along.Y() / p.course.Y()}
}

// wholeCourses rounds a length, so that the pattern round a tower meets itself.
func (p paint) wholeCourses(metres float32) float32 {
	if p.course.X() == 0 {
		return metres
	}

	return p.course.X() * float32(math.Round(float64(metres/p.course.X())))
}
