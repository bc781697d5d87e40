// Package lamplight lights the world round each lamp at night. It brightens the finished
// picture by its depths, so any number of lamps light any kind of surface.
package lamplight

import (
	_ "embed" // for go:embed

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// sight is how far from the camera lamps light anything; lamplight.kage fades them out by then.
const sight = 140 // metres

// spill is how many times further than its reach a lamp still gives some light.
const spill = 1.75

// warmth is how many times more of each colour shows right beside a lamp.
var warmth = mgl32.Vec3{3.9, 1.7, 0.05}

//go:embed lamplight.kage
var shader string

// Lamps draws the pools of light.
type Lamps struct {
	material render3d.Material
	// ball is seen from inside, so that it is drawn whether or not it holds the camera.
	ball   *render3d.Model
	lights []world.Lamplight
}

// New returns the lamps.
func New() *Lamps {
	l := &Lamps{material: render3d.Material{Surface: render3d.Lighting, Unlit: true, SeesPicture: true, Shader: shader}}

	var ball render3d.Geometry

	shape.AddLathe(&ball, 6,
		shape.Ring{Height: -1.1, Color: 0xffffff}, shape.Ring{Radius: 1.05, Height: -0.55, Color: 0xffffff},
		shape.Ring{Radius: 1.05, Height: 0.55, Color: 0xffffff}, shape.Ring{Height: 1.1, Color: 0xffffff})
	l.ball = shape.New(&l.material, &ball)

	return l
}

// Materials lists what Add may draw with.
func (l *Lamps) Materials() []*render3d.Material {
	return []*render3d.Material{&l.material}
}

// Add lights the lamps of a stage, as far as it is night.
func (l *Lamps) Add(on *stage.Stage) {
	if on.Night == 0 || on.IsUnderWater {
		return
	}

	l.material.Values[0] = warmth.Mul(on.Night * on.Night).Vec4(0)
	l.lights = on.Land.AppendLamplights(l.lights[:0], on.Eye.X(), on.Eye.Z(), sight)

	for _, light := range l.lights {
		middle := on.Relative(light.Place)

		on.Scene.Add(l.ball, stage.Stand(middle, 0, spill*light.Reach)).Tint = middle.Vec4(float32(spill * light.Reach))
	}
}
