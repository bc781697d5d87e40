package game

import (
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"farshore/game/sim/camera"
	"farshore/game/ui"
	"farshore/game/view"
	"farshore/render3d/gpu"
)

// Offstage runs work while Ebitengine runs, with its window hidden. Like
// [ebiten.RunGame] it may be called once, from the main goroutine.
func Offstage(work func() error) error {
	ebiten.SetWindowTitle("Farshore")
	ebiten.SetWindowVisible(false)

	return ebiten.RunGameWithOptions(errand(work), &ebiten.RunGameOptions{InitUnfocused: true})
}

// Picture returns the stage as it stands, at the simulation's size and the highest quality. It calls [Offstage].
func (s *Stage) Picture() (picture *image.RGBA, err error) {
	err = Offstage(func() error {
		if err := s.Settle(view.High); err != nil {
			return err
		}

		film := s.newScreen()
		s.Draw(film, view.High, 1)
		picture = develop(film)

		return nil
	})

	return picture, err
}

// Photograph returns the world from any place, with name tags but no other interface. Call it while Ebitengine runs.
func (s *Stage) Photograph(shot camera.View, level view.Level) (*image.RGBA, gpu.Stats, error) {
	s.view.Tripod = &shot
	defer func() { s.view.Tripod = nil }()

	if err := s.Settle(level); err != nil {
		return nil, gpu.Stats{}, err
	}

	film := s.newScreen()
	stats := s.view.Draw(film, s.game, level)
	s.painter.Paint(film, &ui.Frame{Tags: s.view.Tags(), PixelRatio: 1})

	return develop(film), stats, nil
}

// snapshot returns the present moment without the interface, at the highest quality and in so many pixels.
func (s *Stage) snapshot(width, height int) *image.RGBA {
	// A lower quality has not loaded all that the highest shows. The game stands still for it, but only so long.
	const patience, slice = 600 * time.Millisecond, 30 * time.Millisecond

	s.view.Bare, s.view.Still = true, true
	defer func() { s.view.Still = false }()

	film := gpu.NewTarget(width, height)
	s.view.Rehearse(film, s.game, view.High)

	for began := time.Now(); !s.view.Ready() && time.Since(began) < patience; s.view.Rehearse(film, s.game, view.High) {
		s.scheduler.AdvanceFor(slice)
	}

	s.view.Draw(film, s.game, view.High)

	return develop(film)
}

// develop trades an image for its pixels.
func develop(film *ebiten.Image) *image.RGBA {
	picture := image.NewRGBA(film.Bounds())
	film.ReadPixels(picture.Pix)
	film.Deallocate()

	return picture
}

// errand is an ebiten.Game that does one piece of work, and ends.
type errand func() error

func (e errand) Update() error {
	if err := e(); err != nil {
		return err
	}

	return ebiten.Termination
}

func (errand) Draw(*ebiten.Image) {}

func (errand) Layout(width, height int) (screenWidth, screenHeight int) {
	return width, height
}
