//go:build unix

package cluster

import (
	"math"

	"golang.org/x/sys/unix"
)

// FreeBytes returns how much more a folder's disk can take. One that will not say is taken to be boundless.
func FreeBytes(folder string) uint64 {
	var disk unix.Statfs_t

	if err := unix.Statfs(folder, &disk); err != nil || disk.Blocks == 0 {
		return math.MaxUint64
	}

	return uint64(disk.Bavail) * uint64(disk.Bsize) //nolint:unconvert // The types differ between systems.
}
