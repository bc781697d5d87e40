//go:build browser

package playtest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"farshore/wasm/browsertest"
)

// takeAPicture wants a download of the window's size from a page that is in play.
func takeAPicture(t *testing.T, page *browsertest.Page) {
	t.Helper()

	var files []string

	folder := t.TempDir()
	page.DownloadTo(folder)

	page.Press("KeyP")
	page.WaitUntil("a picture to be downloaded", func() bool {
		files, _ = filepath.Glob(filepath.Join(folder, "farshore-*.png"))

		return len(files) > 0
	})

	contents, err := os.ReadFile(files[0])
	if err != nil {
		t.Fatal(err)
	}

	picture, err := png.Decode(bytes.NewReader(contents))
	if want := image.Pt(browsertest.Evaluate[int](page, "innerWidth"), browsertest.Evaluate[int](page, "innerHeight")); err != nil {
		t.Error(err)
	} else if size := picture.Bounds().Size(); size != want {
		t.Errorf("the picture's size is %v, want %v", size, want)
	}
}
