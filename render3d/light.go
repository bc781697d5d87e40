package render3d

import "github.com/go-gl/mathgl/mgl32"

// How many of each a picture can hold.
const (
	MaxGlows      = 4
	ShadowSquares = 2
)

// Light is a scene's sun, sky and air.
type Light struct {
	ToSun  mgl32.Vec3 // unit length, and above the horizon if there are shadows
	Sun    mgl32.Vec3 // on a surface that faces it
	Sky    mgl32.Vec3 // on a surface that faces up
	Bounce mgl32.Vec3 // on a surface that faces down
	Rim    float32    // how much more sky a surface takes where it is seen edge-on
	Fill   float32    // how much more bounce it takes where it faces the eye and not the sun

	// Fog grows from nothing at FogStart to everything at FogEnd, in metres of depth.
	Fog              mgl32.Vec3
	FogStart, FogEnd float32

	Glows     [MaxGlows]Glow
	GlowColor mgl32.Vec3

	// Shadows fall within these squares, the smaller first.
	Shadows [ShadowSquares]ShadowSquare
	// ShadowTexels is the side of each square's image. Zero turns shadows off.
	ShadowTexels int
}

// Glow is a point of light that brightens what is near it.
type Glow struct {
	Position mgl32.Vec3
	Strength float32
}

// ShadowSquare is a level square onto which the sun projects whatever casts a shadow.
type ShadowSquare struct {
	Centre mgl32.Vec3
	Size   float32 // metres
}

// ShadowRows returns the two rows of the matrix that takes a point to its texel in a square's image.
func (l *Light) ShadowRows(square int) (x, y mgl32.Vec4) {
	centre := l.Shadows[square].Centre
	texels := float32(l.ShadowTexels)
	density := texels / l.Shadows[square].Size

	east := mgl32.Vec3{1, -l.ToSun.X() / l.ToSun.Y(), 0}.Mul(density)
	south := mgl32.Vec3{0, -l.ToSun.Z() / l.ToSun.Y(), 1}.Mul(density)

	return east.Vec4(texels/2 - east.Dot(centre)), south.Vec4(texels/2 - south.Dot(centre))
}
