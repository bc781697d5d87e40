//go:build !js

package game

import (
	"context"
	"io/fs"

	"farshore/game/library"
	"farshore/input/device"
)

// Import brings in the models at a path, as dropping it on the window does. Call it before the game runs.
func (g *Game) Import(path string) {
	g.imports.take(library.FindPaths(path))
}

// findDropped goes by paths, so that a .gltf that is dropped alone still has the files beside it.
func findDropped(dropped fs.FS) ([]library.Model, error) {
	paths, err := device.DroppedPaths(dropped)
	if err != nil {
		return nil, err
	}

	return library.FindPaths(paths...)
}

func findPicked(ctx context.Context) ([]library.Model, error) {
	path, err := device.PickModel(ctx)
	if path == "" {
		return nil, err
	}

	return library.FindPaths(path)
}
