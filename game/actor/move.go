package actor

import (
	"math"

	"github.com/quasilyte/gmath"
)

// The paces, in metres a second.
const (
	WalkSpeed   = 3.5
	RunSpeed    = 7
	SprintSpeed = 10
)

const (
	sprintAfter = 3.0 // seconds of running
	sprintBuild = 0.4 // seconds from a run to a full sprint

	groundGrip = 55 // metres a second squared
	airGrip    = 20
	downGrip   = 14

	turnRate    = 20 // see Ease
	driftRate   = 7  // the same, in the air and in water
	slowestTurn = 3  // radians a second, so that a turn ends

	gravity     = 24   // metres a second squared
	fastestFall = 55   // metres a second
	jumpSpeed   = 7.6  // metres a second: 1.2 m high, 0.63 s long
	jumpBuffer  = 0.13 // seconds before landing in which a press still counts
	ledgeGrace  = 0.1  // seconds after leaving a ledge in which it still does
	ledgeHeight = 0.5  // metres: feet follow any smaller drop in one step

	// Slower than stallSpeed for stallTime, a body stands, even if it is pushing at a wall.
	stallSpeed = 0.4 // metres a second
	stallTime  = 0.1 // seconds
)

// Intent is what a body is asked to do for one step.
type Intent struct {
	// Direction is on the ground's plane; a length under 1 goes more slowly.
	Direction gmath.Vec
	// Climb is the upward part of the way to go, from -1 to 1, in flight and under water.
	Climb float64
	Run   bool
	// Jump is true for the one step in which it was asked for. Under water, it surfaces.
	Jump bool
	// Dive takes a swimmer down.
	Dive bool
}

// Outcome tells what happened to a body in a step.
type Outcome struct {
	Jumped, Footstep, Stroke bool
	// Impact is the speed of a landing in metres a second, or 0 with none.
	Impact float64
	// Splash is the speed at which the body broke the sea's surface, or 0 if it didn't.
	Splash float64
}

// Step moves the body on by [StepSeconds].
func (b *Body) Step(ground *Ground, intent Intent) Outcome {
	b.previous = b.Pose
	b.Intent = intent
	b.countDown()

	if b.IsDown() {
		intent = Intent{}
	}

	b.turn(intent.Direction)

	var outcome Outcome

	switch {
	case b.flight.on:
		outcome = b.stepInFlight(ground, intent)
	case b.swim.on:
		outcome = b.stepInWater(ground, intent)
	default:
		outcome = b.stepOnFoot(ground, intent)
	}

	b.Speed = b.Spot().DistanceTo(SpotOf(b.previous.Place)) * StepsPerSecond
	b.setMove(b.chooseMove(intent))

	if b.tread() {
		outcome.Stroke, outcome.Footstep = b.swim.on, !b.swim.on
	}

	return outcome
}

func (b *Body) stepOnFoot(ground *Ground, intent Intent) (outcome Outcome) {
	b.accelerate(ground, intent)
	b.travel(ground)

	perch := ground.perch(b.Spot(), b.Place.Y)
	b.footing.perched = perch > b.footing.bed

	outcome.Jumped = b.jump(intent.Jump)
	outcome.Impact = b.fall(max(b.support(), perch))
	outcome.Splash = b.enterWater()

	// A fall that ends on the bed under the waist met the water first.
	if b.swim.on {
		outcome.Splash, outcome.Impact = max(outcome.Splash, outcome.Impact), 0
	}

	return outcome
}

// Shift slides the body along the ground, as far as obstacles allow.
func (b *Body) Shift(ground *Ground, by gmath.Vec) {
	to := ground.keepOut(b.Spot(), b.Spot().Add(by), b.Place.Y)
	b.Place.X, b.Place.Z = to.X, to.Y
}

// travel moves a body that isn't flying by its velocity. One that meets a cliff goes along it, and its speed takes it no way up.
func (b *Body) travel(ground *Ground) {
	from := b.Spot()
	to := ground.sweep(from, b.Velocity.Mulf(StepSeconds), b.Place.Y)
	b.footing.feel(ground, to)

	if b.footing.balked = b.isAtCliff(); b.footing.balked {
		uphill := b.footing.slope.Normalized()
		b.Velocity = b.Velocity.Sub(uphill.Mulf(max(0, b.Velocity.Dot(uphill))))

		to = ground.sweep(from, b.Velocity.Mulf(StepSeconds), b.Place.Y)
		b.footing.feel(ground, to)
	}

	b.Place.X, b.Place.Z = to.X, to.Y
}

// isAtCliff reports whether the footing is too steep for the body to get on to.
func (b *Body) isAtCliff() bool {
	switch {
	case b.footing.scrambling, b.footing.perched:
		return false
	case b.swim.on:
		return b.footing.depth() < WaistDepth && b.footing.grade() > hardGrade
	default:
		return (!b.airborne || b.footing.bed > b.Place.Y) && b.footing.grade() > slipGrade
	}
}

func (b *Body) turn(direction gmath.Vec) {
	if !direction.IsZero() {
		b.Heading = YawOf(direction)
	}

	if b.IsDown() {
		return
	}

	gap := WrapAngle(b.Heading - b.Yaw)
	if gap == 0 {
		return
	}

	rate := float64(turnRate)
	if b.flight.on || b.swim.on {
		rate = driftRate
	}

	most := max(math.Abs(gap)*Ease(rate), slowestTurn*StepSeconds)
	b.Yaw = WrapAngle(b.Yaw + gmath.Clamp(gap, -most, most))
}

func (b *Body) accelerate(ground *Ground, intent Intent) {
	b.running++

	if !intent.Run || intent.Direction.IsZero() || b.isStalled() {
		b.running = 0
	}

	speed := WalkSpeed
	if intent.Run {
		sprinting := share(sprintAfter, sprintAfter+sprintBuild, float64(b.running)*StepSeconds)
		speed = gmath.Lerp(RunSpeed, SprintSpeed, sprinting)
	}

	// Whoever is high over the ground feels neither its slope nor its water.
	wished := intent.Direction.ClampLen(1).Mulf(speed)

	if b.Place.Y-b.footing.bed < Height {
		b.footing.strive(ground, b.Spot(), intent.Direction)
		wished = b.footing.allow(wished.Mulf(b.footing.wading()))
	}

	b.Velocity = b.Velocity.MoveTowards(wished, b.grip()*StepSeconds)
}

func (b *Body) grip() float64 {
	switch {
	case b.IsDown():
		return downGrip
	case b.airborne:
		return airGrip
	default:
		return groundGrip
	}
}

func (b *Body) jump(asked bool) bool {
	b.jumpWanted = max(0, b.jumpWanted-1)

	if asked {
		b.jumpWanted = Steps(jumpBuffer)
	}

	if b.jumpWanted == 0 || b.aloft > Steps(ledgeGrace) || b.IsDown() {
		return false
	}

	b.jumpWanted = 0
	b.leaveGround(jumpSpeed)
	b.Jumps++

	return true
}

func (b *Body) leaveGround(speed float64) {
	b.airborne, b.aloft = true, Steps(ledgeGrace)+1
	b.VerticalSpeed = speed
}

// IsAirborne reports whether the body is in a jump or a fall.
func (b *Body) IsAirborne() bool {
	return b.airborne
}

// fall applies gravity, and returns the speed of a landing if there is one.
func (b *Body) fall(floor float64) float64 {
	if !b.airborne && b.Place.Y-floor <= ledgeHeight {
		b.Place.Y = floor

		return 0
	}

	b.airborne = true
	b.aloft++
	b.Place.Y += (b.VerticalSpeed - gravity*StepSeconds/2) * StepSeconds
	b.Place.Y = max(b.Place.Y, floor)
	b.VerticalSpeed = max(b.VerticalSpeed-gravity*StepSeconds, -fastestFall)

	if b.Place.Y > floor || b.VerticalSpeed >= 0 {
		return 0
	}

	impact := -b.VerticalSpeed
	b.airborne, b.aloft, b.VerticalSpeed = false, 0, 0
	b.Velocity = b.Velocity.ClampLen(SprintSpeed)

	return impact
}

func (b *Body) isStalled() bool {
	return b.stalled >= Steps(stallTime)
}

// isSliding reports whether a slope has taken the feet from under the body. Once it has, it keeps them until it eases.
func (b *Body) isSliding() bool {
	const footLost = 0.5

	slipping := b.footing.slipping()

	return !b.isStalled() && (slipping > footLost || slipping > 0 && b.Move == Fall)
}

func (b *Body) chooseMove(intent Intent) Move {
	b.stalled++

	if b.Speed >= stallSpeed {
		b.stalled = 0
	}

	switch {
	case b.IsDown():
		return Down
	case b.flight.on:
		return Fly
	case b.swim.on:
		return Swim
	case b.airborne && b.VerticalSpeed > 0:
		return Jump
	case b.airborne, b.isSliding():
		return Fall
	case intent.Direction.IsZero(), b.isStalled():
		return Idle
	case b.running > Steps(sprintAfter):
		return Sprint
	case intent.Run:
		return Run
	default:
		return Walk
	}
}

func (b *Body) setMove(move Move) {
	b.MoveTime += StepSeconds

	if move != b.Move {
		b.Move, b.MoveTime = move, 0
	}

	b.endEmoteIfDue()
}

const shortestStride = 0.7 // metres

// Stride returns the metres from one step or stroke to the next, or 0 in a move that has neither.
// Steps lengthen with speed.
func (p *Pose) Stride() float64 {
	const perSpeed = 0.18 // seconds

	switch p.Move {
	case Walk, Run, Sprint:
		return shortestStride + perSpeed*p.Speed
	case Swim:
		return strokeLength
	default:
		return 0
	}
}

// tread reports whether a foot came down, or a swimmer at the surface made a stroke.
func (b *Body) tread() bool {
	length := b.Stride()
	if length == 0 || b.Move == Swim && b.isSubmerged() {
		b.stride = shortestStride

		return false
	}

	b.stride += b.Speed * StepSeconds
	if b.stride < length {
		return false
	}

	b.stride = 0

	return true
}
