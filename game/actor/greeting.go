package actor

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

const (
	// GreetingReach is how near another must be for a greeting.
	GreetingReach = 3 // metres
	// PartingReach is how far apart two must have been for their next meeting to be a new one.
	PartingReach = 8 // metres
	// greetingPause is how long someone must have stood.
	greetingPause = 0.6 // seconds
)

// Acquaintance is what someone remembers of meeting another.
type Acquaintance struct {
	Greeted bool
}

// Notice takes the metres between the two, and reports whether a greeting is due.
func (a *Acquaintance) Notice(distance float64) bool {
	if distance > PartingReach {
		a.Greeted = false
	}

	// Two who have yet to ease apart have no way to face.
	return !a.Greeted && distance <= GreetingReach && distance > Radius
}

// HasStopped reports whether someone has stood for long enough to greet or be greeted.
func (p *Pose) HasStopped() bool {
	return p.Move == Idle && p.MoveTime >= greetingPause
}

// Greet turns the body to face a direction. After so many earlier greetings, it waves or gives a thumbs-up, by turns.
func (b *Body) Greet(direction gmath.Vec, earlier int) {
	greetings := [...]Emote{Wave, ThumbsUp}

	b.Heading = YawOf(direction)
	b.Perform(greetings[earlier%len(greetings)])
}

// Apart returns the metres between two places.
func Apart(a, b world.Place) float64 {
	east, up, south := a.X-b.X, a.Y-b.Y, a.Z-b.Z

	return math.Sqrt(east*east + up*up + south*south)
}
