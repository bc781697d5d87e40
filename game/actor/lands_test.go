package actor_test

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
)

// level is the height of the made-up lands at their origin.
const level = 100

// farOut is 10,000 km from the plaza.
const farOut = 1e7

// yard is a made-up land. With no relief it is flat.
type yard struct {
	origin  gmath.Vec
	relief  func(at gmath.Vec) float64
	things  []world.Obstacle
	lookUps int
	heights int
}

func (y *yard) Height(x, z float64) float64 {
	y.heights++

	if y.relief == nil {
		return level
	}

	return level + y.relief(gmath.Vec{X: x, Y: z}.Sub(y.origin))
}

func (y *yard) AppendObstacles(obstacles []world.Obstacle, _, _, _ float64) []world.Obstacle {
	y.lookUps++

	for _, thing := range y.things {
		thing.X, thing.Z = thing.X+y.origin.X, thing.Z+y.origin.Y
		obstacles = append(obstacles, thing)
	}

	return obstacles
}

// ramp rises to the north by so many metres in a metre.
func ramp(grade float64) *yard {
	return &yard{relief: func(at gmath.Vec) float64 { return -grade * at.Y }}
}

// cliff is flat, but for a face of a grade that begins 5 m to the north.
func cliff(grade float64) *yard {
	return &yard{relief: func(at gmath.Vec) float64 { return grade * max(0, -at.Y-5) }}
}

// wall is a row of posts from west to east, 10 m to the north.
func wall(halfLength, height float64) *yard {
	var land yard

	for x := -halfLength; x <= halfLength; x += 0.7 {
		land.things = append(land.things, world.Obstacle{X: x, Z: -10, Radius: 0.4, Top: level + height})
	}

	return &land
}

// walker is a body on its ground.
type walker struct {
	actor.Body

	ground *actor.Ground
}

func newWalker(land actor.Land, at gmath.Vec) *walker {
	ground := actor.NewGround(land)

	return &walker{Body: actor.NewBody(ground, at, 0), ground: ground}
}

// do keeps to an intent for so many seconds, and returns the furthest that one step went.
func (w *walker) do(intent actor.Intent, seconds float64) (longest float64) {
	for range actor.Steps(seconds) {
		from := w.Place
		w.Step(w.ground, intent)
		longest = max(longest, math.Hypot(w.Spot().DistanceTo(actor.SpotOf(from)), w.Place.Y-from.Y))
	}

	return longest
}

// goTo runs an errand to its end, and returns the seconds that it took.
func (w *walker) goTo(goal gmath.Vec) (seconds float64) {
	for errand := actor.NewErrand(w.ground, &w.Body, goal); errand.UnderWay(); seconds += actor.StepSeconds {
		w.Step(w.ground, errand.Steer(w.ground, &w.Body))
	}

	return seconds
}

func north(run bool) actor.Intent {
	return actor.Intent{Direction: actor.Forward(0), Run: run}
}
