package library

import (
	"errors"
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"farshore/assets/model/gltfile"
)

// skinFile is the picture beside a model that takes the place of its main texture. It may be in any format.
const skinFile = ".skin.png"

var errManySkins = errors.New("it is missing none of those pictures, and can wear only one as a skin")

// IsPicture reports whether what was offered as a model is a picture.
func (m Model) IsPicture() bool {
	return isPicture(m.File)
}

func isPicture(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp"}, strings.ToLower(path.Ext(name)))
}

// Given returns the model with some pictures. Those that it is missing complete it.
// A lone one that it is not missing makes a new model of that name, with the picture for its main texture.
func (m Model) Given(pictures ...Model) Model {
	m.pictures = pictures

	return m
}

// Culprit returns the file to blame if the model does not load.
func (m Model) Culprit() string {
	if len(m.pictures) == 1 {
		return m.pictures[0].File
	}

	return m.File
}

// skin is a picture that has been read.
type skin struct {
	data    []byte
	picture image.Image
}

// readLonePicture returns nil unless the model has been given just one.
func (m Model) readLonePicture(pause func()) (read *skin, err error) {
	if len(m.pictures) == 1 {
		err = m.pictures[0].open(func(folder fs.FS, file string) (err error) {
			read, err = readSkin(&witness{folder: folder, seen: fstest.MapFS{}, pause: pause}, file)

			return err
		})
	}

	return read, err
}

func readSkin(folder *witness, file string) (*skin, error) {
	data, err := gltfile.ReadFile(folder, file, gltfile.MaxBytes)
	if err != nil {
		return nil, err
	}

	picture, err := gltfile.DecodeImage(data, folder.pause)

	return &skin{data: data, picture: picture}, err
}

// wearSkin gives the character the lone picture, unless that has completed it, or else any skin in its folder.
func (l *Loaded) wearSkin(folder *witness, lone *skin) error {
	switch {
	case len(l.source.pictures) == 0, folder.completed:
	case lone == nil:
		return errManySkins
	default:
		l.source.Name, l.files[skinFile] = l.source.pictures[0].Name, &fstest.MapFile{Data: lone.data}

		return l.Reskin(lone.picture, folder.pause)
	}

	if _, err := folder.Stat(skinFile); errors.Is(err, fs.ErrNotExist) {
		return nil
	}

	worn, err := readSkin(folder, skinFile)
	if err != nil {
		return err
	}

	return l.Reskin(worn.picture, folder.pause)
}
