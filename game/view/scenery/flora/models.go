package flora

import (
	_ "embed" // for go:embed
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/jobs"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

//go:embed plant.kage
var plantShader string

// models has one for each species, and draws plants with them.
type models struct {
	scheduler *jobs.Scheduler
	// veil is the material of a prop that would hide the player.
	plain, veil   render3d.Material
	solid, veiled [world.PropKinds]*render3d.Model
	smoke         *render3d.Model
	// missed is set when a plant is left out because its model is still being made.
	missed bool
}

func newModels(scheduler *jobs.Scheduler) *models {
	m := &models{
		scheduler: scheduler,
		plain:     render3d.Material{Shader: stage.SeaLevelSource + plantShader},
		veil:      render3d.Material{Shader: stage.SeaLevelSource + plantShader, Surface: render3d.Translucent},
	}

	m.buildFrom(0)

	return m
}

// buildFrom makes the models from a kind on, a few to a job, so that home's are ready first. The smoke is last.
func (m *models) buildFrom(first world.PropKind) {
	const kindsPerJob = 9

	if first == world.PropKinds {
		var smoke *render3d.Model

		m.scheduler.Start(func(pause func()) { smoke = newModel(addSmoke, pause) }, func() { m.smoke = smoke.In(&m.plain) })

		return
	}

	built := make([]*render3d.Model, min(kindsPerJob, world.PropKinds-first))

	m.scheduler.Start(func(pause func()) {
		for index := range built {
			built[index] = newModel(allSpecies[int(first)+index].build, pause)
		}
	}, func() {
		for index, model := range built {
			m.solid[int(first)+index], m.veiled[int(first)+index] = model.In(&m.plain), model.In(&m.veil)
		}

		m.buildFrom(first + world.PropKind(len(built)))
	})
}

func newModel(build func(*render3d.Geometry), pause func()) *render3d.Model {
	parts := make([]render3d.Part, 1)
	build(&parts[0].Geometry)

	return render3d.NewSparseModel(nil, parts, pause)
}

// add draws a plant at its foot. Unless it is whole, it is drawn in toward a point, which is heart from there.
func (m *models) add(on *stage.Stage, p *plant, foot, heart mgl32.Vec3, whole float32) {
	kind, distance := &allSpecies[p.kind], foot.Len()
	height := float32(p.kind.Form().Height) * p.scale
	castsShadow := distance < min(shadowSight*height, stage.ShadowReach)

	if !isSeen(on, foot, height, castsShadow) {
		return
	}

	model, opacity := m.solid[p.kind], opacityOf(on, p, foot)
	if opacity < 1 {
		model = m.veiled[p.kind]
	}

	if model == nil {
		m.missed = true

		return
	}

	x, z := on.Eye.X()+float64(foot.X()), on.Eye.Z()+float64(foot.Z())
	transform := p.stand(foot)
	bend(&transform, kind.sway*p.scale*on.Wind, on.Seconds, x, z, p.yaw)

	if whole < 1 {
		transform = transform.Mul(whole)
		transform.SetCol(3, foot.Add(heart.Mul(1-whole)).Vec4(1))
	}

	instance := on.Scene.Add(model, transform)
	instance.Tint, instance.CastsShadow = p.tint.Vec4(opacity), castsShadow
	instance.Shade = on.LandShadow.Shade(x, z)
	instance.Slack = 1.15 + kind.slack*ease.Ramp(0, 70, distance)
}

// isSeen reports whether something of a height, or the shadow that it may cast, can be in the picture.
func isSeen(on *stage.Stage, foot mgl32.Vec3, height float32, castsShadow bool) bool {
	const breadth, lowestSun = 1.5, 0.25 // metres that low things reach, and a sine

	if on.Frustum.Sees(foot.Add(mgl32.Vec3{0, height / 2, 0}), 0.65*height+breadth) {
		return true
	}

	toSun := on.Scene.Light.ToSun
	half := render3d.Level(toSun).Mul(-height / 2 / max(toSun.Y(), lowestSun))

	return castsShadow && on.Frustum.Sees(foot.Add(half), half.Len()+0.3*height+breadth)
}

// shadowSight is how many of its own heights away a thing still casts a shadow.
const shadowSight = 36

// bend leans a plant in the wind, whose gusts cross the land from the west. Each plant also nods in its own time.
func bend(transform *mgl32.Mat4, sway float32, seconds, x, z float64, phase float32) {
	if sway == 0 {
		return
	}

	gust := float32(math.Sin(1.05*seconds - 0.11*x - 0.05*z))
	nod := float32(math.Sin(1.9*seconds + 5*float64(phase)))

	transform[4] += sway * (0.4 + gust + 0.3*nod)
	transform[6] += sway * (0.4*gust - 0.4*nod)
}
