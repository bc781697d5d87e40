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
	slowestTurn = 3  // radians a second, so that a turn ends

	gravity     = 24   // metres a second squared
	jumpSpeed   = 7.6  // metres a second: 1.2 m high, 0.63 s long
	jumpBuffer  = 0.13 // seconds before landing in which a press still counts
	ledgeGrace  = 0.1  // seconds after leaving a ledge in which it still does
	ledgeHeight = 0.5  // metres: feet follow any smaller drop in one step

	// Slower than stallSpeed for stallTime, a body stands, even if it is pushing out to sea.
	stallSpeed = 0.4 // metres a second
	stallTime  = 0.1 // seconds
)

// Intent is what a body is asked to do for one step.
type Intent struct {
	// Direction is on the ground's plane; a length under 1 goes more slowly.
	Direction gmath.Vec
	Run       bool
	// Jump is true for the one step in which it was asked for.
	Jump bool
}

// Outcome tells what happened to a body in a step.
type Outcome struct {
	Jumped, Footstep bool
	// Impact is the speed of a landing in metres a second, or 0 with none.
	Impact float64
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
	b.accelerate(ground, intent)
	b.moveTo(ground, ground.slip(b.Spot(), b.Velocity.Mulf(StepSeconds)))
	b.Speed = b.Spot().DistanceTo(SpotOf(b.previous.Place)) * StepsPerSecond

	var outcome Outcome

	outcome.Jumped = b.takeOff(intent.Jump)
	outcome.Impact = b.fall(ground.Floor(b.Spot()))
	b.setMove(b.chooseMove(intent))
	outcome.Footstep = b.tread()

	return outcome
}

// Shift slides the body along the ground, as far as obstacles and the sea allow.
func (b *Body) Shift(ground *Ground, by gmath.Vec) {
	b.moveTo(ground, ground.keepOut(b.Spot().Add(by)))
}

func (b *Body) moveTo(ground *Ground, to gmath.Vec) {
	if !ground.tooDeep(b.Spot(), to) {
		b.Place.X, b.Place.Z = to.X, to.Y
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
	most := max(math.Abs(gap)*Ease(turnRate), slowestTurn*StepSeconds)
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

	wished := intent.Direction.ClampLen(1).Mulf(speed)
	wished = ground.wade(b.Spot(), ground.climb(b.Spot(), wished))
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

func (b *Body) takeOff(asked bool) bool {
	b.jumpWanted = max(0, b.jumpWanted-1)

	if asked {
		b.jumpWanted = Steps(jumpBuffer)
	}

	if b.jumpWanted == 0 || b.aloft > Steps(ledgeGrace) || b.IsDown() {
		return false
	}

	b.jumpWanted = 0
	b.airborne, b.aloft = true, Steps(ledgeGrace)+1
	b.VerticalSpeed = jumpSpeed
	b.Jumps++

	return true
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
	b.VerticalSpeed -= gravity * StepSeconds

	if b.Place.Y > floor || b.VerticalSpeed >= 0 {
		return 0
	}

	impact := -b.VerticalSpeed
	b.airborne, b.aloft, b.VerticalSpeed = false, 0, 0

	return impact
}

func (b *Body) isStalled() bool {
	return b.stalled >= Steps(stallTime)
}

func (b *Body) chooseMove(intent Intent) Move {
	b.stalled++

	if b.Speed >= stallSpeed {
		b.stalled = 0
	}

	switch {
	case b.IsDown():
		return Down
	case b.airborne && b.VerticalSpeed > 0:
		return Jump
	case b.airborne:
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

// tread reports whether a foot came down. Strides lengthen with speed.
func (b *Body) tread() bool {
	const shortest, perSpeed = 0.7, 0.18 // metres; seconds

	if b.Move != Walk && b.Move != Run && b.Move != Sprint {
		b.stride = shortest

		return false
	}

	b.stride += b.Speed * StepSeconds
	if b.stride < shortest+perSpeed*b.Speed {
		return false
	}

	b.stride = 0

	return true
}
