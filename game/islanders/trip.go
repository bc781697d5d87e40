package islanders

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
)

const (
	longestLeg = 10 // metres
	// nearEnough is how close to the end of a leg counts as there.
	nearEnough = 0.5 // metres
)

// trip is a way to a goal, in straight legs. Each is found clear before it is begun,
// so that nobody walks into a corner or up a cliff. The zero value goes nowhere.
type trip struct {
	goal  gmath.Vec
	speed float64 // metres a second

	// corner is where the present leg ends, and due is the age at which that leg is given up.
	corner gmath.Vec
	due    int
	// setbacks counts the times that the straight way to the goal was not clear.
	setbacks int
}

func (t *trip) isOn() bool {
	return t.speed > 0
}

func (i *Islander) setOut(goal gmath.Vec, speed float64) {
	i.trip = trip{goal: goal, speed: speed}
}

// travel keeps the trip supplied with legs, and reports whether it has reached its goal.
func (f *Folk) travel(i *Islander) (arrived bool) {
	spot := i.body.Spot()

	if !i.trip.isOn() || spot.DistanceTo(i.trip.goal) < nearEnough {
		i.trip = trip{}

		return true
	}

	if i.age >= i.trip.due || spot.DistanceTo(i.trip.corner) < nearEnough {
		f.planLeg(i)
	}

	return false
}

// planLeg tries the straight way, and then a few to the sides: the wider, the more setbacks there have been.
func (f *Folk) planLeg(i *Islander) {
	const (
		tries                   = 4
		firstSwerve, moreSwerve = 0.7, 0.2 // radians
		shortestDetour          = 1.5      // metres
	)

	spot := i.body.Spot()
	way := i.trip.goal.Sub(spot).ClampLen(longestLeg)

	if f.tryLeg(i, spot.Add(way)) {
		return
	}

	swerve := min(math.Pi, firstSwerve+moreSwerve*float64(i.trip.setbacks))
	i.trip.setbacks++
	i.trip.due = 0

	for range tries {
		length := f.dice.FloatRange(shortestDetour, shortestDetour+way.Len()/2)
		aside := actor.Forward(actor.YawOf(way) + f.dice.FloatRange(-swerve, swerve))

		if f.tryLeg(i, spot.Add(aside.Mulf(length))) {
			return
		}
	}
}

func (f *Folk) tryLeg(i *Islander, corner gmath.Vec) bool {
	const spareTime = 2 // seconds

	if !f.isClear(i, corner) {
		return false
	}

	i.trip.corner = corner
	i.trip.due = i.age + actor.Steps(spareTime+i.body.Spot().DistanceTo(corner)/i.trip.speed)

	return true
}

// isClear reports whether an islander could go straight to a spot within [longestLeg], if nobody were in the way.
func (f *Folk) isClear(i *Islander, to gmath.Vec) bool {
	from := i.body.Spot()
	i.surrounds.lookRound(&f.terrain, from)

	return i.surrounds.room(from, to) > berth && f.terrain.allowsWay(from, to, i.maySwim())
}

// maySwim reports whether they are going for a swim, or have yet to come out.
func (i *Islander) maySwim() bool {
	return i.pastime == Swimming || i.body.Bed() < world.SeaLevel-paddlingDepth
}
