package meeting

import (
	"context"
	"errors"
	"syscall/js"
)

// redirectOf fails, since a browser hides a redirect's fragment from scripts. A page has [Options.Navigate] instead.
// It can still tell a wrong code on its own hub.
func redirectOf(ctx context.Context, short string) (string, error) {
	const notFound = 404

	isWrong := make(chan bool, 1)

	var settle js.Func

	// It is given a response, or else an error, which has no status.
	settle = js.FuncOf(func(_ js.Value, outcome []js.Value) any {
		isWrong <- outcome[0].Get("status").Equal(js.ValueOf(notFound))

		settle.Release()

		return nil
	})

	request := js.Global().Get("Object").New()
	request.Set("redirect", "manual")
	request.Set("mode", "same-origin")
	js.Global().Call("fetch", short, request).Call("then", settle, settle)

	select {
	case wrong := <-isWrong:
		if wrong {
			return "", errWrongCode
		}
	case <-ctx.Done():
	}

	return "", errors.New("a short address must be opened in the browser's address bar")
}
