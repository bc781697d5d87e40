package world

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/relief"
	"farshore/ease"
)

const (
	// coastWobble is how far a coast strays from a circle, as a share of its radius, where the noise is 1.
	coastWobble = 0.26
	// roughest bounds the coast's noise.
	roughest = 1.38
)

// A volcano's measures, as shares of its island's radius.
const (
	craterRadius = 0.14
	coneHeight   = 0.52
	craterDepth  = 0.07
	lavaLake     = 0.085
)

// landform returns the height of an island other than home, at a point from its middle.
func (i *Island) landform(at gmath.Vec) float64 {
	inland := i.Radius*(1+coastWobble*i.noise.Fractal(at, 0.75*i.Radius, 3)) - at.Len()

	switch {
	case inland <= -relief.ShelfWidth:
		return 0
	case i.Biome == Atoll:
		return i.atoll(at, inland)
	case inland <= 0:
		return relief.Shore(inland)
	case i.IsIslet():
		return relief.Shore(inland) + i.stack(at, inland)
	case i.Biome == Forest:
		return relief.Shore(inland) + i.forestHills(at, inland)
	case i.Biome == Mesa:
		return relief.Shore(inland) + i.mesas(at, inland)
	case i.Biome == Volcano:
		return relief.Shore(inland) + i.cone(at, inland)
	default:
		return relief.Shore(inland) + i.icePeaks(at, inland)
	}
}

// atoll is a broken ring of low, green cays round a shallow lagoon. As an islet it is one cay.
func (i *Island) atoll(at gmath.Vec, inland float64) float64 {
	const lagoonDepth = 2.6 // metres

	cay := inland
	if !i.IsIslet() {
		width := 0.26*i.Radius + 105*i.noise.At(at, 120)
		heart := 0.17*i.Radius + 22*i.noise.At(at, 45) - at.Len()
		cay = max(relief.SmoothMin(inland, width-inland, 12), heart)
	}

	height := relief.Shore(cay) + 3.2*ease.Ramp(7, 34, cay)
	reef := relief.Shore(inland-8) - SeaLevel
	lagoon := SeaLevel + min(reef, -lagoonDepth*(0.75+0.6*i.noise.Fractal(at, 34, 2)))

	if inland < 0 {
		return height
	}

	return max(height, lagoon)
}

// stack is an islet's crag, which stands back from its beach.
func (i *Island) stack(at gmath.Vec, inland float64) float64 {
	rise := ease.Ramp(0.3*i.Radius, 0.62*i.Radius, inland+9*i.noise.At(at, 22))

	return 2.5*ease.Ramp(2, 14, inland) + 0.42*i.Radius*rise*(1+0.3*i.noise.Fractal(at, 30, 2))
}

// forestHills are tall, round-shouldered domes with valleys between.
func (i *Island) forestHills(at gmath.Vec, inland float64) float64 {
	domes := ease.Ramp(-0.3, 0.85, i.noise.Shifted(40, 0).At(at, 135)+0.3*ease.Ramp(0.6*i.Radius, 0, at.Len()))
	hills := 0.27*i.Radius*domes + 5*i.noise.Fractal(at, 48, 2)

	return 6*ease.Ramp(3, 30, inland) + (4+hills)*ease.Ramp(14, 125, inland)
}

// mesas are flat-topped tables, each on a skirt of scree, in a plain of dunes.
func (i *Island) mesas(at gmath.Vec, inland float64) float64 {
	dunes := 3.4 * (1 - math.Abs(i.noise.At(gmath.Vec{X: at.X, Y: 0.45 * at.Y}, 30)))
	bulk := 0.62*i.noise.Shifted(40, 0).Fractal(at, 130, 3) + 0.95*ease.Ramp(20, 0.62*i.Radius, inland) - 0.7

	height := (2 + dunes*ease.Ramp(0.1, -0.1, bulk)) * ease.Ramp(4, 45, inland)

	for _, table := range [...]struct{ from, height float64 }{{0.06, 24}, {0.3, 22}, {0.54, 20}} {
		scree := ease.Ramp(table.from-0.17, table.from+0.04, bulk)
		cliff := ease.Ramp(table.from, table.from+0.04, bulk)
		height += table.height * (0.3*scree + 0.7*cliff) * ease.Ramp(10, 40, inland)
	}

	return height
}

// cone is a volcano with gullies down its sides, and a level lake in its crater.
func (i *Island) cone(at gmath.Vec, inland float64) float64 {
	out := at.Len() / i.Radius
	below := max(1-max(out-craterRadius, 0)/(1-craterRadius), 0)
	flank := coneHeight * below * below * (0.55 + 0.45*below)
	ribs := 0.06 * min(math.Abs(i.gullies(at)), 0.6) * ease.Ramp(0.08, 0.3, out) * math.Sqrt(below)
	crater := craterDepth * ease.Ramp(craterRadius, lavaLake, out)
	rubble := 1.3 * i.noise.Fractal(at, 16, 2) * ease.Ramp(lavaLake, craterRadius, out)

	return (i.Radius*(flank+ribs-crater) + 4 + rubble) * ease.Ramp(0, 42, inland)
}

// gullies is noise that changes round a volcano and hardly down it. A gully lies where it is zero.
func (i *Island) gullies(at gmath.Vec) float64 {
	way := at.Mulf(1 / (at.Len() + 1))

	return i.noise.Shifted(40, 0).At(way, 0.42) + 0.2*i.noise.At(at, 38)
}

// icePeaks are sharp mountains on a shelf of ice, which ends in cliffs along much of the coast.
func (i *Island) icePeaks(at gmath.Vec, inland float64) float64 {
	cliffWidth := gmath.Lerp(5, 75, ease.Ramp(-0.1, 0.35, i.noise.Shifted(80, 0).At(at, 150)))
	shelf := 10 * ease.Ramp(0, cliffWidth, inland)

	crests := 1 - math.Abs(i.noise.Shifted(40, 0).At(at, 150))
	crags := 1 - 0.42*math.Abs(i.noise.Fractal(at, 52, 2))
	massif := ease.Ramp(0.18*i.Radius, 0.95*i.Radius, inland)

	return shelf + 0.5*i.Radius*massif*crests*crests*crags + 0.8*i.noise.At(at, 19)*ease.Ramp(8, 30, inland)
}
