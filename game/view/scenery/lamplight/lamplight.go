// Package lamplight lights the world round each lamp at night, and round lightning. It brightens the finished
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

// ownReach is that of the light round the player.
const ownReach = 8 // metres

// spill is how many times further than its reach a lamp still gives some light.
const spill = 1.65

// These are how many times more of each colour shows right beside a lamp, and beside a flare.
var (
	warmth = mgl32.Vec3{3.3, 1.35, 0.05}
	chill  = mgl32.Vec3{0.5, 1.3, 3.6}
)

//go:embed lamplight.kage
var shader string

// Lamps draws the pools of light.
type Lamps struct {
	// own is a faint light round the player, by which the darkest wood can be walked.
	lamp, flare, own source
	lights           []world.Lamplight
}

// source is one colour of light.
type source struct {
	material render3d.Material
	// ball is seen from inside, so that it is drawn whether or not it holds the camera.
	ball *render3d.Model
}

// New returns the lamps.
func New() *Lamps {
	var ball render3d.Geometry

	shape.AddLathe(&ball, 6,
		shape.Ring{Height: -1.1, Color: 0xffffff}, shape.Ring{Radius: 1.05, Height: -0.55, Color: 0xffffff},
		shape.Ring{Radius: 1.05, Height: 0.55, Color: 0xffffff}, shape.Ring{Height: 1.1, Color: 0xffffff})

	l := &Lamps{}

	for _, source := range [...]*source{&l.lamp, &l.flare, &l.own} {
		source.material = render3d.Material{Surface: render3d.Lighting, Unlit: true, SeesPicture: true, Shader: shader}
		source.ball = shape.New(&source.material, &ball)
	}

	l.flare.material.Values[0] = chill.Vec4(0)

	return l
}

// Material returns what Add draws with.
func (l *Lamps) Material() *render3d.Material {
	return &l.lamp.material
}

// Add lights a stage's flares, and its lamps as far as it is night.
func (l *Lamps) Add(on *stage.Stage) {
	for _, flare := range on.Flares {
		l.flare.add(on, flare.Position, flare.Reach)
	}

	if on.Night == 0 || on.IsUnderWater {
		return
	}

	// Snow would be burnt white by as much as stone takes.
	l.lamp.material.Values[0] = warmth.Mul(on.Night * on.Night * (1 - 0.45*float32(on.Air.Settled))).Vec4(0)
	l.own.material.Values[0] = mgl32.Vec4{3.6, 1.75, 0.1}.Mul(float32(on.Hour.Night))
	l.own.add(on, render3d.Relative(on.Focus, on.Eye), ownReach*on.Hour.Night)

	l.lights = on.Land.AppendLamplights(l.lights[:0], on.Eye.X(), on.Eye.Z(), sight)

	for _, light := range l.lights {
		l.lamp.add(on, on.Relative(light.Place), spill*light.Reach)
	}
}

func (s *source) add(on *stage.Stage, middle mgl32.Vec3, reach float64) {
	if reach > 0 {
		on.Scene.Add(s.ball, stage.Stand(middle, 0, reach)).Tint = middle.Vec4(float32(reach))
	}
}
