package gpu

import "github.com/hajimehoshi/ebiten/v2"

// Presenter makes the game that embeds it an [ebiten.FinalScreenDrawer]. The zero value is ready.
type Presenter struct {
	shader  *ebiten.Shader
	options ebiten.DrawRectShaderOptions
}

// DrawFinalScreen copies a picture that already has the window's real pixels.
// Ebitengine would blend it, and at a fractional pixel ratio blur it with a filter.
func (p *Presenter) DrawFinalScreen(screen ebiten.FinalScreen, picture *ebiten.Image, placement ebiten.GeoM) {
	if p.shader == nil {
		p.shader = shaderCache{}.get(variant{pass: copyPass})
	}

	size := picture.Bounds().Size()
	p.options = ebiten.DrawRectShaderOptions{GeoM: placement, Blend: ebiten.BlendCopy, Images: [4]*ebiten.Image{picture}}

	screen.DrawRectShader(size.X, size.Y, p.shader, &p.options)
}
