package world

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/ease"
)

// Cover is what the ground is topped with.
type Cover uint8

// The covers.
const (
	Sand Cover = iota
	Grass
	Stone
	Snow
	Trail
	Paving
	Lava
	Covers // how many there are
)

// Climate has the heights, in metres, at which a biome's cover changes. The
// ground's shader blends by the same figures and formulas as [Island.Cover].
type Climate struct {
	// Sand gives way to grass at GrassLine.
	GrassLine float64
	// Level grass gives way to rock between RockStart and RockLine; steep grass does so lower down.
	RockStart, RockLine float64
	// Above SnowLine snow lies on all that is not steep.
	SnowLine float64
	// Footing is the upward part of the normal below which steepness starts to bare the rock.
	Footing float64
}

// deepestSnow bounds how far height helps snow to hold on a slope.
const deepestSnow = 17 // metres

// never is higher than any land.
const never = 1000

// Climate returns the biome's heights.
func (b Biome) Climate() Climate {
	return [Biomes]Climate{
		Home:    {GrassLine: 15, RockStart: 35, RockLine: 55, SnowLine: 75, Footing: 0.92},
		Atoll:   {GrassLine: 10.6, RockStart: 100, RockLine: 200, SnowLine: never, Footing: 0.92},
		Forest:  {GrassLine: 11.5, RockStart: 130, RockLine: 300, SnowLine: never, Footing: 0.8},
		Mesa:    {GrassLine: 30, RockStart: -160, RockLine: 240, SnowLine: never, Footing: 0.92},
		Volcano: {GrassLine: 12, RockStart: 18, RockLine: 44, SnowLine: never, Footing: 0.92},
		Ice:     {GrassLine: never, RockStart: 0, RockLine: 300, SnowLine: 9, Footing: 1},
	}[b]
}

// Soil is what, beside height and slope, decides the look of a spot.
type Soil struct {
	// Lushness drifts between about 0 and 1.
	Lushness float64
	// Woods is how thickly trees would stand, from 0 to 1, where they can.
	Woods float64
	// ToPath is the metres to the middle of a path, or on a volcano to that of
	// a stream of lava. Either is plan.PathHalfWidth wide each way.
	ToPath float64
}

// Soil returns the soil at a point.
func (i *Island) Soil(x, z float64) Soil {
	at := i.local(x, z)
	broad := i.noise.Shifted(0, 60).At(at, 47)
	groves := i.noise.Shifted(0, 120).At(at, 85) + 0.25*broad
	soil := Soil{Lushness: 0.5 + 0.42*broad + 0.2*i.noise.At(at, 11), Woods: ease.Ramp(0, 0.4, groves), ToPath: plan.PathSight}

	switch {
	case i.Biome == Home:
		soil.ToPath = plan.ToPath(at)
		soil.Woods *= ease.Ramp(0, 14, ToSite(x, z))
	case i.Biome == Forest:
		// Glades keep to the valleys: on a hill one would be a bald patch.
		soil.Woods = max(ease.Ramp(-0.62, -0.3, groves), ease.Ramp(0.02, 0.2, i.domes(at)))
	case i.HasLava():
		across, beyond := i.Lava(x, z)
		soil.ToPath = gmath.Clamp(math.Abs(across)+beyond, 0, plan.PathSight)
	}

	return soil
}

// HasLava reports whether the island is a live volcano.
func (i *Island) HasLava() bool {
	return i.Biome == Volcano && !i.IsIslet()
}

// Lava returns the two parts of a volcano's Soil.ToPath, which is beyond and the size of across. That changes
// its sign along the middle of each stream, so that both may be interpolated between points far apart.
// There is a lake in the crater, and the streams in the gullies narrow as they cool.
func (i *Island) Lava(x, z float64) (across, beyond float64) {
	const narrowness = 0.3 // a path's width over a stream's

	at := i.local(x, z)
	out := at.Len() / i.Radius
	cooled := 3*ease.Ramp(0.2, 1.1, out+0.3*i.noise.At(at.Normalized(), 0.5)) - 0.6 + 12*ease.Ramp(0.7, 0.9, out)
	rim := 3 * ease.Ramp(1.5*craterRadius, 0.8*craterRadius, out)
	lake := (out-lavaLake)*i.Radius + plan.PathHalfWidth

	across = narrowness * i.acrossGully(at) * at.Len() * 2 / gullyCount * ease.Ramp(lavaLake, craterRadius, out)

	return across, gmath.Clamp(min(cooled+rim, lake), -0.6, plan.PathSight)
}

// ToSite returns the metres to the rim of the nearest of the home island's sites. It is negative on one.
func ToSite(x, z float64) float64 {
	nearest := math.Inf(1)

	for _, site := range plan.Sites() {
		nearest = min(nearest, site.Middle.DistanceTo(gmath.Vec{X: x, Y: z})-site.Radius)
	}

	return nearest
}

// Cover returns what the ground is topped with at a point.
func (l *Land) Cover(x, z float64) Cover {
	island, ok := l.IslandAt(x, z)
	if !ok {
		return Sand
	}

	if isWithin(x, z, PlazaRadius) {
		return Paving
	}

	height, grade := island.Slope(x, z)

	return island.Cover(height, grade, island.Soil(x, z))
}

// Cover returns what tops ground with a height, a slope and a soil.
func (i *Island) Cover(height, grade float64, soil Soil) Cover {
	climate := i.Biome.Climate()
	upright := 1 / math.Sqrt(1+grade*grade)
	high := height + (soil.Lushness-0.5)*22
	rocky := max((high-climate.RockStart)/(climate.RockLine-climate.RockStart), 0) + 2.4*(climate.Footing-upright)

	switch {
	case soil.ToPath < plan.PathHalfWidth && i.Biome == Volcano:
		return Lava
	case soil.ToPath < plan.PathHalfWidth:
		return Trail
	case height > SeaLevel+0.5 && min(high-climate.SnowLine, deepestSnow)+(upright-0.8)*70 > 0:
		return Snow
	case rocky > 0.7:
		return Stone
	case height+(soil.Lushness-0.5)*1.2 > climate.GrassLine:
		return Grass
	default:
		return Sand
	}
}
