package sim

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim/cue"
	"farshore/input"
)

const (
	// ghostRoom is how near a player's middle can come to a ghost's.
	ghostRoom = 2 * actor.Radius
	// Someone who is nearer than engulfed did not walk there: they arrived or landed in the ghost.
	engulfed = 0.5 // metres
	// restingOverlap is too small to act on, so that someone who stands against a ghost is left in peace.
	restingOverlap = 0.002 // metres
	// bargingTime is how long a player pushes before ghosts give way.
	bargingTime = 1 // second
	// forgettingTime is how long that pushing takes to be forgotten, away from any ghost.
	forgettingTime = 3 // seconds
	// bumpPause is the least time between two bumps of one ghost.
	bumpPause = 0.9 // seconds
)

// barging is how a player gets through ghosts, which are solid only until they are pushed for a while.
type barging struct {
	// effort rises to 1 with pushing.
	effort float64
	// isThrough lasts from then until the player is clear of every ghost.
	isThrough bool
}

// feelGhosts keeps the player out of the ghosts in the coming step, by an event, so that a recording has it.
func (s *Sim) feelGhosts() {
	barging := &s.haunt.barging
	next := s.player.Spot().Add(s.player.Velocity.Mulf(actor.StepSeconds))
	isExempt := s.anyModeOn() || s.player.IsFlying() || s.start.open

	var (
		nudge                gmath.Vec
		isTouching, isInside bool
	)

	for index := range s.haunt.placed {
		ghost := &s.haunt.placed[index]
		away := next.Sub(actor.SpotOf(ghost.Pose.Place))
		touches := away.LenSquared() < ghostRoom*ghostRoom && s.isLevelWith(ghost) && !s.isBlocked(ghost.Player)

		if ghost.IsYielding = touches && (barging.isThrough || isExempt); !touches {
			continue
		}

		isTouching = true
		isInside = isInside || s.player.Spot().DistanceTo(actor.SpotOf(ghost.Pose.Place)) < engulfed

		if !ghost.IsYielding {
			nudge = nudge.Add(away.Normalized().Mulf(ghostRoom - away.Len()))
			s.bump(ghost, away.Normalized().Neg())
		}
	}

	barging.step(isTouching, !s.player.Intent.Direction.IsZero())
	barging.isThrough = isTouching && (barging.isThrough || barging.effort >= 1 || isInside || isExempt)

	if nudge.Len() > restingOverlap && !barging.isThrough {
		s.Handle(&input.Event{Kind: input.KindNudge, X: nudge.X, Y: nudge.Y})
	}
}

func (b *barging) step(isTouching, isPushing bool) {
	switch {
	case b.isThrough:
		b.effort = 0
	case isTouching && isPushing:
		b.effort += actor.StepSeconds / bargingTime
	case !isTouching:
		b.effort = max(0, b.effort-actor.StepSeconds/forgettingTime)
	}
}

func (s *Sim) isLevelWith(ghost *Ghost) bool {
	place := ghost.Pose.Place

	return place.Realm == s.player.Place.Realm && math.Abs(s.ground.Afloat(place)-s.player.Place.Y) < actor.Height
}

// bump rocks a ghost that the player has walked into, with a soft thud.
func (s *Sim) bump(ghost *Ghost, way gmath.Vec) {
	const leastSpeed, thud = 1, 0.25 // metres a second; of a hard landing

	now := float64(s.Steps()) * actor.StepSeconds
	if s.player.Velocity.Dot(way) < leastSpeed || !ghost.Bump.IsZero() && now-ghost.BumpedAt < bumpPause {
		return
	}

	ghost.Bump, ghost.BumpedAt = way, now

	s.cues.Add(cue.Land, s.player.Place, thud)
}
