// Package gputest runs tests inside Ebitengine's loop, where pixels can be read. They need a display.
package gputest

import (
	"image"
	"log"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// Main is the body of a package's TestMain.
func Main(tests *testing.M) {
	game := &suite{tests: tests}
	if err := ebiten.RunGame(game); err != nil {
		log.Fatal(err)
	}

	os.Exit(game.exitCode)
}

// Read returns what is on a screen.
func Read(screen *ebiten.Image) *image.RGBA {
	picture := image.NewRGBA(screen.Bounds())
	screen.ReadPixels(picture.Pix)

	return picture
}

type suite struct {
	tests    *testing.M
	exitCode int
}

func (s *suite) Update() error {
	s.exitCode = s.tests.Run()

	return ebiten.Termination
}

func (*suite) Draw(*ebiten.Image) {}

func (*suite) Layout(int, int) (width, height int) {
	return 16, 16
}
