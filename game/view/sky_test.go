//go:build display

package view_test

import (
	"image"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/camera"
	"farshore/game/view"
	"farshore/game/world"
)

// mean returns the mean colour of a band of the picture, between two shares of its height.
func mean(picture *image.RGBA, from, to float64) (red, green, blue int) {
	band := picture.Pix[picture.PixOffset(0, int(from*height)):picture.PixOffset(0, int(to*height))]

	for index := 0; index < len(band); index += 4 {
		red, green, blue = red+int(band[index]), green+int(band[index+1]), blue+int(band[index+2])
	}

	return 4 * red / len(band), 4 * green / len(band), 4 * blue / len(band)
}

func (w *watched) under(hour float64, weather world.Weather) *image.RGBA {
	w.SetSky(hour, weather)

	return w.picture()
}

func TestThePlazaShowsTheHourAndTheWeather(t *testing.T) {
	const noon = world.Sunset / 2

	plaza := watch(t, "plaza", nil)
	_, dayGround, _ := mean(plaza.under(noon, world.Clear), 0.6, 1)

	t.Run("night is dark, lamplit and still playable", func(t *testing.T) {
		night := plaza.under(world.Midnight, world.Clear)
		_, sky, _ := mean(night, 0, 0.03)
		_, ground, _ := mean(night, 0.6, 1)
		lamp := plaza.Land().AppendLamplights(nil, -5, -14, 3)[0].Place
		red, _, blue := plaza.colorAt(night, world.Place{X: 0.9 * lamp.X, Y: world.PlazaHeight, Z: 0.9 * lamp.Z})

		if sky > 100 || ground < 70 || ground > dayGround*3/4 || red < 150 || red < blue+30 {
			t.Errorf("the sky has green %d, and the ground %d against %d by day; under a lamp it has red %d and blue %d", sky, ground, dayGround, red, blue)
		}
	})

	t.Run("rain darkens the ground and snow whitens it", func(t *testing.T) {
		_, dry, dryBlue := mean(plaza.under(noon, world.Overcast), 0.6, 1)
		_, wet, _ := mean(plaza.under(noon, world.Rain), 0.6, 1)
		_, _, snowyBlue := mean(plaza.under(noon, world.Snowfall), 0.6, 1)

		if wet > dry*5/6 || snowyBlue < dryBlue+15 {
			t.Errorf("green goes from %d to %d in rain, and blue from %d to %d in snow", dry, wet, dryBlue, snowyBlue)
		}
	})

	t.Run("heavy rain costs few more triangles than light", func(t *testing.T) {
		triangles := func(weather world.Weather) int {
			plaza.under(noon, weather)

			return plaza.view.Draw(plaza.screen, plaza.Sim, view.Medium).Triangles
		}

		if light, heavy := triangles(world.Rain), triangles(world.Downpour); heavy > light+1000 {
			t.Errorf("rain takes %d triangles, and heavy rain %d", light, heavy)
		}
	})

	t.Run("sunset reddens the west", func(t *testing.T) {
		plaza.view.Tripod = &camera.View{Eye: world.Place{Y: 200}, Target: world.Place{X: -10, Y: 200, Z: -6}, FieldOfView: 0.5}

		if red, _, blue := mean(plaza.under(world.Sunset-30, world.Clear), 0.4, 0.5); red < blue+70 {
			t.Errorf("the horizon has red %d and blue %d", red, blue)
		}
	})

	t.Run("from a kilometre up the sea is blue right to the horizon", func(t *testing.T) {
		plaza.view.Tripod = &camera.View{Eye: world.Place{Y: 1000}, Target: world.Place{Y: 1000, Z: -10}, FieldOfView: 1}

		aloft := plaza.under(noon, world.Clear)
		sky, _, _ := mean(aloft, 0.48, 0.5)

		if sea, _, _ := mean(aloft, 0.55, 0.57); sea > sky-40 {
			t.Errorf("red is %d just over the horizon, and %d just under it", sky, sea)
		}
	})

	t.Run("under water is murky, with a bright surface overhead", func(t *testing.T) {
		plaza.view.Tripod = &camera.View{Eye: world.Place{X: 170, Y: 4, Z: -60}, Target: world.Place{X: 171, Y: 4.3, Z: -60}, FieldOfView: 1.2}

		depths := plaza.under(noon, world.Clear)
		red, green, blue := mean(depths, 0.66, 0.74)
		_, overhead, _ := mean(depths, 0, 0.1)

		if red > 90 || blue < 130 || overhead < green+30 {
			t.Errorf("the murk is %d, %d, %d, and the surface has green %d", red, green, blue, overhead)
		}
	})
}

func TestTenThousandKilometresOutThePictureIsSteady(t *testing.T) {
	far := watch(t, "plaza", &gmath.Vec{X: 7813 * world.IslandSpacing})
	island, _ := far.Land().Island(world.Berth{X: 2 * 7813})
	landing := island.Landing()

	far.Player().Stand(far.Ground(), gmath.Vec{X: landing.X, Y: landing.Z}, landing.Yaw)
	far.Camera().Reset(far.Ground(), far.Player())
	far.Step()
	far.SetSky(0.8*world.Sunset, world.Clear)
	expectShadow(t, far)

	// In float32, places out here are a metre apart: a millimetre's move would change all or nothing.
	shot := far.View(1)
	far.view.Tripod = &shot
	before, changed := far.picture(), 0

	for range 10 {
		shot.Eye.X, shot.Target.X = shot.Eye.X+0.001, shot.Target.X+0.001
		after, jumped := far.picture(), 0

		for index, value := range after.Pix {
			if value != before.Pix[index] {
				changed++
			}

			if max(value, before.Pix[index])-min(value, before.Pix[index]) > 24 {
				jumped++
			}
		}

		if before = after; jumped > width*height/200 {
			t.Fatalf("a millimetre's move makes %d channels jump", jumped)
		}
	}

	if changed < 1000 {
		t.Errorf("a centimetre's move changes only %d channels", changed)
	}
}
