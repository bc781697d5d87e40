package netplay

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/netplay/wire"
)

const (
	// trackLength is how many poses are remembered: four seconds' worth. A full track forgets several, so that it seldom moves the rest.
	trackLength     = 48
	forgottenAtOnce = 8

	// The jitter buffer holds poses back just long enough to have ridden out
	// the delays and losses that the track remembers, with this to spare.
	bufferMargin = 15 * time.Millisecond

	// A track's patience is the most that it holds poses back. Past the last pose, a player carries on for half as long.
	// It is some usual gaps between their poses, within bounds, so that one who is sent at 3 Hz can lose a pose too.
	patientGaps   = 3
	leastPatience = 500 * time.Millisecond
	mostPatience  = time.Second
	gapsAveraged  = 12

	// To change its delay, playback runs this much slower or faster. Far
	// behind, it aims to catch up in catchUpTime; past maxDelayError it jumps.
	catchUpTime   = 3 // seconds
	slowDown      = 0.10
	speedUp       = 0.03
	maxDelayError = time.Second

	// correctionTime is the time constant with which a wrong guess fades.
	correctionTime = 0.15 // seconds

	// staleAfter is the wait for a newer pose after which any pose will do,
	// since the sender's clock must have been set back.
	staleAfter = 2 * time.Second
)

// sample is a pose as it was received.
type sample struct {
	pose    wire.Pose
	stamp   time.Duration // on the room's clock, as the sender knows it
	arrived time.Duration // on the local clock
}

// track turns one player's poses, which come late, twice, out of order or not
// at all, into smooth motion. It compares stamps only with each other, so it
// does not matter how well the two players' clocks agree.
type track struct {
	samples [trackLength]sample // oldest first
	count   int

	now         time.Duration // when the track was last advanced
	delay       time.Duration // the local clock less the stamp being shown
	wantedDelay time.Duration
	patience    time.Duration

	// What was shown less what is now known to be right. It fades away.
	correction    mgl64.Vec3
	yawCorrection float64
}

// add takes a pose that has just arrived, by whichever way.
func (t *track) add(pose wire.Pose, stamp, now time.Duration) {
	arrival := sample{pose: pose, stamp: stamp, arrived: now}

	if t.count == 0 || t.stale(arrival) {
		delay := now - stamp + wire.PoseInterval + bufferMargin
		*t = track{count: 1, now: now, delay: delay, wantedDelay: delay, patience: leastPatience}
		t.samples[0] = arrival

		return
	}

	shown := t.pose(now)
	guessed := now - t.delay - t.samples[t.count-1].stamp

	if t.insert(arrival) {
		t.patience = t.neededPatience()
		t.wantedDelay = t.neededDelay()
		t.correctFrom(&shown, guessed)
	}
}

// newest returns the latest pose, or with none a zero one.
func (t *track) newest() *wire.Pose {
	return &t.samples[max(0, t.count-1)].pose
}

func (t *track) stale(arrival sample) bool {
	newest := &t.samples[t.count-1]

	return arrival.stamp < newest.stamp && arrival.arrived-newest.arrived > staleAfter
}

// insert keeps the samples in order, and reports whether the arrival was news.
func (t *track) insert(arrival sample) bool {
	if t.count == trackLength {
		t.count = copy(t.samples[:], t.samples[forgottenAtOnce:])
	}

	at := t.firstAfter(arrival.stamp)
	if at == 0 || t.samples[at-1].stamp == arrival.stamp {
		return false
	}

	copy(t.samples[at+1:], t.samples[at:t.count])
	t.samples[at] = arrival
	t.count++

	return true
}

// firstAfter returns the index of the first sample later than stamp, or count.
func (t *track) firstAfter(stamp time.Duration) int {
	at := t.count
	for at > 0 && t.samples[at-1].stamp > stamp {
		at--
	}

	return at
}

// neededPatience takes two samples. A player who stands needs little, however seldom their hidden tab sends.
func (t *track) neededPatience() time.Duration {
	last := t.count - 1
	if speed(&t.samples[last].pose) == 0 {
		return leastPatience
	}

	gaps := min(last, gapsAveraged)
	usualGap := (t.samples[last].stamp - t.samples[last-gaps].stamp) / time.Duration(gaps)

	return min(max(patientGaps*usualGap, leastPatience), mostPatience)
}

// neededDelay is the least delay at which each remembered pose would have come
// before playback passed the one before it.
func (t *track) neededDelay() time.Duration {
	quickest := time.Duration(math.MaxInt64)
	needed := time.Duration(math.MinInt64)

	for i := 1; i < t.count; i++ {
		lag := t.samples[i].arrived - t.samples[i].stamp
		gap := t.samples[i].stamp - t.samples[i-1].stamp

		quickest = min(quickest, lag)
		needed = max(needed, lag+min(gap, t.patience-wire.PoseInterval))
	}

	return min(needed+bufferMargin, quickest+t.patience)
}

// correctFrom keeps the player where they were shown, although a new pose has
// changed what is known, unless they have leapt. Guessed is how far past their last pose that was.
func (t *track) correctFrom(shown *wire.Pose, guessed time.Duration) {
	known := t.knownPose()

	if leapt(shown, &known, min(max(guessed, t.patience/2), staleAfter)) {
		t.correction = mgl64.Vec3{}
		t.yawCorrection = 0

		return
	}

	t.correction = position(shown).Sub(position(&known))
	t.yawCorrection = wrapAngle(shown.Yaw - known.Yaw)
}

// pose returns what to draw at a local time, which must never go back.
func (t *track) pose(now time.Duration) wire.Pose {
	t.advance(now)

	pose := t.knownPose()
	setPosition(&pose, position(&pose).Add(t.correction))
	pose.Yaw = wrapAngle(pose.Yaw + t.yawCorrection)

	return pose
}

func (t *track) advance(now time.Duration) {
	elapsed := float64(now - t.now)
	fade := math.Exp(-(now - t.now).Seconds() / correctionTime)

	t.now = now
	t.correction = t.correction.Mul(fade)
	t.yawCorrection *= fade

	change := t.wantedDelay - t.delay
	if change.Abs() < maxDelayError {
		haste := max(speedUp, -change.Seconds()/catchUpTime)
		change = time.Duration(mgl64.Clamp(float64(change), -haste*elapsed, slowDown*elapsed))
	}

	t.delay += change
}

// knownPose is the best reading of the samples for the stamp being shown.
func (t *track) knownPose() wire.Pose {
	stamp := t.now - t.delay
	next := t.firstAfter(stamp)

	switch {
	case next == 0 || t.count == 1:
		return t.samples[0].pose
	case next == t.count:
		return extrapolate(&t.samples[next-2], &t.samples[next-1], stamp, t.patience/2)
	default:
		return interpolate(&t.samples[next-1], &t.samples[next], stamp)
	}
}
