// Package camera owns where the world is seen from: the camera that follows the
// player, and the glide from one shot to another.
package camera

import (
	"github.com/go-gl/mathgl/mgl64"
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/world"
)

const (
	// clearance is the least height of the eye over the land.
	clearance = 0.45 // metres
	// surfaceGap is how far the eye keeps from the sea's surface, on either side, so that the picture is never cut by it.
	surfaceGap = 0.22 // metres

	glideTime = 1.1 // seconds
)

// View is a shot of the world, with y up.
type View struct {
	Eye, Target world.Place
	// FieldOfView is the vertical angle in radians.
	FieldOfView float64
	// Submerged is true if the eye is under the sea. In a shot that is given to a [Rig], it says that the eye should be.
	Submerged bool
}

func between(from, to View, share float64) View {
	return View{
		Eye:         actor.Between(from.Eye, to.Eye, share),
		Target:      actor.Between(from.Target, to.Target, share),
		FieldOfView: gmath.Lerp(from.FieldOfView, to.FieldOfView, share),
	}
}

// Rig shows one shot each step, and glides when asked to change to another.
type Rig struct {
	ground            *actor.Ground
	previous, current View

	from View
	// gliding is the share of the glide that remains.
	gliding float64
	// submerged is the side of the sea's surface that the eye is on.
	submerged bool
}

// NewRig returns a rig over the ground. Its first shot is given with [Rig.Cut].
func NewRig(ground *actor.Ground) Rig {
	return Rig{ground: ground}
}

// Cut shows a shot at once.
func (r *Rig) Cut(shot View) {
	r.previous, r.current, r.gliding = shot, shot, 0
	r.chooseSide(shot.Submerged)
}

// Glide begins to ease from the present view into the shots that follow.
func (r *Rig) Glide() {
	r.from, r.gliding = r.current, 1
}

// Step takes this step's shot.
func (r *Rig) Step(shot View) {
	r.gliding = max(0, r.gliding-actor.StepSeconds/glideTime)
	r.previous, r.current = r.current, between(shot, r.from, ease.Smooth(r.gliding))
	r.chooseSide(shot.Submerged)
}

// chooseSide takes the eye through the surface once it is well past it, and only to the side
// that the shot wants, so that no passing wave dips it in and out.
func (r *Rig) chooseSide(wantsUnder bool) {
	const room = clearance + surfaceGap // metres of water that the eye needs

	spot := actor.SpotOf(r.current.Eye)
	height := r.current.Eye.Y - r.ground.Sea(spot)

	if r.submerged {
		r.submerged = (wantsUnder || height < surfaceGap/2) && r.ground.Depth(spot) > room
	} else {
		r.submerged = wantsUnder && height < -surfaceGap/2 && r.ground.LeastDepth(spot) > room
	}
}

// View returns the view to draw, alpha of the way from the last step to this
// one. Its eye is always above the land, and clear of the sea's surface.
func (r *Rig) View(alpha float64) View {
	view := between(r.previous, r.current, alpha)
	spot := actor.SpotOf(view.Eye)

	if view.Submerged = r.submerged; view.Submerged {
		view.Eye.Y = min(max(view.Eye.Y, r.ground.Height(spot)+clearance), r.ground.Sea(spot)-surfaceGap)
	} else {
		view.Eye.Y = max(view.Eye.Y, r.ground.Height(spot)+clearance, r.ground.Sea(spot)+surfaceGap)
	}

	return view
}

func spotOf(point mgl64.Vec3) gmath.Vec {
	return gmath.Vec{X: point.X(), Y: point.Z()}
}
