package actor

import "github.com/quasilyte/gmath"

// WaistDepth is the depth of water in which a body floats, and how far under the surface its feet then are.
const WaistDepth = 0.86 // metres

// Swimming's speeds, in metres a second.
const (
	SwimSpeed     = 2.6
	FastSwimSpeed = 4.6
	diveSpeed     = 2.4
	riseSpeed     = 3
	// hardestPlunge is the most of a fall's speed that carries on under water.
	hardestPlunge = 9
)

const (
	// Wading slows from ankleDepth, to wadingPace of the speed at the waist.
	ankleDepth = 0.25 // metres
	wadingPace = 0.6
	// shoaling is how much shallower than the waist the water must be for a swimmer to stand again.
	shoaling = 0.06 // metres

	waterGrip = 12 // metres a second squared
	// hopSpeed is that of a jump out of the water.
	hopSpeed = 6 // metres a second

	// submergedDive is the dive from which a body is wholly under water. From less, it bobs back up.
	submergedDive = 0.7 // metres
	// duckTime is how long one press goes on diving for: enough to get under.
	duckTime = 0.6 // seconds

	strokeLength = 2.6 // metres
)

// swim is the state of a body that is out of its depth.
type swim struct {
	on bool
	// dive is how far the body is under where it would float, in metres, so that it rides the waves.
	dive float64
	// ducking counts down the steps of a dive. surfacing lasts until the body is up.
	ducking   int
	surfacing bool
	// dived is true from a dive until the body is up again.
	dived bool
}

// IsSwimming reports whether the body is out of its depth, at the surface or under it.
func (b *Body) IsSwimming() bool {
	return b.swim.on
}

// IsDiving reports whether the body has dived and is still wholly under water. A plunge from a fall is no dive.
func (b *Body) IsDiving() bool {
	return b.swim.dived && b.isSubmerged()
}

func (b *Body) isSubmerged() bool {
	return b.swim.dive >= submergedDive
}

// CanDive reports whether the body swims in water that is deep enough to get under.
func (b *Body) CanDive() bool {
	return b.swim.on && b.footing.depth() > WaistDepth+submergedDive
}

// support returns the height that holds up a body on foot. A crest lifts a wader off the bed, but a fall into deep water goes through.
func (b *Body) support() float64 {
	if b.airborne && b.footing.depth() > WaistDepth {
		return b.footing.bed
	}

	return b.footing.floor()
}

// Bed returns the height of the land or the sea bed under the body.
func (b *Body) Bed() float64 {
	return b.footing.bed
}

// enterWater starts swimming if the sea is up to the waist, and returns the speed of the splash, if any.
func (b *Body) enterWater() (splash float64) {
	if b.footing.depth() <= WaistDepth || b.Place.Y > b.footing.floor() || b.VerticalSpeed > 0 {
		return 0
	}

	splash = -b.VerticalSpeed
	b.swim = swim{on: true, dive: max(0, b.footing.waterline()-b.Place.Y), surfacing: true}
	b.airborne, b.aloft = false, 0
	b.VerticalSpeed = -min(splash/2, hardestPlunge)
	b.Velocity = b.Velocity.ClampLen(SprintSpeed)

	return splash
}

func (b *Body) stepInWater(ground *Ground, intent Intent) (outcome Outcome) {
	speed := SwimSpeed
	if intent.Run {
		speed = FastSwimSpeed
	}

	b.Velocity = b.Velocity.MoveTowards(intent.Direction.ClampLen(1).Mulf(speed), waterGrip*StepSeconds)
	b.footing.strive(ground, b.Spot(), intent.Direction)
	b.travel(ground)

	if intent.Jump && b.swim.dive == 0 {
		b.swim = swim{}
		b.leaveGround(hopSpeed)
		b.Jumps++

		return Outcome{Jumped: true, Splash: hopSpeed / 2}
	}

	wasSubmerged := b.isSubmerged()
	b.sink(b.wishedRise(intent, speed))

	if b.isSubmerged() != wasSubmerged {
		outcome.Splash = diveSpeed
	}

	if b.footing.depth() < WaistDepth-shoaling && b.swim.dive == 0 {
		b.swim, b.VerticalSpeed = swim{}, 0
	}

	return outcome
}

// wishedRise returns the speed upwards that a swimmer wants.
func (b *Body) wishedRise(intent Intent, speed float64) float64 {
	b.swim.ducking = max(0, b.swim.ducking-1)

	switch {
	case intent.Jump, b.IsDown():
		b.swim.ducking, b.swim.surfacing = 0, true
	case intent.Dive && b.isSubmerged():
		b.swim.ducking, b.swim.surfacing = max(1, b.swim.ducking), false
	case intent.Dive && b.CanDive():
		b.swim.ducking, b.swim.surfacing = Steps(duckTime), false
	}

	switch {
	case b.swim.ducking > 0:
		return -diveSpeed
	case b.swim.surfacing, !b.isSubmerged():
		return riseSpeed
	default:
		return gmath.Clamp(intent.Climb, -1, 1) * speed
	}
}

// sink moves a swimmer up or down, between the surface and the sea bed.
func (b *Body) sink(rise float64) {
	const settleRate = 9 // a second: the speed left for rising, for each metre to the surface

	rise = min(rise, settleRate*b.swim.dive+stallSpeed)
	b.VerticalSpeed += gmath.Clamp(rise-b.VerticalSpeed, -waterGrip*StepSeconds, waterGrip*StepSeconds)

	waterline := b.footing.waterline()
	wished := b.swim.dive - b.VerticalSpeed*StepSeconds

	b.swim.dive = max(0, min(wished, waterline-b.footing.bed))
	b.swim.surfacing = b.swim.surfacing && b.swim.dive > 0
	b.swim.dived = b.swim.ducking > 0 || b.swim.dived && b.swim.dive > 0
	b.Place.Y = max(waterline-b.swim.dive, b.footing.bed)

	if b.swim.dive != wished {
		b.VerticalSpeed = 0
	}
}

// wading returns the share of a walker's speed that the water leaves.
func (f *footing) wading() float64 {
	if f.perched {
		return 1
	}

	return gmath.Lerp(1, wadingPace, share(ankleDepth, WaistDepth, f.depth()))
}
