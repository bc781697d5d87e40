package render3d

import "github.com/go-gl/mathgl/mgl32"

// guardBand is how far beyond the picture a triangle may reach unclipped, in
// pixels. Further out, float32 would interpolate its depth too coarsely.
const guardBand = 256

// clipPlanes counts the near plane and the four sides.
const clipPlanes = 5

// projection takes the camera's surroundings onto an image: the picture, or a shadow square.
type projection struct {
	// matrix gives (pixel x times depth, pixel y times depth, depth).
	matrix affine
	// focal is the pixels that a metre covers at depth 1.
	focal float32
	// width and height are the image's, in pixels.
	width, height float32
	// guards are the planes, in the matrix's output, that triangles are clipped to.
	guards [clipPlanes]plane
	// seen are the image's own planes, in the camera's surroundings.
	seen [clipPlanes]plane
}

// plane has its inside where distance is not negative.
type plane struct {
	x, y, z, offset float32
}

func (p *plane) distance(x, y, z float32) float32 {
	return p.x*x + p.y*y + p.z*z + p.offset
}

func newProjection(matrix affine, width, height int, focal float32) projection {
	result := projection{matrix: matrix, focal: focal, width: float32(width), height: float32(height)}
	result.guards = imagePlanes(width, height, guardBand)

	for index, edge := range imagePlanes(width, height, 0) {
		result.seen[index] = result.pullBack(edge)
	}

	return result
}

func (c *Camera) projection() projection {
	return newProjection(c.matrix(), c.Width, c.Height, c.Focal())
}

func (l *Light) shadowProjection(square int) projection {
	rows, texels := l.ShadowRows(square), float32(l.ShadowTexels)

	// Depth is counted in the sun's distances, so it is close to 1.
	depth := rows[2].Mul(1.0 / SunDistance).Add(mgl32.Vec4{0, 0, 0, 1})
	x := rows[0].Add(depth.Mul(0.5)).Mul(texels)
	y := rows[1].Add(depth.Mul(0.5)).Mul(texels)
	matrix := affine{x[0], x[1], x[2], x[3], y[0], y[1], y[2], y[3], depth[0], depth[1], depth[2], depth[3]}

	return newProjection(matrix, l.ShadowTexels, l.ShadowTexels, texels/l.Shadows[square].Size)
}

func imagePlanes(width, height int, margin float32) [clipPlanes]plane {
	return [clipPlanes]plane{
		{z: 1, offset: -Near},
		{x: 1, z: margin},
		{x: -1, z: float32(width) + margin},
		{y: 1, z: margin},
		{y: -1, z: float32(height) + margin},
	}
}

// pullBack returns the plane that the matrix takes onto the given one, measured in metres.
func (p *projection) pullBack(projected plane) plane {
	var pulled mgl32.Vec4

	for column := range pulled {
		pulled[column] = projected.x*p.matrix[column] + projected.y*p.matrix[4+column] + projected.z*p.matrix[8+column]
	}

	pulled[3] += projected.offset
	pulled = pulled.Mul(1 / pulled.Vec3().Len())

	return plane{pulled[0], pulled[1], pulled[2], pulled[3]}
}

// sees reports whether any of a sphere may be in the image.
func (p *projection) sees(bounds sphere) bool {
	return bounds.radius >= 0 && isInside(&p.seen, bounds.centre, -bounds.radius)
}

// holds reports whether all of a sphere is in the image.
func (p *projection) holds(bounds sphere) bool {
	return isInside(&p.seen, bounds.centre, bounds.radius)
}

func (p *projection) depth(point mgl32.Vec3) float32 {
	return p.matrix.apply(point).Z()
}

func isInside(planes *[clipPlanes]plane, point mgl32.Vec3, margin float32) bool {
	for index := range planes {
		if planes[index].distance(point[0], point[1], point[2]) < margin {
			return false
		}
	}

	return true
}

// Frustum tells a scene's maker what is worth adding.
type Frustum struct {
	picture projection
}

// Frustum returns the space that the camera sees.
func (c *Camera) Frustum() Frustum {
	return Frustum{c.projection()}
}

// Sees reports whether any of a ball may be in the picture.
func (f *Frustum) Sees(centre mgl32.Vec3, radius float32) bool {
	return f.picture.sees(sphere{centre, radius})
}
