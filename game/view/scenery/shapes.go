package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/ease"
	"farshore/render3d"
)

var up = mgl32.Vec3{0, 1, 0}

// around returns the level direction so far round a full turn.
func around(turns float64) mgl32.Vec3 {
	sin, cos := math.Sincos(2 * math.Pi * turns)

	return mgl32.Vec3{float32(sin), 0, float32(cos)}
}

// paint returns an opaque vertex colour, written as 0xRRGGBB.
func paint(rgb uint32) mgl32.Vec4 {
	return render3d.Hex(rgb).Vec4(1)
}

// ring is one height of a shape that is turned on a lathe.
type ring struct {
	radius, height float32
	color          uint32
	// scallop is how far every second corner rises and draws in.
	scallop float32
}

// addLathe turns rings, listed from the top down, about the upright through the origin.
func addLathe(geometry *render3d.Geometry, sides int, rings ...ring) {
	for index, ring := range rings {
		above, below := rings[max(index-1, 0)], rings[min(index+1, len(rings)-1)]

		for side := range sides + 1 {
			outward := around(float64(side%sides) / float64(sides))
			lift := ring.scallop * float32(side%sides%2)
			normal := outward.Mul(above.height - below.height).Add(up.Mul(below.radius - above.radius))
			position := outward.Mul(ring.radius - lift/2).Add(up.Mul(ring.height + lift))

			geometry.AddVertex(position, normal.Normalize(), paint(ring.color), mgl32.Vec2{})
		}
	}

	geometry.AddGrid(sides+1, len(rings))
}

// lobe is one ball of a puff.
type lobe struct {
	centre mgl32.Vec3 // from the puff's middle
	radius float32
}

// puff is a skin drawn round some balls, such as a tree's crown or a cloud.
type puff struct {
	middle mgl32.Vec3
	// lobes has first the one that holds the middle.
	lobes []lobe
	// stretch scales it about its middle, and floor flattens it so far below there.
	stretch mgl32.Vec3
	floor   float32
	// The colour goes from shade, underneath and in the folds, to crest.
	shade, crest uint32
}

// addTo adds the puff as a globe with so many meridians.
func (p *puff) addTo(geometry *render3d.Geometry, sides int) {
	rings := sides/2 + 3

	for ring := range rings {
		height := float32(math.Cos(math.Pi * float64(ring) / float64(rings-1)))
		breadth := float32(math.Sqrt(float64(1 - height*height)))

		for side := range sides + 1 {
			p.addVertex(geometry, around(float64(side%sides)/float64(sides)).Mul(breadth).Add(up.Mul(height)))
		}
	}

	geometry.AddGrid(sides+1, rings)
}

func (p *puff) addVertex(geometry *render3d.Geometry, way mgl32.Vec3) {
	distance, normal := p.skinToward(way)
	position := way.Mul(distance)
	position[1] = max(position[1], -p.floor)

	exposure := ease.Ramp(-0.7, 0.9, 0.6*way.Y()+0.4*normal.Y()) * (0.55 + 0.45*ease.Ramp(0.6, 1, normal.Dot(way)))
	color := render3d.Mix(render3d.Hex(p.shade), render3d.Hex(p.crest), exposure)

	for axis, stretch := range p.stretch {
		position[axis] *= stretch
		normal[axis] /= stretch
	}

	geometry.AddVertex(p.middle.Add(position), normal.Normalize(), color.Vec4(1), mgl32.Vec2{})
}

// skinToward returns where a ray from the middle leaves the last lobe, and a
// normal that turns smoothly from one lobe to the next.
func (p *puff) skinToward(way mgl32.Vec3) (distance float32, normal mgl32.Vec3) {
	const foldSharpness = 14 // over the first lobe's radius

	for _, lobe := range p.lobes {
		nearest := lobe.centre.Dot(way)
		halfChordSquared := lobe.radius*lobe.radius - lobe.centre.LenSqr() + nearest*nearest

		if halfChordSquared < 0 {
			continue
		}

		exit := nearest + float32(math.Sqrt(float64(halfChordSquared)))
		weight := math.Exp(foldSharpness * float64(exit/p.lobes[0].radius-1))

		distance = max(distance, exit)
		normal = normal.Add(way.Mul(exit).Sub(lobe.centre).Mul(float32(weight) / lobe.radius))
	}

	return distance, normal.Normalize()
}

// addFacet adds a flat triangle, whose corners run counter-clockwise.
func addFacet(geometry *render3d.Geometry, a, b, c mgl32.Vec3, color mgl32.Vec4) {
	normal := b.Sub(a).Cross(c.Sub(a)).Normalize()

	for _, corner := range [...]mgl32.Vec3{a, b, c} {
		geometry.Indices = append(geometry.Indices, geometry.AddVertex(corner, normal, color, mgl32.Vec2{}))
	}
}

func newShape(material *render3d.Material, geometry *render3d.Geometry) *render3d.Model {
	shape := render3d.NewShape(material)
	shape.Reshape(geometry)

	return shape
}
