package gpu

import (
	_ "embed" // for go:embed
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/render3d"
)

// Kage has no imports, so a shader is these pieces joined.
var (
	//go:embed kage/scene.kage
	sceneSource string
	//go:embed kage/depth.kage
	depthSource string
	//go:embed kage/light.kage
	lightSource string
	//go:embed kage/texture.kage
	textureSource string
	//go:embed kage/standard.kage
	standardSource string

	//go:embed kage/shadowpass.kage
	shadowPassSource string
	//go:embed kage/depthpass.kage
	depthPassSource string
	//go:embed kage/colorpass.kage
	colorPassSource string
	//go:embed kage/smoothpass.kage
	smoothPassSource string
	//go:embed kage/stretchpass.kage
	stretchPassSource string
	//go:embed kage/fillpass.kage
	fillPassSource string
	//go:embed kage/copypass.kage
	copyPassSource string
)

const header = "//kage:unit pixels\n\npackage main\n\n"

type pass uint8

const (
	shadowPass pass = iota
	coarsePass
	finePass
	colorPass
	// glowingColorPass also takes light from the glows, which most frames have none of.
	glowingColorPass
	smoothPass
	stretchPass
	fillPass
	copyPass
)

// variant is all that tells one shader from another. The switches are
// constants in its source, so that the driver drops the branches not taken.
type variant struct {
	pass    pass
	shading string

	solid, cutout, decal, additive, unlit bool
	textured, nearest, clamped            bool
	cutoff                                float32
}

// variantOf returns the shader that draws a material, which may be nil, in a pass.
func variantOf(pass pass, material *render3d.Material) variant {
	result := variant{pass: pass}
	if material == nil {
		return result
	}

	if material.Surface == render3d.Cutout {
		result.cutout = true
		result.cutoff = material.Cutoff
	}

	if texture := material.Texture; texture != nil {
		result.textured = true
		result.nearest = texture.Nearest
		result.clamped = texture.Clamp
	}

	if pass == glowingColorPass && material.Unlit {
		result.pass = colorPass
	}

	if pass == colorPass || pass == glowingColorPass {
		result.shading = material.Shader
		result.solid = material.Surface.IsSolid()
		result.decal = material.Surface == render3d.Decal
		result.additive = material.Surface == render3d.Additive
		result.unlit = material.Unlit
	}

	return result
}

func (v *variant) source() string {
	shared := header + v.constants() + sceneSource + depthSource + lightSource + textureSource

	switch {
	case v.pass == shadowPass:
		return header + sceneSource + shadowPassSource
	case v.pass == smoothPass:
		return header + smoothPassSource
	case v.pass == stretchPass:
		return header + stretchPassSource
	case v.pass == fillPass:
		return header + fillPassSource
	case v.pass == copyPass:
		return header + copyPassSource
	case v.pass == coarsePass || v.pass == finePass:
		return shared + depthPassSource
	case v.shading == "":
		return shared + standardSource + colorPassSource
	default:
		return shared + v.shading + colorPassSource
	}
}

func (v *variant) constants() string {
	return fmt.Sprintf(`const (
	isFinePass = %t
	hasGlows = %t
	isSolid = %t
	isCutout = %t
	isDecal = %t
	isAdditive = %t
	isUnlit = %t
	hasTexture = %t
	isNearest = %t
	isClamped = %t
	cutoff = %f
)
`, v.pass == finePass, v.pass == glowingColorPass,
		v.solid, v.cutout, v.decal, v.additive, v.unlit, v.textured, v.nearest, v.clamped, v.cutoff)
}

// shaderCache compiles each variant once.
type shaderCache map[variant]*ebiten.Shader

// get panics if the shader does not compile: all Kage source is built in, so that is a bug.
func (c shaderCache) get(pass pass, material *render3d.Material) *ebiten.Shader {
	key := variantOf(pass, material)

	if shader, known := c[key]; known {
		return shader
	}

	shader, err := ebiten.NewShader([]byte(key.source()))
	if err != nil {
		panic(fmt.Errorf("gpu: compiling a shader: %w", err))
	}

	c[key] = shader

	return shader
}
