package avatar_test

import (
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/assets/avatar"
	"farshore/render3d"
)

// pointsAt returns where a figure's vertices are at a share of a clip.
func pointsAt(figure *render3d.Geometry, clip *render3d.Clip, share float32) []mgl32.Vec3 {
	skeleton := avatar.Skeleton()
	pose := skeleton.AppendRest(nil)
	clip.Apply(pose, share*clip.Duration)

	return skeleton.Skin(figure, pose)
}

func TestClipIsFoundByItsName(t *testing.T) {
	for _, clip := range avatar.Clips() {
		if !reflect.DeepEqual(avatar.Clip(clip.Name), clip) || avatar.BodyClip(clip.Name).Duration != clip.Duration {
			t.Errorf("%s is different by name", clip.Name)
		}
	}

	if avatar.Clip("Juggle") != nil {
		t.Error("there is a clip for any name")
	}
}

func TestLoopsAndGesturesEndAsTheyStart(t *testing.T) {
	figure := avatar.Build(avatar.Look{})

	for _, name := range []string{"Idle", "Walk", "Run", "Swim", "TreadWater", "Float", "Dance", "Sit", "Wave", "ThumbsUp", "Shoot", "Hit"} {
		clip := avatar.BodyClip(name)
		end := pointsAt(&figure, clip, 1)

		for vertex, start := range pointsAt(&figure, clip, 0) {
			if gap := end[vertex].Sub(start).Len(); gap > 0.04 {
				t.Fatalf("%s ends %.2f m from its start", name, gap)
			}
		}
	}
}

func TestSwimmersKeepTheirMouthsAboveWaterAndTheirHipsBelow(t *testing.T) {
	const hips, head = 0, 4 // joints

	figure := &render3d.Geometry{
		Positions:  []mgl32.Vec3{{0, 1.1, 0.26}, {0, 0.58, 0}},
		Influences: []render3d.Influence{render3d.Rigid(head), render3d.Rigid(hips)},
	}

	for _, name := range []string{"Swim", "TreadWater", "Float"} {
		clip := avatar.BodyClip(name)

		for frame := range 24 {
			if points := pointsAt(figure, clip, float32(frame)/24); points[0].Y() < avatar.Waterline || points[1].Y() > avatar.Waterline {
				t.Errorf("in frame %d of %s the mouth is at %.2f m and the hips at %.2f", frame, name, points[0].Y(), points[1].Y())
			}
		}
	}
}

func TestEmotesRestOnTheGround(t *testing.T) {
	figure := avatar.Build(avatar.Look{Gear: avatar.Backpack})

	for _, name := range []string{"ThumbsUp", "Sit", "Shoot", "Hit", "Dance"} {
		clip := avatar.Clip(name)
		lowest := float32(1)

		for frame := range 40 {
			for _, point := range pointsAt(&figure, clip, float32(frame)/40) {
				lowest = min(lowest, point.Y())
			}
		}

		if mgl32.Abs(lowest) > 0.03 {
			t.Errorf("the lowest point of %s is at %.3f m", name, lowest)
		}
	}
}
