package actor

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"
)

// Flight's speeds, in metres a second.
const (
	FlySpeed    = 10
	TopFlySpeed = 60
)

// Ceiling is the height above which nobody flies.
const Ceiling = 1000 // metres

const (
	boostBuild = 1.6 // seconds from FlySpeed to TopFlySpeed

	// A flier's velocity closes on the wished one at thrust, and faster while the gap is wide.
	thrust     = 14  // metres a second squared
	thrustRate = 3.5 // a second

	liftTime  = 0.35 // seconds of rising on leaving the ground
	liftSpeed = 5    // metres a second

	// skim is how far over the land and the sea a flier keeps.
	skim = 0.3 // metres
	// A flier who has pressed down on them for touchdownTime, more steeply than touchdownClimb, lands.
	touchdownTime  = 0.25 // seconds
	touchdownClimb = -0.4

	ceilingRate = 1.5 // a second: the speed left for climbing, for each metre of room
)

// flight is the state of a body that flies. It counts steps.
type flight struct {
	on                        bool
	lifting, boosted, pressed int
}

// IsFlying reports whether the body is in flight.
func (b *Body) IsFlying() bool {
	return b.flight.on
}

// TakeFlight starts flying, from the ground, the air or the sea. A body that is down can't.
func (b *Body) TakeFlight() {
	if b.IsDown() || b.flight.on {
		return
	}

	b.flight, b.swim, b.airborne, b.jumpWanted = flight{on: true}, swim{}, false, 0

	if b.Place.Y < max(b.footing.bed, b.footing.sea)+Height {
		b.flight.lifting, b.VerticalSpeed = Steps(liftTime), liftSpeed
	}
}

// EndFlight lets a flier drop, with the speed that they have.
func (b *Body) EndFlight() {
	if b.flight.on {
		b.flight = flight{}
		b.leaveGround(min(b.VerticalSpeed, jumpSpeed))
	}
}

func (b *Body) stepInFlight(ground *Ground, intent Intent) Outcome {
	velocity := mgl64.Vec3{b.Velocity.X, b.VerticalSpeed, b.Velocity.Y}
	gap := b.wishedFlight(intent).Sub(velocity)

	if wide := gap.Len(); wide > 0 {
		velocity = velocity.Add(gap.Mul(min(1, (thrust+thrustRate*wide)*StepSeconds/wide)))
	}

	wasUnder := b.Place.Y < b.footing.waterline()
	touched := b.glide(ground, velocity)

	b.flight.pressed++
	if !touched || intent.Climb > touchdownClimb {
		b.flight.pressed = 0
	}

	if b.flight.pressed > Steps(touchdownTime) {
		b.EndFlight()
	}

	if wasUnder && b.Place.Y >= b.footing.waterline() {
		return Outcome{Splash: liftSpeed}
	}

	return Outcome{}
}

func (b *Body) wishedFlight(intent Intent) mgl64.Vec3 {
	way := mgl64.Vec3{intent.Direction.X, intent.Climb, intent.Direction.Y}

	b.flight.boosted++
	if !intent.Run || way.Len() == 0 {
		b.flight.boosted = 0
	}

	speed := gmath.Lerp(FlySpeed, TopFlySpeed, share(0, boostBuild, float64(b.flight.boosted)*StepSeconds))
	wished := way.Mul(speed / max(1, way.Len()))

	// Whoever takes off under water rises until they are out of it.
	if b.flight.lifting > 0 {
		wished[1] = max(wished.Y(), liftSpeed)

		if b.Place.Y > b.footing.sea {
			b.flight.lifting--
		}
	}

	wished[1] = min(wished.Y(), (Ceiling-b.Place.Y)*ceilingRate)

	return wished
}

// glide moves a flier for a step, and turns them along whatever they meet. It reports whether they met the ground.
func (b *Body) glide(ground *Ground, velocity mgl64.Vec3) (touched bool) {
	from := b.Spot()
	lowest := b.flyAcross(ground, from, velocity)

	if touched = b.Place.Y+velocity.Y()*StepSeconds <= lowest; touched {
		velocity = b.deflect(ground, velocity, lowest)
		lowest = b.flyAcross(ground, from, velocity)
	}

	b.Place.Y = max(min(b.Place.Y+velocity.Y()*StepSeconds, Ceiling), lowest)
	b.Velocity, b.VerticalSpeed = gmath.Vec{X: velocity.X(), Y: velocity.Z()}, velocity.Y()

	return touched
}

// flyAcross moves a flier over the ground's plane, and returns the least height that they may have there.
func (b *Body) flyAcross(ground *Ground, from gmath.Vec, velocity mgl64.Vec3) (lowest float64) {
	to := ground.sweep(from, gmath.Vec{X: velocity.X(), Y: velocity.Z()}.Mulf(StepSeconds), b.Place.Y)
	b.Place.X, b.Place.Z = to.X, to.Y
	b.footing.sound(ground, to)

	// One who is lower than that already, as on taking off, is not thrown up to it.
	solid := max(b.footing.bed, ground.perch(to, b.Place.Y))
	room := b.previous.Place.Y - ground.Height(from)

	return max(solid, b.footing.bed+min(skim, room), min(b.footing.sea+skim, b.Place.Y))
}

// deflect takes from a velocity the part that goes into the floor, which is level unless it is the land.
func (b *Body) deflect(ground *Ground, velocity mgl64.Vec3, floor float64) mgl64.Vec3 {
	var slope gmath.Vec

	if floor <= b.footing.bed+skim {
		slope = ground.slope(b.Spot())
	}

	normal := mgl64.Vec3{-slope.X, 1, -slope.Y}.Normalize()

	return velocity.Sub(normal.Mul(min(0, velocity.Dot(normal))))
}
