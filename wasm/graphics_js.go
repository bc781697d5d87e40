package main

import (
	"strings"
	"syscall/js"
)

// drawsInSoftware reports whether the browser is known to have no GPU for WebGL.
func drawsInSoftware() bool {
	gl := js.Global().Get("document").Call("createElement", "canvas").Call("getContext", "webgl2")
	if !gl.Truthy() {
		return false
	}

	names := gl.Call("getExtension", "WEBGL_debug_renderer_info")

	return names.Truthy() && strings.Contains(gl.Call("getParameter", names.Get("UNMASKED_RENDERER_WEBGL")).String(), "SwiftShader")
}
