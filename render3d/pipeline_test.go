package render3d_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// crowd returns a scene with some of everything: skins, levels, surfaces, shadows and clipping.
func crowd() *render3d.Scene {
	skeleton, limb := arm()
	models := []*render3d.Model{newModel(skeleton, limb, render3d.Material{})}

	for _, surface := range []render3d.Surface{render3d.Additive, render3d.Translucent, render3d.Cutout, render3d.Decal} {
		models = append(models, newModel(skeleton, limb, render3d.Material{Surface: surface, DoubleSided: true}))
	}

	scene := newScene()
	scene.Tolerance = render3d.DefaultTolerance
	scene.Light.ShadowTexels = 1024
	scene.Light.Shadows = [render3d.ShadowSquares]render3d.ShadowSquare{{Size: 10}, {Size: 100}}

	for index := range 61 {
		place := mgl32.Vec3{float32(index%7) / 2, -1, -0.7 * float32(index)}

		instance := scene.Add(models[index%len(models)], render3d.Translate(place))
		instance.Pose = bent(skeleton, float32(index)/40)
		instance.CastsShadow = true
	}

	return scene
}

func TestPosedModelIsDrawnAndLitWhereItsSkeletonPutsIt(t *testing.T) {
	skeleton, geometry := arm()
	pose := bent(skeleton, 1)
	turn := mgl32.HomogRotate3DY(0.7)
	transform := mgl32.Translate3D(3, -4, -9).Mul4(turn).Mul4(mgl32.Scale3D(2, 2, 2))

	scene := newScene()
	scene.Camera.Forward = mgl32.Vec3{0.2, -0.1, -1}
	scene.Add(newModel(skeleton, geometry, render3d.Material{}), transform).Pose = pose

	places := skeleton.Skin(&geometry, pose)
	for index, place := range places {
		places[index] = mgl32.TransformCoordinate(place, transform)
	}

	drawn := run(scene).Surfaces[0].Vertices
	if len(drawn) < len(places)/3 || len(drawn) > 3*len(places)/4 {
		t.Errorf("%d of %d vertices are drawn, want about half", len(drawn), len(places))
	}

	for _, vertex := range drawn {
		index := slices.IndexFunc(places, func(place mgl32.Vec3) bool { return near(place, placeOf(&scene.Camera, vertex), 1e-3) })
		if index < 0 {
			t.Fatalf("%+v is no vertex of the posed model", vertex)
		}

		upper := mgl32.Clamp(geometry.Positions[index].Y()-0.5, 0, 1)
		normal := geometry.Normals[index].Mul(1 - upper).Add(pose[1].Rotation.Rotate(geometry.Normals[index]).Mul(upper))
		normal = mgl32.TransformNormal(normal, turn)

		got := mgl32.Vec3{vertex.Sun, vertex.Up}.Mul(1 / vertex.InverseDepth)
		if want := (mgl32.Vec3{normal.Dot(scene.Light.ToSun), normal.Y()}); !near(got, want, 0.01) {
			t.Fatalf("vertex %d faces the sun and the zenith by %v, want %v", index, got, want)
		}
	}
}

func TestLimbThatReachesIntoSightIsDrawn(t *testing.T) {
	skeleton, geometry := arm()

	scene := newScene()
	instance := scene.Add(newModel(skeleton, geometry, render3d.Material{}), mgl32.Translate3D(50, 0, -5))
	instance.Pose = skeleton.AppendRest(nil)
	instance.Pose[1].Translation[0] = -50

	if run(scene).Triangles() == 0 {
		t.Error("the model was culled by its bounds at rest")
	}
}

func TestThreadsDrawTheSameTrianglesAsOne(t *testing.T) {
	census := func(list *render3d.DrawList) map[string]int {
		counts := map[string]int{}

		for pass, batches := range [][]*render3d.Batch{list.Shadows[0], list.Shadows[1], list.Depth, list.Surfaces} {
			if len(batches) == 0 {
				t.Errorf("pass %d is empty", pass)
			}

			for triangle := range trianglesOf(batches) {
				counts[fmt.Sprint(pass, triangle)]++
			}
		}

		return counts
	}

	scene := crowd()
	want := census(run(scene))

	for _, threads := range []int{2, 5} {
		if !maps.Equal(census(render3d.NewPipeline(threads).Run(scene)), want) {
			t.Errorf("%d threads draw other triangles", threads)
		}
	}
}

func TestSurfacesComeInOrderAndTranslucentOnesFromFarToNear(t *testing.T) {
	batches := render3d.NewPipeline(3).Run(crowd()).Surfaces
	sorted := 0

	for index, batch := range batches[1:] {
		before := batches[index]

		if before.Material.Surface > batch.Material.Surface {
			t.Errorf("surface %d comes before %d", before.Material.Surface, batch.Material.Surface)
		}

		if before.Material.Surface == render3d.Translucent && batch.Material.Surface == render3d.Translucent {
			sorted++

			if before.Vertices[0].InverseDepth > batch.Vertices[0].InverseDepth {
				t.Errorf("batch %d is nearer than the next", index)
			}
		}
	}

	if sorted < 10 {
		t.Errorf("only %d translucent objects have batches of their own", sorted+1)
	}
}

func TestSteadyFrameAllocatesNothing(t *testing.T) {
	geometry := ball()
	shape := render3d.NewShape(&render3d.Material{DoubleSided: true})

	scene := crowd()
	scene.Add(shape, mgl32.Translate3D(1, 0, -0.5))

	for _, threads := range []int{1, 3} {
		pipeline := render3d.NewPipeline(threads)
		frame := func() {
			shape.Reshape(&geometry)
			pipeline.Run(scene)
		}

		if allocations := testing.AllocsPerRun(20, frame); allocations != 0 {
			t.Errorf("a frame on %d threads allocates %v times", threads, allocations)
		}
	}
}

func BenchmarkCrowd(b *testing.B) {
	scene := crowd()
	pipeline := render3d.NewPipeline(1)

	b.ReportAllocs()

	for b.Loop() {
		pipeline.Run(scene)
	}
}
