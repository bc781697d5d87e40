package thunder

import (
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
)

const (
	// RingRadius is how near its middle a bolt hurts, measured to the player's feet.
	RingRadius = 1.5 // metres
	// BoltTime is how long a bolt is seen. It hurts only as it strikes.
	BoltTime = 0.45 // seconds

	// ScorchTime is how long a mark lasts, unless it is the oldest of too many.
	ScorchTime = 8 // seconds
	// MaxScorches is the most marks that there are at once.
	MaxScorches = 40

	knockDown = 0.8 // seconds
	knockBack = 4   // metres a second
)

// Phase is the part of its life that a strike is in.
type Phase uint8

// A strike is a ring, and then a bolt.
const (
	Ring Phase = iota
	Bolt
)

// Strike is one ring, or the bolt that follows it.
type Strike struct {
	// Place is the ring's middle, on the land or on the sea.
	Place world.Place
	Phase Phase
	// Age is the seconds since the phase began. A ring lasts for Warning, a bolt for [BoltTime].
	Age     float64
	Warning float64
	// Seed gives the bolt its shape.
	Seed uint32
}

// StepsLeft returns in how many steps a ring's bolt strikes. For a bolt it is 0.
func (s *Strike) StepsLeft() int {
	if s.Phase != Ring {
		return 0
	}

	return actor.Steps(s.Warning - s.Age)
}

// Clearance returns how many metres outside the ring a spot is; inside, it is negative.
func (s *Strike) Clearance(spot gmath.Vec) float64 {
	return spot.DistanceTo(actor.SpotOf(s.Place)) - RingRadius
}

// Scorch is the mark that a bolt leaves on dry land.
type Scorch struct {
	Place world.Place
	// Age is in seconds, up to [ScorchTime].
	Age  float64
	Seed uint32
}
