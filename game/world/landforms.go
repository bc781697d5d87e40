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
	coneHeight   = 0.46
	craterDepth  = 0.07
	lavaLake     = 0.085
)

// gullyCount is how many gullies run down a volcano. It is even, so that the ribs between them can take turns in sign.
const gullyCount = 10

// landform returns the height of an island other than home, at a point from its middle.
func (i *Island) landform(at gmath.Vec) float64 {
	across := at.Dot(i.narrowing)
	inland := i.Radius*(1+coastWobble*i.noise.Fractal(at, 0.75*i.Radius, 3)) - math.Sqrt(at.LenSquared()+across*across)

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

// stack is an islet's crag, which stands back from its beach: a broad step with a tower to one side.
// Both have steep sides and level tops, since from afar anything gentler is a cone. A ramp leads up the other side.
func (i *Island) stack(at gmath.Vec, inland float64) float64 {
	const beach = 14 // metres

	within := (inland + 7*i.noise.At(at, 22)*ease.Ramp(8, 20, inland) - beach) / (i.Radius - beach)
	aside := at.Rotated(gmath.Rad(i.Radius)).X / i.Radius // its radius is as good an angle as any
	step := 0.17 * ease.Ramp(0, 0.22+0.7*ease.Ramp(-0.15, -0.45, aside), within)
	tower := 0.24 * ease.Ramp(0.08, 0.32, within) * ease.Ramp(-0.16, 0.04, aside+0.1*i.noise.At(at, 35))

	return 2.5*ease.Ramp(2, 14, inland) + i.Radius*(step+tower)*(1+0.12*i.noise.Fractal(at, 30, 2))
}

// forestHills are tall, round-shouldered domes with valleys between.
func (i *Island) forestHills(at gmath.Vec, inland float64) float64 {
	hills := 0.22*i.Radius*i.domes(at) + 6*i.noise.Fractal(at, 48, 2)

	return 6*ease.Ramp(3, 30, inland) + (4+hills)*ease.Ramp(14, 125, inland)
}

// domes returns how far up one of a forest's hills a point is, from 0 to 1.
func (i *Island) domes(at gmath.Vec) float64 {
	return ease.Ramp(-0.3, 0.85, i.noise.Shifted(40, 0).At(at, 150)+0.3*ease.Ramp(0.6*i.Radius, 0, at.Len()))
}

// mesas are flat-topped tables, each on a skirt of scree, in a plain of dunes.
func (i *Island) mesas(at gmath.Vec, inland float64) float64 {
	dunes := 3.4 * (1 - math.Abs(i.noise.At(gmath.Vec{X: at.X, Y: 0.45 * at.Y}, 30)))
	bulk := 0.72*i.noise.Shifted(40, 0).Fractal(at, 125, 3) + 0.85*ease.Ramp(10, 0.5*i.Radius, inland) - 0.7

	height := (2 + dunes*ease.Ramp(0.1, -0.1, bulk)) * ease.Ramp(4, 45, inland)

	for _, table := range [...]struct{ from, height float64 }{{0.06, 24}, {0.3, 22}, {0.54, 20}} {
		scree := ease.Ramp(table.from-0.17, table.from+0.07, bulk)
		cliff := ease.Ramp(table.from-0.012, table.from+0.07, bulk)
		height += table.height * (0.3*scree + 0.7*cliff) * ease.Ramp(10, 40, inland)
	}

	return height
}

// cone is a volcano with gullies down its sides, and a level lake in its crater.
func (i *Island) cone(at gmath.Vec, inland float64) float64 {
	out := at.Len() / i.Radius
	below := max(1-max(out-craterRadius, 0)/(1-craterRadius), 0)
	flank := coneHeight * below * below * (0.55 + 0.45*below)
	ribs := 0.08 * math.Abs(i.acrossGully(at)) * ease.Ramp(0.06, 0.4, out) * below * (1.3 + i.noise.At(at, 70))
	crater := craterDepth * ease.Ramp(craterRadius, lavaLake, out)
	rubble := 2.6 * i.noise.Fractal(at, 24, 2) * ease.Ramp(lavaLake, craterRadius, out)

	return (i.Radius*(flank+ribs-crater) + 4 + rubble) * ease.Ramp(0, 42, inland)
}

// acrossGully is 0 along a volcano's winding gullies, and 1 and -1 by turns on the ribs between them.
func (i *Island) acrossGully(at gmath.Vec) float64 {
	// They wind by fewer turns lower down, where they are further apart, or they would close into loops.
	winding := 0.4 / (1 + at.Len()/130) * i.noise.Shifted(40, 0).Fractal(at, 70, 2)

	return math.Sin(math.Atan2(at.Y, at.X)*gullyCount/2 + math.Pi*winding)
}

// icePeaks are sharp mountains on a shelf of ice, which ends in cliffs along much of the coast.
func (i *Island) icePeaks(at gmath.Vec, inland float64) float64 {
	cliffWidth := gmath.Lerp(5, 75, ease.Ramp(-0.1, 0.35, i.noise.Shifted(80, 0).At(at, 150)))
	shelf := 10 * ease.Ramp(0, cliffWidth, inland)

	crests := 1 - 0.8*math.Abs(i.noise.Shifted(40, 0).At(at, 150))
	crags := 1 - 0.3*math.Abs(i.noise.Fractal(at, 52, 2))
	massif := ease.Ramp(0.06*i.Radius, 1.05*i.Radius, inland)

	return shelf + 0.5*i.Radius*massif*crests*crests*crags + (2.2-5*math.Abs(i.noise.At(at, 31)))*ease.Ramp(8, 30, inland)
}
