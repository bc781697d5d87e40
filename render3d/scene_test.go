package render3d_test

import (
	"iter"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/render3d"
)

const (
	width  = 800
	height = 600
)

var north = mgl32.Vec3{0, 0, -1}

func noPause() {}

func newScene() *render3d.Scene {
	return &render3d.Scene{
		Camera: render3d.Camera{Forward: north, FieldOfView: 1, Width: width, Height: height},
		Light:  render3d.Light{ToSun: mgl32.Vec3{0.48, 0.8, 0.36}},
	}
}

// ball returns a closed sphere of radius 1, red above its equator and blue below.
func ball() render3d.Geometry {
	const (
		columns = 48
		rows    = 12 // in each half
	)

	var geometry render3d.Geometry

	for half, tint := range []mgl32.Vec4{{1, 0, 0, 1}, {0, 0, 1, 1}} {
		for row := range rows + 1 {
			latitude := math.Pi * float64(half*rows+row) / (2 * rows)
			ring := math.Round(math.Sin(latitude)*1e6) / 1e6 // so that each pole is one point

			for column := range columns + 1 {
				sin, cos := math.Sincos(2 * math.Pi * float64(column%columns) / columns)
				point := mgl32.Vec3{float32(ring * sin), float32(math.Cos(latitude)), float32(ring * cos)}
				geometry.AddVertex(point, point, tint, mgl32.Vec2{})
			}
		}

		geometry.AddGrid(columns+1, rows+1)
	}

	return geometry
}

func rest(translation mgl32.Vec3) render3d.Transform {
	return render3d.Transform{Translation: translation, Rotation: mgl32.QuatIdent(), Scale: mgl32.Vec3{1, 1, 1}}
}

// arm returns a tube that stands 2 m tall, with an elbow half way up over which its weights blend.
func arm() (*render3d.Skeleton, render3d.Geometry) {
	skeleton := &render3d.Skeleton{
		Bones:  []render3d.Bone{{Parent: -1, Rest: rest(mgl32.Vec3{})}, {Parent: 0, Rest: rest(mgl32.Vec3{0, 1, 0})}},
		Joints: []render3d.Joint{{Bone: 0, InverseBind: mgl32.Ident4()}, {Bone: 1, InverseBind: mgl32.Translate3D(0, -1, 0)}},
	}

	var geometry render3d.Geometry

	path := make([]mgl32.Vec3, 11)
	render3d.SampleCurve(path, []mgl32.Vec3{{}, {0, 2, 0}})
	geometry.AddTube(path, render3d.Tube{Sides: 12, StartRadius: 0.2, EndRadius: 0.2, Color: render3d.White})

	for _, position := range geometry.Positions {
		upper := mgl32.Clamp(position.Y()-0.5, 0, 1)
		influence := render3d.Influence{Joints: [4]uint16{0, 1}, Weights: [4]float32{1 - upper, upper}}

		if upper > 0.5 {
			influence = render3d.Influence{Joints: [4]uint16{1, 0}, Weights: [4]float32{upper, 1 - upper}}
		}

		geometry.Influences = append(geometry.Influences, influence)
	}

	return skeleton, geometry
}

// bent returns the arm's pose with its upper half tipped toward -x.
func bent(skeleton *render3d.Skeleton, radians float32) render3d.Pose {
	pose := skeleton.AppendRest(nil)
	pose[1].Rotation = mgl32.QuatRotate(radians, mgl32.Vec3{0, 0, 1})

	return pose
}

func newModel(skeleton *render3d.Skeleton, geometry render3d.Geometry, material render3d.Material) *render3d.Model {
	return render3d.NewModel(skeleton, []render3d.Part{{Geometry: geometry, Material: material}}, noPause)
}

func run(scene *render3d.Scene) *render3d.DrawList {
	return render3d.NewPipeline(1).Run(scene)
}

func trianglesOf(batches []*render3d.Batch) iter.Seq[[3]render3d.Vertex] {
	return func(yield func([3]render3d.Vertex) bool) {
		for _, batch := range batches {
			for indices := range slices.Chunk(batch.Indices, 3) {
				if !yield([3]render3d.Vertex{batch.Vertices[indices[0]], batch.Vertices[indices[1]], batch.Vertices[indices[2]]}) {
					return
				}
			}
		}
	}
}

// pixelsOf returns the area of some triangles, which is negative for any that face away.
func pixelsOf(batches []*render3d.Batch) float64 {
	var area float64

	for corners := range trianglesOf(batches) {
		a, b, c := corners[0], corners[1], corners[2]
		area += float64((b.Y-a.Y)*(c.X-a.X)-(b.X-a.X)*(c.Y-a.Y)) / 2
	}

	return area
}

// placeOf takes a vertex back to the camera's surroundings, by mathgl's idea of a camera.
func placeOf(camera *render3d.Camera, vertex render3d.Vertex) mgl32.Vec3 {
	lens := mgl32.Perspective(camera.FieldOfView, float32(width)/height, render3d.Near, render3d.Far)
	view := mgl32.LookAtV(mgl32.Vec3{}, camera.Forward, mgl32.Vec3{0, 1, 0})
	ray := mgl32.Vec3{(2*vertex.X/width - 1) / lens.At(0, 0), (1 - 2*vertex.Y/height) / lens.At(1, 1), -1}

	return mgl32.TransformCoordinate(ray.Mul(1/vertex.InverseDepth), view.Inv())
}

func near(a, b mgl32.Vec3, tolerance float32) bool {
	return a.Sub(b).Len() <= tolerance
}

func TestCameraProjectsAsMathglDoes(t *testing.T) {
	camera := newScene().Camera
	camera.Forward = mgl32.Vec3{2, -1, 3}
	point := mgl32.Vec3{5, -1, 4}

	pixel, depth := camera.Project(point)
	if got := placeOf(&camera, render3d.Vertex{X: pixel.X(), Y: pixel.Y(), InverseDepth: 1 / depth}); !near(got, point, 1e-4) {
		t.Errorf("%v is drawn where %v belongs", point, got)
	}
}

func TestPlacesFarFromTheOriginKeepTheirMillimetres(t *testing.T) {
	got := render3d.Relative(mgl64.Vec3{1e9 + 0.001, 20, -1e9}, mgl64.Vec3{1e9, 22, -1e9 + 3})
	if !near(got, mgl32.Vec3{0.001, -2, -3}, 1e-6) {
		t.Errorf("got %v", got)
	}
}

func TestCurveIsSampledEvenlyFromEndToEnd(t *testing.T) {
	controls := []mgl32.Vec3{{0, 0, 0}, {1, 0.3, 0}, {5, 0, 1}, {9, 1, 1}}
	path := make([]mgl32.Vec3, 17)
	render3d.SampleCurve(path, controls)

	if !near(path[0], controls[0], 1e-4) || !near(path[16], controls[3], 1e-4) {
		t.Errorf("the path runs from %v to %v", path[0], path[16])
	}

	first := path[1].Sub(path[0]).Len()

	for index := range 16 {
		if length := path[index+1].Sub(path[index]).Len(); mgl32.Abs(length/first-1) > 0.02 {
			t.Errorf("segment %d is %v long, and the first %v", index, length, first)
		}
	}
}
