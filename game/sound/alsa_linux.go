//go:build !android

package sound

import "github.com/ebitengine/purego"

// hushDrivers keeps ALSA from printing pages of complaints on a machine with no sound card.
func hushDrivers() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return
	}

	if setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
