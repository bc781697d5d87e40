package gpu

import (
	_ "embed" // for go:embed
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl32"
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
	//go:embed kage/shadow.kage
	shadowSource string
	//go:embed kage/picture.kage
	pictureSource string
	//go:embed kage/noise.kage
	noiseSource string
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
	//go:embed kage/phantompass.kage
	phantomPassSource string
	//go:embed kage/overlaypass.kage
	overlayPassSource string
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
	phantomCoarsePass
	phantomFinePass
	phantomColorPass
	overlayPass
	smoothPass
	stretchPass
	fillPass
	copyPass
)

// lighting is what a scene decides for all of its colour pass.
type lighting struct {
	plain, shadows, roundFog bool
}

// variant is all that tells one shader from another. The switches are
// constants in its source, so that the driver drops the branches not taken.
type variant struct {
	pass    pass
	shading string

	solid, cutout, decal, additive, unlit bool
	emissive, derives, volume             bool
	lighting                              lighting
	texture, emissionTexture              sampling
	cutoff                                float32
}

// sampling is how a shader reads a texture, if there is one.
type sampling struct {
	present, nearest bool
	wrap             [2]render3d.Wrap
}

func samplingOf(texture *render3d.Texture) sampling {
	if texture == nil {
		return sampling{}
	}

	return sampling{present: true, nearest: texture.Nearest, wrap: texture.Wrap}
}

// constants declares the sampling under a name.
func (s sampling) constants(name string) string {
	return fmt.Sprintf(`const (
	%[1]sIsPresent = %[2]t
	%[1]sIsNearest = %[3]t
	%[1]sWrapAcross = %[4]d
	%[1]sWrapDown = %[5]d
)
`, name, s.present, s.nearest, s.wrap[0], s.wrap[1])
}

// isEmissive reports whether a material gives light of its own. One that has its own shading sees to that itself.
func isEmissive(material *render3d.Material) bool {
	return material.Shader == "" && material.Emission != mgl32.Vec3{}
}

// variantOf returns the shader that draws a material, which may be nil, in a pass.
func variantOf(pass pass, material *render3d.Material, lit lighting) variant {
	result := variant{pass: pass}
	if pass == phantomFinePass {
		result.pass = finePass
	}

	if material == nil {
		return result
	}

	switch isPhantom := pass >= phantomCoarsePass && pass <= phantomColorPass; {
	case material.Surface == render3d.Cutout:
		result.cutout, result.cutoff = true, material.Cutoff
	case isPhantom && material.Surface != render3d.Opaque:
		result.cutout, result.cutoff = true, phantomCutoff
	}

	result.texture = samplingOf(material.Texture)

	if pass == colorPass || pass == phantomColorPass {
		// A texture of light takes the shadows' slot. A shader that cannot differ is not compiled twice.
		result.lighting.shadows = lit.shadows && !material.Unlit && material.EmissionTexture == nil
		result.lighting.roundFog = lit.roundFog
		result.lighting.plain = lit.plain && (!material.Unlit || strings.Contains(material.Shader, "isPlain"))
		result.derives = material.Derives
		result.volume = material.Surface == render3d.Lighting
		result.shading = material.Shader
		result.solid = material.Surface.IsSolid()
		result.decal = material.Surface == render3d.Decal
		result.additive = material.Surface.Adds() && pass == colorPass
		result.unlit = material.Unlit
		result.emissive = isEmissive(material)
		result.emissionTexture = samplingOf(material.EmissionTexture)
	}

	return result
}

func (v *variant) source() string {
	shared := header + v.constants() + sceneSource + depthSource + shadowSource + lightSource + textureSource

	switch {
	case v.pass == shadowPass:
		return shared + shadowPassSource
	case v.pass == smoothPass:
		return header + smoothPassSource
	case v.pass == overlayPass:
		return header + overlayPassSource
	case v.pass == stretchPass:
		return header + stretchPassSource
	case v.pass == fillPass:
		return header + fillPassSource
	case v.pass == copyPass:
		return header + copyPassSource
	case v.pass == coarsePass || v.pass == finePass || v.pass == phantomCoarsePass:
		return shared + depthPassSource
	case v.pass == phantomColorPass:
		return shared + phantomPassSource
	case v.shading == "":
		return shared + standardSource + colorPassSource
	default:
		return shared + noiseSource + pictureSource + v.shading + colorPassSource
	}
}

func (v *variant) constants() string {
	return fmt.Sprintf(`const (
	isFinePass = %t
	heedsSolids = %t
	isPlain = %t
	hasShadows = %t
	hasRoundFog = %t
	derives = %t
	isLighting = %t
	isSolid = %t
	isCutout = %t
	isDecal = %t
	isAdditive = %t
	isUnlit = %t
	isEmissive = %t
	cutoff = %f
)
`, v.pass == finePass, v.pass == phantomCoarsePass, v.lighting.plain, v.lighting.shadows, v.lighting.roundFog, v.derives, v.volume,
		v.solid, v.cutout, v.decal, v.additive, v.unlit, v.emissive, v.cutoff) +
		v.texture.constants("texture") + v.emissionTexture.constants("emission")
}

// shaderCache compiles each variant once. It files them by the length of their
// shading, since hashing kilobytes of it for every batch is slow in a browser.
type shaderCache map[int][]compiled

type compiled struct {
	variant variant
	shader  *ebiten.Shader
}

// find returns nil for a variant that has yet to be compiled.
func (c shaderCache) find(key variant) *ebiten.Shader {
	alike := c[len(key.shading)]

	for index := range alike {
		if alike[index].variant == key {
			return alike[index].shader
		}
	}

	return nil
}

// get panics if the shader does not compile: all Kage source is built in, so that is a bug.
func (c shaderCache) get(key variant) *ebiten.Shader {
	if shader := c.find(key); shader != nil {
		return shader
	}

	shader, err := ebiten.NewShader([]byte(key.source()))
	if err != nil {
		panic(fmt.Errorf("gpu: compiling a shader: %w", err))
	}

	c[len(key.shading)] = append(c[len(key.shading)], compiled{key, shader})

	return shader
}
