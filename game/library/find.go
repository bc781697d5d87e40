package library

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/maruel/natural"

	"farshore/netplay/wire"
)

// The limits on a search for models.
const (
	// MaxAtOnce is the most models in one import.
	MaxAtOnce = 100

	maxEntries    = 20_000 // files and folders
	maxNameLength = 48     // code points
)

var (
	errNoModel      = errors.New("there is no .glb or .gltf file")
	errTooManyFiles = fmt.Errorf("the folder has more than the limit of %d files", maxEntries)
	errTooMany      = fmt.Errorf("there are more than the limit of %d models at once", MaxAtOnce)
)

// Find returns the models among files that a browser was given, or if there are none, the pictures. It may block.
func Find(given fs.FS) ([]Model, error) {
	names, err := modelsIn(given)
	if err != nil {
		return nil, err
	}

	if len(names) == 0 {
		entries, _ := fs.ReadDir(given, ".")

		for _, entry := range entries {
			// A lone file is tried whatever its name, so that the loader can say what it is.
			if !entry.IsDir() && (len(entries) == 1 || isPicture(entry.Name())) {
				names = append(names, entry.Name())
			}
		}
	}

	var models []Model

	for _, name := range names {
		models = append(models, newModel(name, func(use func(fs.FS, string) error) error {
			folder, err := fs.Sub(given, path.Dir(name))
			if err != nil {
				return err
			}

			return use(folder, path.Base(name))
		}))
	}

	return withinLimits(models)
}

func withinLimits(models []Model) ([]Model, error) {
	switch {
	case len(models) == 0:
		return nil, errNoModel
	case len(models) > MaxAtOnce:
		return nil, errTooMany
	default:
		sortByName(models)

		return models, nil
	}
}

// sortByName ignores case, and puts 98 before 100.
func sortByName(models []Model) {
	slices.SortStableFunc(models, func(a, b Model) int {
		return natural.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
}

// modelsIn returns the paths of the models under a folder. It passes over what is hidden or cannot be read.
func modelsIn(folder fs.FS) (names []string, err error) {
	entries := 0

	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if name == "." {
			return err
		}

		entries++
		hidden := strings.HasPrefix(entry.Name(), ".")

		switch {
		case entries > maxEntries:
			return errTooManyFiles
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && isModel(name):
			names = append(names, name)
		}

		return nil
	})

	return names, err
}

func isModel(name string) bool {
	return slices.Contains([]string{".glb", ".gltf", ".vrm"}, strings.ToLower(path.Ext(name)))
}

// newModel returns the model at a path with forward slashes.
func newModel(place string, open func(use func(fs.FS, string) error) error) Model {
	file := path.Base(place)
	name := strings.TrimSuffix(file, path.Ext(file))

	// Sketchfab calls every model scene.gltf, in a folder with the real name.
	if strings.EqualFold(file, "scene.gltf") {
		name = cmp.Or(cleanName(path.Base(path.Dir(place))), name)
	}

	return Model{Name: cmp.Or(cleanName(name), "Character"), File: file, place: place, open: open}
}

// cleanName returns a name that can be shown, sent, and given to a file on any system.
func cleanName(name string) string {
	name = strings.Map(func(character rune) rune {
		if strings.ContainsRune(`<>:"/\|?*`, character) {
			return ' '
		}

		return character
	}, name)

	profile := wire.Profile{Character: name}
	characters := []rune(profile.Clean().Character)

	return strings.Trim(string(characters[:min(len(characters), maxNameLength)]), ". ")
}

// numbered returns the name for the count-th model of one name.
func numbered(name string, count int) string {
	if count == 1 {
		return name
	}

	suffix := " " + strconv.Itoa(count)
	characters := []rune(name)

	return strings.TrimSpace(string(characters[:min(len(characters), maxNameLength-len(suffix))])) + suffix
}
