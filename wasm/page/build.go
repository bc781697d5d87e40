package page

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// vertexPackages are compiled without bounds checks. In WebAssembly each check
// ends a block, and their loops over vertices run a fifth slower for it. They see
// only indices that the model loader has checked, and keep the checks in every test.
var vertexPackages = []string{
	"farshore/render3d",
	"github.com/hajimehoshi/ebiten/v2",
	"github.com/hajimehoshi/ebiten/v2/internal/atlas",
	"github.com/hajimehoshi/ebiten/v2/internal/graphicscommand",
}

// build compiles a main package to WebAssembly, and returns it with the script that
// runs it, which must come from the same toolchain. No version is stamped in, so the
// same code keeps its name and stays in players' caches.
func build(program string) (game, runtime []byte, err error) {
	scratch, err := os.MkdirTemp("", "farshore-pack-")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch) //nolint:errcheck // The system clears its temporary folder too.

	output := filepath.Join(scratch, "game.wasm")

	arguments := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", output}
	for _, path := range vertexPackages {
		arguments = append(arguments, "-gcflags="+path+"=-B")
	}

	if _, err := runGo(append(arguments, program)...); err != nil {
		return nil, nil, err
	}

	if game, err = os.ReadFile(output); err != nil {
		return nil, nil, err
	}

	root, err := runGo("env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}

	runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))

	return game, runtime, err
}

func runGo(arguments ...string) (string, error) {
	command := exec.Command("go", arguments...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = os.Stderr

	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", arguments[0], err)
	}

	return strings.TrimSpace(string(output)), nil
}
