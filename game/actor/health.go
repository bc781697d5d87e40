package actor

import "github.com/quasilyte/gmath"

// FullHealth is how many hits a body takes.
const FullHealth = 3

// safeTime is how long a body can't be hurt once it is on its feet after a hit.
const safeTime = 0.8 // seconds

// Hit is one blow.
type Hit struct {
	// From is where it came from, on the ground's plane.
	From gmath.Vec
	// KnockBack is the speed away from there, in metres a second.
	KnockBack float64
	// KnockDown is the seconds that the body lies on the ground, if any.
	KnockDown float64
}

// Hurt is the one rule of damage. It reports whether the hit counted: a body
// that is safe or dead takes none.
func (b *Body) Hurt(hit Hit) bool {
	if b.IsSafe() || b.IsDead() {
		return false
	}

	b.EndFlight()
	b.Health--
	b.downFor = Steps(hit.KnockDown)
	b.safeFor = b.downFor + Steps(safeTime)
	b.Velocity = awayFrom(hit.From, b.Spot(), Forward(b.Yaw).Neg()).Mulf(hit.KnockBack)
	b.VerticalSpeed = min(b.VerticalSpeed, 0)

	if b.IsDown() {
		b.Move, b.MoveTime = Down, 0
	}

	return true
}

// Revive restores full health, and lets the body stand at once.
func (b *Body) Revive() {
	b.Health, b.downFor, b.safeFor = FullHealth, 0, 0
}

// IsDead reports whether the body has no health left.
func (b *Body) IsDead() bool {
	return b.Health <= 0
}

// IsDown reports whether the body lies on the ground, for a while or for good.
func (b *Body) IsDown() bool {
	return b.downFor > 0 || b.IsDead()
}

// IsSafe reports whether a recent hit still protects the body.
func (b *Body) IsSafe() bool {
	return b.safeFor > 0
}

func (b *Body) countDown() {
	b.downFor = max(0, b.downFor-1)
	b.safeFor = max(0, b.safeFor-1)
}
