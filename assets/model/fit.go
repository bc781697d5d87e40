package model

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

const (
	// StandardHeight is how tall a character stands, in metres.
	StandardHeight = 1.8
	// MaxLength is how long or wide a character may be, in metres.
	MaxLength = 2.7
)

// A thin thing above the body, such as a spear, does not count toward its height.
const (
	heightBands = 128
	thinBand    = 0.2  // of the mean band's surface
	longProp    = 0.15 // of the whole height; anything shorter is an ear or an aerial, and counts
)

const (
	legShare      = 0.25 // of the height; what is below it is centred on the origin
	skinnedAtOnce = 4096 // vertices between pauses
)

// box is the bounds of some points.
type box struct {
	min, max mgl32.Vec3
}

// boxBelow bounds the points that are no higher than top.
func boxBelow(points []mgl32.Vec3, top float32) box {
	far := float32(math.Inf(1))
	bounds := box{min: mgl32.Vec3{far, far, far}, max: mgl32.Vec3{-far, -far, -far}}

	for _, point := range points {
		if point.Y() > top {
			continue
		}

		for axis, value := range point {
			bounds.min[axis] = min(bounds.min[axis], value)
			bounds.max[axis] = max(bounds.max[axis], value)
		}
	}

	return bounds
}

func (b box) size() mgl32.Vec3 {
	return b.max.Sub(b.min)
}

// upright runs from 0 for a flat body to 1 for one that is at least as tall as it is long.
func (b box) upright() float32 {
	if size := b.size(); size.Y() < size.Z() {
		return size.Y() / size.Z()
	}

	return 1
}

// fit measures the character in its stance, and sets Fit, Height and body.
// The columns of axes are its left, top and front in the file.
func (c *Character) fit(shape *render3d.Geometry, axes mgl32.Mat3, pause func()) error {
	upright := axes.Transpose().Mat4()
	points := c.skinInPieces(shape, upright, pause)

	whole := boxBelow(points, float32(math.Inf(1)))
	if !isUsable(whole.size().Len()) {
		return errors.New("the model has no size that can be measured")
	}

	height := bodyHeight(points, shape.Indices, whole, pause)
	body := boxBelow(points, whole.min.Y()+height*(1+1.0/heightBands))
	scale := scaleFor(mgl32.Vec3{body.size().X(), height, body.size().Z()})

	legs := boxBelow(points, whole.min.Y()+height*legShare)
	origin := legs.min.Add(legs.max).Mul(0.5)
	origin[1] = whole.min.Y()

	c.Fit = mgl32.Scale3D(scale, scale, scale).Mul4(mgl32.Translate3D(-origin[0], -origin[1], -origin[2])).Mul4(upright)
	c.Height = height * scale
	c.body = box{min: body.min.Sub(origin).Mul(scale), max: body.max.Sub(origin).Mul(scale)}
	c.whole = box{min: whole.min.Sub(origin).Mul(scale), max: whole.max.Sub(origin).Mul(scale)}

	if isSheet(points, shape.Indices, pause) {
		for index := range c.Parts {
			c.Parts[index].Material.DoubleSided = true
		}
	}

	return nil
}

// scaleFor returns what brings a body of a size to StandardHeight, or to MaxLength.
func scaleFor(size mgl32.Vec3) float32 {
	return 1 / max(size.Y()/StandardHeight, size.X()/MaxLength, size.Z()/MaxLength)
}

// isSheet reports whether a surface mostly faces one way, so that it would vanish from behind. A closed one's faces cancel out.
func isSheet(points []mgl32.Vec3, indices []uint32, pause func()) bool {
	const lopsided = 0.4 // of its area; a bowl has a half

	var (
		sum  mgl32.Vec3
		area float32
	)

	for triangles := range slices.Chunk(indices, 3*stepsPerPause) {
		for triangle := range slices.Chunk(triangles, 3) {
			normal := areaNormal(points, triangle)
			sum, area = sum.Add(normal), area+normal.Len()
		}

		pause()
	}

	return sum.Len() > lopsided*area
}

// shape returns the positions, influences and triangles of all the parts as one geometry.
func (c *Character) shape(pause func()) *render3d.Geometry {
	shape := &render3d.Geometry{}

	for index := range c.Parts {
		part := &c.Parts[index].Geometry
		shape.Indices = slices.Grow(shape.Indices, len(part.Indices))

		for vertices := range slices.Chunk(part.Indices, skinnedAtOnce) {
			for _, vertex := range vertices {
				shape.Indices = append(shape.Indices, uint32(len(shape.Positions))+vertex)
			}

			pause()
		}

		shape.Positions = append(shape.Positions, part.Positions...)
		shape.Influences = append(shape.Influences, part.Influences...)

		pause()
	}

	return shape
}

// skinInPieces returns where a transform takes the vertices of the character in its stance.
func (c *Character) skinInPieces(shape *render3d.Geometry, transform mgl32.Mat4, pause func()) []mgl32.Vec3 {
	points := make([]mgl32.Vec3, 0, len(shape.Positions))

	for positions := range slices.Chunk(shape.Positions, skinnedAtOnce) {
		piece := render3d.Geometry{Positions: positions, Influences: shape.Influences[len(points):]}

		for _, point := range c.Skeleton.Skin(&piece, c.stance) {
			points = append(points, transform.Mul4x1(point.Vec4(1)).Vec3())
		}

		pause()
	}

	return points
}

// bodyHeight returns the model's height without any long, thin thing that stands above the rest.
func bodyHeight(points []mgl32.Vec3, indices []uint32, whole box, pause func()) float32 {
	height := whole.size().Y()
	if !isUsable(height) {
		return height
	}

	bands, total := surfaceByHeight(points, indices, whole, pause)
	thin := thinBand * total / heightBands

	// The prop is the run of bands, down from the top, that falls furthest short of being thick.
	var (
		shortfall, greatest float32
		prop                int
	)

	for depth := 1; depth < heightBands; depth++ {
		shortfall += thin - bands[heightBands-depth]

		if shortfall > greatest {
			greatest, prop = shortfall, depth
		}
	}

	if share := float32(prop) / heightBands; share > longProp {
		return height * (1 - share)
	}

	return height
}

// surfaceByHeight returns how much surface lies in each of equal bands, from the ground up, and in all.
func surfaceByHeight(points []mgl32.Vec3, indices []uint32, whole box, pause func()) (bands [heightBands]float32, total float32) {
	bandOf := func(vertex uint32) int {
		return min(int((points[vertex].Y()-whole.min.Y())/whole.size().Y()*heightBands), heightBands-1)
	}

	for triangles := range slices.Chunk(indices, 3*stepsPerPause) {
		for triangle := range slices.Chunk(triangles, 3) {
			a, b, c := bandOf(triangle[0]), bandOf(triangle[1]), bandOf(triangle[2])
			crossed := bands[min(a, b, c) : max(a, b, c)+1]
			area := areaNormal(points, triangle).Len() / 2

			for band := range crossed {
				crossed[band] += area / float32(len(crossed))
			}

			total += area
		}

		pause()
	}

	return bands, total
}
