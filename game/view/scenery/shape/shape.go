// Package shape owns the simple solids that scenery is modelled from.
package shape

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/render3d"
)

// Up is the way to the zenith.
var Up = mgl32.Vec3{0, 1, 0}

// Around returns the level direction so far round a full turn.
func Around(turns float64) mgl32.Vec3 {
	sin, cos := math.Sincos(2 * math.Pi * turns)

	return mgl32.Vec3{float32(sin), 0, float32(cos)}
}

// Paint returns an opaque vertex colour, written as 0xRRGGBB.
func Paint(rgb uint32) mgl32.Vec4 {
	return render3d.Hex(rgb).Vec4(1)
}

// Ring is one height of a shape that is turned on a lathe.
type Ring struct {
	Radius, Height float32
	Color          uint32
	// Scallop is how far every second corner rises and draws in.
	Scallop float32
}

// AddLathe turns rings, listed from the top down, about the upright through the origin.
func AddLathe(geometry *render3d.Geometry, sides int, rings ...Ring) {
	for index, ring := range rings {
		above, below := rings[max(index-1, 0)], rings[min(index+1, len(rings)-1)]

		for side := range sides + 1 {
			outward := Around(float64(side%sides) / float64(sides))
			lift := ring.Scallop * float32(side%sides%2)
			normal := outward.Mul(above.Height - below.Height).Add(Up.Mul(below.Radius - above.Radius))
			position := outward.Mul(ring.Radius - lift/2).Add(Up.Mul(ring.Height + lift))

			geometry.AddVertex(position, normal.Normalize(), Paint(ring.Color), mgl32.Vec2{})
		}
	}

	geometry.AddGrid(sides+1, len(rings))
}

// Lobe is one ball of a puff.
type Lobe struct {
	Centre mgl32.Vec3 // from the puff's middle
	Radius float32
}

// Puff is a skin drawn round some balls, such as a tree's crown or a cloud.
type Puff struct {
	Middle mgl32.Vec3
	// Lobes has first the one that holds the middle.
	Lobes []Lobe
	// Stretch scales it about its middle, and Floor flattens it so far below there.
	Stretch mgl32.Vec3
	Floor   float32
	// The colour goes from Shade, underneath and in the folds, to Crest.
	Shade, Crest uint32
}

// AddTo adds the puff as a globe with so many meridians.
func (p *Puff) AddTo(geometry *render3d.Geometry, sides int) {
	rings := sides/2 + 3

	for ring := range rings {
		height := float32(math.Cos(math.Pi * float64(ring) / float64(rings-1)))
		breadth := float32(math.Sqrt(float64(1 - height*height)))

		for side := range sides + 1 {
			p.addVertex(geometry, Around(float64(side%sides)/float64(sides)).Mul(breadth).Add(Up.Mul(height)))
		}
	}

	geometry.AddGrid(sides+1, rings)
}

func (p *Puff) addVertex(geometry *render3d.Geometry, way mgl32.Vec3) {
	distance, normal := p.skinToward(way)
	position := way.Mul(distance)
	position[1] = max(position[1], -p.Floor)

	exposure := ease.Ramp(-0.7, 0.9, 0.6*way.Y()+0.4*normal.Y()) * (0.55 + 0.45*ease.Ramp(0.6, 1, normal.Dot(way)))
	color := render3d.Mix(render3d.Hex(p.Shade), render3d.Hex(p.Crest), exposure)

	for axis, stretch := range p.Stretch {
		position[axis] *= stretch
		normal[axis] /= stretch
	}

	geometry.AddVertex(p.Middle.Add(position), normal.Normalize(), color.Vec4(1), mgl32.Vec2{})
}

// skinToward returns where a ray from the middle leaves the last lobe, and a
// normal that turns smoothly from one lobe to the next.
func (p *Puff) skinToward(way mgl32.Vec3) (distance float32, normal mgl32.Vec3) {
	const foldSharpness = 14 // over the first lobe's radius

	for _, lobe := range p.Lobes {
		nearest := lobe.Centre.Dot(way)
		halfChordSquared := lobe.Radius*lobe.Radius - lobe.Centre.LenSqr() + nearest*nearest

		if halfChordSquared < 0 {
			continue
		}

		exit := nearest + float32(math.Sqrt(float64(halfChordSquared)))
		weight := math.Exp(foldSharpness * float64(exit/p.Lobes[0].Radius-1))

		distance = max(distance, exit)
		normal = normal.Add(way.Mul(exit).Sub(lobe.Centre).Mul(float32(weight) / lobe.Radius))
	}

	return distance, normal.Normalize()
}

// AddFacet adds a flat triangle, whose corners run counter-clockwise.
func AddFacet(geometry *render3d.Geometry, a, b, c mgl32.Vec3, color mgl32.Vec4) {
	normal := b.Sub(a).Cross(c.Sub(a)).Normalize()

	for _, corner := range [...]mgl32.Vec3{a, b, c} {
		geometry.Indices = append(geometry.Indices, geometry.AddVertex(corner, normal, color, mgl32.Vec2{}))
	}
}

// New returns a model with one level of detail, which keeps the material.
func New(material *render3d.Material, geometry *render3d.Geometry) *render3d.Model {
	model := render3d.NewShape(material)
	model.Reshape(geometry)

	return model
}
