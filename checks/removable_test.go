package checks

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
)

func TestTheGameBuildsWithoutThunder(t *testing.T) {
	scratch := t.TempDir()
	replacements := map[string]string{}

	for path, name := range map[string]string{"game/sim/modes.go": "thunder", "game/views.go": "thunderview"} {
		original, edited := inProject(t, path), filepath.Join(scratch, filepath.Base(path))
		writeFile(t, edited, unregister(t, original, name))
		replacements[original] = edited
	}

	overlay, err := json.Marshal(struct{ Replace map[string]string }{replacements})
	if err != nil {
		t.Fatal(err)
	}

	overlayPath := filepath.Join(scratch, "overlay.json")
	writeFile(t, overlayPath, overlay)

	runGo(t, nil, "build", "-overlay", overlayPath, "-o", scratch, "./cmd/farshore")

	if slices.Contains(runGo(t, nil, "list", "-overlay", overlayPath, "-deps", "./cmd/farshore"), "farshore/game/thunder") {
		t.Error("without its two registering lines, the game still links Thunder Mode")
	}
}

// unregister returns a Go file without the one line that uses a package, and its import.
func unregister(t *testing.T, path, name string) []byte {
	t.Helper()

	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}

	use := regexp.MustCompile(`(?m)^[^/\n]*\b` + name + `\.[A-Z].*\n`)
	if lines := use.FindAll(source, -1); len(lines) != 1 {
		t.Fatalf("%s should use %s in one line, not in %q", path, name, lines)
	}

	imported := regexp.MustCompile(`(?m)^.*"farshore/game/([a-z]+/)?` + name + `".*\n`)

	return imported.ReplaceAll(use.ReplaceAll(source, nil), nil)
}

func writeFile(t *testing.T, path string, content []byte) {
	t.Helper()

	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
}
