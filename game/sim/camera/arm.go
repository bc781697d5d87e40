package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"farshore/game/actor"
	"farshore/game/world"
)

const (
	// The arm is never shorter than shortestArm, nor than leafyArm on account of leaves.
	shortestArm, leafyArm = 1.3, 3.2 // metres
	// elbowRoom is how far the eye keeps from an obstacle.
	elbowRoom = 0.3 // metres
	// A pole that is thinner than a wall hides too little to draw the camera in, and so does any trunk.
	thinnestWall, thinnestBuilding = 0.33, 2.5 // metres of radius
	// Leaves and walls flash past a flier who is faster than this, and are left to.
	blurSpeed = 15 // metres a second

	// The arm draws in quickly, then waits and lets out slowly, so that a row of trees doesn't pump it.
	armHold     = 1.6 // seconds
	fastestDraw = 1.8 // arms a second
	// Something that needs the arm within steadyShare of where it is renews the wait.
	steadyShare = 0.2

	// The rates of easing; see actor.Ease. The last brings the eye back after a dodge.
	drawInRate, letOutRate, landOutRate, returnRate = 8, 0.9, 2.5, 7
)

// arm draws the eye in when something comes between it and the player. The zero value is at full length.
type arm struct {
	// drawn is the share of the distance that is given up; wanted is the share that obstacles ask for, and forLand the land's.
	drawn, wanted, forLand float64
	// holding is the seconds left before it lets out.
	holding float64
	// dodge is how far the eye has been pushed out of a trunk, a crown or a wall.
	dodge mgl64.Vec3
}

// approach takes the shares that obstacles and the land need given up. The land's is not
// held, since the eye is already rising over it.
func (a *arm) approach(needed, forLand float64) {
	a.holding -= actor.StepSeconds

	if needed > 0 && needed > a.wanted-steadyShare {
		a.wanted, a.holding = max(a.wanted, needed), armHold
	}

	if a.holding < 0 {
		a.wanted += (needed - a.wanted) * actor.Ease(letOutRate)
	}

	a.forLand = max(forLand, a.forLand*(1-actor.Ease(landOutRate)))
	a.drawn += min((a.goal()-a.drawn)*actor.Ease(drawInRate), fastestDraw*actor.StepSeconds)
}

// goal is the share that the arm eases to.
func (a *arm) goal() float64 {
	return max(a.wanted, a.forLand)
}

// keepClear shortens the arm for what is in its way or soon will be, and keeps the eye out of everything.
func (f *Follow) keepClear(ground *actor.Ground, body *actor.Body) {
	focus, ahead := f.focus().Vector(), soon(body)
	free := f.clearOfObstacles(ground, body, focus)

	// Where the body will be is no guide if it is about to be stopped there.
	later := focus.Add(mgl64.Vec3{ahead.X, 0, ahead.Y})
	if !ahead.IsZero() && !isInWall(ground.Obstacles(spotOf(later)), later, thinnestWall) {
		free = min(free, f.clearOfObstacles(ground, body, later))
	}

	f.arm.approach(f.shareBeyond(free), f.shareBeyond(f.clearOfLand(ground, focus)))

	ideal := f.focus().Vector().Add(f.boom().Mul(f.reach()))
	f.arm.dodge = pushOut(ground, ideal.Add(f.arm.dodge.Mul(1-actor.Ease(returnRate)))).Sub(ideal)
}

// shareBeyond returns the share of the arm to give up if only so many metres of it are free.
func (f *Follow) shareBeyond(free float64) float64 {
	return 1 - min(1, max(free, shortestArm)/f.distance())
}

// clearOfLand returns how many metres of the arm are above the land.
func (f *Follow) clearOfLand(ground *actor.Ground, focus mgl64.Vec3) float64 {
	const probes = 10

	boom, stride := f.boom(), f.distance()/probes

	for probe := range probes {
		if point := focus.Add(boom.Mul(stride * float64(probe+1))); point.Y() < ground.Height(spotOf(point)) {
			return stride * float64(probe)
		}
	}

	return math.Inf(1)
}

// clearOfObstacles returns how many metres of the arm are free of walls and leaves.
func (f *Follow) clearOfObstacles(ground *actor.Ground, body *actor.Body, focus mgl64.Vec3) float64 {
	const stride = 0.4 // metres

	if math.Hypot(body.Speed, body.VerticalSpeed) > blurSpeed && body.IsFlying() {
		return math.Inf(1)
	}

	boom, distance := f.boom(), f.distance()

	// A mode needs its wide view more than a clear one, and so minds only whole buildings.
	mindsLeaves, thinnest := true, thinnestWall
	if f.watchful > 0.5 {
		mindsLeaves, thinnest = false, thinnestBuilding
	}

	for out := stride; out < distance; out += stride {
		point := focus.Add(boom.Mul(out))
		obstacles := ground.Obstacles(spotOf(point))

		if isInWall(obstacles, point, thinnest) {
			return out - stride - elbowRoom
		}

		if mindsLeaves && out > leafyArm && isInLeaves(obstacles, point) {
			return out - stride
		}
	}

	return math.Inf(1)
}

func isInWall(obstacles []world.Obstacle, point mgl64.Vec3, thinnest float64) bool {
	for index := range obstacles {
		wall := &obstacles[index]

		if point.Y() < wall.Top && wall.CrownRadius == 0 && wall.Radius >= thinnest &&
			spotOf(point).DistanceSquaredTo(actor.MiddleOf(wall)) < wall.Radius*wall.Radius {
			return true
		}
	}

	return false
}

func isInLeaves(obstacles []world.Obstacle, point mgl64.Vec3) bool {
	for index := range obstacles {
		if tree := &obstacles[index]; point.Sub(crownOf(tree)).LenSqr() < tree.CrownRadius*tree.CrownRadius {
			return true
		}
	}

	return false
}

// pushOut returns a point near the eye that is in no obstacle. It goes round several times, since they overlap.
func pushOut(ground *actor.Ground, eye mgl64.Vec3) mgl64.Vec3 {
	const rounds = 6

	for range rounds {
		before, obstacles := eye, ground.Obstacles(spotOf(eye))

		for index := range obstacles {
			eye = outOfSolid(&obstacles[index], outOfCrown(&obstacles[index], eye))
		}

		if eye == before {
			break
		}
	}

	return eye
}

func outOfCrown(tree *world.Obstacle, eye mgl64.Vec3) mgl64.Vec3 {
	away, room := eye.Sub(crownOf(tree)), tree.CrownRadius+elbowRoom

	if tree.CrownRadius == 0 || away.LenSqr() >= room*room || away.LenSqr() == 0 {
		return eye
	}

	return crownOf(tree).Add(away.Normalize().Mul(room))
}

// outOfSolid leaves by the side or by the top, whichever is nearer.
func outOfSolid(solid *world.Obstacle, eye mgl64.Vec3) mgl64.Vec3 {
	away := spotOf(eye).Sub(actor.MiddleOf(solid))
	toSide, toTop := solid.Radius+elbowRoom-away.Len(), solid.Top+elbowRoom-eye.Y()

	switch {
	case toSide <= 0 || toTop <= 0:
		return eye
	case toTop < toSide:
		return eye.Add(mgl64.Vec3{0, toTop, 0})
	default:
		aside := away.Normalized().Mulf(toSide)

		return eye.Add(mgl64.Vec3{aside.X, 0, aside.Y})
	}
}

func crownOf(tree *world.Obstacle) mgl64.Vec3 {
	return mgl64.Vec3{tree.X, tree.CrownHeight, tree.Z}
}
