// Package library owns the player's own characters: it finds models among the files
// that they bring, and keeps each with the files that it refers to, in a folder or
// in the browser's IndexedDB. Its errors are clauses that a player can read.
package library

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
)

var (
	errDiffers = errors.New("the models differ")
	errNotOurs = errors.New("the game did not make the model's folder")
)

// Library is the kept models. It has no state of its own, so it is safe for concurrent use.
type Library struct {
	shelf shelf
}

// Open returns the library in a data directory. An empty one means the usual place, and a browser ignores it.
func Open(dataDirectory string) *Library {
	return &Library{shelf: newShelf(dataDirectory)}
}

// List returns the kept models, each with a name of its own, in the order of their names. It reads none of them.
func (l *Library) List() ([]Model, error) {
	return l.listBesides(nil)
}

// Discover is List for the models that are not among those known. Call it from a job.
func (l *Library) Discover(known []Model, pause func()) (found []Model, err error) {
	inBackground(pause, func() { found, err = l.listBesides(known) })

	return found, err
}

func (l *Library) listBesides(known []Model) ([]Model, error) {
	taken, places := map[string]bool{}, map[string]bool{}

	for _, model := range known {
		taken[strings.ToLower(model.Name)], places[model.place] = true, true
	}

	models, err := l.shelf.list()
	models = slices.DeleteFunc(models, func(model Model) bool { return places[model.place] })

	for index := range models {
		name := models[index].Name

		for count := 2; taken[strings.ToLower(name)]; count++ {
			name = numbered(models[index].Name, count)
		}

		models[index].Name, taken[strings.ToLower(name)] = name, true
	}

	sortByName(models)

	return models, err
}

// Keep stores a model that has loaded, whole or not at all, and returns the kept one. If another
// has its name, it gets a number; if that other is the same model, it only gains the files that it lacks. Call it from a job.
func (l *Library) Keep(loaded *Loaded, pause func()) (kept Model, err error) {
	inBackground(pause, func() { kept, err = l.keep(loaded) })

	return kept, err
}

func (l *Library) keep(loaded *Loaded) (Model, error) {
	models, err := l.List()
	if err != nil {
		return Model{}, err
	}

	for count := 1; ; count++ {
		name := numbered(loaded.source.Name, count)
		namesake := slices.IndexFunc(models, func(other Model) bool { return strings.EqualFold(other.Name, name) })

		if namesake >= 0 {
			if same, err := l.complete(models[namesake], loaded); same {
				return models[namesake], err
			}

			continue
		}

		file := name + loaded.source.extension()

		if kept, err := l.shelf.put(file, loaded.filesAs(file)); !errors.Is(err, fs.ErrExist) {
			return kept, err
		}
	}
}

// Remove deletes a kept model. Call it from a job.
func (l *Library) Remove(kept Model, pause func()) (err error) {
	inBackground(pause, func() { err = l.shelf.remove(kept) })

	return err
}

// complete gives a kept model the files that only a loaded one has. It reports false, and does
// nothing, if they are different models, or if the kept one lacks files and is not the game's to change.
func (l *Library) complete(kept Model, loaded *Loaded) (same bool, err error) {
	lacking, err := kept.lacks(loaded)
	if err != nil || len(lacking) == 0 {
		return err == nil, nil //nolint:nilerr // A namesake that can't be read is another model.
	}

	err = l.shelf.add(kept, lacking)

	return !errors.Is(err, errNotOurs), err
}

// lacks returns the files of a loaded model that this one is without, or errDiffers.
func (m Model) lacks(loaded *Loaded) (lacking map[string][]byte, err error) {
	lacking = map[string][]byte{}

	return lacking, m.open(func(folder fs.FS, file string) error {
		if _, err := fs.Stat(folder, skinFile); (err == nil) != (loaded.files[skinFile] != nil) {
			return errDiffers
		}

		for name, data := range loaded.filesAs(file) {
			if _, err := fs.Stat(folder, name); errors.Is(err, fs.ErrNotExist) && name != file {
				lacking[name] = data
			} else if !holds(folder, name, data) {
				return errDiffers
			}
		}

		return nil
	})
}

func holds(folder fs.FS, name string, data []byte) bool {
	if info, err := fs.Stat(folder, name); err != nil || info.Size() != int64(len(data)) {
		return false
	}

	kept, err := fs.ReadFile(folder, name)

	return err == nil && bytes.Equal(kept, data)
}

// extension returns the one that the model is kept with.
func (m Model) extension() string {
	if isModel(m.File) {
		return strings.ToLower(path.Ext(m.File))
	}

	return ".glb"
}
