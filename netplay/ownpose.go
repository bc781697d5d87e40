package netplay

import (
	"time"

	"farshore/netplay/wire"
)

const (
	stepInterval = time.Second / 60

	// maxStepLag is the most time that a frame makes up for with steps.
	maxStepLag = 250 * time.Millisecond

	// stampCatchUp is added to each step, so that stamps which have fallen
	// behind the clock find their way back unnoticed.
	stampCatchUp = stepInterval / 200

	// restInterval is the time between poses once the game stops stepping.
	restInterval = 400 * time.Millisecond
)

// ownPose is the local player's latest pose, and when it is to be sent.
type ownPose struct {
	pose      wire.Pose
	published bool
	resting   bool          // the game has stopped stepping
	stamp     time.Duration // when the pose held
	sent      time.Duration // the stamp of the last pose taken
}

// step stamps a pose. A slow frame runs several steps at one instant, so the
// clock alone would make steady motion look uneven: stamps count steps, and the
// clock only bounds them.
func (o *ownPose) step(pose wire.Pose, now time.Duration) {
	if !o.published {
		o.published = true
		o.stamp = now
		o.sent = now - wire.PoseInterval
	}

	o.pose, o.resting = pose, false
	o.stamp = min(max(o.stamp+stepInterval+stampCatchUp, now-maxStepLag), now)
}

func (o *ownPose) due() bool {
	return o.published && o.stamp-o.sent >= wire.PoseInterval-stepInterval/2
}

// take reports whether the pose is to be sent now, and counts it as sent.
func (o *ownPose) take(now time.Duration) bool {
	if o.published && now-o.stamp >= restInterval {
		o.resting = true
		o.pose.Speed = 0
		o.pose.VerticalSpeed = 0
		o.pose.MoveTime += (now - o.stamp).Seconds()
		o.stamp = now
	}

	if !o.due() {
		return false
	}

	o.sent = o.stamp

	return true
}
