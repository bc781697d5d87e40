package view

import (
	"farshore/render3d"
	"farshore/render3d/gpu"
)

// primingPause is the seconds between two shaders that are compiled ahead of need. Each may take a frame or two.
const primingPause = 0.15

// primer compiles the shaders that the first picture did not need, so that no frame waits for one in play.
type primer struct {
	// always are those of the scenery and the modes, and due those still to be compiled.
	always, due []*render3d.Material
	// phantoms are those that ghosts may be drawn in. They are due once there is someone who could leave one.
	phantoms []*render3d.Material
	// isPlain is what due is for; a scene that changes it needs other shaders.
	isPlain, hasBegun bool
	last              float64 // seconds
}

// follow compiles a shader if it is time to. The renderer has just drawn the scene.
func (p *primer) follow(renderer *gpu.Renderer, scene *render3d.Scene, seconds float64, hasCompany bool) {
	if !p.hasBegun || scene.IsPlain != p.isPlain {
		p.due, p.isPlain, p.hasBegun = append(p.due, p.always...), scene.IsPlain, true
		p.last = seconds
	}

	for seconds-p.last > primingPause && len(p.due) > 0 {
		if p.next(renderer) {
			p.last = seconds
		}
	}

	for hasCompany && seconds-p.last > primingPause && len(p.phantoms) > 0 {
		if renderer.PreparePhantom(p.phantoms[0]) {
			p.last = seconds
		}

		p.phantoms = p.phantoms[1:]
	}
}

// next reports whether the next material's shader was new.
func (p *primer) next(renderer *gpu.Renderer) bool {
	material := p.due[len(p.due)-1]
	p.due = p.due[:len(p.due)-1]

	return renderer.Prepare(material)
}

// Prime compiles every shader that play may need, at once. Call it after a Draw.
func (v *View) Prime() {
	for len(v.primer.due) > 0 {
		v.primer.next(v.renderer)
	}
}
