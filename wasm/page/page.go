// Package page holds the web page that loads the game, and packs the two into a site.
//
// The page's script gives the game three calls on window.farshorePage: ready() once the
// first frame is drawn, fail(message), and benchDone(json), which resolves the promise
// window.farshoreBench.
package page

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"regexp"

	"github.com/natefinch/atomic"
)

var (
	//go:embed index.html
	indexTemplate string
	//go:embed page.css
	style []byte
	//go:embed page.js
	script []byte
	//go:embed icon.svg
	icon []byte
)

// hashedName matches the files that Pack names by their content.
var hashedName = regexp.MustCompile(`^([a-z_]+-[0-9a-f]{16}\.[a-z]+)(\.gz|\.br)?$`)

// A site is a folder being filled.
type site struct {
	folder string
	// files maps each name that the page asks for to its content.
	files map[string][]byte
}

// Pack builds a main package for the browser and writes the site to a folder. The game
// is written only as NAME.gz and NAME.br, and is compressed again only if it changed.
// Quick leaves out brotli, which takes a minute or two.
//
// It returns the bytes that a first visit downloads, with gzip if quick.
func Pack(program, folder string, quick bool) (download int, err error) {
	game, runtime, err := build(program)
	if err != nil {
		return 0, err
	}

	if err := os.MkdirAll(folder, 0o755); err != nil {
		return 0, err
	}

	packed := site{folder: folder, files: map[string][]byte{}}
	gameName := nameByHash("game", game, "wasm")

	index, err := packed.index(gameName, len(game), runtime)
	if err != nil {
		return 0, err
	}

	if download, err = compress(filepath.Join(folder, gameName), game, quick); err != nil {
		return 0, err
	}

	for name, content := range packed.files {
		download += len(content)

		if err := writeFile(filepath.Join(folder, name), content); err != nil {
			return 0, err
		}
	}

	// The index goes in after all that it names, and before what the last one named goes.
	if err := writeFile(filepath.Join(folder, "index.html"), index); err != nil {
		return 0, err
	}

	return download + len(index), packed.removeStale(gameName)
}

// index adds the page's small files to the site, and returns the page that names them.
func (s site) index(gameName string, gameBytes int, runtime []byte) ([]byte, error) {
	parsed, err := template.New("index").Parse(indexTemplate)
	if err != nil {
		return nil, err
	}

	var index bytes.Buffer

	err = parsed.Execute(&index, struct {
		Icon, Style, Script, Runtime, Game string
		GameBytes                          int
	}{
		Icon:      s.add("icon", icon, "svg"),
		Style:     s.add("page", style, "css"),
		Script:    s.add("page", script, "js"),
		Runtime:   s.add("wasm_exec", runtime, "js"),
		Game:      gameName,
		GameBytes: gameBytes,
	})

	return index.Bytes(), err
}

func (s site) add(stem string, content []byte, extension string) string {
	name := nameByHash(stem, content, extension)
	s.files[name] = content

	return name
}

// removeStale deletes what earlier packs wrote, and nothing else.
func (s site) removeStale(gameName string) error {
	entries, err := os.ReadDir(s.folder)
	if err != nil {
		return err
	}

	for _, entry := range entries {
		match := hashedName.FindStringSubmatch(entry.Name())
		if match == nil || match[1] == gameName || s.files[match[1]] != nil {
			continue
		}

		if err := os.Remove(filepath.Join(s.folder, entry.Name())); err != nil {
			return err
		}
	}

	return nil
}

func nameByHash(stem string, content []byte, extension string) string {
	hash := sha256.Sum256(content)

	return fmt.Sprintf("%s-%x.%s", stem, hash[:8], extension)
}

// writeFile writes a whole file or none, so that an interrupted pack can't pass for a
// finished one, and lets a web server that runs as another user read it.
func writeFile(path string, content []byte) error {
	if err := atomic.WriteFile(path, bytes.NewReader(content)); err != nil {
		return err
	}

	return os.Chmod(path, 0o644)
}
