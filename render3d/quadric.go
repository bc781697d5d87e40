package render3d

import "github.com/go-gl/mathgl/mgl64"

// quadric sums weighted squared distances to planes, after Garland and
// Heckbert: at a point p it is p·Ap + 2 b·p + c.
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

	q.b = q.b.Add(other.b)
	q.c += other.c
	q.weight += other.weight
}

// at returns the weighted sum of the squared distances from a point to the planes.
func (q *quadric) at(p mgl64.Vec3) float64 {
	return max(p.Dot(q.a.Mul3x1(p))+2*q.b.Dot(p)+q.c, 0)
}

// settle returns the point nearest to the planes, held to start by a weak
// spring, so that it does not slide along planes that are nearly parallel.
func (q *quadric) settle(start mgl64.Vec3) mgl64.Vec3 {
	const spring = 0.008

	if q.weight < tinyDepth {
		return start
	}

	// Cramer's rule, since mathgl's inverse gives up on a small determinant.
	stiffness := q.a
	pull := spring * q.weight
	stiffness[0] += pull
	stiffness[4] += pull
	stiffness[8] += pull

	x, y, z := stiffness.Cols()
	force := start.Mul(pull).Sub(q.b)
	across := y.Cross(z)

	return mgl64.Vec3{force.Dot(across), force.Dot(z.Cross(x)), force.Dot(x.Cross(y))}.Mul(1 / x.Dot(across))
}

// least returns the sum at the point that start settles to.
func (q *quadric) least(start mgl64.Vec3) float64 {
	return q.at(q.settle(start))
}
