//go:build display

package gpu_test

import (
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
	"farshore/render3d/gpu"
)

var (
	halfThere = render3d.Phantom{Opacity: 0.5}
	// redOverBlue is half of a red phantom over a blue wall.
	redOverBlue = color.RGBA{128, 0, 128, 255}
)

func TestAPhantomShowsOnlyItsNearestSurface(t *testing.T) {
	for _, material := range []render3d.Material{opaque, {Surface: render3d.Cutout, Cutoff: 0.5}, {Surface: render3d.Translucent}} {
		for _, order := range [][]int{{0, 1, 2}, {2, 1, 0}} {
			// A shell, a second on the very same plane, and a limb a centimetre behind them.
			parts := []render3d.Geometry{wall(ahead.Mul(3), 0.5, red), wall(ahead.Mul(3), 0.4, red), wall(ahead.Mul(3.01), 1, green)}

			s := newStage()
			s.add(wall(ahead.Mul(5), 4, blue), opaque)

			for _, index := range order {
				s.add(parts[index], material).Phantom = halfThere
			}

			picture := s.draw()
			s.expect(t, picture, "the shell", ahead, redOverBlue)
			s.expect(t, picture, "the limb beside it", mgl32.Vec3{0.8, 0, -3}, color.RGBA{0, 128, 128, 255})
			s.expect(t, picture, "the wall beside that", mgl32.Vec3{1.2, 0, -3}, shown(blue))
		}
	}
}

func TestAPhantomIsCutByWhatItCrosses(t *testing.T) {
	s := newStage()
	s.add(sheet(ahead.Mul(4), mgl32.Vec3{1, 0, 1}, mgl32.Vec3{0, 1, 0}, red), opaque).Phantom = halfThere
	s.add(wall(ahead.Mul(4), 2, blue), opaque)

	picture := s.draw()
	s.expect(t, picture, "the part before the wall", mgl32.Vec3{0.02, 0, -3.98}, redOverBlue)
	s.expect(t, picture, "the part behind the wall", mgl32.Vec3{-0.02, 0, -4.02}, shown(blue))
}

func TestAPhantomTakesItsTurnAmongBlendedThings(t *testing.T) {
	s := newStage()
	s.add(wall(ahead.Mul(2), 1, half(green)), render3d.Material{Surface: render3d.Translucent})
	s.add(wall(ahead.Mul(3), 1, red), opaque).Phantom = halfThere
	s.add(wall(ahead.Mul(4), 1, blue), render3d.Material{Surface: render3d.Translucent})
	s.add(wall(ahead.Mul(5), 1, white), render3d.Material{Surface: render3d.Water})
	s.expect(t, s.draw(), "green glass over a red phantom over blue glass", ahead, color.RGBA{64, 128, 64, 255})
}

func TestAPhantomFadesAcrossTheWaterFromEitherSide(t *testing.T) {
	for _, waterline := range []float32{-0.5, 0.5} {
		s := newStage()
		s.add(wall(ahead.Mul(9), 9, blue), opaque)
		s.add(wall(ahead.Mul(6), 3, red), opaque).Phantom = render3d.Phantom{Opacity: 0.5, IsInWater: true, Waterline: waterline}

		picture := s.draw()
		s.expect(t, picture, "the camera's side", mgl32.Vec3{0, 0.9 * waterline, -6}, redOverBlue)
		s.expect(t, picture, "just across", mgl32.Vec3{0, 1.1 * waterline, -6}, color.RGBA{64, 0, 191, 255})
		s.expect(t, picture, "two metres across", mgl32.Vec3{0, 5 * waterline, -6}, shown(blue))
	}
}

func TestAPhantomLeavesNothingBehindAndCostsNothingOnceGone(t *testing.T) {
	s := newStage()
	s.add(wall(ahead.Mul(9), 9, blue), opaque)

	screen := gpu.NewTarget(width, height)
	before := s.renderer.Draw(screen, &s.Scene)

	s.add(wall(ahead.Mul(3), 0.2, red), opaque).Phantom = halfThere
	s.draw()

	// Two others now stand to either side of where it was.
	s.Instances = s.Instances[:1]
	s.add(wall(mgl32.Vec3{-1, 0, -4}, 0.5, red), opaque).Phantom = halfThere
	s.add(wall(mgl32.Vec3{1, 0, -4}, 0.5, red), opaque).Phantom = halfThere
	s.expect(t, s.draw(), "where it was", ahead, shown(blue))

	s.Instances = s.Instances[:1]
	if after := s.renderer.Draw(screen, &s.Scene); after != before {
		t.Errorf("a frame cost %+v before the phantoms, and %+v after", before, after)
	}
}

func TestAThinPhantomIsNotAllOutline(t *testing.T) {
	s := newStage()
	s.add(wall(ahead.Mul(9), 9, blue), opaque)
	s.add(sheet(ahead.Mul(3), mgl32.Vec3{3 / s.Camera.Focal(), 0, 0}, mgl32.Vec3{0, 1, 0}, red), opaque).Phantom = halfThere
	s.expect(t, s.draw(), "a limb two pixels wide", ahead, redOverBlue)
}

func TestAWhiteGhostStandsOutFromSunlitStone(t *testing.T) {
	for _, distance := range []float32{2, 12} {
		s := newStage()
		s.add(wall(ahead.Mul(20), 20, mgl32.Vec4{0.85, 0.7, 0.5, 1}), opaque)
		s.add(wall(ahead.Mul(distance), 0.5, white), opaque).Phantom = render3d.Phantom{Opacity: 0.58, Pallor: 1}

		picture := s.draw()
		if ghost, stone := picture.RGBAAt(width/2, height/2), picture.RGBAAt(10, 10); int(stone.R)-int(ghost.R) < 55 {
			t.Errorf("at %v m the ghost is %v, and the stone %v", distance, ghost, stone)
		}
	}
}
