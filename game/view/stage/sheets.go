package stage

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
	"farshore/render3d"
)

// sheetLift keeps a sheet above the creases that fall between its corners.
const sheetLift = 0.035 // metres

// Sheets are square decals of one kind that lie on the land or the sea, gathered anew in each frame.
type Sheets struct {
	shape    *render3d.Model
	geometry render3d.Geometry
	// corners is how many stand along each side of a sheet.
	corners int
}

// NewSheets returns sheets that a shader paints, with so many corners along each side.
func NewSheets(shader string, corners int) *Sheets {
	return &Sheets{shape: render3d.NewShape(&render3d.Material{Surface: render3d.Decal, Unlit: true, Shader: shader}), corners: corners}
}

// Material returns what the sheets are drawn with.
func (s *Sheets) Material() *render3d.Material {
	return s.shape.Materials()[0]
}

// Drape lays a sheet over the ground, reaching so far each way from its middle, where the
// uv is 0. eastUV is the uv at the middle of its east side, and look is the shader's color.
func (s *Sheets) Drape(on *Stage, ground *actor.Ground, middle world.Place, reach float64, eastUV gmath.Vec, look mgl32.Vec4) {
	if !on.Frustum.Sees(on.Relative(middle), float32(2*reach)) {
		return
	}

	step := 2 / float64(s.corners-1)

	for index := range s.corners * s.corners {
		east, south := float64(index%s.corners)*step-1, float64(index/s.corners)*step-1
		uv := mgl32.Vec2{float32(east*eastUV.X - south*eastUV.Y), float32(east*eastUV.Y + south*eastUV.X)}

		corner := world.Place{X: middle.X + east*reach, Z: middle.Z + south*reach}
		corner.Y = ground.Surface(actor.SpotOf(corner)) + sheetLift

		s.geometry.AddVertex(on.Relative(corner), mgl32.Vec3{0, 1, 0}, look, uv)
	}

	s.geometry.AddGrid(s.corners, s.corners)
}

// Show puts the sheets on the stage, and starts afresh.
func (s *Sheets) Show(on *Stage) {
	on.Flush(s.shape, &s.geometry)
}
