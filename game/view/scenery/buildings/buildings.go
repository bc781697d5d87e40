// Package buildings draws what people have made on the home island. Package
// world says what stands where; here each kind has a design, made with a kit.
package buildings

import (
	_ "embed" // for go:embed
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
	// trimmingReach is how far off cloth and smoke are drawn, in their model's radii.
	trimmingReach = 22
	// shadowReach is how far off a thing casts a shadow, in its radii.
	shadowReach = 14
	// longestShadow is how far beyond the picture a caster still matters, in its radii.
	longestShadow = 2
)

// Posts and frames are thin, so what is near gets less render3d.Instance.Slack than what is far.
// Further off still a whole building is a few pixels, and would lose its shape by one or two.
const (
	nearSlack, farSlack, tinySlack = 0.6, 1.15, 0.4
	nearBy, tinyBy                 = 15, 300 // metres
)

var (
	//go:embed paving.kage
	pavingShader string
	//go:embed masonry.kage
	masonryShader string
	//go:embed portal.kage
	portalShader string
)

// Buildings is all that is built.
type Buildings struct {
	workshop *workshop
	standing []standing

	masonry, mossy, cloth, paved, starry render3d.Material

	paving, portal, ribbons *render3d.Model
	ribbonGeometry          render3d.Geometry
	signs                   *signs
	halos, puffs            *stage.Sprites
}

// standing is a piece on the ground.
type standing struct {
	*world.Piece

	foot world.Place
	// stance is its transform, but for the move to its foot.
	stance mgl32.Mat4
}

// New returns the home island's buildings. Their meshes are made on the scheduler.
func New(land *world.Land, scheduler *jobs.Scheduler) *Buildings {
	b := &Buildings{
		masonry: render3d.Material{Shader: masonryShader},
		mossy:   render3d.Material{Shader: masonryShader, Values: render3d.Values{{0, 1, 0}}},
		cloth:   render3d.Material{Shader: masonryShader, Values: render3d.Values{{0, 0, 1}}, DoubleSided: true},
		paved:   render3d.Material{Shader: pavingShader},
		starry:  render3d.Material{Shader: portalShader, Surface: render3d.Translucent, Unlit: true, DoubleSided: true},
		signs:   newSigns(),
		halos:   stage.NewSprites(render3d.Additive),
		puffs:   stage.NewSprites(render3d.Translucent),
	}

	b.workshop = newWorkshop(scheduler, &b.masonry, &b.mossy)
	b.paving = shape.New(&b.paved, pavingDisc())
	b.portal = shape.New(&b.starry, portalDisc())
	b.ribbons = render3d.NewShape(&b.cloth)

	pieces := world.Pieces()
	for index := range pieces {
		b.standing = append(b.standing, stand(land, &pieces[index]))
	}

	return b
}

func stand(land *world.Land, piece *world.Piece) standing {
	height := func(right, ahead float64) float64 {
		at := piece.Beside(right, ahead)

		return land.Height(at.X, at.Y)
	}

	s := standing{Piece: piece, foot: world.Place{X: piece.At.X, Y: height(0, 0), Z: piece.At.Y}, stance: facing(vec{}, piece.Yaw, 1)}

	// A shear lays it on the slope, and keeps its posts upright. A model's +x is the piece's left.
	if designs[piece.Kind].lies {
		s.stance.Set(1, 0, float32(height(-1, 0)-height(1, 0))/2)
		s.stance.Set(1, 2, float32(height(0, 1)-height(0, -1))/2)
	}

	return s
}

// facing returns the transform that turns a model's front, which is +z, the way of a yaw.
func facing(foot vec, yaw, scale float64) mgl32.Mat4 {
	return stage.Stand(foot, yaw+math.Pi, scale)
}

// Materials lists what Add may draw with.
func (b *Buildings) Materials() []*render3d.Material {
	return []*render3d.Material{&b.paved, &b.masonry, &b.starry, &b.signs.material, b.halos.Material(), b.puffs.Material()}
}

// Add puts the buildings on a stage, and reports whether their models were ready.
func (b *Buildings) Add(on *stage.Stage) bool {
	models := b.workshop.models
	if models == nil || !on.LandShadow.HasRisen(0, 0) {
		return models != nil
	}

	b.workshop.refine()
	b.masonry.Values[0][0], b.mossy.Values[0][0] = on.Night, on.Night

	middle := on.Relative(world.Place{Y: world.PlazaHeight + pavingLift})
	on.Scene.Add(b.paving, render3d.Translate(middle)).Shade = on.LandShadow.Shade(0, 0)

	for index := range b.standing {
		piece := &b.standing[index]
		b.addPiece(on, piece, &models[piece.Kind])
	}

	b.showTrimmings(on)

	return true
}

func (b *Buildings) addPiece(on *stage.Stage, piece *standing, made *model) {
	foot := on.Relative(piece.foot)
	design, distance := &designs[piece.Kind], foot.Len()
	transform := piece.stance
	transform.SetCol(3, foot.Vec4(1))

	if on.Night > 0 && distance < max(design.reach, farOff) {
		b.addLights(on, piece.Kind, made, &transform)
	}

	castsShadow := !design.flat && distance < min(shadowReach*made.radius+10, stage.ShadowReach+made.radius)

	margin := made.radius
	if castsShadow {
		margin *= longestShadow
	}

	girth := design.girth(foot)
	if girth == 0 || distance >= design.reach || !on.Frustum.Sees(foot, margin) {
		return
	}

	// The furthest grow out of the ground, which is less of a jolt than appearing.
	transform = piece.stance.Mul(ease.Ramp(design.reach, 0.88*design.reach, distance)).Mul4(mgl32.Scale3D(girth, 1, girth))
	transform.SetCol(3, foot.Vec4(1))

	body := on.Scene.Add(made.body.Model, transform)
	body.CastsShadow, body.Shade = castsShadow, on.LandShadow.Shade(piece.foot.X, piece.foot.Z)
	body.Slack = nearSlack + (farSlack-nearSlack)*ease.Ramp(nearBy, closeBy, distance) + (tinySlack-farSlack)*ease.Ramp(inSight, tinyBy, distance)

	b.addParts(on, piece, made, *body)

	if distance < trimmingReach*made.radius {
		b.addTrimmings(on, made, &transform)
	}
}

// addParts adds the models that go with a body.
func (b *Buildings) addParts(on *stage.Stage, piece *standing, made *model, body render3d.Instance) {
	b.signs.add(on, piece.Boards, body)

	if made.moving.Model != nil {
		part := on.Scene.Add(made.moving.Model, body.Transform.Mul4(designs[piece.Kind].moving.pose(on.Seconds)))
		part.CastsShadow, part.Shade = body.CastsShadow, body.Shade
	}

	if piece.Kind == world.StarGate {
		b.starry.Values[0] = body.Transform.Col(0)
		on.Scene.Add(b.portal, body.Transform).Tint[3] = portalOpacity(&body.Transform, render3d.Relative(on.Focus, on.Eye))
	}
}

func (b *Buildings) addLights(on *stage.Stage, kind world.BuiltKind, made *model, transform *mgl32.Mat4) {
	for index := range made.halos {
		made.halos[index].addTo(b.halos, transform, on.Night)
	}

	if kind == world.Lighthouse {
		addBeams(b.halos, transform.Col(3).Vec3().Add(vec{0, lanternHeight, 0}), on)
	}
}

func (b *Buildings) addTrimmings(on *stage.Stage, made *model, transform *mgl32.Mat4) {
	for index := range made.ribbons {
		made.ribbons[index].addTo(&b.ribbonGeometry, transform, on)
	}

	for index := range made.cords {
		made.cords[index].addTo(&b.ribbonGeometry, transform)
	}

	for index := range made.plumes {
		made.plumes[index].addTo(b.puffs, transform, on)
	}
}

func (b *Buildings) showTrimmings(on *stage.Stage) {
	if len(b.ribbonGeometry.Indices) > 0 {
		b.ribbons.Reshape(&b.ribbonGeometry)
		b.ribbonGeometry.Reset()

		cloth := on.Scene.Add(b.ribbons, mgl32.Ident4())
		cloth.CastsShadow, cloth.Shade = true, on.LandShadow.Shade(on.Focus.X(), on.Focus.Z())
	}

	b.puffs.Show(on)
	b.halos.Show(on)
}
