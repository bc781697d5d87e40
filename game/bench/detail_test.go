//go:build display

package bench

import (
	"image"
	"testing"

	"farshore/assets"
	"farshore/game"
	"farshore/render3d/gpu"
	"farshore/render3d/gpu/gputest"
)

func TestMain(tests *testing.M) {
	gputest.Main(tests)
}

func TestACrowdLooksAsItDoesInFullDetail(t *testing.T) {
	const width, height, fuzz = 1280, 720, 0.12 * 255

	character, err := game.BuiltIn(assets.DefaultCharacter).Load(func() {})
	if err != nil {
		t.Fatal(err)
	}

	draw := func(detail string) (*image.RGBA, int) {
		crowd, err := newPlaza(&Options{Width: width, Height: height, Avatars: 100, Detail: detail}, character)
		if err != nil {
			t.Fatal(err)
		}

		screen := gpu.NewTarget(width, height)
		crowd.compose(75)
		stats := crowd.draw(screen)

		return gputest.Read(screen), stats.Triangles
	}

	full, fullTriangles := draw("full")
	reduced, triangles := draw("")
	differing := 0

	for pixel := 0; pixel < len(full.Pix); pixel += 4 {
		for channel := pixel; channel < pixel+3; channel++ {
			if gap := float64(full.Pix[channel]) - float64(reduced.Pix[channel]); gap > fuzz || gap < -fuzz {
				differing++

				break
			}
		}
	}

	if share := float64(differing) / (width * height); share > 0.02 || triangles > fullTriangles/2 {
		t.Errorf("%.2f%% of pixels differ, with %d triangles of %d", 100*share, triangles, fullTriangles)
	}
}
