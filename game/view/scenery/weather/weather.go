// Package weather draws what falls from the sky: rain, snow and far lightning.
package weather

import (
	_ "embed" // for go:embed
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/render3d"
)

// faintest is the least amount of rain or snow that is drawn.
const faintest = 0.01

//go:embed curtains.kage
var curtainShader string

// Weather draws a few drops or flakes near the camera one by one. The many thousands
// beyond them are a pattern on curtains round it, which costs the same however heavy it is.
type Weather struct {
	material render3d.Material
	curtains *render3d.Model
	sprites  *stage.Sprites
	bolt     bolt
}

// New returns the weather.
func New() *Weather {
	w := &Weather{
		material: render3d.Material{Surface: render3d.Translucent, Unlit: true, Shader: curtainShader},
		sprites:  stage.NewSprites(render3d.Translucent),
	}
	w.curtains = shape.New(&w.material, shape.Bubble())
	w.bolt.sprites = stage.NewSprites(render3d.Additive)

	return w
}

// Materials lists what Add may draw with.
func (w *Weather) Materials() []*render3d.Material {
	return []*render3d.Material{&w.material, w.sprites.Material(), w.bolt.sprites.Material()}
}

// Add puts the weather on a lit stage, with so many drops or flakes of its own at the most.
func (w *Weather) Add(on *stage.Stage, particles int) {
	if on.IsUnderWater {
		w.addMotes(on, particles)
		w.sprites.Show(on)

		return
	}

	w.bolt.add(on)

	if on.Air.Rain+on.Air.Snow < faintest {
		return
	}

	w.addRain(on, particles)
	w.addSnow(on, particles)
	w.sprites.Show(on)

	// The curtains hold the one that is heavier, and fade out where that changes.
	isSnow := 0.5 + math.Copysign(0.5, on.Air.Snow-on.Air.Rain)

	w.material.Values[0] = tintOf(on).Vec4(float32(math.Abs(on.Air.Snow - on.Air.Rain)))
	w.material.Values[1] = mgl32.Vec4{float32(isSnow), float32(slantOf(on))}
	on.Scene.Add(w.curtains, mgl32.Ident4())
}

// tintOf returns the colour of drops and flakes, which stay a little lighter than the day.
func tintOf(on *stage.Stage) mgl32.Vec3 {
	return on.Scene.Light.Sky.Mul(1.15).Add(on.Scene.Light.Sun).Add(mgl32.Vec3{0.08, 0.08, 0.06})
}

// slantOf returns the metres that rain is blown west in a metre's fall.
func slantOf(on *stage.Stage) float64 {
	return 0.06 + 0.26*on.Air.Wind
}
