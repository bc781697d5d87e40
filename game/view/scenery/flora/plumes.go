package flora

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/ease"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	puffsPerPlume = 13
	puffSeconds   = 70 // from the crater until it is gone
	// plumeHeight is in the island's radii.
	plumeHeight = 1.0
	// plumeSight is how far off a volcano smokes. By then the haze has nearly hidden it.
	plumeSight = 0.8 * stage.Horizon
	// plumeStride is how far the camera moves before the volcanoes are listed again.
	plumeStride = 200 // metres
)

// plumes draws the smoke of every volcano in sight.
type plumes struct {
	craters []crater
	// They were listed in this land, from that place.
	land   *world.Land
	listed mgl64.Vec3
}

type crater struct {
	lake world.Place
	// size is its island's radius, in metres.
	size float64
}

func (p *plumes) add(on *stage.Stage, smoke *render3d.Model) {
	if on.Land != p.land || on.Eye.Sub(p.listed).Len() > plumeStride {
		p.list(on)
	}

	for _, crater := range p.craters {
		if smoke != nil && on.LandShadow.HasRisen(crater.lake.X, crater.lake.Z) {
			crater.addPuffs(on, smoke)
		}
	}
}

func (p *plumes) list(on *stage.Stage) {
	p.craters, p.land, p.listed = p.craters[:0], on.Land, on.Eye

	on.Land.VisitIslands(on.Eye.X(), on.Eye.Z(), plumeSight, func(island world.Island) {
		if island.Biome == world.Volcano && !island.IsIslet() {
			lake := world.Place{X: island.X, Y: on.Land.Height(island.X, island.Z), Z: island.Z}
			p.craters = append(p.craters, crater{lake: lake, size: island.Radius})
		}
	})
}

// addPuffs adds smoke that rises from the lava, swells, pales, and dwindles away downwind.
func (c *crater) addPuffs(on *stage.Stage, smoke *render3d.Model) {
	lake := on.Relative(c.lake)
	if !on.Frustum.Sees(lake, float32(1.2*c.size)) {
		return
	}

	sight := min(plumeSight, float64(on.Scene.Light.FogEnd))

	for puff := range puffsPerPlume {
		_, age := math.Modf(on.Seconds/puffSeconds + float64(puff)/puffsPerPlume)
		turn := 2.4 * float64(puff) // the golden angle, so that no two are alike

		radius := c.size * (0.045 + 0.1*age) * (1 + 0.2*math.Sin(3*turn)) * ease.Ramp(0, 0.06, age) * ease.Ramp(1, 0.74, age)
		drift := mgl32.Vec3{float32(0.5 * age * age), float32(plumeHeight * age * (1 - 0.25*age)), float32(0.2 * age * age)}
		middle := lake.Add(drift.Add(shape.Around(turn / (2 * math.Pi)).Mul(float32(0.07 * age))).Mul(float32(c.size)))

		// It clears round a flier, who would be blind in it, and before it is out of sight.
		radius = min(radius, 0.6*float64(middle.Len())) * ease.Ramp(sight, 0.85*sight, float64(lake.Len()))
		if radius < 0.1 {
			continue
		}

		soot := render3d.Mix(mgl32.Vec3{0.9, 0.25, 0.1}, mgl32.Vec3{0.2, 0.17, 0.22}, float32(ease.Ramp(0.02, 0.18, age)))

		instance := on.Scene.Add(smoke, stage.Stand(middle, turn+2*age, radius))
		instance.Tint = render3d.Mix(soot, mgl32.Vec3{0.85, 0.8, 0.84}, float32(ease.Ramp(0.1, 0.9, age))).Vec4(1)
	}
}

// addSmoke adds a puff with a radius of about 1.
func addSmoke(geometry *render3d.Geometry) {
	addFoliage(geometry, mgl32.Vec3{}, 1.1, 1, foliage{shade: 0xb4aec8, crest: 0xffffff}, 20)
	setFinish(geometry, 0, plain)
}
