package dodger

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/thunder"
	"farshore/game/world"
)

// glimpse is how far past the screen's edge a ring's middle may be for it to be noticed.
const glimpse = thunder.RingRadius * 2 / 3 // metres

// ring is one that has been on the screen.
type ring struct {
	seed uint32
	spot gmath.Vec
	// These are steps of the game. A ring's picture closes as its bolt comes, which tells when.
	knownAt, strikesAt int
}

// eyes remembers the rings that have been seen, until they are struck.
type eyes struct {
	rings []ring
}

func newEyes() eyes {
	return eyes{rings: make([]ring, 0, 2*thunder.MaxStrikes)}
}

// look notes the rings on the screen, and reports whether it has just had time to react to one.
func (e *eyes) look(game *sim.Sim, strikes []thunder.Strike) bool {
	now := game.Steps()
	e.rings = slices.DeleteFunc(e.rings, func(seen ring) bool { return seen.strikesAt <= now })

	for index := range strikes {
		strike := &strikes[index]

		if strike.Phase == thunder.Ring && !e.hasSeen(strike.Seed) && isOnScreen(game, strike.Place) {
			e.rings = append(e.rings, ring{
				seed: strike.Seed, spot: actor.SpotOf(strike.Place),
				knownAt: now + actor.Steps(Reaction), strikesAt: now + strike.StepsLeft(),
			})
		}
	}

	return slices.ContainsFunc(e.rings, func(seen ring) bool { return seen.knownAt == now })
}

func (e *eyes) hasSeen(seed uint32) bool {
	return slices.ContainsFunc(e.rings, func(seen ring) bool { return seen.seed == seed })
}

func isOnScreen(game *sim.Sim, place world.Place) bool {
	view := game.View(1)
	width, height := game.Size()

	toCamera := mgl64.LookAtV(vector(view.Eye), vector(view.Target), mgl64.Vec3{0, 1, 0})
	seen := mgl64.TransformCoordinate(vector(place), toCamera)
	halfHeight := -seen.Z() * math.Tan(view.FieldOfView/2)

	return halfHeight > 0 &&
		math.Abs(seen.Y()) < halfHeight+glimpse && math.Abs(seen.X()) < halfHeight*width/height+glimpse
}

func vector(place world.Place) mgl64.Vec3 {
	return mgl64.Vec3{place.X, place.Y, place.Z}
}
