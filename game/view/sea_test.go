//go:build display

package view_test

import (
	"image"
	"slices"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim/camera"
	"farshore/game/world"
	"farshore/render3d"
)

// foamRound counts the pale pixels within a metre of a spot on the sea, which is seen from above.
func (w *watched) foamRound(picture *image.RGBA, spot gmath.Vec) (count int) {
	const steps = 10 // in a metre

	for row := -steps; row <= steps; row++ {
		for column := -steps; column <= steps; column++ {
			place := world.Place{X: spot.X + float64(column)/steps, Y: world.SeaLevel, Z: spot.Y + float64(row)/steps}

			if red, _, _ := w.colorAt(picture, place); red > 140 {
				count++
			}
		}
	}

	return count
}

func TestTheBayHasWakesAndAReef(t *testing.T) {
	middle := gmath.Vec{X: 170, Y: -60}
	bay := watch(t, "plaza", &middle)

	// Each diagonal would show a wake that is mirrored, or turned the wrong way.
	t.Run("a wake trails behind a swimmer, and goes when they stop", func(t *testing.T) {
		for _, yaw := range [...]float64{0.8, -2.2} {
			bay.Player().Stand(bay.Ground(), middle, yaw)
			bay.Camera().Reset(bay.Ground(), bay.Player())
			bay.Hold("KeyW")
			bay.Wait(1.5)
			bay.Release("KeyW")

			if ahead, astern := bay.foam(); astern < 30 || ahead > astern/5 {
				t.Errorf("at yaw %g there are %d points of foam ahead, and %d astern", yaw, ahead, astern)
			}
		}

		bay.Wait(3)

		if _, astern := bay.foam(); astern > 10 {
			t.Errorf("%d points of foam lie behind one who is still", astern)
		}
	})

	t.Run("the reef is drawn only under water", func(t *testing.T) {
		growths := func(height float64) int {
			bay.view.Tripod = &camera.View{Eye: world.Place{X: middle.X, Y: height, Z: middle.Y}, Target: world.Place{X: 200, Z: -60}, FieldOfView: 1}
			bay.picture()

			return len(slices.DeleteFunc(slices.Clone(bay.on.Scene.Instances), func(instance render3d.Instance) bool {
				return !instance.Model.Materials()[0].DoubleSided || instance.Transform.Col(3).Vec3().Len() > 30
			}))
		}

		if above, below := growths(world.SeaLevel+1), growths(world.SeaLevel-1); above > 0 || below < 15 {
			t.Errorf("%d fish and stands of kelp are drawn from above, and %d from below", above, below)
		}
	})
}

// foam returns how much lies a little ahead of the player, and a little astern.
func (w *watched) foam() (ahead, astern int) {
	player := w.Player()
	eye := player.Place
	eye.Y, eye.Z = eye.Y+12, eye.Z+0.5
	w.view.Tripod = &camera.View{Eye: eye, Target: player.Place, FieldOfView: 0.8}

	picture, stride := w.under(world.Morning, world.Clear), actor.Forward(player.Yaw).Mulf(2.3)

	return w.foamRound(picture, player.Spot().Add(stride)), w.foamRound(picture, player.Spot().Sub(stride))
}
