package model

import (
	"errors"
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
	return withFile(path, func(data []byte, neighbours fs.FS) (*Character, error) {
		return Load(data, neighbours, pause)
	})
}

// withFile hands a file and its folder to use, and then closes the folder.
func withFile[T any](path string, use func(data []byte, neighbours fs.FS) (*T, error)) (*T, error) {
	// A link that the player names is followed; links that the model names stay in its folder.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}

	folder, err := os.OpenRoot(filepath.Dir(path))
	if err != nil {
		return nil, gltfile.Unreadable(filepath.Base(path), err)
	}

	defer func() { _ = folder.Close() }() // it was only read

	data, err := gltfile.ReadFile(folder.FS(), filepath.Base(path), gltfile.MaxBytes)
	if err != nil {
		return nil, err
	}

	return use(data, folder.FS())
}

// Load makes a character of a .glb or .gltf file. Files that it refers to are
// read from neighbours, which may be nil. It calls pause often, and keeps no
// reference to data. An error is one clause that tells a player the cause.
func Load(data []byte, neighbours fs.FS, pause func()) (*Character, error) {
	source, err := newLoader(data, neighbours, pause)
	if err != nil {
		return nil, err
	}

	character, err := source.read()
	if err != nil {
		return nil, err
	}

	if err := character.prepare(pause); err != nil {
		return nil, err
	}

	character.keepToBudget(pause)

	return character, nil
}

// loader holds what is known while one file is read.
type loader struct {
	file     *gltfile.File
	pause    func()
	steps    int
	warnings []string

	rig      *rig
	surfaces map[int]*surface
	textures textureCache
	remap    []uint32 // scratch for gathering vertices; all zero between primitives

	morphTracks []morphTrack
	// posedWeights is for measuring: it replaces some nodes' default morph weights, and no clip then moves any.
	posedWeights map[int][]float64
}

func newLoader(data []byte, neighbours fs.FS, pause func()) (*loader, error) {
	file, err := gltfile.Parse(data, neighbours, pause)
	if err != nil {
		return nil, err
	}

	rig, err := newRig(file)
	if err != nil {
		return nil, err
	}

	return &loader{file: file, pause: pause, rig: rig, surfaces: map[int]*surface{}, textures: newTextureCache()}, nil
}

func (l *loader) read() (*Character, error) {
	primitives, err := l.listPrimitives()
	if err != nil {
		return nil, err
	}

	if len(primitives) == 0 {
		return nil, errors.New("the model has no triangles to draw")
	}

	parts, err := l.readParts(primitives)
	if err != nil {
		return nil, err
	}

	skeleton, boneOfNode := l.rig.skeleton()

	clips, err := l.readClips(boneOfNode)
	if err != nil {
		return nil, err
	}

	character := &Character{Skeleton: skeleton, Parts: parts, Clips: clips}

	if l.posedWeights == nil {
		if err := l.addMorphBones(character, primitives); err != nil {
			return nil, err
		}
	}

	character.Warnings = l.warnings

	return character, nil
}

func (l *loader) readParts(primitives []primitive) ([]render3d.Part, error) {
	if err := l.checkImages(primitives); err != nil {
		return nil, err
	}

	parts := make([]render3d.Part, len(primitives))

	for index := range primitives {
		part, err := l.readPart(&primitives[index])
		if err != nil {
			return nil, err
		}

		parts[index] = part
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
