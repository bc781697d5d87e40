package gpu

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"farshore/render3d"
)

const (
	// phantomCutoff is the least alpha at which a blended surface is part of a phantom.
	phantomCutoff = 0.25
	// outlineShare is the width of a phantom's outline, as a share of the picture's shorter side.
	outlineShare = 1.0 / 450
)

// phantomLayer is where phantoms are drawn, as solids with a depth of their own, before they are laid over the picture.
// Its images are made for the first phantom, and only the part that phantoms cover is touched.
type phantomLayer struct {
	coarse, fine, shaded target
}

func (r *Renderer) drawPhantoms(picture *ebiten.Image, list *render3d.PhantomList) {
	area := list.Bounds().Intersect(picture.Bounds())
	if area.Empty() {
		return
	}

	width, height := picture.Bounds().Dx(), picture.Bounds().Dy()
	line := float32(min(width, height)) * outlineShare
	coarse, fine, shaded := r.layer.coarse.sized(width, height), r.layer.fine.sized(width, height), r.layer.shaded.sized(width, height)

	// The coarse pass leaves out what the picture's solids hide.
	r.options.Blend = keepLeast
	r.options.Images = [4]*ebiten.Image{coarseSlot: r.coarse.image, fineSlot: r.fine.image}
	r.drawPhantomDepth(coarse, area, phantomCoarsePass, list)

	r.options.Images = [4]*ebiten.Image{coarseSlot: coarse}
	r.drawPhantomDepth(fine, area, phantomFinePass, list)

	r.fillArea(shaded, area.Inset(-int(line)-1), mgl32.Vec4{})

	for _, batch := range list.Surfaces {
		r.drawPhantomSurface(shaded, batch)
	}

	r.overlay(picture, shaded, area, line)
}

func (r *Renderer) drawPhantomDepth(image *ebiten.Image, area image.Rectangle, pass pass, list *render3d.PhantomList) {
	r.fillArea(image, area, render3d.White)

	for _, batch := range list.Depth {
		r.drawBatch(image, pass, batch)
	}

	for _, batch := range list.Surfaces {
		if batch.Material.Surface != render3d.Opaque {
			r.drawBatch(image, pass, batch)
		}
	}
}

func (r *Renderer) drawPhantomSurface(shaded *ebiten.Image, batch *render3d.Batch) {
	phantom := &batch.Phantom
	values := render3d.Values{{phantom.Opacity, phantom.Pallor, phantom.Waterline}}

	if phantom.IsInWater {
		values[0][3] = 1
	}

	r.options.Blend = ebiten.BlendCopy
	r.options.Images = [4]*ebiten.Image{coarseSlot: r.layer.coarse.image, fineSlot: r.layer.fine.image, shadowSlot: r.shadows.image}
	r.uniforms.setValues(&values)

	if isEmissive(batch.Material) {
		r.setEmission(batch.Material)
	}

	r.drawBatch(shaded, phantomColorPass, batch)
}

// overlay blends an area of the layer over the picture, with an outline so many pixels wide. One thinner than a pixel is much fainter instead.
func (r *Renderer) overlay(picture, layer *ebiten.Image, area image.Rectangle, line float32) {
	const strongest = 0.9

	var corners [4]ebiten.Vertex

	for index := range corners {
		x, y := float32(area.Min.X+index%2*area.Dx()), float32(area.Min.Y+index/2*area.Dy())
		corners[index] = ebiten.Vertex{DstX: x, DstY: y, SrcX: x, SrcY: y, ColorR: float32(max(1, int(line+0.5))), ColorG: min(line*line, strongest)}
	}

	options := ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{layer}}

	picture.DrawTrianglesShader32(corners[:], []uint32{0, 1, 2, 1, 3, 2}, r.shaders.get(variant{pass: overlayPass}), &options)
	r.stats.DrawCalls++
}

// PreparePhantom is [Renderer.Prepare] for a material that a phantom may have.
func (r *Renderer) PreparePhantom(material *render3d.Material) bool {
	if r.shaders.find(variantOf(phantomColorPass, material, r.lighting)) != nil {
		return false
	}

	scratch := NewTarget(r.coarse.image.Bounds().Dx(), r.coarse.image.Bounds().Dy())
	defer scratch.Deallocate()

	r.drawPhantoms(scratch, &render3d.PhantomList{Depth: []*render3d.Batch{speckOf(nil)}, Surfaces: []*render3d.Batch{speckOf(material)}})

	return true
}
