package page_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"farshore/wasm/page"
)

func TestPackingLeavesAWholeSiteAndNothingStale(t *testing.T) {
	folder := t.TempDir()

	for _, name := range []string{"placeholder", "game-0123456789abcdef.wasm.br", "page-0123456789abcdef.js"} {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}

	if _, err := page.Pack("./testdata/tiny", folder, true); err != nil {
		t.Fatal(err)
	}

	index, err := os.ReadFile(filepath.Join(folder, "index.html"))
	if err != nil {
		t.Fatal(err)
	}

	want := []string{"index.html", "placeholder"}
	for _, match := range regexp.MustCompile(`(?:href|src|data-game)="([^"]+)"`).FindAllStringSubmatch(string(index), -1) {
		want = append(want, strings.Replace(match[1], ".wasm", ".wasm.gz", 1))
	}

	slices.Sort(want)

	if got, _ := fs.Glob(os.DirFS(folder), "*"); !slices.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q", got, want)
	}
}
