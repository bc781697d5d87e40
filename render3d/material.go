package render3d

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
)

// Surface says how a material meets what is already drawn.
// Surfaces are drawn in the order of these constants.
type Surface int8

const (
	// Backdrop lies behind everything else, as the sky does.
	Backdrop Surface = iota - 1
	// Opaque hides what is behind it.
	Opaque
	// Cutout is opaque where its alpha reaches the material's Cutoff, and absent elsewhere.
	Cutout
	// Water blends over solid things, beneath all other blended ones.
	Water
	// Decal blends over the surface that it lies on, and wins a tie with it.
	Decal
	// Lighting adds to whatever is drawn at its pixels, hidden or not, as the volume of a light does.
	Lighting
	// Translucent blends by its alpha, from the furthest object to the nearest.
	Translucent
	// Additive adds its light to the picture.
	Additive
)

// IsSolid reports whether the surface writes depth.
func (s Surface) IsSolid() bool {
	return s == Opaque || s == Cutout
}

// Adds reports whether the surface only ever brightens the picture.
func (s Surface) Adds() bool {
	return s == Additive || s == Lighting
}

// Material says how triangles are shaded. Its colour comes from their vertices.
// The zero value is opaque, lit and one-sided.
type Material struct {
	Surface     Surface
	Texture     *Texture // optional; multiplies the vertex colour
	Cutoff      float32  // the least alpha that a Cutout surface shows
	DoubleSided bool
	Unlit       bool // also set it where Shader takes no light, which spares compiling that twice

	// Emission is linear light that the standard shading adds to the lit colour.
	Emission mgl32.Vec3
	// EmissionTexture is optional, and multiplies Emission. It needs a Texture, whose coordinates it shares.
	EmissionTexture *Texture

	// Shader is Kage source that replaces the standard shading. Package gpu
	// joins its shared functions to it.
	Shader string
	// Values reach the shader as the uniform of that name, and may change between frames.
	Values Values
	// Derives lets Shader call dfdx and dfdy, by shading hidden pixels too before they are dropped.
	Derives bool
	// SeesPicture lets Shader read what the solid surfaces have drawn. It is for a blended surface with no Texture.
	SeesPicture bool
}

// Values are the inputs of a material's own shader.
type Values [8]mgl32.Vec4

// Texture is an sRGB picture, wrapped round geometry. It never changes once drawn.
type Texture struct {
	Image   image.Image
	Nearest bool    // magnify as sharp squares, for pixel art
	Wrap    [2]Wrap // across and down
}

// Wrap is what a texture shows beyond its edges.
type Wrap uint8

// The ways to wrap. gpu/kage/texture.kage has the same numbers.
const (
	Repeat Wrap = iota
	Clamp
	Mirror
)
