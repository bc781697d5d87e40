package wire

import (
	"math"
	"time"
)

// PoseInterval is the time between two poses that a client sends: 12 a second.
const PoseInterval = time.Second / 12

// What a pose may hold, and how finely it is sent.
const (
	maxCoordinate = 1e12  // metres
	maxSpeed      = 1e9   // metres a second
	maxMoveTime   = 1e6   // seconds
	maxYaw        = 3.142 // radians: half a turn, and room for rounding

	stepsPerMetre  = 1000
	stepsPerSpeed  = 100
	stepsPerSecond = 1000
	stepsPerTally  = 10
	stepsPerRadian = 2048
)

// Pose is where a player is and what their body is doing.
type Pose struct {
	X, Y, Z float64 // metres, at the feet; y is up
	Yaw     float64 // radians; 0 faces north (-z), growing to the left

	Speed         float64 // metres a second along the ground
	VerticalSpeed float64 // metres a second, upwards

	// MoveTime is the seconds since Move began. It starts again from 0 when
	// the same move does, which is how a one-shot animation is replayed.
	MoveTime float64

	// Tally is the seconds that a mode shows over the player's head, such as a run's so far, or 0.
	Tally float64

	Move  uint8 // the game's own number for idle, walk, down and so on
	Emote uint8 // the game's own number for what a standing player acts out; MoveTime counts from its start
	Realm uint8 // 0 is the island's world
}

// Possible reports whether the pose's numbers are finite and within the
// protocol's limits.
func (p *Pose) Possible() bool {
	return max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) <= maxCoordinate &&
		max(math.Abs(p.Speed), math.Abs(p.VerticalSpeed)) <= maxSpeed &&
		math.Abs(p.Yaw) <= math.MaxFloat64 &&
		p.MoveTime >= 0 && p.Tally >= 0
}

// DistanceSquared returns the square of the metres between two poses in one realm.
func (p *Pose) DistanceSquared(other *Pose) float64 {
	east, up, south := other.X-p.X, other.Y-p.Y, other.Z-p.Z

	return east*east + up*up + south*south
}

// normalized brings the numbers that grow without bound into their range.
func (p *Pose) normalized() Pose {
	pose := *p
	pose.Yaw = math.Remainder(p.Yaw, 2*math.Pi)
	pose.MoveTime = min(p.MoveTime, maxMoveTime)
	pose.Tally = min(p.Tally, maxMoveTime)

	return pose
}

func (p *Pose) code(c *coder) {
	c.byte(&p.Realm)
	p.codeFrom(c, &Spot{})
}

// codeFrom codes all but the realm. A place near the origin takes fewer bytes.
func (p *Pose) codeFrom(c *coder, origin *Spot) {
	if !c.reading {
		normalized := p.normalized()
		p = &normalized
	}

	c.coordinate(&p.X, origin.X)
	c.coordinate(&p.Y, origin.Y)
	c.coordinate(&p.Z, origin.Z)
	c.fixedPoint(&p.Yaw, stepsPerRadian, maxYaw)
	c.fixedPoint(&p.Speed, stepsPerSpeed, maxSpeed)
	c.fixedPoint(&p.VerticalSpeed, stepsPerSpeed, maxSpeed)
	c.byte(&p.Move)
	c.byte(&p.Emote)
	c.fixedPoint(&p.MoveTime, stepsPerSecond, maxMoveTime)
	c.fixedPoint(&p.Tally, stepsPerTally, maxMoveTime)
	c.require(p.MoveTime >= 0 && p.Tally >= 0)
}

// Spot is a rough place, in whole metres.
type Spot struct {
	Realm   uint8
	X, Y, Z int64
}

// Spot returns roughly where the pose is.
func (p *Pose) Spot() Spot {
	return Spot{Realm: p.Realm, X: int64(math.Round(p.X)), Y: int64(math.Round(p.Y)), Z: int64(math.Round(p.Z))}
}

func (s *Spot) code(c *coder) {
	c.byte(&s.Realm)

	for _, metres := range [...]*int64{&s.X, &s.Y, &s.Z} {
		store(c, metres, c.integer(*metres, -maxCoordinate, maxCoordinate))
	}
}

// Other is another player, as they should be drawn now.
type Other struct {
	ID PlayerID

	// Slot is below MaxOthers, and is this player's alone while they stay.
	// Whoever keeps state by slot starts it afresh when the slot's ID changes.
	Slot int

	Profile Profile
	Pose    Pose
}

// PlayerID names one account on one hub; see [Key.Player].
type PlayerID uint64

// MaxOthers is the size of the pool that remote players come from.
const MaxOthers = 99
