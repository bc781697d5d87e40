package ground

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/terrain"
	"farshore/game/world"
)

const (
	// murkDepth is where the sea hides its bed from above.
	murkDepth = 6.5 // metres
	// coarsestSeenBelow is the stride of the coarsest ground that is near enough to be seen from under water.
	coarsestSeenBelow = 2
)

// field is an island with what ground.kage needs to know of each corner.
type field struct {
	world.Island

	skyline *skyline
}

// Dress puts the soil in a corner's colour, and its daylight in its uv.
func (f *field) Dress(column, row, stride int, height float64) terrain.Dressing {
	if height == 0 {
		return terrain.Dressing{Color: mgl32.Vec4{0.5, murkDepth, 0, 0}, UV: allDay}
	}

	x, z := float64(column)*world.CellSize, float64(row)*world.CellSize
	soil := f.Soil(x, z)

	// A path would fall between the corners of coarse cells, so there it is made wider.
	toPath := soil.ToPath - min(0.4*float64(stride-1), 2)
	color := mgl32.Vec4{float32(soil.Lushness), float32(toPath), float32(soil.Woods), 1}

	isPaved := x*x+z*z < world.PlazaRadius*world.PlazaRadius
	if isPaved || stride > coarsestSeenBelow && height < world.SeaLevel-murkDepth {
		color[3] = 0
	}

	return terrain.Dressing{Color: color, UV: f.skyline.daylight(x, z)}
}
