package thunder

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
)

const (
	// The least time between strikes that aim at the player, at the start and at the peak.
	firstHuntGap, peakHuntGap = 4.5, 0.8 // seconds

	// huntError is the most that an aimed strike is off, so that one side is the better way out.
	huntError = 0.6 // metres
	// hereChance is how often it aims where the player is, not where they are heading.
	hereChance = 0.2

	// curveRate is how quickly the aim learns that the player is going round; see actor.Ease.
	curveRate = 2.5

	// Scattered strikes centre on where the player will be in leadTime, so that most are seen.
	leadTime = 0.9 // seconds
	// A strike's share of the field's radius is a random number to this power. At first
	// they fall evenly; at the peak they crowd the middle, so that a wide field is no safer.
	firstCrowding, peakCrowding = 0.5, 1.0
	// Rings keep ringSpacing apart, so that each can be read.
	ringSpacing = 1.6 * RingRadius
)

// aim is what the storm has noticed of the player.
type aim struct {
	heading float64
	// curve is how fast the player has been turning, in radians a step.
	curve float64
	// sinceHunt counts the steps since a strike was aimed.
	sinceHunt int
}

func (a *aim) watch(player *actor.Body) {
	turned := actor.WrapAngle(player.Heading - a.heading)

	a.heading = player.Heading
	a.curve += (turned - a.curve) * actor.Ease(curveRate)
	a.sinceHunt++
}

func (a *aim) isDue(level Level) bool {
	return a.sinceHunt >= actor.Steps(gmath.Lerp(firstHuntGap, peakHuntGap, level.Difficulty))
}

// hunt places a ring where the player is or is heading. A player who can't move
// freely, as in the sea, gets a longer warning rather than a hiding place.
func (s *storm) hunt(level Level) bool {
	miss := gmath.RadToVec(s.random.Rad()).Mulf(s.random.FloatRange(0, huntError))
	here := s.random.Chance(hereChance)

	for _, warning := range [...]float64{level.Warning, firstWarning} {
		spot := s.player.Spot()
		if !here {
			spot = s.foresee(warning)
		}

		if s.place(spot.Add(miss), warning) {
			s.aim.sinceHunt = 0

			return true
		}

		if s.ground.Depth(spot) <= 0 {
			break
		}
	}

	return false
}

// foresee returns where the player will be in so many seconds if they keep their course.
func (s *storm) foresee(seconds float64) gmath.Vec {
	body := *s.player
	intent := actor.Intent{Direction: body.Intent.Direction, Run: body.Intent.Run}

	for range actor.Steps(seconds) {
		intent.Direction = intent.Direction.Rotated(gmath.Rad(-s.aim.curve))
		body.Step(s.ground, intent)
	}

	return body.Spot()
}

// scatter tries one random spot in the field.
func (s *storm) scatter(level Level) bool {
	middle := s.player.Spot().Add(s.player.Velocity.Mulf(leadTime))
	reach := level.Field * math.Pow(s.random.Float(), gmath.Lerp(firstCrowding, peakCrowding, level.Difficulty))
	spot := middle.Add(gmath.RadToVec(s.random.Rad()).Mulf(reach))

	for index := range s.strikes {
		if spot.DistanceTo(actor.SpotOf(s.strikes[index].Place)) < ringSpacing {
			return false
		}
	}

	return s.place(spot, level.Warning)
}
