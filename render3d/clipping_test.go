package render3d_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// shapeOf returns triangles whose colours are their positions.
func shapeOf(corners ...mgl32.Vec3) *render3d.Model {
	var geometry render3d.Geometry

	for _, corner := range corners {
		geometry.Indices = append(geometry.Indices, geometry.AddVertex(corner, north, corner.Vec4(1), corner.Vec2()))
	}

	shape := render3d.NewShape(&render3d.Material{})
	shape.Reshape(&geometry)

	return shape
}

func TestClippedTrianglesStayOnTheirSurfaceAndNearThePicture(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	corners := make([]mgl32.Vec3, 3000)

	for index := range corners {
		corners[index] = mgl32.Vec3{random.Float32() - 0.5, random.Float32() - 0.5, random.Float32() - 0.6}.Mul(4)
	}

	// One corner in the camera's own plane, and one at the camera.
	corners[0][2] = 0
	corners[3] = mgl32.Vec3{}

	scene := newScene()
	scene.Add(shapeOf(corners...), mgl32.Ident4())

	list := run(scene)
	atNearPlane := 0

	for triangle := range trianglesOf(list.Surfaces) {
		for _, vertex := range triangle {
			depth := 1 / vertex.InverseDepth
			place := placeOf(&scene.Camera, vertex)

			if depth < 0.999*render3d.Near || mgl32.Abs(vertex.X) > 2*width || mgl32.Abs(vertex.Y) > 2*height {
				t.Fatalf("%+v was not clipped", vertex)
			}

			if !near(mgl32.Vec3{vertex.R, vertex.G, vertex.B}.Mul(depth), place, 1e-3) ||
				!near(mgl32.Vec3{vertex.U * depth, vertex.V * depth, place.Z()}, place, 1e-3) {
				t.Fatalf("%+v has not the colour and texture of its place, %v", vertex, place)
			}

			if depth < 1.001*render3d.Near {
				atNearPlane++
			}
		}
	}

	if atNearPlane == 0 {
		t.Error("no triangle crossed the near plane")
	}

	if depth, shaded := pixelsOf(list.Depth), pixelsOf(list.Surfaces); math.Abs(depth/shaded-1) > 1e-6 {
		t.Errorf("the depth passes cover %v pixels, and the colour pass %v", depth, shaded)
	}
}

func TestNearPlaneCutsOffOnlyWhatIsNearer(t *testing.T) {
	// A strip of floor that narrows from 4 cm, a metre ahead, to nothing a metre behind.
	const drop = 0.01

	scene := newScene()
	scene.Add(shapeOf(mgl32.Vec3{0, -drop, 1}, mgl32.Vec3{0.02, -drop, -1}, mgl32.Vec3{-0.02, -drop, -1}), mgl32.Ident4())

	// It is seen as a trapezium, whose near edge is 2.2 cm wide at 10 cm.
	focal := height / 2 / math.Tan(0.5)
	want := (0.04*focal + 0.22*focal) / 2 * (drop/0.1 - drop/1) * focal

	if got := pixelsOf(run(scene).Surfaces); math.Abs(got/want-1) > 1e-3 {
		t.Errorf("it covers %v pixels, want %v", got, want)
	}
}

func TestOnlyFrontFacesInSightAreDrawn(t *testing.T) {
	a, b, c := mgl32.Vec3{0, 0, 0}, mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 1, 0}

	for name, example := range map[string]struct {
		shape *render3d.Model
		place mgl32.Vec3
		want  int
	}{
		"a front face":          {shapeOf(a, b, c), north.Mul(5), 1},
		"a back face":           {shapeOf(a, c, b), north.Mul(5), 0},
		"one behind the camera": {shapeOf(a, b, c, a, c, b), north.Mul(-5), 0},
		"one off to the side":   {shapeOf(a, b, c), mgl32.Vec3{9, 0, -5}, 0},
		"one at the very edge":  {shapeOf(a, b, c), mgl32.Vec3{3.6, 0, -5}, 1},
		"an empty shape":        {shapeOf(), north, 0},
	} {
		scene := newScene()
		scene.Add(example.shape, render3d.Translate(example.place))

		if got := run(scene).Triangles(); got != example.want {
			t.Errorf("%s makes %d triangles, want %d", name, got, example.want)
		}
	}
}
