package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/ojrac/opensimplex-go"

	"farshore/ease"
	"farshore/game/world"
)

const (
	// murkDepth is where the sea hides its bed; kage/sea.kage is opaque before it.
	murkDepth = 6.5 // metres

	// deepestShade is the share of sun left in the land's own shadow: enough to show slopes, and feet on them.
	deepestShade = 0.45

	// The paths lead four ways out of the plaza. kage/ground.kage has their width.
	pathLength = 140 // metres
	pathSway   = 2.2 // metres
)

// soil is the land with what the ground's shader needs to know of each corner.
type soil struct {
	*world.Land

	noise opensimplex.Noise
}

func newSoil(land *world.Land) *soil {
	return &soil{Land: land, noise: opensimplex.New(5)}
}

// Color returns lushness in red, the metres to a path in green and the share of sun in blue.
func (s *soil) Color(column, row int) mgl32.Vec4 {
	x, z := float64(column*world.CellSize), float64(row*world.CellSize)
	color := mgl32.Vec4{s.lushness(x, z), float32(toPath(x, z)), s.sunshine(column, row), 1}

	if math.Hypot(x, z) < world.PlazaRadius || s.Corner(column, row) < world.SeaLevel-murkDepth {
		color[3] = 0
	}

	return color
}

// lushness drifts between 0 and 1 over the land.
func (s *soil) lushness(x, z float64) float32 {
	return float32(0.5 + 0.42*s.noise.Eval2(x/47, z/47) + 0.2*s.noise.Eval2(x/11, z/11))
}

// toPath returns the metres to the middle of the nearest path, or to the plaza's verge.
func toPath(x, z float64) float64 {
	along, across := x, z
	if math.Abs(z) > math.Abs(x) {
		along, across = z, x
	}

	out := math.Abs(along) - world.PlazaRadius
	sway := pathSway * math.Sin(along/13) * ease.Ramp(0, 25, out)
	narrowing := 3 * ease.Ramp(pathLength*0.6, pathLength, out)

	return math.Abs(across-sway) + narrowing
}

// sunshine returns how much of the sun the land itself lets through to a corner.
func (s *soil) sunshine(column, row int) float32 {
	const furthest, penumbra = 110, 0.06 // cells; slope

	height := s.Corner(column, row)
	clearance := math.Inf(1)

	for cells := 3.0; cells < furthest; cells *= 1.35 {
		other := s.Corner(column+int(cells*float64(toSun.X())), row+int(cells*float64(toSun.Z())))
		clearance = min(clearance, float64(toSun.Y())-(other-height)/(cells*world.CellSize))
	}

	return float32(deepestShade + (1-deepestShade)*ease.Ramp(-penumbra, penumbra, clearance))
}
