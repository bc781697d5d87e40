package model

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"farshore/assets/model/gltfile"
	"farshore/render3d"
)

// The limits on one model, beside those of package gltfile.
const (
	MaxTriangles = 2_000_000
	MaxJoints    = 1024

	maxPrimitives = 100_000
	maxWarnings   = 20
)

// stepsPerPause is about a millisecond of the loader's loops in a browser.
const stepsPerPause = 2048

// Open loads the model at a path. It reads nothing outside the model's own folder.
func Open(path string, pause func()) (*Character, error) {
	// A link that the player names is followed; links that the model names stay in its folder.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}

	folder, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return nil, fmt.Errorf("the model's folder cannot be opened: %w", err)
	}

	defer func() { _ = folder.Close() }() // it was only read

	data, err := gltfile.ReadFile(folder.FS(), filepath.Base(path), gltfile.MaxBytes)
	if err != nil {
		return nil, err
	}

	return Load(data, folder.FS(), pause)
}

// Load makes a character of a .glb or .gltf file. Files that it refers to are
// read from neighbours, which may be nil. It calls pause often, and keeps no
// reference to data. An error is one clause that tells a player the cause.
func Load(data []byte, neighbours fs.FS, pause func()) (*Character, error) {
	file, err := gltfile.Parse(data, neighbours, pause)
	if err != nil {
		return nil, err
	}

	source := &loader{file: file, pause: pause, materials: newMaterialCache()}

	character, err := source.read()
	if err != nil {
		return nil, err
	}

	if err := character.prepare(pause); err != nil {
		return nil, err
	}

	return character, nil
}

// loader holds what is known while one file is read.
type loader struct {
	file     *gltfile.File
	pause    func()
	steps    int
	warnings []string

	rig       *rig
	materials materialCache
	remap     []uint32 // scratch for gathering vertices; all zero between primitives
}

func (l *loader) read() (*Character, error) {
	var err error

	l.rig, err = newRig(l.file)
	if err != nil {
		return nil, err
	}

	parts, err := l.readParts()
	if err != nil {
		return nil, err
	}

	if len(parts) == 0 {
		return nil, errors.New("the model has no triangles to draw")
	}

	skeleton, boneOfNode := l.rig.skeleton()

	clips, err := l.readClips(boneOfNode)
	if err != nil {
		return nil, err
	}

	return &Character{Skeleton: skeleton, Parts: parts, Clips: clips, Warnings: l.warnings}, nil
}

func (l *loader) readParts() ([]render3d.Part, error) {
	primitives, err := l.listPrimitives()
	if err != nil {
		return nil, err
	}

	parts := make([]render3d.Part, len(primitives))

	for index := range primitives {
		parts[index], err = l.readPart(&primitives[index])
		if err != nil {
			return nil, err
		}
	}

	return parts, nil
}

// step counts one turn of a long loop, and now and then pauses.
func (l *loader) step() {
	l.steps++

	if l.steps%stepsPerPause == 0 {
		l.pause()
	}
}

func (l *loader) warn(sentence string) {
	if len(l.warnings) < maxWarnings && !slices.Contains(l.warnings, sentence) {
		l.warnings = append(l.warnings, sentence)
	}
}
