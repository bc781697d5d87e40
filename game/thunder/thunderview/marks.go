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
	"farshore/render3d"
)

const (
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
	scorches, rings *stage.Sheets
}

func newMarks(ground *actor.Ground) *marks {
	return &marks{ground: ground, scorches: stage.NewSheets(scorchShader, 3), rings: stage.NewSheets(ringShader, 7)}
}

func (m *marks) materials() []*render3d.Material {
	return []*render3d.Material{m.scorches.Material(), m.rings.Material()}
}

// addRing draws a warning that fills, or the blue ring that its bolt leaves.
func (m *marks) addRing(on *stage.Stage, strike *thunder.Strike) {
	look := mgl32.Vec4{float32(min(1, strike.Age/strike.Warning)), 0, 0, float32(ease.Ramp(0, ringAppearTime, strike.Age))}
	if strike.Phase == thunder.Bolt {
		spent := float32(strike.Age / thunder.BoltTime)
		look = mgl32.Vec4{min(1, 3*spent), 1, 0, ease.Ramp(1, 0, spent)}
	}

	m.rings.Drape(on, m.ground, strike.Place, thunder.RingRadius*ringSheet, gmath.Vec{X: ringSheet}, look)
}

func (m *marks) addScorch(on *stage.Stage, scorch *thunder.Scorch) {
	heat := ease.Ramp(emberTime, 0, scorch.Age)
	opacity := ease.Ramp(thunder.ScorchTime, thunder.ScorchTime/3.0, scorch.Age)
	turn := gmath.RadToVec(gmath.Rad(scorch.Seed%360) * math.Pi / 180)

	m.scorches.Drape(on, m.ground, scorch.Place, scorchRadius, turn, mgl32.Vec4{float32(heat), 0, 0, float32(opacity)})
}

// show puts the rings over the scorches, and starts afresh.
func (m *marks) show(on *stage.Stage) {
	m.scorches.Show(on)
	m.rings.Show(on)
}
