package islanders

import (
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
)

// Pastime is what an islander is about.
type Pastime uint8

// The pastimes.
const (
	Standing Pastime = iota
	Strolling
	Sitting
	Dancing
	// Swimming is going out into the bay, and treading water there.
	Swimming
	// Meeting is walking up to another islander, or waiting for one to come.
	Meeting
	Chatting
	// Greeting is attending to a player.
	Greeting
	// Sheltering is getting away from a storm, and watching it.
	Sheltering
)

// Islander is one of the island's people.
type Islander struct {
	index int
	body  actor.Body

	home haunt
	// pace is how fast they like to stroll, in metres a second.
	pace float64
	// A path's walker makes for the point at waypoint, and then for the one that is onward, 1 or -1, from it.
	waypoint, onward int

	// age counts the steps that they have lived, and until is the age at which the pastime ends.
	age, until int
	pastime    Pastime
	trip       trip
	surrounds  surrounds
	// wish is the velocity that steering chose, and drive eases after it.
	wish, drive gmath.Vec
	// stepped is where the last step left the body, before anyone eased it aside.
	stepped gmath.Vec

	// neighbour is someone who was almost within touch at the last thought.
	neighbour *Islander

	partner      *Islander
	acquaintance actor.Acquaintance
	greetings    int
	// hailed is true once they have waved, in this chat or greeting.
	hailed bool
	// line is what they are telling the player.
	line string

	// distance is about how many metres away the player is.
	distance        float64
	resting, hiding bool
}

// Body returns the islander's body. Draw it with [actor.Body.Drawn].
func (i *Islander) Body() *actor.Body {
	return &i.body
}

// Pastime returns what they are doing.
func (i *Islander) Pastime() Pastime {
	return i.pastime
}

// Line returns what they are telling the player, if anything.
func (i *Islander) Line() string {
	return i.line
}

// IsAbout reports whether they are to be seen. They are not while they rest outside
// the player's nine areas, or hide from a storm that they could not get away from.
func (i *Islander) IsAbout() bool {
	return !i.resting && !i.hiding
}

// begin drops whatever they were doing, for a pastime of so many seconds at most.
func (i *Islander) begin(pastime Pastime, seconds float64) {
	if i.partner != nil {
		i.partner.partner, i.partner = nil, nil
	}

	if i.body.Emote == actor.Sit || i.body.Emote == actor.Dance {
		i.body.Perform(actor.NoEmote)
	}

	i.pastime, i.until = pastime, i.age+actor.Steps(seconds)
	i.trip, i.line, i.hiding = trip{}, "", false
}

// perform keeps up an emote, from whenever the body has come to a stand.
func (i *Islander) perform(emote actor.Emote) {
	if i.body.Emote != emote {
		i.body.Perform(emote)
	}
}

func (i *Islander) face(spot gmath.Vec) {
	i.body.Heading = actor.YawOf(spot.Sub(i.body.Spot()))
}

// move steps the body.
func (i *Islander) move(ground *actor.Ground) {
	// Easing the velocity rounds corners off, which a player's quick fingers never do.
	const briskness = 3.5 // times the speed, in a second

	if i.isSettled() {
		i.body.Freeze()

		return
	}

	i.drive = i.drive.MoveTowards(i.wish, briskness*max(i.pace, i.wish.Len(), i.drive.Len())*actor.StepSeconds)

	switch {
	case i.body.IsSwimming():
		i.body.Step(ground, actor.Intent{Direction: i.drive.Divf(actor.SwimSpeed)})
	case i.drive.Len() > actor.WalkSpeed+gmath.Epsilon:
		i.body.Step(ground, actor.Intent{Direction: i.drive.Divf(actor.RunSpeed), Run: true})
	default:
		i.body.Step(ground, actor.Intent{Direction: i.drive.Divf(actor.WalkSpeed)})
	}

	i.stepped = i.body.Spot()
}

// isSettled reports whether a step would change nothing but the body's clock.
func (i *Islander) isSettled() bool {
	const pastAnyGesture = 3 // seconds

	return i.wish.IsZero() && i.body.Spot() == i.stepped && i.body.Move == actor.Idle && i.body.MoveTime > pastAnyGesture &&
		gmath.EqualApprox(i.body.Yaw, i.body.Heading)
}
