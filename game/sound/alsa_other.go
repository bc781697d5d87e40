//go:build (!linux || android) && !js

package sound

func hushDrivers() {}
