//go:build display

package gpu_test

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// chequer returns a picture of alternating texels, with the first colour at its top left.
func chequer(columns, rows int, first, second color.Color) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, columns, rows))

	for y := range rows {
		for x := range columns {
			picture.Set(x, y, [...]color.Color{first, second}[(x+y)%2])
		}
	}

	return picture
}

func textured(texture render3d.Texture) render3d.Material {
	return render3d.Material{Texture: &texture}
}

// tiled stretches texture coordinates about the texture's middle.
func tiled(geometry render3d.Geometry, times float32) render3d.Geometry {
	middle := mgl32.Vec2{0.5, 0.5}

	for vertex, uv := range geometry.UVs {
		geometry.UVs[vertex] = uv.Sub(middle).Mul(times).Add(middle)
	}

	return geometry
}

func TestTexturesKeepTheirPerspective(t *testing.T) {
	tiles := chequer(5, 3, shown(red), shown(white))
	tiles.Set(1, 0, shown(blue))

	s := newStage()
	s.Camera.Forward = mgl32.Vec3{0.3, -0.4, -1}
	s.add(tiled(floor(mgl32.Vec3{0, -2, -5}, 9, white), 3), textured(render3d.Texture{Image: tiles, Nearest: true}))
	s.expectAsZBuffer(t)
}

func TestHolesInCutoutsShowWhatIsBehind(t *testing.T) {
	fence := textured(render3d.Texture{Image: chequer(7, 6, shown(red), color.Transparent), Nearest: true})
	fence.Surface = render3d.Cutout
	fence.Cutoff = 0.5
	fence.DoubleSided = true

	s := newStage()
	s.add(sheet(mgl32.Vec3{0, 0, -4}, mgl32.Vec3{2, 0.1, 1.5}, mgl32.Vec3{0, 1.5, 0.2}, white), fence)
	s.add(sheet(mgl32.Vec3{0, 0, -4}, mgl32.Vec3{-2, 0.1, 1.5}, mgl32.Vec3{0, 1.3, -0.2}, mgl32.Vec4{0.2, 1, 1, 1}), fence)
	s.add(wall(mgl32.Vec3{0, 0, -4.6}, 2, blue), opaque)
	s.expectAsZBuffer(t)
}

func TestTexturesShowTheirOwnColours(t *testing.T) {
	for _, want := range []color.RGBA{{200, 120, 40, 255}, {3, 60, 250, 255}} {
		s := newStage()
		s.add(wall(mgl32.Vec3{0, 0, -3}, 1, white), textured(render3d.Texture{Image: chequer(1, 1, want, want)}))
		s.expect(t, s.draw(), "a texture of one texel", mgl32.Vec3{0.9, 0.9, -3}, want)
	}
}

func TestTexturesAreFilteredAndWrappedAsAsked(t *testing.T) {
	stripes := chequer(2, 1, color.Black, color.White)

	// The wall shows u from -0.5 to 1.5, with a metre to each unit.
	for _, example := range []struct {
		what string
		wrap render3d.Wrap
		u    float32
		want color.RGBA
	}{
		{"the middle of a texel", render3d.Repeat, 0.75, grey(255)},
		{"half way between texels", render3d.Repeat, 0.5, grey(128)},
		{"the seam of a repeat", render3d.Repeat, 1, grey(128)},
		{"a repeat to the right", render3d.Repeat, 1.25, grey(0)},
		{"a repeat to the left", render3d.Repeat, -0.25, grey(255)},
		{"a clamp to the right", render3d.Clamp, 1.25, grey(255)},
		{"a clamp to the left", render3d.Clamp, -0.25, grey(0)},
		{"the seam of a mirror", render3d.Mirror, 1, grey(255)},
		{"a mirror to the left", render3d.Mirror, -0.25, grey(0)},
	} {
		s := newStage()
		s.add(tiled(wall(mgl32.Vec3{0, 0, -2}, 1, white), 2), textured(render3d.Texture{Image: stripes, Wrap: [2]render3d.Wrap{example.wrap}}))
		s.expect(t, s.draw(), example.what, mgl32.Vec3{example.u - 0.5, 0, -2}, example.want)
	}
}

func TestEmissionShinesInTheDarkAndAddsToTheLight(t *testing.T) {
	material := textured(render3d.Texture{Image: chequer(1, 1, shown(blue), shown(blue))})
	material.Emission = mgl32.Vec3{0.5, 0, 0}

	s := newStage()
	s.add(wall(mgl32.Vec3{-1, 0, -3}, 0.8, white), material)

	material.EmissionTexture = &render3d.Texture{Image: chequer(2, 1, color.Black, color.White), Nearest: true}
	s.add(wall(mgl32.Vec3{1, 0, -3}, 0.8, white), material)

	for _, light := range []float32{1, 0} {
		s.Light.Sky = mgl32.Vec3{light, light, light}
		s.Light.Bounce = s.Light.Sky

		picture := s.draw()
		s.expect(t, picture, "an even glow", mgl32.Vec3{-1, 0, -3}, shown(mgl32.Vec4{0.5, 0, light}))
		s.expect(t, picture, "a dark texel", mgl32.Vec3{0.6, 0, -3}, shown(mgl32.Vec4{0, 0, light}))
		s.expect(t, picture, "a bright texel", mgl32.Vec3{1.4, 0, -3}, shown(mgl32.Vec4{0.5, 0, light}))
	}
}

func TestFarTexturesBlurInsteadOfSparkling(t *testing.T) {
	for _, size := range []image.Point{{256, 256}, {300, 100}, {512, 2}, {2, 512}, {5000, 64}} {
		t.Run(fmt.Sprint(size), func(t *testing.T) {
			material := textured(render3d.Texture{Image: chequer(size.X, size.Y, color.Black, color.White)})
			material.Surface = render3d.Translucent

			// From four texels a pixel to thousands. Red shows wherever a level has lost its alpha.
			s := newStage()
			s.Light.Fog = red.Vec3()
			s.add(tiled(floor(mgl32.Vec3{0, -1, 0}, 500, white), 2e6/float32(max(size.X, size.Y))), material)

			picture := s.draw()
			if wrong := countPixels(picture, func(x, y int) bool { return y > height/2+1 && !alike(picture.RGBAAt(x, y), grey(128)) }); wrong > 0 {
				t.Errorf("%d pixels are not the chequer's mean grey", wrong)
			}
		})
	}
}

func TestFarTexturesKeepTheirLayout(t *testing.T) {
	halves := chequer(600, 360, shown(red), shown(red))
	for y := range 180 {
		for x := range 300 {
			halves.Set(x, y, shown(green))
		}
	}

	for _, depth := range []float32{2, 5, 11, 23, 47} {
		s := newStage()
		s.add(wall(mgl32.Vec3{0, 0, -depth}, 1, white), textured(render3d.Texture{Image: halves}))

		picture := s.draw()
		s.expect(t, picture, fmt.Sprint("the top left at ", depth), mgl32.Vec3{-0.5, 0.5, -depth}, shown(green))
		s.expect(t, picture, fmt.Sprint("the top right at ", depth), mgl32.Vec3{0.5, 0.5, -depth}, shown(red))
		s.expect(t, picture, fmt.Sprint("the bottom left at ", depth), mgl32.Vec3{-0.5, -0.5, -depth}, shown(red))
	}
}
