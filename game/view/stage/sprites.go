package stage

import (
	_ "embed" // for go:embed

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

//go:embed sprite.kage
var spriteShader string

// Sprites are soft spots that face the camera, gathered anew in each frame: dust, sparks, halos.
type Sprites struct {
	model    *render3d.Model
	geometry render3d.Geometry
}

// NewSprites returns sprites that are render3d.Translucent or render3d.Additive.
func NewSprites(surface render3d.Surface) *Sprites {
	return &Sprites{model: render3d.NewShape(&render3d.Material{Surface: surface, Unlit: true, Shader: spriteShader})}
}

// Material returns what the sprites are drawn with.
func (s *Sprites) Material() *render3d.Material {
	return s.model.Materials()[0]
}

// Spot adds a round sprite. Places are relative to the camera.
func (s *Sprites) Spot(centre mgl32.Vec3, radius float32, color mgl32.Vec4) {
	s.Streak(centre, mgl32.Vec3{}, radius, color)
}

// Streak adds a sprite that is drawn out by reach to each side of its centre.
func (s *Sprites) Streak(centre, reach mgl32.Vec3, radius float32, color mgl32.Vec4) {
	// A slight lean gives a round sprite a direction too.
	const lean = 1e-4

	toEye := centre.Normalize().Mul(-1)
	across := reach.Add(mgl32.Vec3{lean, lean, 0}).Cross(toEye).Normalize()
	along := toEye.Cross(across).Mul(radius).Add(reach)
	across = across.Mul(radius)

	for _, corner := range [...]mgl32.Vec2{{-1, 1}, {1, 1}, {-1, -1}, {1, -1}} {
		s.geometry.AddVertex(centre.Add(across.Mul(corner.X())).Add(along.Mul(corner.Y())), toEye, color, corner)
	}

	s.geometry.AddGrid(2, 2)
}

// Show puts the sprites on the stage, and starts afresh.
func (s *Sprites) Show(on *Stage) {
	// They shine through haze, but not through the sea's murk.
	s.Material().Values[0][0] = 0
	if on.IsUnderWater {
		s.Material().Values[0][0] = 1 / on.Scene.Light.FogEnd
	}

	on.Flush(s.model, &s.geometry)
}
