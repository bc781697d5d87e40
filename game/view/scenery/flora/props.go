package flora

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/game/jobs"
	"farshore/game/view/scenery/shape"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	propTile = 64 // metres
	// tallestProp bounds any prop, and longestShadow how far beyond the picture one still matters.
	tallestProp, longestShadow = 12, 16 // metres
	// shadowReach is how far from the camera props cast shadows.
	shadowReach = stage.ShadowReach + longestShadow/2
	// slenderSlack is the render3d.Instance.Slack of a slender prop. The others get more with distance.
	slenderSlack = 0.6
	// faintestVeil is how much is left of a tree that stands in the camera's way.
	faintestVeil = 0.2
)

// props draws the trees, rocks and lamps.
type props struct {
	land   *world.Land
	groves *tiles[grove]

	// veil is the material of a prop that would hide the player.
	plain, veil    render3d.Material
	solid, veiled  [world.PropKinds]*render3d.Model
	modelsAreReady bool
}

// grove is the props of one tile.
type grove struct {
	middle world.Place
	radius float32
	props  []standingProp
}

type standingProp struct {
	kind      world.PropKind
	transform mgl32.Mat4 // from the grove's middle
	scale     float32
	tint      mgl32.Vec4
}

func newProps(land *world.Land, scheduler *jobs.Scheduler) *props {
	p := &props{land: land, veil: render3d.Material{Surface: render3d.Translucent}}
	p.groves = newTiles(propTile, scheduler, p.newGrove)

	scheduler.Start(func(pause func()) {
		for index, kind := range propKinds {
			var part render3d.Part

			kind.build(&part.Geometry)

			model := render3d.NewModel(nil, []render3d.Part{part}, pause)
			p.solid[index], p.veiled[index] = model.In(&p.plain), model.In(&p.veil)
		}
	}, func() { p.modelsAreReady = true })

	return p
}

func (p *props) newGrove(x, z float64) *grove {
	g := &grove{middle: world.Place{X: x, Y: p.land.Height(x, z), Z: z}}

	p.land.VisitProps(x, z, propTile/2, func(prop world.Prop) {
		foot := mgl32.Vec3{float32(prop.X - x), float32(p.land.Height(prop.X, prop.Z) - g.middle.Y), float32(prop.Z - z)}
		warmth := float32(math.Sin(7 * prop.Yaw))

		g.radius = max(g.radius, foot.Len()+tallestProp)
		g.props = append(g.props, standingProp{
			kind:      prop.Kind,
			transform: stage.Stand(foot, prop.Yaw, prop.Scale),
			scale:     float32(prop.Scale),
			tint:      mgl32.Vec4{1 + 18*propKinds[prop.Kind].sway*warmth, 1, 1 - 10*propKinds[prop.Kind].sway*warmth, 1},
		})
	})

	return g
}

func (p *props) settled() bool {
	return p.modelsAreReady && p.groves.settled()
}

func (p *props) add(on *stage.Stage, reach float64) {
	for _, grove := range p.groves.within(on.Eye, reach) {
		middle := on.Relative(grove.middle)

		if !p.modelsAreReady || !on.Frustum.Sees(middle, grove.radius+longestShadow) {
			continue
		}

		for index := range grove.props {
			p.addProp(on, &grove.props[index], middle, float32(reach))
		}
	}
}

func (p *props) addProp(on *stage.Stage, prop *standingProp, groveMiddle mgl32.Vec3, reach float32) {
	const swayReach = 80 // metres

	transform := prop.transform
	foot := groveMiddle.Add(transform.Col(3).Vec3())
	distance := foot.Len()
	castsShadow := distance < shadowReach

	margin := float32(tallestProp)
	if castsShadow {
		margin += longestShadow
	}

	if distance >= reach || !on.Frustum.Sees(foot, margin) {
		return
	}

	// The furthest grow out of the ground, which is less of a jolt than appearing.
	if growth := ease.Ramp(reach, reach*0.88, distance); growth < 1 {
		transform = transform.Mul(growth)
	}

	transform.SetCol(3, foot.Vec4(1))

	model, tint := p.solid[prop.kind], prop.tint

	if distance < swayReach {
		gust := float32(math.Sin(1.4*on.Seconds + float64(prop.transform[12]+prop.transform[14])*0.3))
		transform[4] += gust * propKinds[prop.kind].sway * (1 + 2*on.Gloom)

		if tint[3] = opacityOf(on, prop, foot); tint[3] < 1 {
			model = p.veiled[prop.kind]
		}
	}

	instance := on.Scene.Add(model, transform)
	instance.Tint, instance.CastsShadow = tint, castsShadow
	instance.Slack = 1 + ease.Ramp(0, 150, distance)

	if propKinds[prop.kind].slender {
		instance.Slack = slenderSlack
	}
}

// opacityOf thins a prop whose crown or trunk is on the line from the camera to what it looks at.
func opacityOf(on *stage.Stage, prop *standingProp, foot mgl32.Vec3) float32 {
	const fadeWidth, trunkRadius = 0.7, 0.55 // metres

	kind := &propKinds[prop.kind]
	sight := render3d.Relative(on.Focus, on.Eye)
	crown := foot.Add(shape.Up.Mul(kind.crownHeight * prop.scale))

	// The piece of the trunk that matters is the one level with the line, where that passes it.
	trunk := foot
	trunk[1] = mgl32.Clamp(sight.Y()*shareAlong(level(sight), level(foot)), foot.Y(), crown.Y())

	gap := min(gapTo(sight, crown, kind.crownRadius*prop.scale), gapTo(sight, trunk, min(trunkRadius, kind.crownRadius)*prop.scale))

	return 1 - (1-faintestVeil)*ease.Ramp(fadeWidth/2, -fadeWidth/2, gap)
}

// gapTo returns the metres between a ball and a line of sight. What is level
// with the line's end, or beyond it, hides nothing.
func gapTo(sight, centre mgl32.Vec3, radius float32) float32 {
	const standOff = 0.5 // metres

	along := mgl32.Clamp(shareAlong(sight, centre), 0, max(0, 1-(radius+standOff)/sight.Len()))

	return centre.Sub(sight.Mul(along)).Len() - radius
}

// shareAlong returns how far along a line from the camera a point lies, in its lengths.
func shareAlong(line, point mgl32.Vec3) float32 {
	return point.Dot(line) / line.LenSqr()
}

func level(direction mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{direction.X(), 0, direction.Z()}
}
