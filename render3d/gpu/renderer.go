// Package gpu fills the pixels of render3d's triangles, with Kage shaders on
// Ebitengine. It owns the passes, and the functions that all materials share.
//
// A material's own Shader is Kage source, without a package clause, that defines
//
//	func shade(pixel vec2, depth float, uv vec2, color vec4, facing vec3) vec4
//
// and may call anything in the kage folder's scene, depth, shadow, light, noise and picture files.
package gpu

import (
	"image"
	"runtime"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"farshore/render3d"
)

// mostThreads is where more workers stop paying for their draw calls.
const mostThreads = 4

// The slots of a shader's images. The one that is most often empty is the first,
// since Ebitengine does more work on every vertex when that holds an image.
const (
	textureSlot = iota
	coarseSlot
	fineSlot
	shadowSlot

	// A material with a texture of light takes no shadows.
	emissionSlot = shadowSlot
)

var keepLeast = ebiten.Blend{BlendOperationRGB: ebiten.BlendOperationMin, BlendOperationAlpha: ebiten.BlendOperationMin}

// Renderer draws scenes. Use it from Ebitengine's Update or Draw only.
type Renderer struct {
	// SmoothEdges turns on the pass that hides stair-steps.
	SmoothEdges bool

	pipeline *render3d.Pipeline
	shaders  shaderCache
	textures textureCache
	uniforms *uniforms
	options  ebiten.DrawTrianglesShaderOptions
	stats    Stats
	lighting lighting

	// solids is a copy of the picture once all that is solid is drawn, made for a material that sees it.
	shadows, coarse, fine, shaded, solids, smoothed target

	layer phantomLayer
}

// Stats describes a drawn frame.
type Stats struct {
	Triangles int // that were shaded
	DrawCalls int // made to Ebitengine, which merges some
}

// NewRenderer returns a renderer that shares its vertex work among the processors.
func NewRenderer() *Renderer {
	uniforms := newUniforms()

	return &Renderer{
		pipeline: render3d.NewPipeline(min(runtime.GOMAXPROCS(0), mostThreads)),
		shaders:  shaderCache{},
		textures: textureCache{},
		uniforms: uniforms,
		options:  ebiten.DrawTrianglesShaderOptions{Uniforms: uniforms.byName},
	}
}

// Draw covers screen with the scene, stretching it if the camera's picture has
// another size. screen must be unmanaged, as Ebitengine's own is.
func (r *Renderer) Draw(screen *ebiten.Image, scene *render3d.Scene) Stats {
	list := r.pipeline.Run(scene)
	width, height := scene.Camera.Width, scene.Camera.Height
	stretched := screen.Bounds().Dx() != width || screen.Bounds().Dy() != height

	r.stats = Stats{Triangles: list.Triangles()}
	r.lighting = lighting{plain: scene.IsPlain, shadows: scene.Light.ShadowTexels > 0, roundFog: scene.Light.RoundFog}
	r.uniforms.setScene(scene)
	r.drawShadows(list, scene.Light.ShadowTexels)
	r.drawDepth(list, width, height)

	picture := screen
	if stretched || r.SmoothEdges {
		picture = r.shaded.sized(width, height)
	}

	r.drawSurfaces(picture, list, &scene.Light)

	if r.SmoothEdges {
		rough := picture

		picture = screen
		if stretched {
			picture = r.smoothed.sized(width, height)
		}

		r.filter(picture, rough, smoothPass)
	}

	if stretched {
		r.shaders.stretch(screen, picture, screen.Bounds())
		r.stats.DrawCalls++
	}

	r.textures.age()

	return r.stats
}

// Prepare has the driver compile a material's shader now, so that its first appearance drops no frame.
// Call it after a Draw. It reports whether there was anything to do.
func (r *Renderer) Prepare(material *render3d.Material) bool {
	if r.shaders.find(variantOf(colorPass, material, r.lighting)) != nil {
		return false
	}

	// A slot that is read and left empty may get the target itself, which WebGL refuses.
	if material.SeesPicture && r.solids.image == nil {
		r.solids.sized(1, 1)
	}

	scratch := NewTarget(1, 1)
	defer scratch.Deallocate()

	r.drawSurface(scratch, speckOf(material))

	return true
}

// speckOf returns the least that makes the driver compile a material's shader.
func speckOf(material *render3d.Material) *render3d.Batch {
	return &render3d.Batch{
		Material: material,
		Vertices: []render3d.Vertex{{InverseDepth: 1}, {X: 2, InverseDepth: 1}, {Y: 2, InverseDepth: 1}},
		Indices:  []uint32{0, 1, 2},
	}
}

func (r *Renderer) drawShadows(list *render3d.DrawList, texels int) {
	if texels == 0 {
		return
	}

	image := r.shadows.sized(texels, texels)
	r.fill(image, render3d.White)

	r.options.Blend = keepLeast
	r.options.Images = [4]*ebiten.Image{}

	for square, batches := range list.Shadows {
		isFar := float32(square)
		r.uniforms.setValues(&render3d.Values{{isFar, isFar, 1 - isFar, 1 - isFar}, {render3d.SunDistance}})

		for _, batch := range batches {
			r.drawBatch(image, shadowPass, batch)
		}
	}
}

func (r *Renderer) drawDepth(list *render3d.DrawList, width, height int) {
	r.options.Blend = keepLeast
	r.options.Images = [4]*ebiten.Image{}
	r.drawDepthPass(r.coarse.sized(width, height), coarsePass, list)

	r.options.Images[coarseSlot] = r.coarse.image
	r.drawDepthPass(r.fine.sized(width, height), finePass, list)
}

func (r *Renderer) drawDepthPass(image *ebiten.Image, pass pass, list *render3d.DrawList) {
	r.fill(image, render3d.White)

	for _, batch := range list.Depth {
		r.drawBatch(image, pass, batch)
	}

	for _, batch := range list.Surfaces {
		if batch.Material.Surface == render3d.Cutout {
			r.drawBatch(image, pass, batch)
		}
	}
}

// drawSurfaces shades the picture. A scene with a backdrop must cover all of
// it; any other stands in front of the fog's colour.
func (r *Renderer) drawSurfaces(picture *ebiten.Image, list *render3d.DrawList, light *render3d.Light) {
	if len(list.Surfaces) == 0 || list.Surfaces[0].Material.Surface != render3d.Backdrop {
		r.fill(picture, render3d.ToDisplay(light.Fog).Vec4(1))
	}

	isCopied := false

	for index, batch := range list.Surfaces {
		if index == list.Phantoms.After {
			r.drawPhantoms(picture, &list.Phantoms)
		}

		if batch.Material.SeesPicture && !isCopied {
			r.filter(r.solids.sized(picture.Bounds().Dx(), picture.Bounds().Dy()), picture, copyPass)

			isCopied = true
		}

		r.drawSurface(picture, batch)
	}

	if list.Phantoms.After == len(list.Surfaces) {
		r.drawPhantoms(picture, &list.Phantoms)
	}
}

func (r *Renderer) drawSurface(picture *ebiten.Image, batch *render3d.Batch) {
	r.options.Blend = blendOf(batch.Material.Surface)
	r.options.Images = [4]*ebiten.Image{coarseSlot: r.coarse.image, fineSlot: r.fine.image, shadowSlot: r.shadows.image}
	r.uniforms.setValues(&batch.Material.Values)

	if isEmissive(batch.Material) {
		r.setEmission(batch.Material)
	}

	r.drawBatch(picture, colorPass, batch)
}

func (r *Renderer) setEmission(material *render3d.Material) {
	r.uniforms.setRow(emissionRow, material.Emission.Vec4(0))

	if material.EmissionTexture != nil {
		atlas := r.textures.get(material.EmissionTexture, r.shaders)
		r.options.Images[emissionSlot] = atlas.image
		r.uniforms.setRow(emissionTextureRow, atlas.shape)
	}
}

func blendOf(surface render3d.Surface) ebiten.Blend {
	switch {
	case surface == render3d.Backdrop || surface.IsSolid():
		return ebiten.BlendCopy
	case surface.Adds():
		return ebiten.BlendLighter
	default:
		return ebiten.BlendSourceOver
	}
}

func (r *Renderer) drawBatch(image *ebiten.Image, pass pass, batch *render3d.Batch) {
	r.options.Images[textureSlot] = nil

	if batch.Material != nil && batch.Material.SeesPicture {
		r.options.Images[textureSlot] = r.solids.image
	}

	if batch.Material != nil && batch.Material.Texture != nil {
		atlas := r.textures.get(batch.Material.Texture, r.shaders)
		r.options.Images[textureSlot] = atlas.image
		r.uniforms.setRow(textureRow, atlas.shape)
	}

	vertices := unsafe.Slice((*ebiten.Vertex)(unsafe.Pointer(&batch.Vertices[0])), len(batch.Vertices))

	image.DrawTrianglesShader32(vertices, batch.Indices, r.shaders.get(variantOf(pass, batch.Material, r.lighting)), &r.options)
	r.stats.DrawCalls++
}

func (r *Renderer) fill(image *ebiten.Image, color mgl32.Vec4) {
	r.fillArea(image, image.Bounds(), color)
}

func (r *Renderer) fillArea(image *ebiten.Image, area image.Rectangle, color mgl32.Vec4) {
	options := ebiten.DrawRectShaderOptions{Blend: ebiten.BlendCopy}

	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	options.ColorScale.Scale(color.Elem())
	image.DrawRectShader(area.Dx(), area.Dy(), r.shaders.get(variant{pass: fillPass}), &options)
	r.stats.DrawCalls++
}

// filter replaces an image with what a pass makes of another of its size.
func (r *Renderer) filter(result, source *ebiten.Image, pass pass) {
	size := source.Bounds().Size()
	options := ebiten.DrawRectShaderOptions{Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{source}}

	result.DrawRectShader(size.X, size.Y, r.shaders.get(variant{pass: pass}), &options)
	r.stats.DrawCalls++
}
