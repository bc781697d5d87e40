package render3d

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// affine is the top three rows of a 4 x 4 matrix, row by row. Its methods are
// written out because they run for every bone of every frame; the tests hold
// them to mathgl's results.
type affine [12]float32

var identity = affine{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0}

func (a *affine) setMatrix(m *mgl32.Mat4) {
	a[0], a[1], a[2], a[3] = m[0], m[4], m[8], m[12]
	a[4], a[5], a[6], a[7] = m[1], m[5], m[9], m[13]
	a[8], a[9], a[10], a[11] = m[2], m[6], m[10], m[14]
}

func (a *affine) setTransform(t *Transform) {
	x, y, z, w := t.Rotation.V[0], t.Rotation.V[1], t.Rotation.V[2], t.Rotation.W
	sx, sy, sz := t.Scale[0], t.Scale[1], t.Scale[2]

	a[0], a[1], a[2], a[3] = (1-2*(y*y+z*z))*sx, 2*(x*y-w*z)*sy, 2*(x*z+w*y)*sz, t.Translation[0]
	a[4], a[5], a[6], a[7] = 2*(x*y+w*z)*sx, (1-2*(x*x+z*z))*sy, 2*(y*z-w*x)*sz, t.Translation[1]
	a[8], a[9], a[10], a[11] = 2*(x*z-w*y)*sx, 2*(y*z+w*x)*sy, (1-2*(x*x+y*y))*sz, t.Translation[2]
}

// setProduct makes a apply right, then left. a must be neither of them.
func (a *affine) setProduct(left, right *affine) {
	r0, r1, r2, r3 := right[0], right[1], right[2], right[3]
	r4, r5, r6, r7 := right[4], right[5], right[6], right[7]
	r8, r9, r10, r11 := right[8], right[9], right[10], right[11]

	x, y, z := left[0], left[1], left[2]
	a[0], a[1], a[2], a[3] = x*r0+y*r4+z*r8, x*r1+y*r5+z*r9, x*r2+y*r6+z*r10, x*r3+y*r7+z*r11+left[3]

	x, y, z = left[4], left[5], left[6]
	a[4], a[5], a[6], a[7] = x*r0+y*r4+z*r8, x*r1+y*r5+z*r9, x*r2+y*r6+z*r10, x*r3+y*r7+z*r11+left[7]

	x, y, z = left[8], left[9], left[10]
	a[8], a[9], a[10], a[11] = x*r0+y*r4+z*r8, x*r1+y*r5+z*r9, x*r2+y*r6+z*r10, x*r3+y*r7+z*r11+left[11]
}

func (a *affine) apply(p mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{
		a[0]*p[0] + a[1]*p[1] + a[2]*p[2] + a[3],
		a[4]*p[0] + a[5]*p[1] + a[6]*p[2] + a[7],
		a[8]*p[0] + a[9]*p[1] + a[10]*p[2] + a[11],
	}
}

// largestScale returns the length of the longest axis.
func (a *affine) largestScale() float32 {
	x := a[0]*a[0] + a[4]*a[4] + a[8]*a[8]
	y := a[1]*a[1] + a[5]*a[5] + a[9]*a[9]
	z := a[2]*a[2] + a[6]*a[6] + a[10]*a[10]

	// In wasm, max is a function call.
	if y > x {
		x = y
	}

	if z > x {
		x = z
	}

	return sqrt(x)
}

func sqrt(value float32) float32 {
	return float32(math.Sqrt(float64(value)))
}

// Mix blends two places or colours: it is from at weight 0, and to at 1.
func Mix(from, to mgl32.Vec3, weight float32) mgl32.Vec3 {
	return from.Add(to.Sub(from).Mul(weight))
}

// Level returns the part of a vector that lies along the ground.
func Level(vector mgl32.Vec3) mgl32.Vec3 {
	return mgl32.Vec3{vector.X(), 0, vector.Z()}
}

// blendRotations is a normalised linear blend along the shorter arc.
func blendRotations(from, to mgl32.Quat, weight float32) mgl32.Quat {
	if from.Dot(to) < 0 {
		to = to.Scale(-1)
	}

	return mgl32.QuatNlerp(from, to, weight)
}
