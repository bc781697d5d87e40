package sky

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

// afternoon is the sun's passage.
const afternoon = 0.74

// The air is clear as far as clearDistance, in any weather.
const clearDistance = 150 // metres

// weather is the light and the colours of the air.
type weather struct {
	sun, sky, bounce mgl32.Vec3
	// horizon, middle and zenith are the sky's own colours, from the bottom up.
	horizon, middle, zenith mgl32.Vec3
	visibility              float32 // metres
}

var (
	fairWeather = weather{
		sun:        mgl32.Vec3{0.92, 0.80, 0.42},
		sky:        mgl32.Vec3{0.44, 0.49, 0.76},
		bounce:     mgl32.Vec3{0.50, 0.44, 0.38},
		horizon:    render3d.Hex(0xd9ecee),
		middle:     render3d.Hex(0x8ecbf2),
		zenith:     render3d.Hex(0x3f8fe0),
		visibility: 3800,
	}
	stormWeather = weather{
		sun:        mgl32.Vec3{0.40, 0.33, 0.36},
		sky:        mgl32.Vec3{0.15, 0.23, 0.62},
		bounce:     mgl32.Vec3{0.14, 0.13, 0.22},
		horizon:    render3d.Hex(0x8a84ab),
		middle:     render3d.Hex(0x444a7e),
		zenith:     render3d.Hex(0x1f2450),
		visibility: 760,
	}
)

func weatherOf(gloom float32) weather {
	from, to := &fairWeather, &stormWeather

	// Light is linear and the eye is not, so the blend hurries at first.
	share := 1 - (1-gloom)*(1-gloom)

	return weather{
		sun:        render3d.Mix(from.sun, to.sun, share),
		sky:        render3d.Mix(from.sky, to.sky, share),
		bounce:     render3d.Mix(from.bounce, to.bounce, share),
		horizon:    render3d.Mix(from.horizon, to.horizon, share),
		middle:     render3d.Mix(from.middle, to.middle, share),
		zenith:     render3d.Mix(from.zenith, to.zenith, share),
		visibility: from.visibility + (to.visibility-from.visibility)*share,
	}
}

// AirValues returns the Values of a material that uses [AirFunctions].
func AirValues(gloom float32) render3d.Values {
	weather := weatherOf(gloom)

	return render3d.Values{render3d.ToDisplay(weather.middle).Vec4(gloom), render3d.ToDisplay(weather.zenith).Vec4(0)}
}

// Illuminate lights a stage according to its gloom, with shadow images of so many texels a side.
func (s *Sky) Illuminate(on *stage.Stage, shadowTexels int) {
	weather := weatherOf(on.Gloom)
	on.Passage = afternoon

	on.Scene.Light = render3d.Light{
		ToSun:        render3d.Relative(world.SkyWay(on.Passage), mgl64.Vec3{}),
		Sun:          weather.sun,
		Sky:          weather.sky,
		Bounce:       weather.bounce,
		Rim:          0.55 + 0.9*on.Gloom,
		Fill:         0.85,
		Fog:          weather.horizon,
		FogStart:     clearDistance,
		FogEnd:       weather.visibility,
		RoundFog:     true,
		ShadowTexels: shadowTexels,
	}

	s.shadows.lay(on)
}
