//go:build browser

package save_test

import (
	"strings"
	"testing"

	"farshore/wasm/browsertest"
)

func TestSavingInABrowser(t *testing.T) {
	address := browsertest.Serve(t, browsertest.Site(t, "./testdata/counter"))
	page := browsertest.Launch(t).NewPage(browsertest.Desktop())

	visit := func(count, words string) {
		t.Helper()

		page.Open(address)
		page.WaitFor("window.result")

		got, told, _ := strings.Cut(browsertest.Evaluate[string](page, "window.result"), " ")
		if got != count || !strings.Contains(told, words) || words == "" && told != "" {
			t.Errorf("visit %s is told %q; want visit %s and %q", got, told, count, words)
		}
	}

	visit("1", "")
	visit("2", "")

	browsertest.Evaluate[string](page, `localStorage["farshore/visits.json"] = "{"`)
	visit("3", "visits.damaged-1.json")

	browsertest.Evaluate[bool](page, `{
		localStorage.clear();
		for (let size = 1 << 23; size >= 1; size >>= 1) {
			try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size) } catch {}
		}
		true
	}`)
	visit("1", "storage is full")

	page.BeforeLoad(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError") }})`)
	visit("1", "does not let this page store")
}
