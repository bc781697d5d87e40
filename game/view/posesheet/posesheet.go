// Package posesheet draws a character's author a picture of every action, as the game plays it.
package posesheet

import (
	"fmt"
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"

	"farshore/assets/model"
	"farshore/render3d"
	"farshore/render3d/gpu"
)

// The sheet is rows of strips, and a strip is a few frames of one action.
const (
	frameWidth   = 180 // pixels
	frameHeight  = 200 // pixels
	stripFrames  = 4
	stripsInRow  = 2
	oversampling = 2
	labelMargin  = 6 // pixels
)

// How actions are played.
const (
	ticksInFrame = 10
	tick         = 1.0 / 60 // seconds
	walkingSpeed = 3.5      // metres a second
	runningSpeed = 7        // metres a second
)

// Where the camera stands.
const (
	cameraDistance = 9   // metres
	cameraHeight   = 2.6 // metres
	aimHeight      = 1   // metres
	fieldOfView    = 0.37
	turn           = 0.7 // radians from facing the camera
	matReach       = 0.8 // metres
)

// sheet is an ebiten.Game that draws off the screen, and ends.
type sheet struct {
	report  *model.Report
	moment  *model.Moment
	picture *image.RGBA
	strips  int

	renderer    *gpu.Renderer
	film        *ebiten.Image
	figure, mat *render3d.Model
}

// Draw returns the sheet. Unless moment is nil, the first strip shows its clip from that time on.
// It needs a display, and runs Ebitengine's loop, which a process can do only once.
func Draw(report *model.Report, moment *model.Moment) (*image.RGBA, error) {
	drawn := &sheet{report: report, moment: moment}

	ebiten.SetWindowTitle("Farshore")
	ebiten.SetWindowVisible(false)

	err := ebiten.RunGameWithOptions(drawn, &ebiten.RunGameOptions{InitUnfocused: true})

	return drawn.picture, err
}

func (s *sheet) Update() error {
	character := s.report.Character
	strips := int(model.ActionCount)

	if s.moment != nil {
		strips++
	}

	rows := (strips + stripsInRow - 1) / stripsInRow

	s.picture = image.NewRGBA(image.Rect(0, 0, stripsInRow*stripFrames*frameWidth, rows*frameHeight))
	s.film = gpu.NewTarget(frameWidth, frameHeight)
	s.renderer = gpu.NewRenderer()
	s.figure = render3d.NewModelWithin(model.DrawnTriangles, character.Skeleton, character.Parts, func() {})
	s.mat = newMat()

	if s.moment != nil {
		s.drawClip()
	}

	for action := range model.ActionCount {
		s.drawAction(action)
	}

	return ebiten.Termination
}

func (*sheet) Draw(*ebiten.Image) {}

func (*sheet) Layout(width, height int) (screenWidth, screenHeight int) {
	return width, height
}

func (s *sheet) drawClip() {
	character := s.report.Character
	clip := character.Clips[s.moment.Clip]
	label := fmt.Sprintf("clip %d %q from %g s", s.moment.Clip, clip.Name, s.moment.Seconds)

	s.drawStrip(label, func(frame int) (render3d.Pose, mgl32.Mat4) {
		pose := character.Skeleton.AppendRest(nil)
		clip.Apply(pose, s.moment.Seconds+float32(frame*ticksInFrame)*tick)

		return pose, character.Fit
	})
}

func (s *sheet) drawAction(action model.Action) {
	animator := model.NewAnimator(s.report.Character)

	speed := float32(walkingSpeed)
	if action == model.Run {
		speed = runningSpeed
	}

	s.drawStrip(fmt.Sprintf("%s: %s", action, s.report.Source(action)), func(int) (render3d.Pose, mgl32.Mat4) {
		for range ticksInFrame {
			animator.Update(tick, action, speed)
		}

		return animator.Pose(), animator.Root()
	})
}

// drawStrip adds a strip. It asks posed for each frame in turn.
func (s *sheet) drawStrip(label string, posed func(frame int) (render3d.Pose, mgl32.Mat4)) {
	corner := image.Pt(s.strips%stripsInRow*stripFrames*frameWidth, s.strips/stripsInRow*frameHeight)
	pixels := image.NewRGBA(s.film.Bounds())

	for frame := range stripFrames {
		s.renderer.Draw(s.film, s.scene(posed(frame)))
		s.film.ReadPixels(pixels.Pix)
		draw.Copy(s.picture, corner.Add(image.Pt(frame*frameWidth, 0)), pixels, pixels.Rect, draw.Src, nil)
	}

	face := inconsolata.Regular8x16
	pen := font.Drawer{Dst: s.picture, Src: image.Black, Face: face, Dot: fixed.P(corner.X+labelMargin, corner.Y+face.Height)}
	pen.DrawString(label)

	s.strips++
}

func (s *sheet) scene(pose render3d.Pose, root mgl32.Mat4) *render3d.Scene {
	scene := &render3d.Scene{
		Camera: render3d.Camera{
			Forward: mgl32.Vec3{0, aimHeight - cameraHeight, -cameraDistance}, FieldOfView: fieldOfView,
			Width: oversampling * frameWidth, Height: oversampling * frameHeight,
		},
		Light: render3d.Light{
			ToSun: mgl32.Vec3{-1, 2, 2}.Normalize(), Sun: mgl32.Vec3{0.7, 0.66, 0.6},
			Sky: mgl32.Vec3{0.42, 0.45, 0.5}, Bounce: mgl32.Vec3{0.3, 0.28, 0.26},
			Fog: render3d.Hex(0xc9d6e2), FogStart: render3d.Far, FogEnd: 2 * render3d.Far,
		},
	}

	place := mgl32.Translate3D(0, -cameraHeight, -cameraDistance).Mul4(mgl32.HomogRotate3DY(turn))

	scene.Add(s.mat, place)
	scene.Add(s.figure, place.Mul4(root)).Pose = pose

	return scene
}

// newMat returns a square that shows where the ground is, and hides nothing under it.
func newMat() *render3d.Model {
	var square render3d.Geometry

	for _, corner := range []mgl32.Vec3{{-1, 0, -1}, {1, 0, -1}, {-1, 0, 1}, {1, 0, 1}} {
		square.AddVertex(corner.Mul(matReach), mgl32.Vec3{0, 1, 0}, mgl32.Vec4{0, 0, 0, 0.15}, mgl32.Vec2{})
	}

	square.AddGrid(2, 2)

	mat := render3d.NewShape(&render3d.Material{Surface: render3d.Translucent, Unlit: true})
	mat.Reshape(&square)

	return mat
}
