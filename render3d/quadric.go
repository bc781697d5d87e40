package render3d

import "github.com/go-gl/mathgl/mgl64"

// quadric sums weighted squared distances to planes, after Garland and
// Heckbert: at a point p it is p·Ap + 2 b·p + c. Its sums are written
// out, since Go keeps numbers in registers but not arrays of them.
type quadric struct {
	a      mgl64.Mat3
	b      mgl64.Vec3
	c      float64
	weight float64
}

// planeQuadric measures from the plane through a point with a unit normal.
func planeQuadric(normal, through mgl64.Vec3, weight float64) quadric {
	offset := -normal.Dot(through)

	return quadric{
		a:      normal.OuterProd3(normal).Mul(weight),
		b:      normal.Mul(offset * weight),
		c:      offset * offset * weight,
		weight: weight,
	}
}

func (q *quadric) add(other *quadric) {
	for element := range q.a {
		q.a[element] += other.a[element]
	}

	for axis := range q.b {
		q.b[axis] += other.b[axis]
	}

	q.c += other.c
	q.weight += other.weight
}

// at returns the weighted sum of the squared distances from a point to the planes.
func (q *quadric) at(p mgl64.Vec3) float64 {
	x, y, z := p[0], p[1], p[2]
	curve := x*(q.a[0]*x+q.a[3]*y+q.a[6]*z) + y*(q.a[1]*x+q.a[4]*y+q.a[7]*z) + z*(q.a[2]*x+q.a[5]*y+q.a[8]*z)

	return max(curve+2*(q.b[0]*x+q.b[1]*y+q.b[2]*z)+q.c, 0)
}

// settle returns the point nearest to the planes, held to start by a weak
// spring, so that it does not slide along planes that are nearly parallel.
func (q *quadric) settle(start mgl64.Vec3) mgl64.Vec3 {
	const spring = 0.008

	if q.weight < tinyDepth {
		return start
	}

	// Cramer's rule, since mathgl's inverse gives up on a small determinant.
	pull := spring * q.weight
	xx, yy, zz := q.a[0]+pull, q.a[4]+pull, q.a[8]+pull
	xy, xz, yz := q.a[1], q.a[2], q.a[5]
	fx, fy, fz := start[0]*pull-q.b[0], start[1]*pull-q.b[1], start[2]*pull-q.b[2]

	// The cofactors of a symmetric matrix.
	cxx, cxy, cxz := yy*zz-yz*yz, yz*xz-xy*zz, xy*yz-yy*xz
	cyy, cyz, czz := zz*xx-xz*xz, xz*xy-yz*xx, xx*yy-xy*xy
	scale := 1 / (xx*cxx + xy*cxy + xz*cxz)

	return mgl64.Vec3{(fx*cxx + fy*cxy + fz*cxz) * scale, (fx*cxy + fy*cyy + fz*cyz) * scale, (fx*cxz + fy*cyz + fz*czz) * scale}
}

// least returns the sum at the point that start settles to.
func (q *quadric) least(start mgl64.Vec3) float64 {
	return q.at(q.settle(start))
}
