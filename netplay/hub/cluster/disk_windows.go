package cluster

import (
	"math"

	"golang.org/x/sys/windows"
)

// FreeBytes returns how much more a folder's disk can take. One that will not say is taken to be boundless.
func FreeBytes(folder string) (free uint64) {
	name, err := windows.UTF16PtrFromString(folder)
	if err != nil || windows.GetDiskFreeSpaceEx(name, &free, nil, nil) != nil {
		return math.MaxUint64
	}

	return free
}
