//go:build display

package gpu_test

import (
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// sunlitGround is white in the sun, and black in shadow.
const sunlitGround = `
func shade(pixel vec2, depth float, uv vec2, color vec4, facing vec3) vec4 {
	return vec4(vec3(sunOnGround(ray(pixel)*depth)), 1)
}
`

func TestSunSkyAndBounceLightEachTheirOwnSide(t *testing.T) {
	s := newStage()
	s.Light.ToSun = mgl32.Vec3{0, 0.6, 0.8}
	s.Light.Sun = red.Vec3()
	s.Light.Sky = green.Vec3()
	s.Light.Bounce = blue.Vec3()

	below, above, left, right := mgl32.Vec3{0, -2, -6}, mgl32.Vec3{0, 2, -6}, mgl32.Vec3{-3, 0, -6}, mgl32.Vec3{3, 0, -6}
	s.add(floor(below, 1, white), opaque)
	s.add(floor(above, 1, white), render3d.Material{DoubleSided: true})
	s.add(wall(left, 1, white), opaque)
	s.add(wall(right, 1, white), render3d.Material{Unlit: true}).Tint = mgl32.Vec4{1, 0.3, 1, 1}

	picture := s.draw()
	s.expect(t, picture, "a floor", below, shown(mgl32.Vec4{0.6, 1, 0}))
	s.expect(t, picture, "the underside of a floor", above, shown(blue))
	s.expect(t, picture, "a wall", left, shown(mgl32.Vec4{0.8, 0.5, 0.5}))
	s.expect(t, picture, "a tinted, unlit wall", right, shown(mgl32.Vec4{1, 0.3, 1}))
}

// newSunnyStage looks down on ground 20 m below, with the sun half way up the eastern sky.
func newSunnyStage() *stage {
	centre := mgl32.Vec3{0, -20, -20}

	s := newStage()
	s.Camera.Forward = centre
	s.Light.ToSun = mgl32.Vec3{1, 1, 0}.Normalize()
	s.Light.ShadowTexels = 512
	s.Light.Shadows = [render3d.ShadowSquares]render3d.ShadowSquare{{Centre: centre, Size: 10}, {Centre: centre, Size: 60}}
	s.add(floor(centre, 200, white), render3d.Material{Shader: sunlitGround})

	return s
}

func TestShadowsFallAwayFromTheSun(t *testing.T) {
	for what, shadow := range map[string]mgl32.Vec3{
		"in the near square": {1, -20, -19},
		"across its border":  {-5, -20, -21},
		"in the far square":  {-12, -20, -28},
	} {
		s := newSunnyStage()
		s.add(floor(shadow.Add(mgl32.Vec3{4, 4, 0}), 1, red), opaque).CastsShadow = true

		picture := s.draw()

		for _, way := range []mgl32.Vec3{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}} {
			s.expect(t, picture, "inside a shadow "+what, shadow.Add(way.Mul(0.75)), grey(0))
			s.expect(t, picture, "beside a shadow "+what, shadow.Add(way.Mul(1.25)), grey(255))
		}

		s.Instances[1].CastsShadow = false
		s.expect(t, s.draw(), "under what casts no shadow", shadow, grey(255))
	}
}

func TestNoShadowFallsOnWhatIsNearerTheSun(t *testing.T) {
	for what, shadow := range map[string]mgl32.Vec3{"near": {1, -20, -19}, "far": {-12, -20, -28}} {
		s := newSunnyStage()
		s.add(floor(shadow.Sub(mgl32.Vec3{2, 2, 0}), 1, red), opaque).CastsShadow = true
		s.expect(t, s.draw(), "the ground above a buried caster in the "+what+" square", shadow, grey(255))
	}
}

func TestWhatIsOutOfSightStillCastsItsShadow(t *testing.T) {
	shadow := mgl32.Vec3{0, -20, -20}

	s := newSunnyStage()
	s.add(floor(shadow.Add(mgl32.Vec3{40, 40, 0}), 1, red), opaque).CastsShadow = true
	s.expect(t, s.draw(), "the shadow", shadow, grey(0))

	s.Light.ShadowTexels = 0
	s.expect(t, s.draw(), "the ground with shadows off", shadow, grey(255))
}

func TestSmoothingBringsEdgesNearerToTheirTrueCoverage(t *testing.T) {
	const samples = 4 // each way, in a pixel of the true picture

	s := newStage()
	s.add(sheet(mgl32.Vec3{-1.5, 0, -4}, mgl32.Vec3{1, 0.2, 0}, mgl32.Vec3{-0.3, 1.5, 0}, white), opaque)
	s.add(sheet(mgl32.Vec3{1.8, 0, -4}, mgl32.Vec3{0.9, -0.5, 0}, mgl32.Vec3{0.4, 1, 0}, white), opaque)

	rough := s.draw()
	s.renderer.SmoothEdges = true
	smooth := s.draw()

	s.renderer.SmoothEdges = false
	s.Camera.Width *= samples
	s.Camera.Height *= samples
	fine := s.draw()

	var roughError, smoothError float32

	for y := range height {
		for x := range width {
			var truth float32

			for sample := range samples * samples {
				truth += float32(fine.RGBAAt(x*samples+sample%samples, y*samples+sample/samples).R) / (samples * samples)
			}

			roughError += mgl32.Abs(float32(rough.RGBAAt(x, y).R) - truth)
			smoothError += mgl32.Abs(float32(smooth.RGBAAt(x, y).R) - truth)
		}
	}

	t.Logf("smoothing leaves %.2f of the error", smoothError/roughError)

	if smoothError > roughError/2 {
		t.Error("smoothing does not halve the error")
	}
}

func TestSmallPictureIsStretchedToTheScreensVeryEdges(t *testing.T) {
	for _, smooth := range []bool{false, true} {
		s := newStage()
		s.renderer.SmoothEdges = smooth
		s.Camera.Width = 211
		s.Camera.Height = 119
		s.Light.Fog = red.Vec3()
		s.add(wall(mgl32.Vec3{5, 0, -1}, 5, green), opaque)

		picture := s.drawAt(width, height)
		wrong := countPixels(picture, func(x, y int) bool {
			want := [...]color.RGBA{shown(red), shown(green)}[2*x/width]

			return (x < width/2-6 || x > width/2+6) && !alike(picture.RGBAAt(x, y), want)
		})

		if wrong > 0 {
			t.Errorf("with smoothing %t, %d pixels are wrong", smooth, wrong)
		}

		blended := countPixels(picture, func(x, y int) bool { return min(picture.RGBAAt(x, y).R, picture.RGBAAt(x, y).G) > 60 })
		if blended < height {
			t.Errorf("with smoothing %t, the border between two colours is not filtered", smooth)
		}
	}
}
