package site

import (
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	indexName = "index.html"

	// Ebitengine's text input and the game's sound evaluate scripts.
	// The game may be told to fetch a character, or join a hub, elsewhere.
	contentPolicy = "default-src 'self'; script-src 'self' 'unsafe-eval'; " +
		"connect-src * ws: wss: blob: data:; img-src 'self' blob: data:; " +
		"object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'"

	notBuilt = "This hub was built without the browser game. Run `make build`, and start bin/farshore-hub."
)

type handler struct {
	files      fs.FS
	hashedName *regexp.Regexp
}

// Handler serves a packed site. Its files must be seekable, as those of
// os.DirFS and embed.FS are.
func Handler(files fs.FS) http.Handler {
	return &handler{files: files, hashedName: regexp.MustCompile(`[.-][0-9a-f]{8,}\.[^/]+$`)}
}

func (h *handler) ServeHTTP(response http.ResponseWriter, request *http.Request) {
	header := response.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")

	// Isolation from other sites is what earns a page fine timers. A browser grants it
	// only to a secure origin, the only kind that gets Sec-Fetch headers, and elsewhere
	// logs an error.
	if request.Header.Get("Sec-Fetch-Mode") != "" {
		header.Set("Cross-Origin-Opener-Policy", "same-origin")
		header.Set("Cross-Origin-Embedder-Policy", "require-corp")
	}

	name := strings.TrimPrefix(request.URL.Path, "/")
	if name == "" {
		name = indexName
	}

	content, err := h.open(name, request.Header.Get("Accept-Encoding"))

	switch {
	case err == nil:
		defer content.file.Close() //nolint:errcheck // It was only read.

		h.serve(response, request, name, content)
	case name == indexName:
		http.Error(response, notBuilt, http.StatusServiceUnavailable)
	default:
		http.NotFound(response, request)
	}
}

// stored is one of the forms in which a file is kept.
type stored struct {
	file     io.ReadSeekCloser
	encoding string // "br", "gzip" or empty
	accepted bool   // by the client; if not, it is gzip, to be inflated
}

// open returns the smallest form of a file that the client can be given.
func (h *handler) open(name, acceptEncoding string) (stored, error) {
	forms := []struct {
		suffix, encoding string
		usable, accepted bool
	}{
		{".br", "br", accepts(acceptEncoding, "br"), true},
		{".gz", "gzip", accepts(acceptEncoding, "gzip"), true},
		{"", "", true, true},
		{".gz", "gzip", true, false},
	}

	for _, form := range forms {
		if !form.usable {
			continue
		}

		if file, err := openRegular(h.files, name+form.suffix); err == nil {
			return stored{file: file, encoding: form.encoding, accepted: form.accepted}, nil
		}
	}

	return stored{}, fs.ErrNotExist
}

func openRegular(files fs.FS, name string) (io.ReadSeekCloser, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}

	seekable, canSeek := file.(io.ReadSeekCloser)
	if info, err := file.Stat(); err != nil || info.IsDir() || !canSeek {
		return nil, errors.Join(fs.ErrInvalid, file.Close())
	}

	return seekable, nil
}

func (h *handler) serve(response http.ResponseWriter, request *http.Request, name string, content stored) {
	header := response.Header()
	header.Set("Content-Type", contentType(name))
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "public, max-age=31536000, immutable")

	if !h.hashedName.MatchString(name) {
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", entityTag(content))
	}

	if !content.accepted {
		inflate(response, content.file)

		return
	}

	if content.encoding != "" {
		header.Set("Content-Encoding", content.encoding)
	}

	http.ServeContent(response, request, name, time.Time{}, content.file)
}

func entityTag(content stored) string {
	hash := sha256.New()
	_, _ = io.Copy(hash, content.file) // Serving it meets the same error.
	_, _ = content.file.Seek(0, io.SeekStart)

	return fmt.Sprintf(`W/"%.12x"`, hash.Sum(nil))
}

func inflate(response http.ResponseWriter, compressed io.Reader) {
	plain, err := gzip.NewReader(compressed)
	if err == nil {
		_, err = io.Copy(response, plain)
	}

	if err != nil {
		panic(http.ErrAbortHandler) // The client must not keep half a file.
	}
}

// contentType does not leave the types that browsers insist on to the system's
// table, which on Windows is often wrong.
func contentType(name string) string {
	switch extension := path.Ext(name); extension {
	case ".html":
		return "text/html; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".wasm":
		return "application/wasm"
	default:
		return cmp.Or(mime.TypeByExtension(extension), "application/octet-stream")
	}
}

// accepts reads an Accept-Encoding header, in which "q=0" is a refusal.
func accepts(header, encoding string) bool {
	for entry := range strings.SplitSeq(header, ",") {
		name, parameters, err := mime.ParseMediaType(entry)
		if err == nil && name == encoding {
			quality, err := strconv.ParseFloat(cmp.Or(parameters["q"], "1"), 64)

			return err == nil && quality > 0
		}
	}

	return false
}
