// Package sea draws the water: its waves from above and from below, and the light that they throw on the bed.
package sea

import (
	_ "embed" // for go:embed
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/view/scenery/sky"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

var (
	//go:embed waves.kage
	waveFunctions string
	//go:embed surface.kage
	surfaceSource string
	//go:embed ceiling.kage
	ceilingSource string
	//go:embed depths.kage
	depthsSource string
)

// Coast knows where there is no sea.
type Coast interface {
	// IsDry reports whether the waves can reach nothing within so many metres of a point. It may say no when unsure.
	IsDry(x, z, radius float64) bool
}

// Sea is the water round the camera, out to the horizon.
type Sea struct {
	// plain and mirror are the surface from above, without and with reflections of the land. ceiling is that from below.
	plain, mirror, ceiling water
	// depths lies over the whole picture under water.
	depths water

	web web
}

// water is a material with the shape that is drawn in it.
type water struct {
	material render3d.Material
	model    *render3d.Model
}

// New returns the sea.
func New() *Sea {
	s := &Sea{web: newWeb()}

	s.plain.set(render3d.Material{Surface: render3d.Water, Shader: surfaceSource})
	s.mirror.set(render3d.Material{Surface: render3d.Water, Shader: surfaceSource, SeesPicture: true, Derives: true})
	s.ceiling.set(render3d.Material{Surface: render3d.Water, Shader: ceilingSource, Unlit: true})
	s.depths.set(render3d.Material{Surface: render3d.Decal, Shader: depthsSource, Unlit: true})
	s.depths.model.Reshape(shape.Bubble())

	return s
}

func (w *water) set(material render3d.Material) {
	w.material = material
	w.material.Shader = fmt.Sprintf("const choppiness = %v\n", world.Choppiness) + stage.SeaLevelSource + sky.AirFunctions + waveFunctions + material.Shader
	w.model = render3d.NewShape(&w.material)
}

// Materials lists what Add may draw with.
func (s *Sea) Materials() []*render3d.Material {
	return []*render3d.Material{&s.mirror.material, &s.ceiling.material, &s.depths.material}
}

// Add puts the sea on a lit stage, whose sky gives air.
func (s *Sea) Add(on *stage.Stage, air render3d.Values, coast Coast) {
	waves := on.Sea.From(on.Spot())
	values := valuesOf(on, &waves, air)
	surface := &s.plain

	switch {
	case on.IsUnderWater:
		surface = &s.ceiling
		s.depths.material.Values = values
		on.Scene.Add(s.depths.model, mgl32.Ident4())
	case !on.Scene.IsPlain:
		surface = &s.mirror
	}

	surface.material.Values = values
	on.Flush(surface.model, s.web.spin(on, &waves, coast))
}

// valuesOf adds to the air's Values what waves.kage reads.
func valuesOf(on *stage.Stage, waves *world.Sea, values render3d.Values) render3d.Values {
	for index, wave := range waves {
		values[3][index] = float32(wave.Number.X)
		values[4][index] = float32(wave.Number.Y)
		values[5][index] = float32(wave.Phase)
		values[6][index] = float32(wave.Height)
	}

	sunshine := (1 - on.LandShadow.Shade(on.Focus.X(), on.Focus.Z())) * float32(min(1, 2.2-2.2*on.Air.Cloud))
	values[7] = mgl32.Vec4{float32(on.Air.Wind), float32(on.Air.Rain), sunshine}

	return values
}
