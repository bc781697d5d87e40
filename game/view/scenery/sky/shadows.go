package sky

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/view/stage"
	"farshore/render3d"
)

// woodsShadow is the side of the larger shadow square.
const woodsShadow = 1.5 * stage.ShadowReach // metres

// shadowSquares keeps the squares' centres from frame to frame. Each moves from where
// it was by whole texels, so that the edges of shadows stand still, however far from home.
type shadowSquares struct {
	centres [render3d.ShadowSquares]mgl64.Vec3
}

// lay puts the squares of a lit stage mostly ahead of what the camera looks at.
func (s *shadowSquares) lay(on *stage.Stage) {
	const lead = 0.25 // of a side

	light := &on.Scene.Light
	right, down, forward := light.ShadowAxes()
	ahead := on.Focus.Sub(on.Eye).Normalize()

	for index, size := range [render3d.ShadowSquares]float64{peopleShadow(on), woodsShadow} {
		centre, texel := &s.centres[index], size/float64(light.ShadowTexels)
		wanted := on.Focus.Add(mgl64.Vec3{ahead.X(), 0, ahead.Z()}.Mul(size * lead))

		if wanted.Sub(*centre).Len() > size {
			*centre = wanted
		}

		for _, way := range [...]mgl32.Vec3{right, down, forward} {
			axis := mgl64.Vec3{float64(way[0]), float64(way[1]), float64(way[2])}
			*centre = centre.Add(axis.Mul(math.Round(wanted.Sub(*centre).Dot(axis)/texel) * texel))
		}

		light.Shadows[index] = render3d.ShadowSquare{Centre: render3d.Relative(*centre, on.Eye), Size: float32(size)}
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
