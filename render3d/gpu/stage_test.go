//go:build display

package gpu_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"

	"farshore/render3d"
	"farshore/render3d/gpu"
	"farshore/render3d/gpu/gputest"
)

const (
	width  = 640
	height = 360
	// colorSlack is how far a channel may be from sRGB's own value, of 255. Shaders encode with a cheaper curve.
	colorSlack = 10
)

var (
	black = mgl32.Vec4{0, 0, 0, 1}
	white = render3d.White
	red   = mgl32.Vec4{1, 0, 0, 1}
	green = mgl32.Vec4{0, 1, 0, 1}
	blue  = mgl32.Vec4{0, 0, 1, 1}
)

func TestMain(tests *testing.M) {
	gputest.Main(tests)
}

// stage is a scene that keeps its triangles, so that the z-buffer can draw it too.
type stage struct {
	render3d.Scene

	renderer *gpu.Renderer
	parts    []render3d.Part // in the camera's surroundings
}

// newStage looks north into a black void, in which all is lit evenly and there is no fog.
func newStage() *stage {
	s := &stage{renderer: gpu.NewRenderer()}
	s.Camera = render3d.Camera{Forward: mgl32.Vec3{0, 0, -1}, FieldOfView: 1, Width: width, Height: height}
	s.Light = render3d.Light{
		ToSun: mgl32.Vec3{0, 1, 0}, Sky: white.Vec3(), Bounce: white.Vec3(),
		FogStart: render3d.Far, FogEnd: 2 * render3d.Far,
	}

	return s
}

// add shows geometry where it is, and returns its instance.
func (s *stage) add(geometry render3d.Geometry, material render3d.Material) *render3d.Instance {
	shape := render3d.NewShape(&material)
	shape.Reshape(&geometry)
	s.parts = append(s.parts, render3d.Part{Geometry: geometry, Material: material})

	return s.Add(shape, mgl32.Ident4())
}

func (s *stage) draw() *image.RGBA {
	return s.drawAt(s.Camera.Width, s.Camera.Height)
}

func (s *stage) drawAt(screenWidth, screenHeight int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, screenWidth, screenHeight))
	screen := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})

	defer screen.Deallocate()

	s.renderer.Draw(screen, &s.Scene)
	screen.ReadPixels(picture.Pix)

	return picture
}

// expect fails unless a picture has some colour where it shows a point.
func (s *stage) expect(t *testing.T, picture *image.RGBA, what string, point mgl32.Vec3, want color.RGBA) {
	t.Helper()

	pixel, _ := s.Camera.Project(point)
	if got := picture.RGBAAt(int(pixel.X()), int(pixel.Y())); !alike(got, want) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// sheet returns a rectangle that reaches right and up from its centre, and as far the other ways.
func sheet(centre, right, up mgl32.Vec3, tint mgl32.Vec4) render3d.Geometry {
	var geometry render3d.Geometry

	for _, uv := range []mgl32.Vec2{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		position := centre.Add(right.Mul(2*uv.X() - 1)).Add(up.Mul(1 - 2*uv.Y()))
		geometry.AddVertex(position, right.Cross(up).Normalize(), tint, uv)
	}

	geometry.AddGrid(2, 2)

	return geometry
}

// wall returns a square that faces south, toward the camera.
func wall(centre mgl32.Vec3, reach float32, tint mgl32.Vec4) render3d.Geometry {
	return sheet(centre, mgl32.Vec3{reach, 0, 0}, mgl32.Vec3{0, reach, 0}, tint)
}

// floor returns a square that faces up.
func floor(centre mgl32.Vec3, reach float32, tint mgl32.Vec4) render3d.Geometry {
	return sheet(centre, mgl32.Vec3{reach, 0, 0}, mgl32.Vec3{0, 0, -reach}, tint)
}

// shown returns a linear colour as the sRGB standard encodes it.
func shown(linear mgl32.Vec4) color.RGBA {
	encode := func(value float32) uint8 {
		return uint8(math.Round(255 * min(12.92*float64(value), 1.055*math.Pow(max(float64(value), 0.0031308), 1/2.4)-0.055, 1)))
	}

	return color.RGBA{encode(linear[0]), encode(linear[1]), encode(linear[2]), 255}
}

func grey(level uint8) color.RGBA {
	return color.RGBA{level, level, level, 255}
}

func alike(a, b color.RGBA) bool {
	gap := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }

	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B), gap(a.A, b.A)) <= colorSlack
}

// countPixels counts the pixels of a picture that pass a test.
func countPixels(picture *image.RGBA, passes func(x, y int) bool) int {
	count := 0

	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if passes(x, y) {
				count++
			}
		}
	}

	return count
}
