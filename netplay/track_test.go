package netplay

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"farshore/netplay/wire"
)

const (
	frame    = time.Second / 60
	runSpeed = 7.0 // metres a second

	// senderClock is far from the receiver's, as it is in a room.
	senderClock = 500_000 * time.Hour
)

// circling is a player who runs round a circle of radius 10 m.
func circling(at time.Duration) wire.Pose {
	angle := at.Seconds() * runSpeed / 10

	return wire.Pose{X: 10 * math.Cos(angle), Z: -10 * math.Sin(angle), Yaw: wrapAngle(angle), Speed: runSpeed}
}

type weather struct {
	delay, jitter    time.Duration
	loss, duplicates float64
}

// deliveries returns a minute of a path's poses in the order that they arrive.
func (w weather) deliveries(path func(time.Duration) wire.Pose, seed uint64) []sample {
	random := rand.New(rand.NewPCG(seed, 0))

	var arrivals []sample

	for sent := time.Duration(0); sent < time.Minute; sent += wire.PoseInterval {
		for _, chance := range []float64{1 - w.loss, w.duplicates} {
			if random.Float64() < chance {
				arrived := sent + w.delay + time.Duration(random.Float64()*float64(w.jitter))
				arrivals = append(arrivals, sample{pose: path(sent), stamp: senderClock + sent, arrived: arrived})
			}
		}
	}

	slices.SortFunc(arrivals, func(a, b sample) int { return cmp.Compare(a.arrived, b.arrived) })

	return arrivals
}

// watch returns what is drawn in each frame from one time to another.
func watch(arrivals []sample, from, until time.Duration) []wire.Pose {
	var (
		seen  track
		drawn []wire.Pose
	)

	for now := time.Duration(0); now < until; now += frame {
		for len(arrivals) > 0 && arrivals[0].arrived <= now {
			seen.add(arrivals[0].pose, arrivals[0].stamp, arrivals[0].arrived)
			arrivals = arrivals[1:]
		}

		if seen.count == 0 {
			continue
		}

		if pose := seen.pose(now); now >= from {
			drawn = append(drawn, pose)
		}
	}

	return drawn
}

func TestARunnerMovesSmoothly(t *testing.T) {
	const millisecond = time.Millisecond

	for name, test := range map[string]struct {
		weather
		uneven, offPath float64 // the share of frames 25% off pace; metres
		behind          time.Duration
	}{
		"a home network": {weather{delay: 2 * millisecond, jitter: 5 * millisecond}, 0, 0.01, 115 * millisecond},
		"far and lossy":  {weather{150 * millisecond, 40 * millisecond, 0.10, 0}, 0.002, 0.3, 500 * millisecond},
		"dreadful":       {weather{150 * millisecond, 150 * millisecond, 0.25, 0.1}, 0.01, 0.6, 700 * millisecond},
	} {
		const start = 3 * time.Second

		var uneven, frames, offPath, behind float64

		for seed := range uint64(10) {
			drawn := watch(test.deliveries(circling, seed), start, time.Minute)

			for i := 1; i < len(drawn); i++ {
				pace := position(&drawn[i]).Sub(position(&drawn[i-1])).Len() / frame.Seconds()
				turn := wrapAngle(drawn[i].Yaw - drawn[i-1].Yaw)

				if math.Abs(pace/runSpeed-1) > 0.25 {
					uneven++
				}

				if pace > 4*runSpeed || math.Abs(turn) > 0.1 {
					t.Fatalf("%s: a frame jumps at %.1f m/s and turns %.2f rad", name, pace, turn)
				}

				truth := circling(start + time.Duration(i)*frame)
				behind += wrapAngle(truth.Yaw-math.Atan2(-drawn[i].Z, drawn[i].X)) * 10 / runSpeed
				offPath = max(offPath, math.Abs(position(&drawn[i]).Len()-10))
				frames++
			}
		}

		report := t.Logf
		if uneven/frames > test.uneven || offPath > test.offPath || behind/frames > test.behind.Seconds() {
			report = t.Errorf
		}

		report("%s: %.2f%% of frames uneven, at most %.3f m off the path, %.0f ms behind",
			name, 100*uneven/frames, offPath, 1000*behind/frames)
	}
}

func TestTurningPastSouthTakesTheShortWay(t *testing.T) {
	from, to := sample{pose: wire.Pose{Yaw: 3}}, sample{pose: wire.Pose{Yaw: -3}, stamp: time.Second}

	if yaw := interpolate(&from, &to, time.Second/2).Yaw; math.Abs(yaw-math.Pi) > 1e-9 {
		t.Errorf("halfway from 3 to -3 is %v", yaw)
	}
}

func TestWithNoNewsARunnerGoesOnBrieflyAndStands(t *testing.T) {
	north := func(at time.Duration) wire.Pose { return wire.Pose{Z: -runSpeed * at.Seconds(), Speed: runSpeed} }
	drawn := watch(weather{}.deliveries(north, 1)[:13], 0, 5*time.Second)

	if last := drawn[len(drawn)-1]; math.Abs(last.Z+1.25*runSpeed) > 0.01 || last.Speed != 0 {
		t.Errorf("after running for a second, they end at %+v", last)
	}
}

func TestALeapIsNotGlided(t *testing.T) {
	for _, there := range []wire.Pose{{X: 500}, {X: 1, Realm: 1}} {
		leap := func(at time.Duration) wire.Pose {
			if at < time.Second {
				return wire.Pose{}
			}

			return there
		}

		drawn := watch(weather{}.deliveries(leap, 1), 0, 2*time.Second)
		places := slices.CompactFunc(drawn, func(a, b wire.Pose) bool { return a.X == b.X && a.Realm == b.Realm })

		if len(places) != 2 || places[1].X != there.X {
			t.Errorf("going to %+v shows %+v", there, places)
		}
	}
}

func TestASecondKnockDownPlaysFromItsStart(t *testing.T) {
	falling := func(at time.Duration) wire.Pose { return wire.Pose{Move: 8, MoveTime: math.Mod(at.Seconds(), 0.8)} }
	drawn := watch(weather{}.deliveries(falling, 1), 0, 1500*time.Millisecond)

	var restarts []float64

	for i := 1; i < len(drawn); i++ {
		if drawn[i].MoveTime < drawn[i-1].MoveTime {
			restarts = append(restarts, drawn[i].MoveTime)
		}
	}

	if len(restarts) != 1 || restarts[0] > frame.Seconds() {
		t.Errorf("the move starts again at %v", restarts)
	}
}

func TestTheNewestPoseWins(t *testing.T) {
	var seen track

	seen.add(wire.Pose{X: 1}, 100*time.Millisecond, 0)
	seen.add(wire.Pose{X: 3}, 300*time.Millisecond, 200*time.Millisecond)
	seen.add(wire.Pose{X: 2}, 200*time.Millisecond, 250*time.Millisecond)
	seen.add(wire.Pose{X: 4}, 300*time.Millisecond, 260*time.Millisecond)

	if x := seen.pose(5 * time.Second).X; math.Abs(x-3) > 1e-6 {
		t.Errorf("they end at %v, want 3", x)
	}
}

func TestAPlayerWhoseClockJumpsIsStillFollowed(t *testing.T) {
	for _, jump := range []time.Duration{-time.Hour, time.Hour} {
		arrivals := weather{}.deliveries(circling, 1)
		for i := 60; i < len(arrivals); i++ {
			arrivals[i].stamp += jump
		}

		drawn, truth := watch(arrivals, 15*time.Second, 16*time.Second)[0], circling(15*time.Second)
		if off := position(&drawn).Sub(position(&truth)).Len(); off > 2 {
			t.Errorf("10 s after a jump of %v, they are drawn %.1f m away", jump, off)
		}
	}
}

func TestPosesLeaveEvenlyAtAnyFrameRate(t *testing.T) {
	for _, stepsPerFrame := range []int{1, 2, 3, 5} {
		var (
			own  ownPose
			sent []sample
		)

		for step := 1; step <= 600; step++ {
			frames := (step + stepsPerFrame - 1) / stepsPerFrame
			now := time.Duration(frames*stepsPerFrame) * frame

			if own.step(wire.Pose{X: float64(step)}, now); own.take(now) && step > 60 {
				sent = append(sent, sample{pose: own.pose, stamp: own.stamp})
			}
		}

		if len(sent) != 9*12 {
			t.Errorf("%d steps a frame: %d poses in 9 s", stepsPerFrame, len(sent))
		}

		for i := 1; i < len(sent); i++ {
			pace := (sent[i].pose.X - sent[i-1].pose.X) / (sent[i].stamp - sent[i-1].stamp).Seconds()
			if math.Abs(pace-60) > 1 {
				t.Fatalf("%d steps a frame: the stamps show %.1f steps a second", stepsPerFrame, pace)
			}
		}
	}
}

func TestTheRoomsClockTrustsTheQuickestReading(t *testing.T) {
	var clock roomClock

	clock.welcome(senderClock, 900*time.Millisecond)
	clock.observe(senderClock+2*time.Second, 2010*time.Millisecond)
	clock.observe(senderClock+4*time.Second, 4500*time.Millisecond)

	if late := senderClock + 5*time.Second - clock.at(5*time.Second); late < 0 || late > 12*time.Millisecond {
		t.Errorf("the clock is %v late", late)
	}
}

func BenchmarkAppendOthersInAFullRoom(b *testing.B) {
	others := new(pool)

	for player := range wire.PlayerID(wire.MaxOthers) {
		slot := others.take(player)
		for _, arrival := range (weather{}).deliveries(circling, 1)[:trackLength] {
			slot.track.add(arrival.pose, arrival.stamp, arrival.arrived)
		}
	}

	drawn := make([]wire.Other, 0, wire.MaxOthers)

	for b.Loop() {
		drawn = others.appendOthers(drawn[:0], trackLength*wire.PoseInterval)
	}
}
