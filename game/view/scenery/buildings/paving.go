package buildings

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/scenery/shape"
	"farshore/game/world"
	"farshore/render3d"
)

// pavingLift keeps the paving clear of the ground beneath it, and is too little for feet to show.
const pavingLift = 0.012 // metres

// pavingDisc returns the plaza's floor. Its uv is the metres from the middle.
func pavingDisc() *render3d.Geometry {
	const sides = 72

	var disc render3d.Geometry

	middle := disc.AddVertex(vec{}, shape.Up, render3d.White, mgl32.Vec2{})

	for side := range uint32(sides) {
		rim := shape.Around(float64(side) / sides).Mul(world.PlazaRadius)
		disc.AddVertex(rim, shape.Up, render3d.White, mgl32.Vec2{rim.X(), rim.Z()})
		disc.Indices = append(disc.Indices, middle, 1+side, 1+(side+1)%sides)
	}

	return &disc
}
