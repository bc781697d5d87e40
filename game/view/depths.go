package view

import (
	_ "embed" // for go:embed

	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/render3d"
)

// Under water, the murk begins at murkStart and hides all beyond murkEnd, in metres. It starts behind the eye, to tint what is near.
const murkStart, murkEnd = -14, 34

//go:embed depths.kage
var depthsShader string

// depths is the view from under water: a drum round the eye, whose lid is the sea's surface.
type depths struct {
	material *render3d.Material
	drum     *render3d.Model
}

func newDepths() depths {
	const radius, depth = 1.2 * murkEnd, 12 // metres

	var drum render3d.Geometry

	material := &render3d.Material{DoubleSided: true, Unlit: true, Shader: depthsShader}
	shape.AddLathe(&drum, 8, shape.Ring{}, shape.Ring{Radius: radius}, shape.Ring{Radius: radius, Height: -depth}, shape.Ring{Height: -depth})

	return depths{material: material, drum: shape.New(material, &drum)}
}

// add floods a stage that has been lit.
func (d *depths) add(on *stage.Stage, ground *actor.Ground) {
	light := &on.Scene.Light
	light.Fog = render3d.Hex(0x1593b4).Mul(1 - 0.7*on.Gloom)
	light.FogStart, light.FogEnd = murkStart, murkEnd

	overhead := ground.Sea(gmath.Vec{X: on.Eye.X(), Y: on.Eye.Z()}) - on.Eye.Y()
	on.Scene.Add(d.drum, render3d.Translate(mgl32.Vec3{0, float32(overhead), 0}))
}
