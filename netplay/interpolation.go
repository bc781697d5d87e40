package netplay

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/netplay/wire"
)

// leapDistance is how much further than their speed explains a player
// must move to be shown appearing there, not gliding there.
const leapDistance = 5 // metres

// interpolate returns the pose at a stamp between two samples.
func interpolate(from, to *sample, stamp time.Duration) wire.Pose {
	pose := from.pose
	pose.MoveTime += (stamp - from.stamp).Seconds()

	// The later sample knows the very moment at which its move began.
	if moveTime := to.pose.MoveTime - (to.stamp - stamp).Seconds(); moveTime >= 0 {
		pose.Move, pose.Emote = to.pose.Move, to.pose.Emote
		pose.MoveTime = moveTime
	}

	if leapt(&from.pose, &to.pose, to.stamp-from.stamp) {
		return pose
	}

	share := float64(stamp-from.stamp) / float64(to.stamp-from.stamp)

	setPosition(&pose, position(&pose).Add(travel(from, to).Mul(share)))
	pose.Yaw += wrapAngle(to.pose.Yaw-pose.Yaw) * share
	pose.Speed += (to.pose.Speed - pose.Speed) * share
	pose.VerticalSpeed += (to.pose.VerticalSpeed - pose.VerticalSpeed) * share

	return pose
}

// extrapolate guesses the pose at a stamp after the last sample: the player
// goes on as they were going, for a while, then stands.
func extrapolate(previous, last *sample, stamp, while time.Duration) wire.Pose {
	ahead := stamp - last.stamp
	gap := last.stamp - previous.stamp

	pose := last.pose
	pose.MoveTime += ahead.Seconds()

	if !leapt(&previous.pose, &pose, gap) {
		// A player who has just stopped has a speed of 0, whatever the last
		// stretch says.
		velocity := travel(previous, last).Mul(1 / gap.Seconds())
		if pace := velocity.Len(); pace > speed(&pose) {
			velocity = velocity.Mul(speed(&pose) / pace)
		}

		setPosition(&pose, position(&pose).Add(velocity.Mul(min(ahead, while).Seconds())))
	}

	if ahead > while {
		pose.Speed = 0
		pose.VerticalSpeed = 0
	}

	return pose
}

// leapt reports whether a player cannot have moved between two poses in the
// given time.
func leapt(from, to *wire.Pose, within time.Duration) bool {
	reach := leapDistance + max(speed(from), speed(to))*within.Seconds()

	return from.Realm != to.Realm || position(to).Sub(position(from)).Len() > reach
}

func travel(from, to *sample) mgl64.Vec3 {
	return position(&to.pose).Sub(position(&from.pose))
}

func speed(pose *wire.Pose) float64 {
	return math.Hypot(pose.Speed, pose.VerticalSpeed)
}

func position(pose *wire.Pose) mgl64.Vec3 {
	return mgl64.Vec3{pose.X, pose.Y, pose.Z}
}

func setPosition(pose *wire.Pose, position mgl64.Vec3) {
	pose.X, pose.Y, pose.Z = position.Elem()
}

// wrapAngle returns the same direction between -π and π.
func wrapAngle(angle float64) float64 {
	return math.Remainder(angle, 2*math.Pi)
}
