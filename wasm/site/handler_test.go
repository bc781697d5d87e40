package site_test

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"farshore/wasm/site"
)

const (
	game      = "game.0123456789abcdef.wasm"
	quickGame = "game.fedcba9876543210.wasm" // packed without brotli
)

func gzipped(text string) []byte {
	var packed bytes.Buffer

	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write([]byte(text))
	_ = writer.Close()

	return packed.Bytes()
}

func packedSite() fstest.MapFS {
	return fstest.MapFS{
		"index.html":      {Data: []byte("<p>Farshore")},
		game + ".gz":      {Data: gzipped("the game")},
		game + ".br":      {Data: []byte("the game in brotli")},
		quickGame + ".gz": {Data: gzipped("the game")},
		"folder/file":     {},
	}
}

func get(files fstest.MapFS, path string, header http.Header) *httptest.ResponseRecorder {
	request := httptest.NewRequest(http.MethodGet, path, nil)
	request.Header = header

	response := httptest.NewRecorder()
	site.Handler(files).ServeHTTP(response, request)

	return response
}

func TestTheGameComesInTheSmallestFormThatTheClientTakes(t *testing.T) {
	bodies := map[string]string{"br": "the game in brotli", "gzip": string(gzipped("the game")), "": "the game"}

	for _, test := range []struct{ name, accepted, encoding string }{
		{game, "gzip, deflate, br, zstd", "br"},
		{game, "gzip, deflate", "gzip"},
		{game, "br;q=0, GZIP; q=0.5", "gzip"},
		{game, "", ""},
		{quickGame, "gzip, br", "gzip"},
		{quickGame, "br", ""},
	} {
		response := get(packedSite(), "/"+test.name, http.Header{"Accept-Encoding": {test.accepted}})

		for name, want := range map[string]string{
			"Content-Encoding": test.encoding,
			"Content-Type":     "application/wasm",
			"Vary":             "Accept-Encoding",
			"Cache-Control":    "public, max-age=31536000, immutable",
		} {
			if got := response.Header().Get(name); got != want {
				t.Errorf("%+v: %s is %q, want %q", test, name, got, want)
			}
		}

		if got := response.Body.String(); got != bodies[test.encoding] {
			t.Errorf("%+v: the body is %q", test, got)
		}
	}
}

func TestOnlyASecureOriginIsAskedToIsolateThePage(t *testing.T) {
	secure := get(packedSite(), "/", http.Header{"Sec-Fetch-Mode": {"navigate"}}).Header()
	plain := get(packedSite(), "/", nil).Header()

	if secure.Get("Cross-Origin-Embedder-Policy") != "require-corp" || plain.Get("Cross-Origin-Opener-Policy") != "" {
		t.Errorf("a secure origin gets %v, and a plain one %v", secure, plain)
	}
}

func TestThePageIsFetchedAgainOnlyWhenItChanges(t *testing.T) {
	files := packedSite()
	first := get(files, "/", nil).Header()
	cached := http.Header{"If-None-Match": {first.Get("ETag")}}

	if first.Get("Cache-Control") != "no-cache" {
		t.Errorf("the page has the headers %v", first)
	}

	if code := get(files, "/", cached).Code; code != http.StatusNotModified {
		t.Errorf("unchanged, it gives %d", code)
	}

	files["index.html"].Data = []byte("<p>A new shore")

	if body := get(files, "/", cached).Body.String(); body != "<p>A new shore" {
		t.Errorf("changed, it gives %q", body)
	}
}

func TestOnlyTheSitesFilesAreServed(t *testing.T) {
	for _, path := range []string{"/missing.0123456789abcdef.js", "/folder", "/folder/", "/../site.go"} {
		if response := get(packedSite(), path, nil); response.Code != http.StatusNotFound || response.Header().Get("Cache-Control") != "" {
			t.Errorf("%s gives %d with %v", path, response.Code, response.Header())
		}
	}
}

func TestAnUnpackedSiteSaysHowToBuildIt(t *testing.T) {
	if body := get(fstest.MapFS{"placeholder.txt": {}}, "/", nil).Body.String(); !strings.Contains(body, "make build") {
		t.Errorf("got %q", body)
	}
}
