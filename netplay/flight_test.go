//go:build !js

package netplay

import (
	"math"
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

func TestAFlierAtTopSpeedFarOutIsSeenToMoveSmoothly(t *testing.T) {
	const fly, farOut, height = 7, 1e7, 1000

	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		ada, ben := joinInMemory(t, network, "Ada"), joinInMemory(t, network, "Ben")
		ada.stepping.Store(false)
		ben.stepping.Store(false)

		var last wire.Pose

		// At 60 m/s, they go a metre in each step, and cross two borders.
		for step := range 360 {
			for _, flier := range []*player{ada, ben} {
				flier.Publish(wire.Pose{X: farOut + float64(step), Y: height, Z: -farOut, Speed: 60, Move: fly})
			}

			time.Sleep(stepInterval)

			seen := ada.only().Pose
			if step > 120 && (math.Abs(seen.X-last.X-1) > 0.11 || seen.Y != height || seen.Z != -farOut || seen.Move != fly) {
				t.Fatalf("in step %d Ada sees %+v after %+v", step, seen, last)
			}

			last = seen
		}
	})
}
