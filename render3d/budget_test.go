package render3d_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// globe returns a bumpy ball of radius about 1 with twice side x side triangles, red in the east and blue in the west.
func globe(side int) []render3d.Part {
	var geometry render3d.Geometry

	for corner := range (side + 1) * (side + 1) {
		south, east := math.Pi*float64(corner/(side+1))/float64(side), 2*math.Pi*float64(corner%(side+1)%side)/float64(side)
		normal := mgl32.Vec3{
			float32(math.Sin(south) * math.Sin(east)), float32(math.Cos(south)), float32(math.Sin(south) * math.Cos(east)),
		}
		radius := float32(1 + 0.02*math.Sin(12*south)*math.Sin(12*east))

		geometry.AddVertex(normal.Mul(radius), normal, mgl32.Vec4{max(normal.X(), 0), 0, max(-normal.X(), 0), 1}, mgl32.Vec2{})
	}

	geometry.AddGrid(side+1, side+1)

	return []render3d.Part{{Geometry: geometry}}
}

func TestAHeavyModelKeepsItsLookWithinABudget(t *testing.T) {
	const budget = 600

	scene := newScene()
	scene.Add(render3d.NewModelWithin(budget, nil, globe(100), func() {}), render3d.Translate(north.Mul(6)))
	list := run(scene)

	// No more than half of a ball faces the camera.
	if list.Triangles() > budget/2 || list.Triangles() < budget/6 {
		t.Errorf("%d triangles are drawn at its best", list.Triangles())
	}

	radius := float64(scene.Camera.Focal()) / math.Sqrt(6*6-1)
	if got, want := pixelsOf(list.Surfaces), math.Pi*radius*radius; math.Abs(got/want-1) > 0.04 {
		t.Errorf("it covers %.0f pixels, and a ball %.0f", got, want)
	}

	for triangle := range trianglesOf(list.Surfaces) {
		for _, vertex := range triangle {
			east := placeOf(&scene.Camera, vertex).X()

			if redness := (vertex.R - vertex.B) / vertex.InverseDepth; mgl32.Abs(redness-east) > 0.2 {
				t.Fatalf("%.2f m east, the colour is that of %.2f m east", east, redness)
			}
		}
	}
}

func BenchmarkReducingHalfAMillionTriangles(b *testing.B) {
	parts := globe(500)

	for b.Loop() {
		render3d.NewModelWithin(8000, nil, parts, func() {})
	}
}
