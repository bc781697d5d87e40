// Package promise lets a goroutine wait for a browser's promise.
package promise

import (
	"errors"
	"syscall/js"
)

// Await returns a promise's value, or why it was rejected. It must not be called from a JavaScript callback.
func Await(promise js.Value) (js.Value, error) {
	outcomes := make(chan js.Value, 1)

	settled := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		outcomes <- arguments[0].Index(0)

		return nil
	})
	defer settled.Release()

	js.Global().Get("Promise").Call("allSettled", js.Global().Get("Array").Call("of", promise)).Call("then", settled)

	outcome := <-outcomes
	if outcome.Get("status").String() != "fulfilled" {
		return js.Undefined(), errors.New(js.Global().Call("String", outcome.Get("reason")).String())
	}

	return outcome.Get("value"), nil
}
