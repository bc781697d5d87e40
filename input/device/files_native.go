//go:build !js

package device

import (
	"context"
	"errors"
	"io/fs"
	"os/exec"
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// DroppedPaths returns where the files of [ebiten.DroppedFiles] are on disk.
func DroppedPaths(dropped fs.FS) (paths []string, err error) {
	entries, err := fs.ReadDir(dropped, ".")

	for _, entry := range entries {
		if onDisk, ok := entry.(ebiten.AbsPather); ok {
			paths = append(paths, onDisk.AbsPath())
		}
	}

	return paths, err
}

// PickModel opens the desktop's file dialog, and blocks until that closes or ctx ends.
// The path is empty if nothing was picked.
func PickModel(ctx context.Context) (path string, err error) {
	for _, dialog := range fileDialogs() {
		output, err := exec.CommandContext(ctx, dialog[0], dialog[1:]...).Output() //nolint:gosec // They are constants.

		// Each of them says that it was cancelled with a status of 1.
		if exit, ran := errors.AsType[*exec.ExitError](err); err == nil || ran && exit.ExitCode() == 1 {
			return strings.TrimRight(string(output), "\r\n"), nil
		}
	}

	switch runtime.GOOS {
	case "android", "ios":
		return "", errors.New("the app has no file picker, but the game in a browser has")
	case "linux":
		return "", errors.New("the file picker needs zenity or kdialog; or drop the file on this window")
	default:
		return "", errors.New("the file picker would not open, so drop the file on this window")
	}
}

// fileDialogs returns the commands that ask for a file and print its path.
func fileDialogs() [][]string {
	const title, patterns = "Import a character", "*.glb *.gltf *.vrm *.png *.jpg *.jpeg *.webp *.GLB *.GLTF *.VRM *.PNG *.JPG"

	switch runtime.GOOS {
	case "android", "ios":
		return nil
	case "darwin":
		return [][]string{{"osascript", "-e", "activate", "-e", `POSIX path of (choose file with prompt "` + title + `")`}}
	case "windows":
		return [][]string{{"powershell", "-NoProfile", "-STA", "-Command", `
			Add-Type -AssemblyName System.Windows.Forms;
			[Console]::OutputEncoding = New-Object Text.UTF8Encoding $false;
			$dialog = New-Object Windows.Forms.OpenFileDialog -Property @{Title = '` + title + `'; Filter = 'Models and textures|*.glb;*.gltf;*.vrm;*.png;*.jpg;*.jpeg;*.webp'};
			if ($dialog.ShowDialog() -eq 'OK') { [Console]::Write($dialog.FileName) }`}}
	default:
		return [][]string{
			{"zenity", "--file-selection", "--title", title, "--file-filter", "Models and textures | " + patterns},
			{"kdialog", "--title", title, "--getopenfilename", ".", "Models and textures (" + patterns + ")"},
		}
	}
}
