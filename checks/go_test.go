package checks

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A target is a system that the game is built for.
type target struct{ system, architecture string }

func (t target) environment(cgo string) []string {
	return append(os.Environ(), "GOOS="+t.system, "GOARCH="+t.architecture, "CGO_ENABLED="+cgo)
}

// inProject returns the absolute path of a file named from the project's root.
func inProject(t *testing.T, path string) string {
	t.Helper()

	absolute, err := filepath.Abs(filepath.Join("..", path))
	if err != nil {
		t.Fatal(err)
	}

	return absolute
}

// runGo runs the go command in the project's root, and returns its output's lines.
func runGo(t *testing.T, environment []string, arguments ...string) []string {
	t.Helper()

	var complaints bytes.Buffer

	command := exec.Command("go", arguments...)
	command.Dir = inProject(t, ".")
	command.Env = environment
	command.Stderr = &complaints

	output, err := command.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", strings.Join(arguments, " "), err, &complaints)
	}

	return strings.Split(strings.TrimSpace(string(output)), "\n")
}
