package view

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/actor"
)

const (
	// Slower than glideSpeed a flier hovers upright, and slower than strokeSpeed a swimmer treads water.
	glideSpeed, strokeSpeed = 4, 0.7 // metres a second

	// The glide leans so far short of the level, which speed makes up.
	glideSlant = 0.36 // radians
	// armsSpread is how far through the stroke the arms are out like wings.
	armsSpread = 0.3
	// A hovering flier leans by up to this much into a drift.
	hoverLean = 0.5 // radians

	bankPerTurn, steepestBank = 0.55, 0.95 // seconds; radians
	attitudeRate              = 7          // a second

	hoverBob, hoverBeat = 0.06, 0.55 // metres; a second
	// pivotHeight is the point of a figure that it leans and banks about.
	pivotHeight = 0.8 // metres
)

// attitude is how a figure in flight or in water leans into its way and banks into a turn.
// It comes from poses alone, so that other players have it too.
type attitude struct {
	// lean is radians forward, bank radians to the left, and bob metres up.
	lean, bank, bob float64
	yaw             float64
}

func speedOf(pose *actor.Pose) float64 {
	return math.Hypot(pose.Speed, pose.VerticalSpeed)
}

// follow eases toward a pose, so many seconds after the last. prone is true if the clip already lies along the way.
func (a *attitude) follow(pose *actor.Pose, seconds float64, prone bool) {
	if seconds <= 0 {
		return
	}

	var wanted attitude

	turning := actor.WrapAngle(pose.Yaw-a.yaw) / seconds
	descent := -math.Atan2(pose.VerticalSpeed, pose.Speed)

	switch {
	case pose.Move == actor.Fly && prone:
		// Going straight up is standing up, and no further back.
		wanted.lean = max(descent+glideSlant*ease.Ramp(0, 2*actor.FlySpeed, speedOf(pose)), glideSlant-math.Pi/2)
		wanted.bank = gmath.Clamp(turning*bankPerTurn, -steepestBank, steepestBank)
	case pose.Move == actor.Fly:
		wanted.lean = hoverLean * min(1, pose.Speed/glideSpeed)
		wanted.bob = hoverBob * math.Sin(2*math.Pi*hoverBeat*pose.MoveTime)
	case pose.Move == actor.Swim && prone:
		wanted.lean = max(descent, glideSlant-math.Pi/2)
		wanted.bank = gmath.Clamp(turning*bankPerTurn, -steepestBank, steepestBank) / 3
	}

	share := 1 - math.Exp(-attitudeRate*seconds)

	a.lean += (wanted.lean - a.lean) * share
	a.bank += (wanted.bank - a.bank) * share
	a.bob += (wanted.bob - a.bob) * share
	a.yaw = pose.Yaw
}

// apply returns the transform of a standing figure, which faces +z, leant and banked.
func (a *attitude) apply(standing mgl32.Mat4) mgl32.Mat4 {
	const unseen = 1e-3

	if math.Abs(a.lean)+math.Abs(a.bank)+math.Abs(a.bob) < unseen {
		return standing
	}

	turned := mgl32.HomogRotate3DX(float32(a.lean)).Mul4(mgl32.HomogRotate3DZ(float32(-a.bank)))

	return standing.Mul4(mgl32.Translate3D(0, float32(pivotHeight+a.bob), 0)).Mul4(turned).Mul4(mgl32.Translate3D(0, -pivotHeight, 0))
}
