package terrain_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/render3d"
)

func TestOnlyGroundBehindHillsIsLeftOut(t *testing.T) {
	const turns = 8

	view, leftOut := newLookout(t, mgl64.Vec2{-60, -80}, 3, mgl32.Vec3{0, 0, -1}), 0

	for turn := range turns {
		sin, cos := math.Sincos(2 * math.Pi * float64(turn) / turns)
		view.scene.Camera.Forward = mgl32.Vec3{float32(sin), -0.1, float32(cos)}

		view.ridgeline = &render3d.Ridgeline{}
		view.ridgeline.Reset(&view.scene.Camera)
		view.frame()

		kept := map[[3]mgl64.Vec3]bool{}
		for corners := range view.drawn {
			kept[corners] = true
		}

		view.ridgeline = nil
		view.frame()

		for corners := range view.drawn {
			if kept[corners] {
				continue
			}

			if leftOut++; view.isInSight(corners[0]) {
				t.Fatalf("facing %v, the ground at %v is in sight and left out", view.scene.Camera.Forward, corners[0])
			}
		}
	}

	if leftOut < 500 {
		t.Errorf("only %d triangles are left out at the foot of a ridge", leftOut)
	}
}

// isInSight reports whether the way to a point clears the true land, which drawn ground may miss by a little.
func (l *lookout) isInSight(point mgl64.Vec3) bool {
	const stride, stray = 2, 0.004 // metres, and metres for each of distance

	way := point.Sub(l.eye)

	for gone := float64(stride); gone < 0.95*way.Len(); gone += stride {
		if at := l.eye.Add(way.Normalize().Mul(gone)); at.Y() < l.land.Height(at.X(), at.Z())+stray*gone {
			return false
		}
	}

	return true
}
