package page

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/andybalholm/brotli"
)

func TestAFullPackAfterAQuickOneGivesBothEncodings(t *testing.T) {
	path, content := filepath.Join(t.TempDir(), "game.wasm"), bytes.Repeat([]byte("island "), 1000)

	if _, err := compress(path, content, true); err != nil {
		t.Fatal(err)
	}

	size, err := compress(path, content, false)
	if err != nil {
		t.Fatal(err)
	}

	gzipped, _ := os.ReadFile(path + ".gz")
	brotlied, _ := os.ReadFile(path + ".br")

	if size != len(brotlied) {
		t.Errorf("the size is given as %d, and is %d", size, len(brotlied))
	}

	unzipper, err := gzip.NewReader(bytes.NewReader(gzipped))
	if err != nil {
		t.Fatal(err)
	}

	for _, reader := range []io.Reader{unzipper, brotli.NewReader(bytes.NewReader(brotlied))} {
		if got, err := io.ReadAll(reader); err != nil || !bytes.Equal(got, content) {
			t.Errorf("%T gives %d bytes and %v", reader, len(got), err)
		}
	}
}
