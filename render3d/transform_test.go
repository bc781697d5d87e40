package render3d

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
)

const samplePoints = 1000

func randomVector(random *rand.Rand) mgl32.Vec3 {
	return mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, random.Float32() - 0.5}.Mul(2)
}

// randomTransform returns a transform, with its matrix as mathgl composes it.
func randomTransform(random *rand.Rand) (Transform, mgl32.Mat4) {
	t := Transform{
		Translation: randomVector(random),
		Rotation:    mgl32.QuatRotate(6*random.Float32(), randomVector(random).Normalize()),
		Scale:       randomVector(random).Add(mgl32.Vec3{1.5, 1.5, 1.5}),
	}

	return t, mgl32.Translate3D(t.Translation.Elem()).Mul4(t.Rotation.Mat4()).Mul4(mgl32.Scale3D(t.Scale.Elem()))
}

// skinned is points in front of the camera, each bound to all of four joints.
type skinned struct {
	points   []mgl32.Vec3
	blends   []Influence
	joints   [4]jointState
	matrices [4]mgl32.Mat4
	results  []screenPoint
}

func newSkinned() *skinned {
	random := rand.New(rand.NewPCG(1, 2))
	s := &skinned{results: make([]screenPoint, samplePoints)}

	for joint := range s.joints {
		_, matrix := randomTransform(random)
		s.matrices[joint] = mgl32.Translate3D(0, 0, 10).Mul4(matrix)
		s.joints[joint].projected.setMatrix(&s.matrices[joint])
	}

	for index := range samplePoints {
		weights := [...][4]float32{{0.7, 0.3}, {0.5, 0.3, 0.2}, {0.4, 0.3, 0.2, 0.1}}[index%3]

		s.points = append(s.points, randomVector(random))
		s.blends = append(s.blends, Influence{Joints: [4]uint16{2, 0, 3, 1}, Weights: weights})
	}

	return s
}

// plain skins and projects a point with mathgl, to its pixel and inverse depth.
func (s *skinned) plain(point mgl32.Vec3, influence Influence) mgl32.Vec3 {
	var sum mgl32.Vec4

	for slot, weight := range influence.Weights {
		if weight != 0 {
			sum = sum.Add(s.matrices[influence.Joints[slot]].Mul4x1(point.Vec4(1)).Mul(weight))
		}
	}

	return mgl32.Vec3{sum.X(), sum.Y(), 1}.Mul(1 / sum.Z())
}

func expectNear(t *testing.T, got, want mgl32.Vec3) {
	t.Helper()

	if got.Sub(want).Len() > 1e-5*max(want.Len(), 1) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestAffineAgreesWithMathgl(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))

	for range 200 {
		var left, right, product affine

		transform, leftMatrix := randomTransform(random)
		_, rightMatrix := randomTransform(random)
		point := randomVector(random)

		left.setTransform(&transform)
		right.setMatrix(&rightMatrix)
		product.setProduct(&left, &right)

		expectNear(t, product.apply(point), mgl32.TransformCoordinate(point, leftMatrix.Mul4(rightMatrix)))
		expectNear(t, mgl32.Vec3{left.largestScale()}, mgl32.Vec3{mgl32.ExtractMaxScale(leftMatrix)})
	}
}

func TestRigidTransformAgreesWithMathgl(t *testing.T) {
	s := newSkinned()
	transformRigid(s.results, s.points, &s.joints[1].projected)

	for index, got := range s.results {
		expectNear(t, mgl32.Vec3{got.x, got.y, got.inverseDepth}, s.plain(s.points[index], Rigid(1)))
	}
}

func TestBlendedTransformAgreesWithMathgl(t *testing.T) {
	s := newSkinned()
	transformBlended(s.results, s.points, s.blends, s.joints[:])

	for index, got := range s.results {
		expectNear(t, mgl32.Vec3{got.x, got.y, got.inverseDepth}, s.plain(s.points[index], s.blends[index]))
	}
}

// BenchmarkTransform times a thousand points, so its microseconds are nanoseconds a point.
func BenchmarkTransform(b *testing.B) {
	s := newSkinned()
	plain := make([]mgl32.Vec3, samplePoints)

	b.Run("rigid/unrolled", func(b *testing.B) {
		for b.Loop() {
			transformRigid(s.results, s.points, &s.joints[1].projected)
		}
	})

	b.Run("rigid/mathgl", func(b *testing.B) {
		for b.Loop() {
			for index, point := range s.points {
				plain[index] = mgl32.TransformCoordinate(point, s.matrices[1])
			}
		}
	})

	b.Run("blended/unrolled", func(b *testing.B) {
		for b.Loop() {
			transformBlended(s.results, s.points, s.blends, s.joints[:])
		}
	})

	b.Run("blended/mathgl", func(b *testing.B) {
		for b.Loop() {
			for index, point := range s.points {
				plain[index] = s.plain(point, s.blends[index])
			}
		}
	})
}

func BenchmarkProduct(b *testing.B) {
	s := newSkinned()

	b.Run("unrolled", func(b *testing.B) {
		for b.Loop() {
			s.joints[0].projected.setProduct(&s.joints[1].projected, &s.joints[2].projected)
		}
	})

	b.Run("mathgl", func(b *testing.B) {
		for b.Loop() {
			s.matrices[0] = s.matrices[1].Mul4(s.matrices[2])
		}
	})
}
