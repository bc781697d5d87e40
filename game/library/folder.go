//go:build !js

package library

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"farshore/game/save"
)

// marker is a file in each folder that the game made. No other folder is ever deleted.
const marker = ".imported"

// removedSuffix takes a file out of the library, by hiding that it is a model.
const removedSuffix = ".removed"

// shelf is the characters folder.
type shelf struct {
	path string
	// missing says why there is no path.
	missing error
}

func newShelf(dataDirectory string) shelf {
	parent, err := save.Directory(dataDirectory)

	return shelf{path: filepath.Join(parent, "characters"), missing: err}
}

// FindPaths returns the models among files and folders on disk, or if there are none, the pictures. It may block.
func FindPaths(paths ...string) ([]Model, error) {
	var models []Model

	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			found, err := modelsUnder(path)
			if err != nil {
				return nil, err
			}

			models = append(models, found...)
		} else if isModel(path) || len(paths) == 1 {
			models = append(models, modelAt(path))
		}
	}

	if len(models) == 0 {
		for _, path := range paths {
			if isPicture(path) {
				models = append(models, modelAt(path))
			}
		}
	}

	return withinLimits(models)
}

func modelsUnder(folder string) (models []Model, err error) {
	names, err := modelsIn(os.DirFS(folder))

	for _, name := range names {
		models = append(models, modelAt(filepath.Join(folder, filepath.FromSlash(name))))
	}

	return models, cause(err)
}

func modelAt(path string) Model {
	// A model may be named after its folder, which a relative path can leave out.
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}

	return newModel(filepath.ToSlash(path), func(use func(fs.FS, string) error) error {
		// A link that the player names is followed; links that the model names stay in its folder.
		target, err := filepath.EvalSymlinks(path)
		if err != nil {
			return cause(err)
		}

		folder, err := os.OpenRoot(filepath.Dir(target))
		if err != nil {
			return cause(err)
		}
		defer folder.Close() //nolint:errcheck // It is only read.

		return use(folder.FS(), filepath.Base(target))
	})
}

func (s shelf) list() ([]Model, error) {
	if s.missing != nil {
		return nil, s.missing
	}

	models, err := modelsUnder(s.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}

	return models, err
}

// put fills a hidden folder and then renames it. It returns [fs.ErrExist] if the name is taken.
func (s shelf) put(file string, files map[string][]byte) (Model, error) {
	home := filepath.Join(s.path, strings.TrimSuffix(file, filepath.Ext(file)))

	if _, err := os.Lstat(home); err == nil {
		return Model{}, fs.ErrExist
	}

	if err := os.MkdirAll(s.path, 0o700); err != nil {
		return Model{}, cause(err)
	}

	staging, err := os.MkdirTemp(s.path, ".importing-")
	if err != nil {
		return Model{}, cause(err)
	}
	defer os.RemoveAll(staging) //nolint:errcheck // What is left is hidden, and harmless.

	files[marker] = nil

	for name, data := range files {
		if err := writeSynced(filepath.Join(staging, filepath.FromSlash(name)), data); err != nil {
			// The cause must not pass for a taken name.
			return Model{}, errors.New(cause(err).Error())
		}
	}

	return modelAt(filepath.Join(home, file)), cause(os.Rename(staging, home))
}

// add puts more files in an import's folder, each whole or not at all.
func (shelf) add(kept Model, files map[string][]byte) error {
	home := filepath.Dir(filepath.FromSlash(kept.place))
	staging := filepath.Join(home, ".adding")

	if _, err := os.Lstat(filepath.Join(home, marker)); err != nil {
		return errNotOurs
	}

	for name, data := range files {
		path := filepath.Join(home, filepath.FromSlash(name))

		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o700), writeSynced(staging, data)); err != nil {
			return cause(err)
		}

		if err := os.Rename(staging, path); err != nil {
			return cause(err)
		}
	}

	return nil
}

func writeSynced(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}

	file, err := os.Create(path)
	if err != nil {
		return err
	}

	_, err = file.Write(data)

	return errors.Join(err, file.Sync(), file.Close())
}

// remove deletes an import's folder. A model that the player put there may be their only copy, so it is just renamed.
func (s shelf) remove(kept Model) error {
	path := filepath.FromSlash(kept.place)
	home := filepath.Dir(path)

	_, unmarked := os.Lstat(filepath.Join(home, marker))
	models, err := modelsUnder(home)

	if unmarked == nil && err == nil && len(models) <= 1 && !s.is(home) {
		return cause(os.RemoveAll(home))
	}

	aside := path + removedSuffix
	for _, err := os.Lstat(aside); err == nil; _, err = os.Lstat(aside) {
		aside += removedSuffix
	}

	if err := os.Rename(path, aside); !errors.Is(err, fs.ErrNotExist) {
		return cause(err)
	}

	return nil
}

// is reports whether an absolute path is the characters folder itself.
func (s shelf) is(folder string) bool {
	own, err := filepath.Abs(s.path)

	return err != nil || own == folder
}

// cause strips an error of its path, which is too long for the screen.
func cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}

	return err
}
