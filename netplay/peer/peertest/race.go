//go:build race

package peertest

import "runtime"

// The timers of a synctest bubble share one context in the race detector, which crashes when two
// threads fire them at once, as pion's many timers make likely. It finds races on one thread too.
func init() {
	runtime.GOMAXPROCS(1)
}
