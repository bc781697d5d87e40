package gpu

import (
	"github.com/go-gl/mathgl/mgl32"

	"farshore/render3d"
)

// Rows of the Scene uniform that are not written one by one. kage/scene.kage names them all.
const (
	firstShadowRow     = 10
	textureRow         = 16
	emissionRow        = 17
	emissionTextureRow = 18
	firstAirRow        = 19
	sceneRows          = 22
)

// uniforms holds the shaders' inputs. Ebitengine reads them through a map of
// slices, which is made once and points into the arrays.
type uniforms struct {
	scene  [4 * sceneRows]float32
	values [4 * len(render3d.Values{})]float32
	byName map[string]any
}

func newUniforms() *uniforms {
	u := &uniforms{}
	u.byName = map[string]any{"Scene": u.scene[:], "Values": u.values[:]}

	return u
}

func (u *uniforms) setScene(scene *render3d.Scene) {
	u.setCamera(&scene.Camera)
	u.setRow(3, scene.Origin.Vec4(scene.Seconds))
	u.setLight(&scene.Light)
	u.setAir(&scene.Light, scene.Camera.Forward.Normalize())
}

func (u *uniforms) setAir(light *render3d.Light, forward mgl32.Vec3) {
	u.setRow(firstAirRow, forward.Vec4(0))
	u.setRow(firstAirRow+1, light.Sunward.Vec4(light.Wet))
	u.setRow(firstAirRow+2, render3d.ToDisplay(light.SunwardFog).Vec4(light.Snow))
}

func (u *uniforms) setCamera(camera *render3d.Camera) {
	right, down, forward := camera.Axes()
	pixelSize := 1 / camera.Focal()
	right, down = right.Mul(pixelSize), down.Mul(pixelSize)
	topLeft := forward.Sub(right.Mul(float32(camera.Width) / 2)).Sub(down.Mul(float32(camera.Height) / 2))

	u.setRow(0, topLeft.Vec4(pixelSize))
	u.setRow(1, right.Vec4(float32(camera.Width)))
	u.setRow(2, down.Vec4(float32(camera.Height)))
}

func (u *uniforms) setLight(light *render3d.Light) {
	u.setRow(4, light.ToSun.Vec4(light.Shadows[0].Size))
	u.setRow(5, light.Sun.Vec4(light.Shadows[1].Size))
	u.setRow(6, light.Sky.Vec4(light.Rim))
	u.setRow(7, light.Bounce.Vec4(light.Fill))
	u.setRow(8, render3d.ToDisplay(light.Fog).Vec4(light.SeaFog))
	u.setRow(9, mgl32.Vec4{light.FogStart, light.FogEnd, float32(light.ShadowTexels)})

	if light.ShadowTexels == 0 {
		return
	}

	for square := range render3d.ShadowSquares {
		for index, row := range light.ShadowRows(square) {
			u.setRow(firstShadowRow+3*square+index, row)
		}
	}
}

func (u *uniforms) setRow(row int, value mgl32.Vec4) {
	copy(u.scene[4*row:], value[:])
}

func (u *uniforms) setValues(values *render3d.Values) {
	for row := range values {
		copy(u.values[4*row:], values[row][:])
	}
}
