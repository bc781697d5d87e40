package render3d_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

func TestARidgeHidesOnlyWhatIsWhollyBehindIt(t *testing.T) {
	var ridgeline render3d.Ridgeline

	// It is 30 m high and 150 m north of the camera, with a narrow cleft 50 m to the east.
	ridgeline.Reset(&render3d.Camera{Forward: mgl32.Vec3{0, -0.2, -1}})
	ridgeline.Raise([]mgl32.Vec3{{-100, 30, -150}, {49.9, 30, -150}, {50, 0, -150}, {50.1, 30, -150}, {100, 30, -150}})

	for name, test := range map[string]struct {
		top    mgl32.Vec3
		hidden bool
	}{
		"behind it":         {mgl32.Vec3{0, 50, -300}, true},
		"showing over it":   {mgl32.Vec3{0, 59, -300}, false},
		"in front of it":    {mgl32.Vec3{0, 5, -120}, false},
		"round its end":     {mgl32.Vec3{-190, 10, -300}, false},
		"through its cleft": {mgl32.Vec3{100, 10, -300}, false},
		"across from that":  {mgl32.Vec3{-100, 10, -300}, true},
		"behind the camera": {mgl32.Vec3{0, 10, 300}, false},
	} {
		if got := ridgeline.Hides(test.top, 10); got != test.hidden {
			t.Errorf("%s: hidden is %v", name, got)
		}
	}
}
