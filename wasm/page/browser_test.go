//go:build browser

package page_test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"farshore/wasm/browsertest"
)

func TestThePageStartsTheGameFromAnyFolder(t *testing.T) {
	address := browsertest.Serve(t, http.StripPrefix("/games/farshore", browsertest.Site(t, "./testdata/tiny")))
	page := browsertest.Launch(t).NewPage(browsertest.Desktop())

	page.Open(address + "/games/farshore/?bench=plaza")

	if got := browsertest.Evaluate[int](page, "window.farshoreBench.then(result => result.triangles)"); got != 12 {
		t.Errorf("the bench's promise gives %d triangles", got)
	}

	page.WaitForGame()

	if got := browsertest.Evaluate[float64](page, `document.getElementById("progress").position`); got != 1 {
		t.Errorf("the progress bar ends at %v", got)
	}
}

func TestThePageSaysWhatWentWrong(t *testing.T) {
	site := browsertest.Site(t, "./testdata/tiny")
	whole := browsertest.Serve(t, site)
	broken := browsertest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Ext(r.URL.Path) == ".wasm" {
			http.Error(w, "", http.StatusServiceUnavailable)
		} else {
			site.ServeHTTP(w, r)
		}
	}))

	browser := browsertest.Launch(t)

	for _, test := range []struct{ address, script, words string }{
		{whole, "delete window.WebAssembly", "needs WebAssembly"},
		{whole, "HTMLCanvasElement.prototype.getContext = () => null", "needs WebGL 2"},
		{broken, "", "503"},
		{whole + "/?panic", "", "has stopped"},
	} {
		page := browser.NewPage(browsertest.Phone())
		page.ExpectError(test.words)
		page.BeforeLoad(test.script)
		page.Open(test.address)
		page.WaitFor(`document.getElementById("retry").checkVisibility()`)

		if told := browsertest.Evaluate[string](page, "document.body.innerText"); !strings.Contains(told, test.words) {
			t.Errorf("the page says %q, with no %q", told, test.words)
		}
	}
}
