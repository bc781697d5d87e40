package sim

import (
	"cmp"
	"math"
	"time"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/link"
	"farshore/game/world"
	"farshore/input"
	"farshore/netplay/wire"
)

const (
	// A game may end without warning, so a moving player's place is saved every
	// movingInterval, and a resting one's within restingInterval.
	movingInterval, restingInterval = 3 * actor.StepsPerSecond, actor.StepsPerSecond / 2 // steps
	// plazaReach is how far from the plaza a host may be for a guest to find them unaided.
	plazaReach = 40 // metres
	// searchTime is how long a room is given to list the player who invited.
	searchTime = 3 * actor.StepsPerSecond // steps
)

// whereabouts decides where the player begins in each world, and remembers where they leave it.
type whereabouts struct {
	resumes bool
	places  lastPlaces

	// due is true until the player has been taken to where they should begin in this world.
	due bool
	// linked is where a link leads, until it has been followed.
	linked   *link.Spot
	followed func()
	// inviter gave that link. They are looked for until the step searchEnd.
	inviter   wire.PlayerID
	searchEnd int

	// told is the world that the room last said it has.
	told     wire.World
	welcomed bool

	linkTo   func(place link.Place) Invitation
	copyText func(text string) error
}

func newWhereabouts(options *Options) whereabouts {
	w := whereabouts{
		resumes: options.Resume, due: true, linked: options.Linked, followed: options.Followed,
		linkTo: options.LinkTo, copyText: options.Copy,
	}

	if w.resumes {
		w.places = lastPlacesSection().Load(options.Store)
	}

	return w
}

// Land returns the world that the player is in. It changes on joining a room.
func (s *Sim) Land() *world.Land {
	return s.land
}

// WorldSeed returns that world's seed.
func (s *Sim) WorldSeed() uint64 {
	return s.land.Seed()
}

// setOut is for a player who is about to change rooms, and perhaps to arrive somewhere in the next.
func (s *Sim) setOut(arrival *link.Place) {
	s.rememberPlace()

	w := &s.whereabouts
	w.welcomed, w.inviter = false, 0

	if arrival != nil {
		w.due, w.linked, w.inviter = true, arrival.At, arrival.By
	}
}

// findBearings takes the player to their room's world, and to their place in it. It does both by events, so that a recording has them.
func (s *Sim) findBearings() {
	w := &s.whereabouts
	s.hearOfWorld()

	awaited := s.lobby.venue.Busy || s.friends.status.State == wire.Connecting && !w.welcomed
	if !w.due || awaited || s.start.open {
		return
	}

	// An invitation brings a guest to its giver once. After that, they come back to their ghost.
	ghost, returning := s.ghostSpot()
	inviter, isThere := s.inviterSpot()

	if w.inviter != 0 && !returning && !isThere && w.welcomed && s.clock.steps < w.searchEnd {
		return
	}

	linked := w.takeLink()
	w.due = false
	s.greetTheMorning()

	switch {
	case returning && (linked == nil || w.inviter != 0):
		s.travelTo(ghost)
	case isThere:
		s.goBeside(s.locate(w.inviter, inviter, cmp.Or(linked, &link.Spot{}).Yaw))
	case linked != nil:
		s.travelTo(*linked)
	default:
		if last, ok := s.lastSpot(); ok {
			s.travelTo(last)
		}
	}
}

func (s *Sim) travelTo(spot link.Spot) {
	if s.player.Spot().DistanceTo(gmath.Vec{X: spot.X, Y: spot.Z}) > actor.Radius {
		s.Handle(&input.Event{Kind: input.KindTravel, X: spot.X, Y: spot.Z, Value: spot.Yaw})
	}
}

// takeLink returns where a link leads, once.
func (w *whereabouts) takeLink() *link.Spot {
	linked := w.linked
	w.linked = nil

	if w.followed != nil && (linked != nil || w.inviter != 0) {
		w.followed()
	}

	return linked
}

// ghostSpot returns where the player's own ghost stood, if the room had one.
func (s *Sim) ghostSpot() (spot link.Spot, ok bool) {
	if s.friends.network == nil {
		return spot, false
	}

	self := s.friends.network.Identity()
	spot = link.Spot{X: self.Resume.X, Z: self.Resume.Z, Yaw: math.Remainder(self.Resume.Yaw, 2*math.Pi)}

	return spot, self.Returning && world.WithinLimit(spot.X, spot.Z)
}

// inviterSpot returns where the player who gave the link is: exactly if they are in view, or else as the roster has it.
func (s *Sim) inviterSpot() (spot wire.Spot, ok bool) {
	inviter := s.whereabouts.inviter
	if inviter == 0 || s.friends.network == nil {
		return spot, false
	}

	for index := range s.friends.others {
		if other := &s.friends.others[index]; other.ID == inviter {
			return other.Pose.Spot(), true
		}
	}

	for _, listed := range s.friends.network.Roster() {
		if listed.Player == inviter {
			return listed.Spot, true
		}
	}

	return spot, false
}

func (s *Sim) hearOfWorld() {
	w := &s.whereabouts
	if s.friends.room.World == nil {
		return
	}

	told, known := s.friends.room.World()
	if !known || w.welcomed && told == w.told {
		return
	}

	w.told, w.welcomed, w.searchEnd = told, true, s.clock.steps+searchTime

	if told.Generator != world.GeneratorVersion {
		s.Toast("This room's hub is of another version of Farshore, so others may see different land.")
	}

	if told.Seed != s.land.Seed() {
		s.Handle(&input.Event{Kind: input.KindWorld, Seed: told.Seed})
	}
}

// lastSpot returns where the player left this world.
func (s *Sim) lastSpot() (link.Spot, bool) {
	last, ok := s.whereabouts.places.find(s.land.Seed())

	switch room := &s.friends.room; {
	case !ok, !world.WithinLimit(last.X, last.Z):
		return link.Spot{}, false
	case room.Invited && last.Room != room.ID:
		// A new invitation leads to its host, not to where an earlier visit ended.
		return link.Spot{}, false
	case last.Generator != world.GeneratorVersion && s.ground.Depth(gmath.Vec{X: last.X, Y: last.Z}) > actor.WaistDepth:
		s.Toast("The islands have shifted since you were last here, so you begin at the plaza.")

		return link.Spot{}, false
	default:
		return link.Spot{X: last.X, Z: last.Z, Yaw: math.Remainder(last.Yaw, 2*math.Pi)}, true
	}
}

// enterWorld swaps the land. Only the home island is the same in both, so a player who is anywhere else goes there.
func (s *Sim) enterWorld(seed uint64) {
	s.rememberPlace()

	weather := s.Weather()

	s.land = s.land.WithSeed(seed)
	s.sky.leaping = s.sky.leaping || s.Weather() != weather
	s.ground.SetLand(s.land)
	s.whereabouts.due = true

	if island, ok := s.land.IslandAt(s.player.Place.X, s.player.Place.Z); !ok || island.Biome != world.Home || s.journey.departing {
		s.arrive(homeSpot())
		s.Toast("This world has islands of its own, so you begin at the plaza.")
	}

	s.menu.invite.leadTo(s.meetingPlace())

	if s.chart.open {
		s.chart.show()
	}
}

func (s *Sim) ownSpot() link.Spot {
	return link.Spot{X: s.player.Place.X, Z: s.player.Place.Z, Yaw: s.player.Yaw}
}

func (s *Sim) stepWhereabouts() {
	if steps := s.clock.steps; steps%movingInterval == 0 || steps%restingInterval == 0 && s.player.Speed == 0 {
		s.rememberPlace()
	}
}

// rememberPlace saves where the player is, or is bound for, if that has changed.
func (s *Sim) rememberPlace() {
	const least = 0.05 // metres, or radians

	w, spot := &s.whereabouts, s.ownSpot()
	if !w.resumes || w.due {
		return
	}

	if s.journey.departing {
		spot = s.journey.to
	}

	last, _ := w.places.find(s.land.Seed())
	if max(math.Abs(spot.X-last.X), math.Abs(spot.Z-last.Z), math.Abs(spot.Yaw-last.Yaw)) < least && last.Room == s.friends.room.ID {
		return
	}

	w.places.set(lastPlace{
		Seed: s.land.Seed(), Generator: world.GeneratorVersion, Room: s.friends.room.ID,
		X: spot.X, Z: spot.Z, Yaw: spot.Yaw, Time: max(time.Now().UnixMilli(), last.Time+1),
	})
	lastPlacesSection().Save(s.saved.store, w.places)
}

// copyLink puts a link to a spot on the clipboard, and tells the player whom it will bring.
func (s *Sim) copyLink(spot link.Spot) {
	w := &s.whereabouts
	if w.linkTo == nil || w.copyText == nil {
		s.Toast("There is no clipboard here.")

		return
	}

	made := w.linkTo(link.Place{At: &spot, World: new(s.land.Seed())})

	if err := w.copyText(made.Link); err != nil {
		s.Toast("Could not copy the link: " + err.Error())
	} else {
		s.Toast("Link copied. " + made.Reason)
	}
}

// meetingPlace returns where an invitation should lead: to the player, if they are out of sight of the plaza.
func (s *Sim) meetingPlace() link.Place {
	if s.player.Spot().Len() < plazaReach {
		return link.Place{}
	}

	return link.Place{At: new(s.ownSpot())}
}
