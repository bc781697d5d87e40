package ground

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/plan"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/terrain"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	// murkDepth is where the sea hides its bed from above.
	murkDepth = 7 // metres
	// coarsestSeenBelow is the stride of the coarsest ground that is near enough to be seen from under water.
	coarsestSeenBelow = 2
)

// field is an island with what ground.kage needs to know of each corner.
type field struct {
	world.Island

	skyline *skyline
}

// bedDressing is that of the open sea's floor, which the islands' own meshes leave out.
var bedDressing = terrain.Dressing{Color: mgl32.Vec4{0.5, plan.PathSight, 0, 1}, UV: allDay, IsCovered: true}

// newBed returns a level square that reaches further than can be seen under water. It lies a little
// low, so as not to fight with the islands' rims.
func newBed(material *render3d.Material) *render3d.Model {
	const reach, sunk = 80, 0.02 // metres

	var square render3d.Geometry

	for _, corner := range [...]mgl32.Vec2{{-reach, -reach}, {reach, -reach}, {-reach, reach}, {reach, reach}} {
		square.AddVertex(mgl32.Vec3{corner.X(), -sunk, corner.Y()}, shape.Up, bedDressing.Color, bedDressing.UV)
	}

	square.AddGrid(2, 2)

	return shape.New(material, &square)
}

// Dress puts the soil in a corner's colour, and its daylight in its uv.
func (f *field) Dress(column, row, stride int, height float64) terrain.Dressing {
	if height == 0 {
		return bedDressing
	}

	x, z := float64(column)*world.CellSize, float64(row)*world.CellSize
	soil := f.Soil(x, z)

	// A path would fall between the corners of coarse cells, so there it is made wider.
	toPath := soil.ToPath - min(0.4*float64(stride-1), 2)
	color := mgl32.Vec4{float32(soil.Lushness), float32(toPath), float32(soil.Woods), 1}

	// A stream of lava cannot, since the corners on its two banks have opposite signs.
	if f.HasLava() {
		across, beyond := f.Lava(x, z)
		color[1], color[2] = float32(across), float32(beyond)
	}

	isPaved := x*x+z*z < world.PlazaRadius*world.PlazaRadius

	return terrain.Dressing{
		Color:     color,
		UV:        f.skyline.daylight(x, z),
		IsCovered: isPaved || stride > coarsestSeenBelow && height < world.SeaLevel-murkDepth,
	}
}
