package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/view/stage"
	"farshore/render3d"
)

// How far one sees, in metres.
const (
	// Dry air is clear as far as clearDistance. Heavy rain veils what is nearer too.
	clearDistance = 150
	stormSight    = 1500
	rainSight     = 950
	snowSight     = 1300
	seaSight      = 46
	cloudSight    = 40
)

// flashLight is what the brightest far flash adds to the sky's light.
var flashLight = mgl32.Vec3{0.13, 0.14, 0.22}

// Illuminate lights a stage according to its hour and its air, with shadow images of so many texels a side.
func (s *Sky) Illuminate(on *stage.Stage, shadowTexels int) {
	s.palette = paletteOf(&on.Hour, &on.Air)
	colors := &s.palette

	// The sun and the moon trade places while neither gives any light.
	source := on.Hour.Sun
	if on.Hour.Moon.Y() > source.Y() {
		source = on.Hour.Moon
	}

	on.Scene.Light = render3d.Light{
		ToSun:        direction(source),
		Sun:          colors.sun.Mul(float32(ease.Ramp(0, 0.035+0.1*on.Hour.Night*on.Hour.Night, source.Y()))),
		Sky:          colors.sky.Add(flashLight.Mul(flashOf(on))),
		Bounce:       colors.bounce,
		Rim:          0.55 + 0.9*max(on.Gloom, on.Night),
		Fill:         0.85 + 0.9*on.Night,
		Fog:          colors.horizon,
		SunwardFog:   colors.sunward,
		Sunward:      direction(mgl64.Vec3{on.Hour.Sun.X(), 0, on.Hour.Sun.Z()}.Normalize()),
		FogStart:     clearDistance * float32(1-2.6*on.Air.Rain*on.Air.Rain),
		FogEnd:       sightIn(on),
		RoundFog:     true,
		SeaFog:       1,
		Wet:          float32(on.Air.Wet),
		Snow:         float32(on.Air.Settled),
		ShadowTexels: shadowTexels,
	}

	s.veil = 0

	if on.IsUnderWater {
		s.submerge(on)
	} else if inside := s.clouds.enveloping; inside > 0 {
		s.envelop(&on.Scene.Light, render3d.Mix(colors.belly, colors.crest, 0.6), cloudSight, inside)
	}

	s.shadows.lay(on)
}

// sightIn returns the metres at which the haze is complete.
func sightIn(on *stage.Stage) float32 {
	return float32(min(
		stage.Horizon*math.Pow(stormSight/float64(stage.Horizon), on.Air.Gloom),
		stage.Horizon*math.Pow(rainSight/float64(stage.Horizon), on.Air.Rain),
		stage.Horizon*math.Pow(snowSight/float64(stage.Horizon), on.Air.Snow)))
}

// submerge turns the air to murk, which is darker further down. That scatters light from all sides, so a diver keeps their colours.
func (s *Sky) submerge(on *stage.Stage) {
	light := &on.Scene.Light
	daylight := light.Sky.Add(light.Sun.Mul(light.ToSun.Y()))
	deep := float32(gmath.Clamp((on.Sea.Height(on.Spot())-on.Eye.Y())/7, 0, 1))
	murk := render3d.Mix(mgl32.Vec3{0.03, 0.42, 0.52}, mgl32.Vec3{0.012, 0.24, 0.44}, deep)

	light.Sun = render3d.Filter(light.Sun, mgl32.Vec3{0.5, 0.68, 0.9})
	light.Sky = render3d.Filter(light.Sky, mgl32.Vec3{0.62, 1.2, 1.15})
	light.Bounce = render3d.Filter(light.Bounce, mgl32.Vec3{1.6, 1.35, 1.25})
	light.Wet, light.Snow = 0, 0
	s.envelop(light, render3d.Filter(murk, daylight), seaSight, 1)
}

// envelop closes the air in round the camera, so far from 0 to 1.
func (s *Sky) envelop(light *render3d.Light, color mgl32.Vec3, sight, share float32) {
	s.veil, light.SeaFog = share, 1-share
	light.Fog, light.SunwardFog = render3d.Mix(light.Fog, color, share), render3d.Mix(light.SunwardFog, color, share)
	light.FogStart *= (1 - share) * (1 - share) * (1 - share)
	light.FogEnd *= float32(math.Pow(float64(sight/light.FogEnd), float64(share)))
}

// flashOf returns how bright far lightning is.
func flashOf(on *stage.Stage) float32 {
	return float32(on.Air.Lightning * on.Flash.Brightness())
}

func direction(way mgl64.Vec3) mgl32.Vec3 {
	return render3d.Relative(way, mgl64.Vec3{})
}
