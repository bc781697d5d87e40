package sim

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
	"farshore/netplay/wire"
)

const (
	// spawnClearing is how far ghosts keep from where players arrive.
	spawnClearing = 3.6 // metres
	// A ghost that has to stand aside leaves an aisle from there to the north, and to the camera in the south.
	aisleHalfWidth = 2 // metres
	// ghostSpacing is how far it then keeps from the next, so that a player can walk between.
	ghostSpacing = 2.1 // metres
	// asideTries is how many places it looks at, along a spiral that reaches 25 m.
	asideTries = 600
)

// Ghost is a player who has left, as they stand in this frame.
type Ghost struct {
	Player  wire.PlayerID
	Profile wire.Profile
	Note    string
	Away    time.Duration
	// Pose stands idle, or treads water.
	Pose actor.Pose

	// IsYielding is true while the player passes through it. IsShy is true during a mode, when no ghost is solid.
	IsYielding, IsShy bool
	// Bump is the way in which the player last pushed it, of unit length, and BumpedAt the game's time then.
	Bump     gmath.Vec
	BumpedAt float64
}

// haunt is the room's ghosts.
type haunt struct {
	// placed has those of told where they come to stand on land, or on its sea bed. shown has this frame's.
	told          []wire.Ghost
	land          *world.Land
	placed, shown []Ghost
	// left has the room's clock when each of placed left.
	left []time.Duration

	barging barging
	// hasAppeared is true once the room has been told where the player is.
	hasAppeared bool
}

// Ghosts returns the ghosts to draw in this frame.
func (s *Sim) Ghosts() []Ghost {
	return s.haunt.shown
}

// isBoundForGhost reports whether the player has yet to be taken to their ghost, or to learn if they have one.
// Until then the room is not told of them, or it would see the ghost leap to the spawn point and back.
func (s *Sim) isBoundForGhost() bool {
	if s.haunt.hasAppeared {
		return false
	}

	if s.friends.network.Identity().Returning {
		return s.whereabouts.due || s.journey.departing
	}

	return s.whereabouts.due && s.friends.status.State == wire.Connecting
}

func (s *Sim) listenToGhosts(network Network) {
	haunt, now := &s.haunt, network.Clock()

	if told := network.Ghosts(); haunt.land != s.land || !slices.Equal(told, haunt.told) {
		haunt.told, haunt.land = append(haunt.told[:0], told...), s.land
		s.placeGhosts()
	}

	haunt.shown = haunt.shown[:0]

	for index := range haunt.placed {
		away := max(0, now-haunt.left[index])

		// A hub that is out of reach can't say that one has expired.
		if ghost := &haunt.placed[index]; away < wire.GhostLife && !s.isBlocked(ghost.Player) {
			haunt.shown = append(haunt.shown, s.showing(ghost, away))
		}
	}
}

// showing returns a placed ghost as it is now.
func (s *Sim) showing(placed *Ghost, away time.Duration) Ghost {
	ghost := *placed
	ghost.Away, ghost.IsShy = away, s.anyModeOn()

	if ghost.Pose.Place.Y = s.ground.Afloat(placed.Pose.Place); ghost.Pose.Place.Y > placed.Pose.Place.Y {
		ghost.Pose.Move = actor.Swim
	}

	if s.isMuted(ghost.Player) {
		ghost.Note = ""
	}

	return ghost
}

// placeGhosts goes from the oldest to the newest, so that a newcomer moves nobody, and everyone sees the same.
func (s *Sim) placeGhosts() {
	haunt := &s.haunt
	haunt.placed, haunt.left = haunt.placed[:0], haunt.left[:0]

	byAge := slices.SortedFunc(slices.Values(haunt.told), func(a, b wire.Ghost) int {
		return cmp.Or(cmp.Compare(a.Left, b.Left), cmp.Compare(a.Player, b.Player))
	})

	for index := range byAge {
		told := &byAge[index]
		last := world.Place{Realm: world.Realm(told.Pose.Realm), X: told.Pose.X, Y: told.Pose.Y, Z: told.Pose.Z}
		pose := actor.Pose{Place: s.ground.Footfall(last), Yaw: told.Pose.Yaw}

		if spot := actor.SpotOf(pose.Place); s.isInClearing(spot) || haunt.hasWithin(actor.Radius, spot) {
			pose = s.standAside(pose, told.Player)
		}

		haunt.placed = append(haunt.placed, Ghost{Player: told.Player, Profile: told.Profile, Note: told.Note, Pose: pose})
		haunt.left = append(haunt.left, told.Left)
	}
}

// standAside returns the nearest roomy place to one that a ghost may not have, facing that.
func (s *Sim) standAside(pose actor.Pose, player wire.PlayerID) actor.Pose {
	const goldenAngle, turns = 2.399963, 64

	from := actor.SpotOf(pose.Place)
	firstYaw := 2 * math.Pi * float64(player%turns) / turns

	for try := range asideTries {
		spot := from.Add(actor.Forward(firstYaw + goldenAngle*float64(try)).Mulf(math.Sqrt(float64(try + 1))))
		inAisle := s.isInClearing(from) && math.Abs(spot.X-s.start.row.middle.X) < aisleHalfWidth

		if inAisle || s.isInClearing(spot) || s.haunt.hasWithin(ghostSpacing, spot) {
			continue
		}

		place := s.ground.Footfall(world.Place{Realm: pose.Place.Realm, X: spot.X, Y: s.ground.Height(spot), Z: spot.Y})
		if actor.SpotOf(place) == spot {
			return actor.Pose{Place: place, Yaw: actor.YawOf(from.Sub(spot))}
		}
	}

	return pose
}

func (s *Sim) isInClearing(spot gmath.Vec) bool {
	return spot.DistanceTo(actor.SpotOf(s.start.row.middle)) < spawnClearing
}

func (h *haunt) hasWithin(metres float64, spot gmath.Vec) bool {
	for index := range h.placed {
		if actor.SpotOf(h.placed[index].Pose.Place).DistanceSquaredTo(spot) < metres*metres {
			return true
		}
	}

	return false
}
