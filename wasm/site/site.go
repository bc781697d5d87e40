// Package site embeds the packed browser build, and serves it.
//
// In a packed site a big file NAME exists only compressed, as NAME.gz and
// perhaps NAME.br. A file with a hash in its name never changes.
package site

import (
	"embed"
	"io/fs"
	"net/http"
)

//go:embed dist
var embedded embed.FS

// Embedded serves the site that was packed when this program was built.
func Embedded() http.Handler {
	files, _ := fs.Sub(embedded, "dist") // It fails only on an invalid name.

	return Handler(files)
}
