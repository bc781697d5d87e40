// Command wasm is the game in a browser. The page's query holds its options,
// and the fragment an invitation.
package main

import (
	"net/url"
	"syscall/js"
)

func main() {
	page := js.Global().Get("farshorePage")

	if err := run(page); err != nil {
		page.Call("fail", err.Error())
	}
}

func run(page js.Value) error {
	address, err := url.Parse(js.Global().Get("location").Get("href").String())
	if err != nil {
		return err
	}

	if address.Query().Has("bench") {
		return runBench(page, address.Query())
	}

	return play(page, address)
}
