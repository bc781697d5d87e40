//go:build !js

package album

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

func deliver(contents []byte, name, data string) (where string, err error) {
	folder := filepath.Join(xdg.UserDirs.Pictures, "Farshore")
	if data != "" {
		folder = filepath.Join(data, "pictures")
	}

	file, err := createNew(folder, name)
	if err != nil {
		return "", err
	}

	_, err = file.Write(contents)

	if err := cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(file.Name()) // Half a picture is of no use, and the first error says more.

		return "", err
	}

	return "Saved as " + file.Name(), nil
}

// createNew makes a file under the first name that is free, so that it overwrites none.
func createNew(folder, name string) (*os.File, error) {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return nil, err
	}

	for number, ending := 2, ".png"; ; number, ending = number+1, fmt.Sprintf("-%d.png", number) {
		file, err := os.OpenFile(filepath.Join(folder, name+ending), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}
