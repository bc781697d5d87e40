package actor

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/world"
)

const (
	// An errand longer than runFrom is run, until the last walkWithin of it.
	runFrom, walkWithin = 12, 2 // metres
	// A flier hurries while the goal is further than this.
	hurryFrom = 45 // metres

	arrivalReach = 0.12 // metres
	landingReach = 1.5  // metres
	// slowingReach is where a body begins to slow, so that it stops on the spot.
	slowingReach = 0.5 // metres

	// A body looks so far ahead for obstacles, and tries ways that are swerveStep apart.
	whisker    = 3            // metres
	swerveStep = math.Pi / 12 // radians
	swerves    = 8            // to each side

	// An errand is given up once it has gone so long without getting leastGain nearer.
	patience  = 2.5 // seconds
	leastGain = 0.3 // metres
)

// Errand takes a body to a place, round whatever stands in the way. The zero value has ended.
type Errand struct {
	// Goal is where the errand leads, or last led.
	Goal world.Place

	underWay, running bool
	// side is 1 while going round something to the left, and -1 to the right.
	side float64
	// nearest is the least distance so far, and fruitless counts the steps since.
	nearest   float64
	fruitless int
}

// NewErrand returns an errand for a body to a spot, or to just before the obstacle that stands there.
func NewErrand(ground *Ground, body *Body, to gmath.Vec) Errand {
	for to != body.Spot() && !ground.isClear(to, ground.Floor(to)) {
		to = to.MoveTowards(body.Spot(), longestStride)
	}

	goal := world.Place{Realm: body.Place.Realm, X: to.X, Y: ground.Surface(to), Z: to.Y}

	return Errand{Goal: goal, underWay: true, running: body.Spot().DistanceTo(to) > runFrom, side: 1, nearest: math.Inf(1)}
}

// UnderWay reports whether the errand has neither arrived, been given up nor been cancelled.
func (e *Errand) UnderWay() bool {
	return e.underWay
}

// Cancel ends the errand.
func (e *Errand) Cancel() {
	e.underWay = false
}

// Steer returns the body's intent for this step. A flier who has arrived is set down.
func (e *Errand) Steer(ground *Ground, body *Body) Intent {
	way, drop := SpotOf(e.Goal).Sub(body.Spot()), 0.0
	if body.IsFlying() {
		drop = body.Place.Y - e.Goal.Y
	}

	distance := math.Hypot(way.Len(), drop)
	e.judge(distance)

	switch {
	case !e.underWay:
		return Intent{}
	case !body.IsFlying():
		direction := e.swerve(ground, body, way).Mulf(min(1, distance/slowingReach))

		return Intent{Direction: direction, Run: e.running && distance > walkWithin}
	case distance < landingReach:
		body.EndFlight()
	}

	return Intent{Direction: way.Divf(distance), Climb: -drop / distance, Run: distance > hurryFrom}
}

func (e *Errand) judge(distance float64) {
	e.fruitless++

	if distance < e.nearest-leastGain {
		e.nearest, e.fruitless = distance, 0
	}

	if distance < arrivalReach || e.fruitless > Steps(patience) {
		e.underWay = false
	}
}

// swerve returns the free direction nearest to a way. It keeps to the side that it
// has chosen, so that it follows a wall to its end.
func (e *Errand) swerve(ground *Ground, body *Body, way gmath.Vec) gmath.Vec {
	// The other side must be this many steps nearer to straight on to be taken.
	const loyalty = 3

	yaw, reach := YawOf(way), min(whisker, way.Len())

	for turn := range swerves + loyalty {
		if direction := Forward(yaw + e.side*float64(turn)*swerveStep); turn <= swerves && ground.isFree(body, direction, reach) {
			return direction
		}

		if direction := Forward(yaw - e.side*float64(turn-loyalty)*swerveStep); turn > loyalty && ground.isFree(body, direction, reach) {
			e.side = -e.side

			return direction
		}
	}

	return way.Normalized()
}

// isFree reports whether a body can go so far in a direction without meeting an obstacle.
func (g *Ground) isFree(body *Body, direction gmath.Vec, reach float64) bool {
	for gone := reach; gone > 0; gone -= longestStride {
		if !g.isClear(body.Spot().Add(direction.Mulf(gone)), body.Place.Y) {
			return false
		}
	}

	return true
}
