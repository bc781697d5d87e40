//go:build !js

package album_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"farshore/game/album"
)

func keep(data string, red uint8) (where string, err error) {
	picture := image.NewRGBA(image.Rect(0, 0, 1, 1))
	picture.SetRGBA(0, 0, color.RGBA{R: red, A: 255})

	return album.Keep(picture, time.Date(2027, 3, 4, 15, 6, 7, 0, time.UTC), data, func() {})
}

func TestPicturesOfTheSameSecondAreAllKept(t *testing.T) {
	data := t.TempDir()
	names := []string{"farshore-2027-03-04-150607.png", "farshore-2027-03-04-150607-2.png", "farshore-2027-03-04-150607-3.png"}

	for index, name := range names {
		if where, err := keep(data, uint8(index)); err != nil || !strings.HasSuffix(where, filepath.Join(data, "pictures", name)) {
			t.Fatalf("the player is told %q, %v", where, err)
		}
	}

	for index, name := range names {
		contents, _ := os.ReadFile(filepath.Join(data, "pictures", name))

		picture, err := png.Decode(bytes.NewReader(contents))
		if err != nil || picture.At(0, 0) != (color.RGBA{R: uint8(index), A: 255}) {
			t.Errorf("%s holds %v, %v", name, picture, err)
		}
	}
}

func TestAFolderThatCannotBeMadeIsNamed(t *testing.T) {
	data := t.TempDir()
	folder := filepath.Join(data, "pictures")

	if err := os.WriteFile(folder, nil, 0o600); err != nil {
		t.Fatal(err)
	}

	if _, err := keep(data, 0); err == nil || !strings.Contains(err.Error(), folder) {
		t.Errorf("the error is %v", err)
	}
}
