package render3d

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Tube describes an open-ended tube round a path.
type Tube struct {
	Sides                  int
	StartRadius, EndRadius float32
	Color                  mgl32.Vec4
}

// AddTube appends a tube along at least two points. Its v runs from 0 to 1 along the path.
func (g *Geometry) AddTube(path []mgl32.Vec3, tube Tube) {
	first := uint32(len(g.Positions))
	across := leastAxis(path[1].Sub(path[0]))
	last := len(path) - 1

	for index, centre := range path {
		along := path[min(index+1, last)].Sub(path[max(index-1, 0)]).Normalize()
		progress := float32(index) / float32(last)
		radius := tube.StartRadius + (tube.EndRadius-tube.StartRadius)*progress

		// Carrying one ring's direction on to the next keeps the tube from twisting.
		across = across.Sub(along.Mul(across.Dot(along))).Normalize()

		for side := range tube.Sides {
			sin, cos := math.Sincos(2 * math.Pi * float64(side) / float64(tube.Sides))
			normal := across.Mul(float32(cos)).Add(along.Cross(across).Mul(float32(sin)))

			g.AddVertex(centre.Add(normal.Mul(radius)), normal, tube.Color, mgl32.Vec2{0, progress})
		}
	}

	sides := uint32(tube.Sides)

	for ring := first; ring < first+uint32(last)*sides; ring += sides {
		for side := range sides {
			next := (side + 1) % sides
			g.AddQuad(ring+side, ring+next, ring+sides+next, ring+sides+side)
		}
	}
}

// leastAxis returns the axis that is nearest to square with a direction.
func leastAxis(direction mgl32.Vec3) mgl32.Vec3 {
	least := 0

	for axis := range direction {
		if mgl32.Abs(direction[axis]) < mgl32.Abs(direction[least]) {
			least = axis
		}
	}

	var result mgl32.Vec3

	result[least] = 1

	return result
}
