package islanders

import (
	"math"

	"farshore/game/actor"
)

const (
	// stormBerth is how far from the player they get in a storm, whose rings fall within 16 m.
	stormBerth = 19 // metres
	// stormSight is how far off they stop to watch one.
	stormSight = 30 // metres
	// leash is the furthest that a storm drives them from their haunt.
	leash = 25 // metres
)

// shelter runs from a player in a storm, and watches from a safe distance. Whoever is cornered hides.
func (f *Folk) shelter(i *Islander) {
	const lingering = 2 // seconds after the storm has moved off

	player := actor.SpotOf(f.player.Place)
	distance := i.body.Spot().DistanceTo(player)

	if distance > stormSight {
		return
	}

	if i.pastime != Sheltering {
		i.begin(Sheltering, lingering)
	}

	i.until = i.age + actor.Steps(lingering)

	switch {
	case distance >= stormBerth:
		i.trip, i.hiding = trip{}, false

		if i.body.Move == actor.Idle {
			i.face(player)
		}
	case i.hiding:
	case i.trip.due == 0 || i.age >= i.trip.due || i.body.Speed < i.pace && i.age%actor.StepsPerSecond == 0:
		i.hiding = !f.flee(i)
	}
}

// flee sets out on the clear way that leads most nearly away from the player, and reports whether there is one.
func (f *Folk) flee(i *Islander) bool {
	const (
		turn, turns = math.Pi / 8, 4 // radians; how many to each side
		dash        = 5              // metres
		speed       = 6              // metres a second
	)

	spot := i.body.Spot()
	away := actor.YawOf(spot.Sub(actor.SpotOf(f.player.Place)))

	for try := range 2*turns + 1 {
		goal := spot.Add(actor.Forward(away + turn*float64((try+1)/2)*float64(2*(try%2)-1)).Mulf(dash))

		if i.setOut(goal, speed); i.home.distanceTo(goal) < leash && f.tryLeg(i, goal) {
			// The next dash is chosen just before this one ends, so that they run on.
			i.trip.due = i.age + actor.Steps(0.6*dash/speed)

			return true
		}
	}

	i.trip = trip{}

	return false
}
