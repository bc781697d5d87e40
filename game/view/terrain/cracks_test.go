//go:build display

package terrain_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/render3d/gpu"
	"farshore/render3d/gpu/gputest"
)

func TestMain(tests *testing.M) {
	gputest.Main(tests)
}

func TestNoSkyShowsBetweenPatches(t *testing.T) {
	renderer, screen := gpu.NewRenderer(), gpu.NewTarget(1280, 720)

	for _, place := range []mgl64.Vec2{{0, 0}, ridgeSide, {-60, -250}, {200, 150}} {
		// White ground fills the picture, in front of black.
		view := newLookout(t, place, 40, mgl32.Vec3{-1, -1.1, -0.6})
		view.scene.Light.Sky, view.scene.Light.Bounce = mgl32.Vec3{1, 1, 1}, mgl32.Vec3{1, 1, 1}
		view.scene.Light.FogStart, view.scene.Light.FogEnd = 5000, 6000
		renderer.Draw(screen, &view.scene)

		holes := 0

		for _, channel := range gputest.Read(screen).Pix {
			if channel < 128 {
				holes++
			}
		}

		if holes > 0 {
			t.Errorf("above %v, %d pixels show through the ground", place, holes/3)
		}
	}
}
