package thunderview

import (
	_ "embed" // for go:embed
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/thunder"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	// markLift keeps a mark above the creases that fall between its corners.
	markLift = 0.035 // metres
	// ringSheet is how far a ring's sheet reaches, in ring radii: there is a glow round it.
	ringSheet = 1.2
	// ringAppearTime is short, since a ring is a warning.
	ringAppearTime = 0.1 // seconds

	scorchRadius = 1.05 // metres
	emberTime    = 1.6  // seconds
)

var (
	//go:embed ring.kage
	ringShader string
	//go:embed scorch.kage
	scorchShader string
)

// marks are what lies on the ground: rings and scorches.
type marks struct {
	ground          *actor.Ground
	scorches, rings sheets
}

// sheets is one frame's marks of one kind.
type sheets struct {
	material render3d.Material
	shape    *render3d.Model
	geometry render3d.Geometry
	// corners is how many stand along each side of a mark.
	corners int
}

func newMarks(ground *actor.Ground) *marks {
	m := &marks{
		ground:   ground,
		scorches: sheets{material: render3d.Material{Surface: render3d.Decal, Unlit: true, Shader: scorchShader}, corners: 3},
		rings:    sheets{material: render3d.Material{Surface: render3d.Decal, Unlit: true, Shader: ringShader}, corners: 7},
	}
	m.scorches.shape = render3d.NewShape(&m.scorches.material)
	m.rings.shape = render3d.NewShape(&m.rings.material)

	return m
}

func (m *marks) materials() []*render3d.Material {
	return []*render3d.Material{&m.scorches.material, &m.rings.material}
}

// addRing draws a warning that fills, or the blue ring that its bolt leaves.
func (m *marks) addRing(on *stage.Stage, strike *thunder.Strike) {
	look := mgl32.Vec4{float32(min(1, strike.Age/strike.Warning)), 0, 0, float32(ease.Ramp(0, ringAppearTime, strike.Age))}
	if strike.Phase == thunder.Bolt {
		spent := float32(strike.Age / thunder.BoltTime)
		look = mgl32.Vec4{min(1, 3*spent), 1, 0, ease.Ramp(1, 0, spent)}
	}

	m.drape(on, &m.rings, strike.Place, thunder.RingRadius*ringSheet, gmath.Vec{X: ringSheet}, look)
}

func (m *marks) addScorch(on *stage.Stage, scorch *thunder.Scorch) {
	heat := ease.Ramp(emberTime, 0, scorch.Age)
	opacity := ease.Ramp(thunder.ScorchTime, thunder.ScorchTime/3.0, scorch.Age)
	turn := gmath.RadToVec(gmath.Rad(scorch.Seed%360) * math.Pi / 180)

	m.drape(on, &m.scorches, scorch.Place, scorchRadius, turn, mgl32.Vec4{float32(heat), 0, 0, float32(opacity)})
}

// drape lays a square sheet over the ground. eastUV is the uv at the middle of its east side.
func (m *marks) drape(on *stage.Stage, kind *sheets, middle world.Place, reach float64, eastUV gmath.Vec, look mgl32.Vec4) {
	if !on.Frustum.Sees(on.Relative(middle), float32(2*reach)) {
		return
	}

	step := 2 / float64(kind.corners-1)

	for index := range kind.corners * kind.corners {
		east, south := float64(index%kind.corners)*step-1, float64(index/kind.corners)*step-1
		uv := mgl32.Vec2{float32(east*eastUV.X - south*eastUV.Y), float32(east*eastUV.Y + south*eastUV.X)}

		corner := world.Place{X: middle.X + east*reach, Z: middle.Z + south*reach}
		corner.Y = m.ground.Surface(actor.SpotOf(corner)) + markLift

		kind.geometry.AddVertex(on.Relative(corner), mgl32.Vec3{0, 1, 0}, look, uv)
	}

	kind.geometry.AddGrid(kind.corners, kind.corners)
}

// show puts the rings over the scorches, and starts afresh.
func (m *marks) show(on *stage.Stage) {
	on.Flush(m.scorches.shape, &m.scorches.geometry)
	on.Flush(m.rings.shape, &m.rings.geometry)
}
