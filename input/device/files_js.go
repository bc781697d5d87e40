package device

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall/js"
	"testing/fstest"

	"farshore/netplay/promise"
)

// PickFiles opens the browser's file picker, and blocks until it closes. It returns nil if
// nothing was picked, and refuses files of more than limit bytes in all.
func PickFiles(limit int) (fs.FS, error) {
	if activation := js.Global().Get("navigator").Get("userActivation"); activation.Truthy() && !activation.Get("isActive").Bool() {
		return nil, errors.New("the browser opens its file picker only for a click, a tap or a key")
	}

	closed := make(chan struct{}, 1)

	onClose := js.FuncOf(func(js.Value, []js.Value) any {
		closed <- struct{}{}

		return nil
	})
	defer onClose.Release()

	// It names no types, since phones grey out the files of one that they don't know.
	document := js.Global().Get("document")
	picker := document.Call("createElement", "input")
	picker.Set("type", "file")
	picker.Set("multiple", true)
	picker.Set("hidden", true)
	picker.Set("onchange", onClose)
	picker.Set("oncancel", onClose)

	// Safari reports nothing from a picker that is not on the page.
	document.Get("body").Call("append", picker)
	defer picker.Call("remove")

	picker.Call("click")
	<-closed

	return readFiles(picker.Get("files"), limit)
}

func readFiles(list js.Value, limit int) (fs.FS, error) {
	if list.Length() == 0 {
		return nil, nil //nolint:nilnil // Picking nothing is no failure.
	}

	files, size := fstest.MapFS{}, 0

	for index := range list.Length() {
		file := list.Index(index)
		name := file.Get("name").String()

		if size += file.Get("size").Int(); size > limit {
			return nil, fmt.Errorf("what was picked is larger than the limit of %d MiB", limit>>20)
		}

		buffer, err := promise.Await(file.Call("arrayBuffer"))
		if err != nil {
			return nil, fmt.Errorf("the file %.80q cannot be read", name)
		}

		data := make([]byte, buffer.Get("byteLength").Int())
		js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
		files[name] = &fstest.MapFile{Data: data}
	}

	return files, nil
}
