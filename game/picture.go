package game

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/game/view"
)

// Picture returns the stage as it stands, at the simulation's size and the highest
// quality. It opens a window, so like [ebiten.RunGame] it may be called once, from
// the main goroutine.
func (s *Stage) Picture() (*image.RGBA, error) {
	camera := &photographer{stage: s}

	ebiten.SetWindowTitle("Farshore")
	ebiten.SetWindowVisible(false)

	err := ebiten.RunGameWithOptions(camera, &ebiten.RunGameOptions{InitUnfocused: true})

	return camera.picture, err
}

// photographer is an ebiten.Game that draws a stage off the screen, and ends.
type photographer struct {
	stage   *Stage
	picture *image.RGBA
}

func (p *photographer) Update() error {
	if err := p.stage.Settle(view.High); err != nil {
		return err
	}

	film := p.stage.newScreen()
	p.stage.Draw(film, view.High, 1)

	p.picture = image.NewRGBA(film.Bounds())
	film.ReadPixels(p.picture.Pix)

	return ebiten.Termination
}

func (p *photographer) Draw(*ebiten.Image) {}

func (p *photographer) Layout(width, height int) (screenWidth, screenHeight int) {
	return width, height
}
