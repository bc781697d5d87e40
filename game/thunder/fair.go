package thunder

import (
	"math"

	"farshore/game/actor"
)

const (
	// A player needs reactionTime to see a ring, and then handTime to answer it
	// with the slowest control, a double tap or a slide.
	reactionTime = 0.25 // seconds
	handTime     = 0.2  // seconds

	// margin is how far outside every ring a way out must stay.
	margin = 0.1 // metres
)

// hasWayOut reports whether a player who carries on for as long as it takes to
// react can then escape every ring with one simple move: carrying on, stopping,
// or running in one of eight directions. It plays each with the real rules of
// movement, so obstacles, the sea, jumps and knock-downs all count.
func hasWayOut(ground *actor.Ground, body actor.Body, strikes []Strike) bool {
	const directions = 8

	last := 0
	for index := range strikes {
		last = max(last, strikes[index].StepsLeft())
	}

	reacted := actor.Steps(reactionTime + handTime)
	carryOn := actor.Intent{Direction: body.Intent.Direction, Run: body.Intent.Run}

	if !survives(ground, &body, carryOn, strikes, 0, reacted) {
		return false
	}

	escapes := func(intent actor.Intent) bool {
		trial := body

		return survives(ground, &trial, intent, strikes, reacted, last)
	}

	if escapes(carryOn) || escapes(actor.Intent{}) {
		return true
	}

	for direction := range directions {
		yaw := body.Heading + 2*math.Pi*float64(direction)/directions

		if escapes(actor.Intent{Direction: actor.Forward(yaw), Run: true}) {
			return true
		}
	}

	return false
}

// survives steps a body on from one step of the future to another, and reports
// whether every bolt in that time missed it.
func survives(ground *actor.Ground, body *actor.Body, intent actor.Intent, strikes []Strike, from, to int) bool {
	for step := from + 1; step <= to; step++ {
		body.Step(ground, intent)

		for index := range strikes {
			strike := &strikes[index]

			if !body.IsSafe() && strike.StepsLeft() == step && strike.Clearance(body.Spot()) < margin {
				return false
			}
		}
	}

	return true
}
