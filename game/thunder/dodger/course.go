package dodger

import (
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/thunder"
)

const (
	// horizon is how far ahead a course is imagined.
	horizon = 0.9 // seconds
	// comfort is how far outside a ring it likes to be.
	comfort = 0.8 // metres
	// roaming is how far from home it goes without minding.
	roaming = 10 // metres
)

// What a course costs, besides its effort.
const (
	hitCost     = 1000
	closeCost   = 60  // for each metre less than comfort
	strayCost   = 0.8 // for each metre beyond roaming
	wetCost     = 100 // for each metre of water
	blockedCost = 15  // for each metre lost to a tree, a rock or the sea
)

// course is one thing that the hands could do: stand, or run and turn.
type course struct {
	running bool
	// The heading begins at from, and turns by turn at an even pace over so many steps.
	from, turn float64
	turning    int

	// effort is the cost of the course itself, so that the easiest safe one wins.
	effort float64
}

func (c course) heading(step int) float64 {
	if step >= c.turning {
		return c.from + c.turn
	}

	return c.from + c.turn*float64(step)/float64(c.turning)
}

func (c course) intent(step int) actor.Intent {
	if !c.running {
		return actor.Intent{}
	}

	return actor.Intent{Direction: actor.Forward(c.heading(step)), Run: true}
}

// cost imagines a course with the real rules of movement, and says how bad it looks.
func (d *Dodger) cost(imagined course) float64 {
	ground, body := d.game.Ground(), *d.game.Player()
	cost := imagined.effort

	for step := range actor.Steps(horizon) {
		body.Step(ground, imagined.intent(step))
		cost += blockedCost * max(0, body.Velocity.Len()-body.Speed) * actor.StepSeconds

		if !body.IsSafe() {
			cost += d.danger(body.Spot(), step+1)
		}
	}

	cost += wetCost * max(0, ground.Depth(body.Spot()))

	return cost + strayCost*max(0, body.Spot().DistanceTo(d.home)-roaming)
}

// danger returns the cost of being at a spot so many steps from now. At the
// horizon, the rings that strike later count too.
func (d *Dodger) danger(spot gmath.Vec, ahead int) float64 {
	now, cost := d.game.Steps(), 0.0

	for _, seen := range d.eyes.rings {
		left := seen.strikesAt - now
		if seen.knownAt > now || min(left, actor.Steps(horizon)) != ahead {
			continue
		}

		clearance := spot.DistanceTo(seen.spot) - thunder.RingRadius
		cost += closeCost * max(0, comfort-clearance)

		if clearance < 0 && left == ahead {
			cost += hitCost
		}
	}

	return cost
}
