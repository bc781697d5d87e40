package game

import (
	"context"
	"io/fs"

	"farshore/assets/model/gltfile"
	"farshore/game/library"
	"farshore/input/device"
)

func findDropped(dropped fs.FS) ([]library.Model, error) {
	return library.Find(dropped)
}

func findPicked(context.Context) ([]library.Model, error) {
	picked, err := device.PickFiles(gltfile.MaxBytes)
	if picked == nil {
		return nil, err
	}

	return library.Find(picked)
}
