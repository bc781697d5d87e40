package sim

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
	"farshore/input"
	"farshore/netplay/wire"
)

// pursuitTime is how long a journey to someone out of view waits for them to appear.
const pursuitTime = 10 // seconds

// pursuit is a journey to a player of whom only the roster's rough, late place was known.
type pursuit struct {
	player wire.PlayerID
	// until is on the game's clock.
	until float64
}

// goTo takes the player to someone in the list.
func (s *Sim) goTo(one *person) {
	s.company.pursuit = pursuit{}

	if other := s.inView(one.id); other != nil {
		s.catchUp(&other.Pose)

		return
	}

	s.goBeside(s.locate(one.id, one.spot, 0))

	if one.attendance == inPerson {
		s.company.pursuit = pursuit{player: one.id, until: s.Time() + pursuitTime}
	}
}

// pursue finishes such a journey once they appear, unless the player has turned to something else.
func (s *Sim) pursue() {
	p := &s.company.pursuit

	if s.Time() >= p.until || s.Screen() != ScreenPlay || s.anyModeOn() || !s.player.Intent.Direction.IsZero() {
		*p = pursuit{}

		return
	}

	if other := s.inView(p.player); other != nil {
		*p = pursuit{}

		s.catchUp(&other.Pose)
	}
}

// inView returns a player who is in the areas around, or nil.
func (s *Sim) inView(id wire.PlayerID) *wire.Other {
	others := s.friends.others

	index := slices.IndexFunc(others, func(other wire.Other) bool { return other.ID == id })
	if index < 0 || world.Realm(others[index].Pose.Realm) != s.player.Place.Realm {
		return nil
	}

	return &others[index]
}

// catchUp goes beside someone who stands, and behind someone who moves, so that they stay in sight.
func (s *Sim) catchUp(pose *wire.Pose) {
	const (
		strolling = 0.5 // metres a second
		behind    = 3   // metres
		lead      = 1   // second
	)

	forward := actor.Forward(pose.Yaw)
	place := gmath.Vec{X: pose.X, Y: pose.Z}
	trail := place.Sub(forward.Mulf(behind))

	if pose.Speed < strolling || !world.WithinLimit(trail.X, trail.Y) {
		s.goBeside(pose)

		return
	}

	at := s.ground.Beside(trail, pose.Yaw, s.isTaken)
	way := place.Add(forward.Mulf(pose.Speed * lead)).Sub(at)

	s.Handle(&input.Event{Kind: input.KindTravel, X: at.X, Y: at.Y, Value: math.Atan2(-way.X, -way.Y)})
}
