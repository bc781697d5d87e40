package library

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"farshore/assets/model/gltfile"
)

// skinFile is the picture beside a model that takes the place of its main texture.
const skinFile = ".skin.png"

// IsSkin reports whether what was offered as a model is a picture.
func (m Model) IsSkin() bool {
	return strings.EqualFold(path.Ext(m.File), ".png")
}

// Wearing returns a new model, named after the skin: this one with that picture for its main texture.
func (m Model) Wearing(skin Model) Model {
	dressed := m
	dressed.Name, dressed.Skin = skin.Name, skin.File
	dressed.open = func(use func(fs.FS, string) error) error {
		return skin.open(func(skinFolder fs.FS, picture string) error {
			return m.open(func(folder fs.FS, file string) error {
				return use(skinned{folder: folder, skinFolder: skinFolder, picture: picture}, file)
			})
		})
	}

	return dressed
}

// skinned is a model's folder, in which skinFile is a picture from elsewhere.
type skinned struct {
	folder, skinFolder fs.FS
	picture            string
}

func (s skinned) Open(name string) (fs.File, error) {
	if name == skinFile {
		return s.skinFolder.Open(s.picture)
	}

	return s.folder.Open(name)
}

// wearSkin gives the character the skin in its folder, if there is one.
func (l *Loaded) wearSkin(folder *witness) error {
	if _, err := folder.Stat(skinFile); errors.Is(err, fs.ErrNotExist) {
		return nil
	}

	data, err := gltfile.ReadFile(folder, skinFile, gltfile.MaxBytes)
	if err != nil {
		return err
	}

	return l.Reskin(data, folder.pause)
}
