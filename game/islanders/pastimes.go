package islanders

import (
	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/game/actor"
	"farshore/game/world"
)

// pursue carries on with the pastime, or takes up the next.
func (f *Folk) pursue(i *Islander) {
	if i.age >= i.until {
		f.choosePastime(i)
	}

	switch i.pastime {
	case Strolling:
		f.stroll(i)
	case Sitting:
		i.perform(actor.Sit)
	case Dancing:
		i.perform(actor.Dance)
	case Swimming:
		f.swim(i)
	case Meeting:
		f.meet(i)
	case Chatting:
		f.chat(i)
	case Sheltering:
		f.travel(i)
	case Standing, Greeting:
	}
}

// choosePastime has a stroll follow anything else. Nobody stops in a throng, or in the way.
func (f *Folk) choosePastime(i *Islander) {
	// The chances after a stroll, of which each is tried in turn.
	const swim, meet, sit, dance = 0.12, 0.4, 0.3, 0.15

	lingers := i.pastime == Strolling && !i.maySwim() && !f.isThronged(i) && !f.isInTheWay(i.body.Spot())
	offPath := lingers && plan.ToPath(i.body.Spot()) > plan.PathHalfWidth+actor.Radius

	switch {
	case !lingers:
		f.beginStroll(i)
	case i.home.bathing && f.dice.Chance(swim) && f.beginSwim(i):
	case f.dice.Chance(meet) && f.beginMeeting(i):
	case offPath && f.dice.Chance(sit):
		i.begin(Sitting, f.dice.FloatRange(12, 30))
		f.faceTheView(i)
	case offPath && f.dice.Chance(dance):
		i.begin(Dancing, f.dice.FloatRange(6, 12))
	default:
		i.begin(Standing, f.dice.FloatRange(2, 6))
	}
}

// faceTheView turns an islander to the sea, or else to the middle of things.
func (f *Folk) faceTheView(i *Islander) {
	switch {
	case i.home.bathing:
		i.face(i.body.Spot().Add(gmath.Vec{X: 1, Y: f.dice.FloatRange(-0.5, 0.5)}))
	case i.home.path == nil:
		i.face(i.home.middle)
	}
}

func (f *Folk) beginStroll(i *Islander) {
	const tries, shortest, longest = 6, 3, 18 // count; metres

	if i.home.path != nil {
		i.begin(Strolling, f.dice.FloatRange(20, 50))
		i.setOut(i.pathGoal(), i.pace)

		return
	}

	spot := i.body.Spot()

	for range tries {
		goal := f.anySpot(&i.home)
		length := goal.DistanceTo(spot)

		if length > shortest && length < longest+i.home.distanceTo(spot) && f.isGoodGoal(i, goal) {
			i.begin(Strolling, 10+2*length/i.pace)
			i.setOut(goal, i.pace)

			return
		}
	}

	i.begin(Standing, 0)
}

// isGoodGoal reports whether a spot is free to stand in, as far as an islander can tell from where they are.
func (f *Folk) isGoodGoal(i *Islander, goal gmath.Vec) bool {
	i.surrounds.lookRound(&f.terrain, i.body.Spot())

	return f.terrain.allows(goal, false) && i.surrounds.room(goal, goal) > 2*berth && !f.isTaken(goal, i) && !f.isInTheWay(goal)
}

func (f *Folk) stroll(i *Islander) {
	// mostSetbacks is how many make a goal not worth it.
	const mostSetbacks = 14

	if i.home.path != nil {
		f.followPath(i, i.trip.setbacks > mostSetbacks)
	}

	if f.travel(i) || i.home.path == nil && i.trip.setbacks > mostSetbacks {
		i.until = i.age
	}
}

// followPath moves the goal on before it is reached, or when it cannot be. At each end of the path, it turns back.
func (f *Folk) followPath(i *Islander, thwarted bool) {
	const lead = 2 // metres

	points := i.home.path.Points

	for range points {
		if !thwarted && i.trip.goal.DistanceTo(i.body.Spot()) > lead && f.terrain.allows(i.trip.goal, false) {
			return
		}

		if next := i.waypoint + i.onward; next < 0 || next >= len(points) {
			i.onward, i.until = -i.onward, i.age
		}

		i.waypoint, thwarted = i.waypoint+i.onward, false
		i.setOut(i.pathGoal(), i.pace)
	}
}

// pathGoal returns the spot at the waypoint that is on the right of the path.
func (i *Islander) pathGoal() gmath.Vec {
	const aside = 0.7 // metres

	points := i.home.path.Points
	along := points[min(len(points)-1, i.waypoint+1)].Sub(points[max(0, i.waypoint-1)]).Normalized()

	return points[i.waypoint].Add(gmath.Vec{X: -along.Y, Y: along.X}.Mulf(aside * float64(i.onward)))
}

// beginSwim sets out for deep water, unless enough are in it already.
func (f *Folk) beginSwim(i *Islander) bool {
	const (
		mostSwimmers     = 3
		stride, furthest = 4, 60 // metres
		depth            = 1.9   // metres
	)

	swimmers := 0

	for index := range f.everyone {
		if f.everyone[index].maySwim() {
			swimmers++
		}
	}

	for out := 0.0; swimmers < mostSwimmers && out < furthest; out += stride {
		if goal := i.body.Spot().Add(gmath.Vec{X: out}); f.terrain.land.Height(goal.X, goal.Y) < world.SeaLevel-depth {
			i.begin(Swimming, f.dice.FloatRange(15, 25)+out/swimmingPace)
			i.setOut(goal, swimmingPace)

			return true
		}
	}

	return false
}

// swimmingPace is how fast an islander goes for a swim.
const swimmingPace = 1.9 // metres a second

// swim paddles from spot to spot, once it has reached deep water.
func (f *Folk) swim(i *Islander) {
	const chance, reach = 0.03, 5 // in a thought; metres

	if f.travel(i) && f.dice.Chance(chance) {
		i.setOut(i.body.Spot().Add(f.anyWay().Mulf(reach)), swimmingPace)
	}
}
