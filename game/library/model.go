package library

import (
	"errors"
	"io/fs"
	"path"
	"runtime"
	"strings"
	"testing/fstest"

	"farshore/assets/model"
	"farshore/assets/model/gltfile"
)

// Model is a model's file, with a way to those beside it.
type Model struct {
	// Name is what the character is called, and File what its file is.
	Name, File string

	// pictures are those that it is being given.
	pictures []Model
	// place is where the shelf has it.
	place string
	// open hands the model's folder, and its name in there, to use.
	open func(use func(folder fs.FS, file string) error) error
}

// Loaded is a character with the files that it was made from.
type Loaded struct {
	*model.Character

	// Incomplete is true if a file that the model refers to was not to be had.
	Incomplete bool

	source Model
	file   string
	files  fstest.MapFS
}

// Load reads the model. Call it from a job.
func (m Model) Load(pause func()) (*Loaded, error) {
	// A bad picture is refused before the long work.
	lone, err := m.readLonePicture(pause)
	if err != nil {
		return nil, err
	}

	loaded := &Loaded{source: m, files: fstest.MapFS{}}

	err = m.open(func(folder fs.FS, file string) error {
		witness := &witness{folder: folder, spares: m.pictures, seen: loaded.files, pause: pause}

		data, err := gltfile.ReadFile(witness, file, gltfile.MaxBytes)
		if err != nil {
			return err
		}

		loaded.file = file
		loaded.Character, err = model.Load(data, witness, pause)
		loaded.Incomplete = witness.failed

		if err != nil {
			return err
		}

		return loaded.wearSkin(witness, lone)
	})
	if err != nil {
		return nil, err
	}

	return loaded, nil
}

// Name returns what the character is called.
func (l *Loaded) Name() string {
	return l.source.Name
}

// filesAs returns the contents of the files by name, with the model's own renamed.
func (l *Loaded) filesAs(name string) map[string][]byte {
	files := map[string][]byte{}

	for neighbour, file := range l.files {
		files[neighbour] = file.Data
	}

	delete(files, l.file)
	files[name] = l.files[l.file].Data

	return files
}

// witness is a folder that remembers the files that the loader asks for, which are those to keep.
type witness struct {
	folder fs.FS
	seen   fstest.MapFS
	size   int64
	failed bool
	pause  func()

	// spares stand in for missing files of their names, and completed is true once one has.
	spares    []Model
	completed bool
}

// Stat reads a file as well, if it is within the limit, since each wait for a browser costs a frame.
func (w *witness) Stat(name string) (info fs.FileInfo, err error) {
	if w.seen[name] != nil {
		return w.seen.Stat(name)
	}

	inBackground(w.pause, func() {
		info, err = w.read(name, w.folder, name)

		// A browser's picker gives files without their subfolders.
		if errors.Is(err, fs.ErrNotExist) && path.Base(name) != name {
			info, err = w.read(name, w.folder, path.Base(name))
		}

		for _, spare := range w.spares {
			if errors.Is(err, fs.ErrNotExist) && strings.EqualFold(spare.File, path.Base(name)) {
				w.completed = true
				err = spare.open(func(folder fs.FS, file string) (err error) {
					info, err = w.read(name, folder, file)

					return err
				})
			}
		}
	})

	w.failed = w.failed || err != nil

	return info, err
}

// read remembers a folder's file under a name, if it is within the limit.
func (w *witness) read(name string, folder fs.FS, file string) (fs.FileInfo, error) {
	info, err := fs.Stat(folder, file)
	if err != nil || !info.Mode().IsRegular() || info.Size() > gltfile.MaxBytes-w.size {
		return info, err
	}

	data, err := fs.ReadFile(folder, file)
	if err == nil {
		w.seen[name] = &fstest.MapFile{Data: data}
		w.size += int64(len(data))
	}

	return info, err
}

// Open opens a file that Stat admits.
func (w *witness) Open(name string) (fs.File, error) {
	if _, err := w.Stat(name); err != nil {
		return nil, err
	}

	return w.seen.Open(name)
}

// inBackground lets a job wait for storage. In a browser a job runs within the frame, so it must not block.
func inBackground(pause, work func()) {
	if runtime.GOARCH != "wasm" {
		work()

		return
	}

	done := false

	go func() {
		work()

		done = true // A browser has one thread.
	}()

	for runtime.Gosched(); !done; runtime.Gosched() {
		pause()
	}
}
