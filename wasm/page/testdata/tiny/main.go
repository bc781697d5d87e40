// Tiny stands in for the game: it calls the page as the game does, and panics if asked to.
package main

import "syscall/js"

func main() {
	if js.Global().Get("location").Get("search").String() == "?panic" {
		panic("asked to")
	}

	page := js.Global().Get("farshorePage")
	page.Call("ready")
	page.Call("benchDone", `{"triangles": 12}`)

	select {}
}
