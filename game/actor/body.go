// Package actor owns bodies: how everyone moves, is hurt, and keeps out of each
// other's way. Players, bots and predictions all go through [Body.Step].
package actor

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

// The simulation's fixed step.
const (
	StepsPerSecond = 60
	StepSeconds    = 1.0 / StepsPerSecond
)

// The size of every body.
const (
	Height = 1.8 // metres
	Radius = 0.4 // metres
)

// Move is what a body is doing. Its numbers travel in poses, so they never change.
type Move uint8

// The moves.
const (
	Idle Move = iota
	Walk
	Run
	Sprint
	Jump
	Fall
	Swim
	Fly
	// Down plays once and holds its last frame for as long as the move lasts.
	Down
)

// String returns the move's name, as replays report it.
func (m Move) String() string {
	names := [...]string{"idle", "walk", "run", "sprint", "jump", "fall", "swim", "fly", "down"}
	if int(m) >= len(names) {
		return names[Idle]
	}

	return names[m]
}

// Pose is all that drawing needs of a body.
type Pose struct {
	// Place is at the feet.
	Place world.Place
	// Yaw is from -π to π: 0 faces north, and it grows to the left.
	Yaw float64

	Move Move
	// Emote is acted out in place of idling.
	Emote Emote
	// MoveTime is the seconds since Move began.
	MoveTime float64
	// Speed is how fast the body really covers ground, in metres a second.
	Speed float64
	// VerticalSpeed is in metres a second upwards, and 0 on the ground.
	VerticalSpeed float64
}

// Body is someone in the world. It holds no pointers, so a copy can be stepped
// to see the future.
type Body struct {
	Pose

	// Heading is the yaw that the body is turning to.
	Heading float64
	// Velocity is along the ground, in metres a second: X east, Y south.
	Velocity gmath.Vec
	// Intent is what the last step was asked to do.
	Intent Intent

	Health int
	// Jumps counts every jump.
	Jumps int

	previous Pose
	airborne bool
	footing  footing
	flight   flight
	swim     swim
	// stride is the metres covered since the last footstep.
	stride float64

	// These count steps: up while a state lasts, or down until it ends.
	running, stalled, aloft      int
	jumpWanted, downFor, safeFor int
}

// NewBody returns a healthy body standing on the ground.
func NewBody(ground *Ground, at gmath.Vec, yaw float64) Body {
	body := Body{Health: FullHealth}
	body.Stand(ground, at, yaw)

	return body
}

// Stand puts the body somewhere else at once, at rest: standing, or afloat in deep water.
func (b *Body) Stand(ground *Ground, at gmath.Vec, yaw float64) {
	place := world.Place{X: at.X, Y: ground.Floor(at), Z: at.Y}
	pose := Pose{Place: place, Yaw: WrapAngle(yaw)}

	*b = Body{Pose: pose, previous: pose, Heading: pose.Yaw, Health: b.Health, Jumps: b.Jumps}
	b.footing = newFooting(ground, at)
	b.enterWater()
}

// Freeze stands in for a step while the game is paused, so that drawing holds still.
func (b *Body) Freeze() {
	b.previous = b.Pose
}

// Spot returns where the body is on the ground's plane: X east, Y south.
func (b *Body) Spot() gmath.Vec {
	return SpotOf(b.Place)
}

// Drawn returns the pose to draw, alpha of the way from the last step to this one.
func (b *Body) Drawn(alpha float64) Pose {
	pose := b.Pose
	pose.Place = Between(b.previous.Place, b.Place, alpha)
	pose.Yaw = b.previous.Yaw + WrapAngle(b.Yaw-b.previous.Yaw)*alpha
	pose.Speed = gmath.Lerp(b.previous.Speed, b.Speed, alpha)
	pose.VerticalSpeed = gmath.Lerp(b.previous.VerticalSpeed, b.VerticalSpeed, alpha)

	if b.previous.Move == b.Move && b.previous.MoveTime <= b.MoveTime {
		pose.MoveTime = gmath.Lerp(b.previous.MoveTime, b.MoveTime, alpha)
	}

	return pose
}

// SpotOf returns a place's position on the ground's plane: X east, Y south.
func SpotOf(place world.Place) gmath.Vec {
	return gmath.Vec{X: place.X, Y: place.Z}
}

// Between returns the place that is a share of the way from one to another.
func Between(from, to world.Place, share float64) world.Place {
	to.X = gmath.Lerp(from.X, to.X, share)
	to.Y = gmath.Lerp(from.Y, to.Y, share)
	to.Z = gmath.Lerp(from.Z, to.Z, share)

	return to
}

// Forward returns the direction on the ground's plane that a yaw faces.
func Forward(yaw float64) gmath.Vec {
	sin, cos := math.Sincos(yaw)

	return gmath.Vec{X: -sin, Y: -cos}
}

// YawOf returns the yaw that faces a direction on the ground's plane.
func YawOf(direction gmath.Vec) float64 {
	return math.Atan2(-direction.X, -direction.Y)
}

// WrapAngle returns the same angle, from -π to π.
func WrapAngle(angle float64) float64 {
	return math.Remainder(angle, 2*math.Pi)
}

// Ease returns the share of a gap to close in one step, for it to shrink by a
// factor of e every 1/rate seconds.
func Ease(rate float64) float64 {
	return 1 - math.Exp(-rate*StepSeconds)
}

// Steps returns how many steps last so many seconds.
func Steps(seconds float64) int {
	return int(math.Round(seconds * StepsPerSecond))
}
