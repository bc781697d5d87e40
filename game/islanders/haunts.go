package islanders

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/assets/plan"
	"farshore/game/actor"
	"farshore/game/world"
)

// haunt is where some of the islanders spend their days: round a middle, or up and down a path.
// Each keeps to one, so that no place is ever empty or thronged.
type haunt struct {
	middle gmath.Vec
	radius float64 // metres
	path   *plan.Path

	people int
	// bathing is true where they go for swims, due east.
	bathing bool
}

// haunts has room for [Count] people.
func haunts() [12]haunt {
	gateX, gateZ, _, _ := world.Start("ruins")

	return [...]haunt{
		{middle: plan.Plaza.Middle, radius: plan.PlazaRadius + 4, people: 8},
		{middle: plan.Beach.Add(gmath.Vec{X: 10}), radius: 16, people: 8, bathing: true},
		{middle: plan.Meadow.Middle.Add(gmath.Vec{Y: -10}), radius: 17, people: 7},
		{middle: plan.StarGate.Middle.Add(gmath.Vec{X: 3}), radius: plan.StarGate.Radius, people: 3},
		{middle: plan.Ruins.Middle.Add(gmath.Vec{X: 10, Y: 14}), radius: 18, people: 5},
		{middle: gmath.Vec{X: gateX, Y: gateZ}, radius: 10, people: 2},
		{middle: plan.Lookout.Middle, radius: plan.Lookout.Radius, people: 2},
		{path: plan.ToBeach, people: 2},
		{path: plan.ToMeadow, people: 3},
		{path: plan.ToStarGate, people: 2},
		{path: plan.ToRuins, people: 5},
		{path: plan.ToLookout, people: 3},
	}
}

// distanceTo returns how far a spot is outside the haunt.
func (h *haunt) distanceTo(spot gmath.Vec) float64 {
	if h.path == nil {
		return max(0, spot.DistanceTo(h.middle)-h.radius)
	}

	return spot.DistanceTo(h.path.Points[h.nearestPoint(spot)])
}

func (h *haunt) nearestPoint(spot gmath.Vec) (nearest int) {
	for index, point := range h.path.Points {
		if point.DistanceSquaredTo(spot) < h.path.Points[nearest].DistanceSquaredTo(spot) {
			nearest = index
		}
	}

	return nearest
}

// anySpot returns a spot of a round haunt, all being equally likely.
func (f *Folk) anySpot(home *haunt) gmath.Vec {
	return home.middle.Add(f.anyWay().Mulf(home.radius * math.Sqrt(f.dice.Float())))
}

// settle puts an islander in a haunt, as the first, second or so on of its people.
func (f *Folk) settle(index int, home *haunt, share int) {
	const slowest, briskest = 1.15, 1.65 // metres a second

	i := &f.everyone[index]
	*i = Islander{
		index: index, age: index, home: *home, onward: 1 - 2*(share%2),
		pace: f.dice.FloatRange(slowest, briskest), surrounds: newSurrounds(),
	}

	if home.path != nil {
		i.waypoint = (2*share + 1) * len(home.path.Points) / (2 * home.people)
	}

	i.body = actor.NewBody(f.ground, f.firstSpot(i), actor.YawOf(f.anyWay()))
	i.begin(Standing, f.dice.Float())
}

// firstSpot looks for somewhere free. If the land has changed so that there is none, the last try must do.
func (f *Folk) firstSpot(i *Islander) (spot gmath.Vec) {
	const tries, spread = 64, 0.1 // count; metres a try

	for try := range tries {
		if i.home.path == nil {
			spot = f.anySpot(&i.home)
		} else {
			spot = i.home.path.Points[i.waypoint].Add(f.anyWay().Mulf(spread * float64(try)))
		}

		if !f.terrain.allows(spot, false) || f.isTaken(spot, i) || f.isInTheWay(spot) {
			continue
		}

		if i.surrounds.lookRound(&f.terrain, spot); i.surrounds.room(spot, spot) > berth {
			break
		}
	}

	return spot
}

// isTaken reports whether anyone but one is at a spot, or on their way there.
func (f *Folk) isTaken(spot gmath.Vec, but *Islander) bool {
	const elbowRoom = 2.5 // metres

	isNear := func(other gmath.Vec) bool { return other.DistanceSquaredTo(spot) < elbowRoom*elbowRoom }

	for index := range f.everyone {
		if other := &f.everyone[index]; other != but && (isNear(other.body.Spot()) || other.trip.isOn() && isNear(other.trip.goal)) {
			return true
		}
	}

	for index := range f.players {
		if isNear(actor.SpotOf(f.players[index].Place)) {
			return true
		}
	}

	return false
}
