package browsertest

import (
	"net/http"
	"net/http/httptest"
	"os"

	"farshore/wasm/page"
	"farshore/wasm/site"
)

// Serve serves a handler on loopback until the test ends, and returns its address.
func Serve(t T, handler http.Handler) (url string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)

	return server.URL
}

// Site builds a main package for the browser, and returns the handler of a site that runs
// it in the game's page.
func Site(t T, program string) http.Handler {
	t.Helper()

	folder, err := os.MkdirTemp("", "farshore-site-")
	if err != nil {
		t.Fatalf("%v", err)
	}

	t.Cleanup(func() { _ = os.RemoveAll(folder) })

	if _, err := page.Pack(program, folder, true); err != nil {
		t.Fatalf("packing %s: %v", program, err)
	}

	return site.Handler(os.DirFS(folder))
}
