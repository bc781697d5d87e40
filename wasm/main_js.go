// Command wasm is the game in a browser. The page's query holds its options,
// and the fragment an invitation.
package main

import (
	"net/url"
	"strings"
	"syscall/js"
)

func main() {
	page := js.Global().Get("farshorePage")

	if err := run(page); err != nil {
		page.Call("fail", err.Error())

		// Ebitengine's listeners are still on the page, and would throw if the program exited.
		select {}
	}
}

func run(page js.Value) error {
	search := js.Global().Get("location").Get("search").String()
	query, _ := url.ParseQuery(strings.TrimPrefix(search, "?")) // It keeps what it can read.

	if query.Has("bench") {
		return runBench(page, query)
	}

	return play(page, query)
}
