//go:build !js

package bots

import (
	"math"
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/wire"
)

func wantNear(t *testing.T, what string, got, want float64) {
	t.Helper()

	if math.Abs(got/want-1) > 0.005 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestPercentilesAreByNearestRank(t *testing.T) {
	var values histogram

	if empty := values.percentiles(); empty != (Percentiles{}) {
		t.Errorf("no values give %+v", empty)
	}

	for value := range 99 {
		values.add(float64(value))
	}

	values.add(math.Inf(1))

	wantNear(t, "the median", values.percentiles().P50, 49)
	wantNear(t, "the 99th percentile", values.percentiles().P99, 98)
}

func TestPosesAreJudgedByTheMomentThatTheyShow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const ada, stranger = 1, 2

		walker := &bot{path: Plaza.path(50, 100, hillside), began: time.Second}
		walker.published[2*stepsPerSecond].Store(int64(3010 * time.Millisecond))

		c, found := &crowd{began: time.Now()}, &survey{bots: map[wire.PlayerID]*bot{ada: walker}}
		c.survey.Store(found)
		time.Sleep(3050 * time.Millisecond)

		pose := walker.path.at(2)
		c.notePose(ada, pose)
		c.notePose(stranger, wire.Pose{})

		pose.Y += 0.3
		found.noteDrawing([]wire.Other{{ID: ada, Pose: pose}, {ID: stranger}}, 3200*time.Millisecond)

		wantNear(t, "the latency", found.latency.percentiles().P99, 40)
		wantNear(t, "the position error", found.positionError.percentiles().P99, 0.3)
		wantNear(t, "the time behind", found.drawnBehind.percentiles().P99, 200)
	})
}
