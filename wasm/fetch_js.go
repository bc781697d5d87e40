package main

import (
	"fmt"
	"syscall/js"

	"farshore/netplay/promise"
)

// fetch downloads a file with the browser's own client, since net/http would add a megabyte to the game.
func fetch(address string) ([]byte, error) {
	response, err := promise.Await(js.Global().Call("fetch", address))
	if err != nil {
		return nil, err
	}

	if !response.Get("ok").Bool() {
		return nil, fmt.Errorf("the server answered %d", response.Get("status").Int())
	}

	buffer, err := promise.Await(response.Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}

	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))

	return data, nil
}
