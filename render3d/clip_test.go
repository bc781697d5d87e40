package render3d_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

func sample(track render3d.Track, seconds float32) render3d.Transform {
	pose := render3d.Pose{rest(mgl32.Vec3{7, 7, 7})}
	clip := render3d.Clip{Tracks: []render3d.Track{track}}
	clip.Apply(pose, seconds)

	return pose[0]
}

func TestTracksInterpolateAndHoldTheirEnds(t *testing.T) {
	times := []float32{1, 3, 4}
	values := []mgl32.Vec4{{10}, {20}, {0}}
	// These keys, each between its tangents, lie on x = t³, which a cubic spline follows exactly.
	cubic := []mgl32.Vec4{{3}, {1}, {3}, {27}, {27}, {27}, {48}, {64}, {48}}

	for name, example := range map[string]struct {
		track render3d.Track
		want  [6]float32
	}{
		"linear": {render3d.Track{Times: times, Values: values}, [6]float32{10, 10, 12.5, 20, 10, 0}},
		"step":   {render3d.Track{Times: times, Values: values, Interpolation: render3d.Step}, [6]float32{10, 10, 10, 20, 20, 0}},
		"cubic":  {render3d.Track{Times: times, Values: cubic, Interpolation: render3d.CubicSpline}, [6]float32{1, 1, 3.375, 27, 42.875, 64}},
		"single": {render3d.Track{Times: times[:1], Values: values[:1]}, [6]float32{10, 10, 10, 10, 10, 10}},
	} {
		for index, seconds := range []float32{0, 1, 1.5, 3, 3.5, 9} {
			if got := sample(example.track, seconds).Translation; !near(got, mgl32.Vec3{example.want[index]}, 1e-4) {
				t.Errorf("a %s track at %v s gives %v, want %v", name, seconds, got, example.want[index])
			}
		}
	}
}

func TestTrackMovesOnlyItsOwnProperty(t *testing.T) {
	want := rest(mgl32.Vec3{7, 7, 7})
	want.Scale = mgl32.Vec3{1, 2, 3}

	if got := sample(render3d.Track{Property: render3d.Scale, Times: []float32{0}, Values: []mgl32.Vec4{{1, 2, 3}}}, 0); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestRotationsTakeTheShortWayRound(t *testing.T) {
	turn := func(degrees float32) mgl32.Quat {
		return mgl32.QuatRotate(mgl32.DegToRad(degrees), mgl32.Vec3{0, 1, 0})
	}
	from, to := turn(10), turn(350)

	track := render3d.Track{Property: render3d.Rotation, Times: []float32{0, 1}, Values: []mgl32.Vec4{from.V.Vec4(from.W), to.V.Vec4(to.W)}}
	blended := render3d.Pose{{Rotation: from}}
	blended.Blend(render3d.Pose{{Rotation: to}}, 0.25)

	for name, got := range map[string]mgl32.Quat{"a track": sample(track, 0.25).Rotation, "a blend": blended[0].Rotation} {
		if !near(got.Rotate(north), turn(5).Rotate(north), 1e-3) {
			t.Errorf("%s gives %v, want a turn of 5 degrees", name, got)
		}
	}
}

func TestSkinFollowsParentsAndWeights(t *testing.T) {
	skeleton, _ := arm()
	pose := bent(skeleton, math.Pi/2)
	pose[0].Translation = mgl32.Vec3{0, 0, 5}
	pose[0].Scale = mgl32.Vec3{2, 2, 2}

	tip := mgl32.Vec3{0, 2, 0}
	geometry := render3d.Geometry{
		Positions:  []mgl32.Vec3{tip, tip, tip},
		Influences: []render3d.Influence{render3d.Rigid(0), render3d.Rigid(1), {Joints: [4]uint16{1, 0}, Weights: [4]float32{0.75, 0.25}}},
	}

	want := []mgl32.Vec3{{0, 4, 5}, {-2, 2, 5}, {-1.5, 2.5, 5}}

	for vertex, got := range skeleton.Skin(&geometry, pose) {
		if !near(got, want[vertex], 1e-5) {
			t.Errorf("vertex %d is at %v, want %v", vertex, got, want[vertex])
		}
	}
}
