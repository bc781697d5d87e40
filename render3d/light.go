package render3d

import "github.com/go-gl/mathgl/mgl32"

// ShadowSquares is how many a picture has.
const ShadowSquares = 2

// Light is a scene's sun, sky and air.
type Light struct {
	ToSun  mgl32.Vec3 // unit length, and never straight up if there are shadows
	Sun    mgl32.Vec3 // on a surface that faces it
	Sky    mgl32.Vec3 // on a surface that faces up
	Bounce mgl32.Vec3 // on a surface that faces down
	Rim    float32    // how much more sky a surface takes where it is seen edge-on
	Fill   float32    // how much more bounce it takes where it faces the eye and not the sun

	// Fog grows from nothing at FogStart to everything at FogEnd, in metres of depth.
	Fog              mgl32.Vec3
	FogStart, FogEnd float32
	// RoundFog counts metres of distance instead, so that turning the camera changes nothing.
	// It also turns Fog into SunwardFog toward Sunward, a direction of unit length.
	RoundFog            bool
	SunwardFog, Sunward mgl32.Vec3
	// SeaFog is how far a round fog turns to the sea's blue below the horizon, from 0 to 1.
	SeaFog float32

	// Wet and Snow, from 0 to 1, are how far weather has soaked and covered the surfaces whose shaders call weathered.
	Wet, Snow float32

	// Shadows fall within these squares, the smaller first.
	Shadows [ShadowSquares]ShadowSquare
	// ShadowTexels is the side of each square's image. Zero turns shadows off.
	ShadowTexels int
}

// ShadowSquare is a square that faces the sun, onto which whatever casts a
// shadow is projected. Depths are told apart up to Size before and behind it.
type ShadowSquare struct {
	Centre mgl32.Vec3
	Size   float32 // metres
}

// SunDistance is how far from a shadow square the sun is taken to be, in the
// square's sides. It is so far that its rays are as good as parallel.
const SunDistance = 4000

// ShadowAxes returns the unit directions of a shadow square's right, its bottom and its depth.
func (l *Light) ShadowAxes() (right, down, forward mgl32.Vec3) {
	sun := Camera{Forward: l.ToSun.Mul(-1)}

	return sun.Axes()
}

// ShadowRows returns the rows of the matrix that takes a point to its place in a
// square, counted in sides from the centre: to the right, down, and away from the sun.
func (l *Light) ShadowRows(square int) (rows [3]mgl32.Vec4) {
	right, down, forward := l.ShadowAxes()

	for row, axis := range [...]mgl32.Vec3{right, down, forward} {
		axis = axis.Mul(1 / l.Shadows[square].Size)
		rows[row] = axis.Vec4(-axis.Dot(l.Shadows[square].Centre))
	}

	return rows
}
