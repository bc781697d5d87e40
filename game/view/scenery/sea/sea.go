// Package sea draws the water.
package sea

import (
	_ "embed" // for go:embed

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/view/scenery/sky"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

//go:embed sea.kage
var seaSource string

// Sea is a flat sheet out to the horizon, which follows the camera.
type Sea struct {
	material render3d.Material
	sheet    *render3d.Model
}

// New returns the sea.
func New() *Sea {
	s := &Sea{material: render3d.Material{Surface: render3d.Water, Shader: sky.AirFunctions + seaSource}}

	var disc render3d.Geometry

	shape.AddLathe(&disc, 12, shape.Ring{}, shape.Ring{Radius: 400}, shape.Ring{Radius: 16_000})
	s.sheet = shape.New(&s.material, &disc)

	return s
}

// Materials lists what Add may draw with.
func (s *Sea) Materials() []*render3d.Material {
	return []*render3d.Material{&s.material}
}

// Add puts the sea on a stage.
func (s *Sea) Add(on *stage.Stage) {
	s.material.Values = sky.AirValues(on.Gloom)
	on.Scene.Add(s.sheet, render3d.Translate(mgl32.Vec3{0, float32(world.SeaLevel - on.Eye.Y()), 0}))
}
