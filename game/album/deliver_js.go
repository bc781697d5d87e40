package album

import (
	"syscall/js"
	"time"
)

// linkLife is how long a download's bytes are held. The browser may first ask the player what to do with them.
const linkLife = time.Minute

// deliver starts a download. A page is not told how that ends, and the browser keeps names apart.
func deliver(contents []byte, name, _ string) (where string, err error) {
	window := js.Global()

	array := window.Get("Uint8Array").New(len(contents))
	js.CopyBytesToJS(array, contents)

	blob := window.Get("Blob").New([]any{array}, map[string]any{"type": "image/png"})
	address := window.Get("URL").Call("createObjectURL", blob)
	time.AfterFunc(linkLife, func() { window.Get("URL").Call("revokeObjectURL", address) })

	link := window.Get("document").Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name+".png")
	link.Call("click")

	return "Downloading " + name + ".png", nil
}
