//go:build display

package gpu_test

import (
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

var ahead = mgl32.Vec3{0, 0, -1}

func half(tint mgl32.Vec4) mgl32.Vec4 {
	return tint.Vec3().Vec4(0.5)
}

func TestTranslucentThingsBlendFromFarToNear(t *testing.T) {
	glass := render3d.Material{Surface: render3d.Translucent}

	for _, order := range [][]int{{0, 1, 2}, {2, 1, 0}, {1, 2, 0}} {
		panes := []render3d.Geometry{wall(ahead.Mul(2), 1, half(red)), wall(ahead.Mul(3), 1, half(green)), wall(ahead.Mul(5), 1, half(white))}

		s := newStage()
		s.add(wall(ahead.Mul(4), 1, blue), opaque)

		for _, index := range order {
			s.add(panes[index], glass)
		}

		s.expect(t, s.draw(), "red glass over green glass over a blue wall", ahead, color.RGBA{128, 64, 64, 255})
	}
}

func TestBlendedSurfacesAreCutByWhatTheyCross(t *testing.T) {
	for surface, want := range map[render3d.Surface]color.RGBA{
		render3d.Water:       {128, 0, 128, 255},
		render3d.Decal:       {128, 0, 128, 255},
		render3d.Translucent: {128, 0, 128, 255},
		render3d.Additive:    {128, 0, 255, 255},
	} {
		s := newStage()
		s.add(sheet(ahead.Mul(4), mgl32.Vec3{1, 0, 1}, mgl32.Vec3{0, 1, 0}, half(red)), render3d.Material{Surface: surface})
		s.add(wall(ahead.Mul(4), 2, blue), opaque)

		picture := s.draw()
		s.expect(t, picture, "the part before the wall", mgl32.Vec3{0.05, 0, -3.95}, want)
		s.expect(t, picture, "the part behind the wall", mgl32.Vec3{-0.05, 0, -4.05}, shown(blue))
	}
}

func TestGlowsAddUpAndHideNothing(t *testing.T) {
	glow := render3d.Material{Surface: render3d.Additive}

	s := newStage()
	s.add(wall(ahead.Mul(2), 1, red), glow)
	s.add(wall(ahead.Mul(3), 1, half(green)), glow)
	s.add(wall(ahead.Mul(4), 1, blue), opaque)
	s.expect(t, s.draw(), "two glows before a wall", ahead, color.RGBA{255, 128, 255, 255})
}

func TestNothingShowsThroughFullFog(t *testing.T) {
	for surface := render3d.Opaque; surface <= render3d.Additive; surface++ {
		s := newStage()
		s.Light.Fog = mgl32.Vec3{0.1, 0.2, 0.3}
		s.Light.FogStart = 10
		s.Light.FogEnd = 50
		s.add(wall(ahead.Mul(60), 10, red), render3d.Material{Surface: surface})
		s.expect(t, s.draw(), "a surface beyond the fog's end", ahead, shown(s.Light.Fog.Vec4(1)))
	}
}

func TestDecalsLieOnTheGroundAndUnderFeet(t *testing.T) {
	for _, distance := range []float32{2, 30, 400} {
		centre := mgl32.Vec3{0.1, -0.3, -1}.Mul(distance)
		foot := wall(centre, distance/20, red)

		// The mark's triangles are not the ground's, so their depths are rounded differently.
		mark := sheet(centre, mgl32.Vec3{0.2, 0, 0.1}.Mul(distance), mgl32.Vec3{0.1, 0, -0.2}.Mul(distance), blue)

		s := newStage()
		s.add(mark, render3d.Material{Surface: render3d.Decal})
		s.add(foot, opaque)
		s.add(floor(mgl32.Vec3{0, centre.Y(), 0}, 10*distance, green), opaque)

		// To the z-buffer, a mark that wins its tie is one that floats by a hair.
		s.parts[0].Geometry = sheet(centre.Mul(0.999999), mgl32.Vec3{0.2, 0, 0.1}.Mul(distance), mgl32.Vec3{0.1, 0, -0.2}.Mul(distance), blue)
		s.expectAsZBuffer(t)
	}
}

func TestBackdropStaysBehindEverything(t *testing.T) {
	s := newStage()
	s.add(wall(ahead.Mul(5000), 500, red), opaque)
	s.add(wall(ahead, 2, blue), render3d.Material{Surface: render3d.Backdrop})

	picture := s.draw()
	s.expect(t, picture, "a far wall", ahead, shown(red))
	s.expect(t, picture, "the backdrop beside it", mgl32.Vec3{0.5, 0, -1}, shown(blue))
}

func TestFramesLeaveNothingBehind(t *testing.T) {
	s := newStage()
	s.add(wall(ahead.Mul(2), 1, red), opaque)
	s.draw()

	// The next frame is another size, and its wall is further away.
	s.Instances = nil
	s.Camera.Width = 333
	s.add(wall(ahead.Mul(9), 1, green), opaque)
	s.expect(t, s.draw(), "the second frame", ahead, shown(green))

	s.Instances = nil
	s.expect(t, s.draw(), "an empty frame", ahead, shown(black))
}
