// Package camera owns where the world is seen from: the camera that follows the
// player, and the glide from one shot to another.
package camera

import (
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/actor"
	"farshore/game/world"
)

const (
	// clearance is the least height of the eye over the land and the sea.
	clearance = 0.45 // metres

	glideTime = 1.1 // seconds
	// Further than longestGlide, a change of shot is a cut.
	longestGlide = 45 // metres
)

// View is a shot of the world, with y up.
type View struct {
	Eye, Target world.Place
	// FieldOfView is the vertical angle in radians.
	FieldOfView float64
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
}

// NewRig returns a rig over the ground. Its first shot is given with [Rig.Cut].
func NewRig(ground *actor.Ground) Rig {
	return Rig{ground: ground}
}

// Cut shows a shot at once.
func (r *Rig) Cut(shot View) {
	r.previous, r.current, r.gliding = shot, shot, 0
}

// GlideTo begins to ease from the present view into the shots that follow.
func (r *Rig) GlideTo(shot View) {
	r.from, r.gliding = r.current, 1

	if actor.SpotOf(shot.Eye).DistanceTo(actor.SpotOf(r.from.Eye)) > longestGlide {
		r.Cut(shot)
	}
}

// Step takes this step's shot.
func (r *Rig) Step(shot View) {
	r.gliding = max(0, r.gliding-actor.StepSeconds/glideTime)
	r.previous, r.current = r.current, between(shot, r.from, ease.Smooth(r.gliding))
}

// View returns the view to draw, alpha of the way from the last step to this
// one. Its eye is always above the land and the sea.
func (r *Rig) View(alpha float64) View {
	view := between(r.previous, r.current, alpha)
	view.Eye.Y = max(view.Eye.Y, r.ground.Surface(actor.SpotOf(view.Eye))+clearance)

	return view
}
