// Package reef draws what only a diver sees: heads of coral, kelp and fish. Above the water it costs nothing.
package reef

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	varieties = 3
	// Each square of a grid over the bed has one head or one stand of kelp at the most.
	plotSide = 4.5 // metres
	// shallowest is the least depth in which anything lives. What grows keeps to four fifths of its depth.
	shallowest = 2.2 // metres
	// reach is how far things are drawn. They shrink away before it, deep in the murk.
	reach, plainReach = 30, 18 // metres
	// headShare and kelpShare of the plots have those, and schoolShare of the heads have fish.
	headShare, kelpShare, schoolShare = 0.42, 0.34, 0.55
)

// Reef is the life of the sea's bed, which is the same in every world.
type Reef struct {
	// solid is for the heads, and thin for what has blades or fins.
	solid, thin render3d.Material
	models      *models
}

type models struct {
	heads, kelp, fish [varieties]*render3d.Model
}

// New returns the reef. Its models are made on the scheduler.
func New(scheduler *jobs.Scheduler) *Reef {
	r := &Reef{thin: render3d.Material{DoubleSided: true}}

	var made models

	scheduler.Start(func(pause func()) {
		for variety := range varieties {
			made.heads[variety] = newModel(addHead, variety, pause).In(&r.solid)
			made.kelp[variety] = newModel(addKelp, variety, pause).In(&r.thin)
			made.fish[variety] = newModel(addFish, variety, pause).In(&r.thin)
		}
	}, func() { r.models = &made })

	return r
}

func newModel(build func(*render3d.Geometry, int), variety int, pause func()) *render3d.Model {
	var part render3d.Part

	build(&part.Geometry, variety)

	return render3d.NewSparseModel(nil, []render3d.Part{part}, pause)
}

// Materials lists what Add may draw with.
func (r *Reef) Materials() []*render3d.Material {
	return []*render3d.Material{&r.solid, &r.thin}
}

// Add puts the reef on a stage that is under water.
func (r *Reef) Add(on *stage.Stage) {
	if !on.IsUnderWater || r.models == nil {
		return
	}

	sight := float64(reach)
	if on.Scene.IsPlain {
		sight = plainReach
	}

	own, span := on.Spot().Divf(plotSide).Floored(), int(sight/plotSide)+1

	for row := -span; row <= span; row++ {
		for column := -span; column <= span; column++ {
			r.addPlot(on, own.Add(gmath.Vec{X: float64(column), Y: float64(row)}), sight)
		}
	}
}

func (r *Reef) addPlot(on *stage.Stage, plot gmath.Vec, sight float64) {
	const bounds = 4.5 // metres round a plot's foot, its fish included

	dice := world.NewDice(int(plot.X), int(plot.Y))
	spot := plot.Add(gmath.Vec{X: dice.Between(0.15, 0.85), Y: dice.Between(0.15, 0.85)}).Mulf(plotSide)
	presence := ease.Ramp(sight, 0.8*sight, spot.DistanceTo(on.Spot()))
	kind := dice.Between(0, 1)

	if presence == 0 || kind > headShare+kelpShare {
		return
	}

	bed := on.Land.Height(spot.X, spot.Y)
	foot, depth := on.Relative(world.Place{X: spot.X, Y: bed, Z: spot.Y}), world.SeaLevel-bed

	if depth < shallowest || !on.Frustum.Sees(foot, bounds) {
		return
	}

	variety, yaw := dice.Roll(varieties), dice.Between(0, 2*math.Pi)
	size := presence * min(dice.Between(0.7, 1.25), 0.27*depth)

	// No coral grows by the ice.
	if island, isNear := on.Land.IslandAt(spot.X, spot.Y); kind > headShare || isNear && island.Biome == world.Ice {
		place(on, r.models.kelp[variety], swayed(stage.Stand(foot, yaw, size), on.Clock+yaw))

		return
	}

	place(on, r.models.heads[variety], stage.Stand(foot, yaw, size))

	if kind < schoolShare*headShare {
		r.addSchool(on, &dice, foot.Add(mgl32.Vec3{0, float32(min(0.5*depth, 2.2)), 0}), presence)
	}
}

// swayed leans what stands upright with the swell.
func swayed(standing mgl32.Mat4, seconds float64) mgl32.Mat4 {
	standing[4] = standing[5] * float32(0.13*math.Sin(0.9*seconds))
	standing[6] = standing[5] * float32(0.07*math.Sin(0.7*seconds))

	return standing
}

// addSchool adds fish of one kind that circle a point.
func (r *Reef) addSchool(on *stage.Stage, dice *world.Dice, middle mgl32.Vec3, presence float64) {
	const fishes, pace = 7, 0.36 // radians a second

	model, lead := r.models.fish[dice.Roll(varieties)], dice.Between(0, 2*math.Pi)+pace*on.Clock

	for fish := range fishes {
		beat := on.Clock + float64(fish)
		round := lead - 0.22*float64(fish) + 0.08*math.Sin(0.8*beat)
		out := actor.Forward(round).Mulf(dice.Between(1.4, 2.5))
		offset := mgl32.Vec3{float32(out.X), float32(dice.Between(-0.4, 0.4) + 0.08*math.Sin(1.3*beat)), float32(out.Y)}

		place(on, model, stage.Stand(middle.Add(offset), round+math.Pi/2+0.16*math.Sin(8*beat), presence*dice.Between(0.75, 1.1)))
	}
}

// place adds a model, which has a shadow and a fine outline only where the murk lets them be seen.
func place(on *stage.Stage, model *render3d.Model, transform mgl32.Mat4) {
	const shadowReach = 16 // metres

	distance := transform.Col(3).Vec3().Len()
	instance := on.Scene.Add(model, transform)
	instance.CastsShadow = !on.Scene.IsPlain && distance < shadowReach
	instance.Slack = 0.5 + distance/shadowReach
}
