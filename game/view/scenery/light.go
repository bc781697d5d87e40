package scenery

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"farshore/game/view/stage"
	"farshore/render3d"
)

// toSun points to a late-afternoon sun in the south-west.
var toSun = mgl32.Vec3{-0.64, 0.56, 0.52}.Normalize()

// The air is clear as far as clearDistance, in any weather.
const clearDistance = 150 // metres

// woodsShadow is the side of the larger shadow square.
const woodsShadow = 1.6 * nearGround // metres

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
		visibility: 1300,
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

// airValues returns the Values of a material that uses kage/air.kage.
func airValues(gloom float32) [2]mgl32.Vec4 {
	weather := weatherOf(gloom)

	return [2]mgl32.Vec4{render3d.ToDisplay(weather.middle).Vec4(gloom), render3d.ToDisplay(weather.zenith).Vec4(0)}
}

// Illuminate lights a stage according to its gloom, with shadow images of so many texels a side.
func Illuminate(on *stage.Stage, shadowTexels int) {
	weather := weatherOf(on.Gloom)

	on.Scene.Light = render3d.Light{
		ToSun:        toSun,
		Sun:          weather.sun,
		Sky:          weather.sky,
		Bounce:       weather.bounce,
		Rim:          0.55 + 0.9*on.Gloom,
		Fill:         0.85,
		Fog:          weather.horizon,
		FogStart:     clearDistance,
		FogEnd:       weather.visibility,
		ShadowTexels: shadowTexels,
	}

	for index, size := range [render3d.ShadowSquares]float64{peopleShadow(on), woodsShadow} {
		on.Scene.Light.Shadows[index] = shadowSquare(on, size, size/float64(shadowTexels))
	}
}

// peopleShadow returns the side in metres of the smaller shadow square, which is sharper the closer the camera is.
func peopleShadow(on *stage.Stage) float64 {
	switch distance := on.Focus.Sub(on.Eye).Len(); {
	case distance < 5:
		return 14
	case distance < 13:
		return 28
	default:
		return 56
	}
}

// shadowSquare lays a square mostly ahead of what the camera looks at. It moves
// by whole texels, so that the edges of shadows stand still.
func shadowSquare(on *stage.Stage, size, texel float64) render3d.ShadowSquare {
	const lead = 0.25 // of its side

	middle := on.Focus.Add(on.Focus.Sub(on.Eye).Normalize().Mul(size * lead))

	var centre mgl32.Vec3

	for _, axis := range [...]int{0, 2} {
		slant := float64(toSun[axis] / toSun.Y())
		atSeaBed := math.Round((middle[axis]-slant*on.Focus.Y())/texel) * texel
		centre[axis] = float32(atSeaBed + slant*on.Eye.Y() - on.Eye[axis])
	}

	return render3d.ShadowSquare{Centre: centre, Size: float32(size)}
}
