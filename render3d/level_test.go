package render3d_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// show draws a model of some size, straight ahead.
func show(model *render3d.Model, size, distance, tolerance float32) *render3d.DrawList {
	scene := newScene()
	scene.Tolerance = tolerance
	scene.Add(model, render3d.Translate(north.Mul(distance)).Mul4(mgl32.Scale3D(size, size, size)))

	return run(scene)
}

func TestDetailFollowsSizeOnScreen(t *testing.T) {
	model := newModel(nil, ball(), render3d.Material{})
	triangles := func(size, distance float32) int {
		return show(model, size, distance, render3d.DefaultTolerance).Triangles()
	}

	if large, middling, small := triangles(1, 5), triangles(1, 20), triangles(1, 80); middling >= large || small >= middling || small == 0 {
		t.Errorf("a receding ball has %d, %d and %d triangles", large, middling, small)
	}

	if small, large := triangles(1, 20), triangles(16, 320); small != large {
		t.Errorf("two balls that look the same size have %d and %d triangles", small, large)
	}

	if reduced, full := triangles(1, 80), show(model, 1, 80, 0).Triangles(); full < 1000 || reduced > full/10 {
		t.Errorf("a ball 14 pixels wide has %d triangles, and %d in full", reduced, full)
	}
}

func TestLevelsKeepOutlineAndColoursWithinTheTolerance(t *testing.T) {
	model := newModel(nil, ball(), render3d.Material{})
	camera := newScene().Camera

	for _, distance := range []float32{3, 6, 12, 25, 50, 100, 200} {
		list := show(model, 1, distance, render3d.DefaultTolerance)
		pixelsPerMetre := camera.Focal() / distance

		wantRadius := float64(camera.Focal()) / math.Sqrt(float64(distance*distance-1))
		if radius := math.Sqrt(pixelsOf(list.Surfaces) / math.Pi); math.Abs(radius-wantRadius) > render3d.DefaultTolerance/2 {
			t.Errorf("at %v m the ball's radius is %.2f pixels, want %.2f", distance, radius, wantRadius)
		}

		for triangle := range trianglesOf(list.Surfaces) {
			for _, vertex := range triangle {
				place := placeOf(&camera, vertex).Sub(north.Mul(distance))
				pastEquator := place.Y() * (vertex.B - vertex.R) / vertex.InverseDepth

				if strayed := max(mgl32.Abs(place.Len()-1), pastEquator) * pixelsPerMetre; strayed > render3d.DefaultTolerance {
					t.Fatalf("at %v m a vertex strays by %.2f pixels", distance, strayed)
				}
			}
		}
	}
}

func TestReducedLimbStillBends(t *testing.T) {
	skeleton, geometry := arm()

	scene := newScene()
	scene.Add(newModel(skeleton, geometry, render3d.Material{}), render3d.Translate(north.Mul(25))).Pose = bent(skeleton, math.Pi/2)
	full := run(scene)

	scene.Tolerance = render3d.DefaultTolerance
	reduced := run(scene)

	if got, want := leftmost(reduced.Surfaces), leftmost(full.Surfaces); mgl32.Abs(got-want) > render3d.DefaultTolerance {
		t.Errorf("the reduced limb reaches to x = %.1f, and the whole one to %.1f", got, want)
	}

	if reduced.Triangles() > full.Triangles()*2/3 {
		t.Errorf("%d of %d triangles are left", reduced.Triangles(), full.Triangles())
	}

	// The limb's two sides, each 2 m long, may stray by half the tolerance on average.
	allowed := float64(2 * 2 * scene.Camera.Focal() / 25 * render3d.DefaultTolerance / 2)

	if got, want := pixelsOf(reduced.Surfaces), pixelsOf(full.Surfaces); math.Abs(got-want) > allowed {
		t.Errorf("the reduced limb covers %.0f pixels, and the whole one %.0f", got, want)
	}
}

func leftmost(batches []*render3d.Batch) float32 {
	least := float32(math.Inf(1))

	for corners := range trianglesOf(batches) {
		least = min(least, corners[0].X, corners[1].X, corners[2].X)
	}

	return least
}

func TestPartsShadedAlikeShareABatch(t *testing.T) {
	skeleton, limb := arm()
	parts := []render3d.Part{{Geometry: limb}, {Geometry: limb, Material: render3d.Material{Unlit: true}}, {Geometry: ball()}}
	pauses := 0
	model := render3d.NewModel(skeleton, parts, func() { pauses++ })

	scene := newScene()
	scene.Add(model, render3d.Translate(north.Mul(5))).Pose = skeleton.AppendRest(nil)

	if batches := len(run(scene).Surfaces); batches != 2 {
		t.Errorf("three parts in two materials make %d batches", batches)
	}

	if pauses < 10 {
		t.Errorf("reducing thousands of triangles paused %d times", pauses)
	}
}

func TestALeafWithItsOwnBackKeepsItsOutline(t *testing.T) {
	const side = 9

	var leaf render3d.Geometry

	for _, facing := range []float32{1, -1} {
		for corner := range side * side {
			place := mgl32.Vec3{facing * float32(corner%side-side/2), float32(side/2 - corner/side), 0}
			leaf.AddVertex(place.Mul(0.25).Add(mgl32.Vec3{2, 0, 0}), mgl32.Vec3{0, 0, facing}, render3d.White, mgl32.Vec2{})
		}

		leaf.AddGrid(side, side)
	}

	scene := newScene()
	scene.Add(newModel(nil, leaf, render3d.Material{}), render3d.Translate(north.Mul(40)))
	want := pixelsOf(run(scene).Surfaces)

	scene.Tolerance = render3d.DefaultTolerance

	if got := pixelsOf(run(scene).Surfaces); want == 0 || math.Abs(got/want-1) > 0.1 {
		t.Errorf("the reduced leaf covers %.0f pixels, and the whole one %.0f", got, want)
	}
}
