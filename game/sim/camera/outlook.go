package camera

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/actor"
)

// All are radians.
const (
	// Land ahead that rises from gentleRise to steepRise turns the view up, by as much as uphillPitch.
	gentleRise, steepRise, uphillPitch = 0.25, 0.75, 0.32
	// Land that falls from gentleFall to steepFall lifts the eye by as much as vistaPitch,
	// and the look by vistaTilt, so that what lies below is seen over the player's head.
	gentleFall, steepFall, vistaPitch, vistaTilt = 0.12, 0.3, 0.27, 0.1
)

// A slope behind that lifts the eye from gentleLift to steepLift above its wish would fill the picture with
// rock. So the view opens to cliffField, and turns up by cliffTilt more. All are radians.
const gentleLift, steepLift, cliffField, cliffTilt = 0.1, 0.45, widestField, 0.2

// outlookRate is slow, so that passing bumps don't nod the view; see actor.Ease.
const outlookRate = 1.6

// outlookFrom returns how the land lies ahead: from 1 at the foot of a wall to -1 on a brink.
func (f *Follow) outlookFrom(ground *actor.Ground, body *actor.Body) float64 {
	ahead, highest := actor.Forward(f.Yaw), math.Inf(-1)
	standing := ground.Surface(body.Spot())

	for _, metres := range [...]float64{12, 24, 48} {
		highest = max(highest, math.Atan2(ground.Surface(body.Spot().Add(ahead.Mulf(metres)))-standing, metres))
	}

	return ease.Ramp(gentleRise, steepRise, highest) - ease.Ramp(gentleFall, steepFall, -highest)
}

// cliffBehind returns how far a slope has lifted the eye, from 0 to 1.
func (f *Follow) cliffBehind() float64 {
	return ease.Ramp(gentleLift, steepLift, f.eyePitch()-max(restPitch, f.wishedPitch())) * (1 - max(f.aloft, f.watchful, f.flip))
}

// heededOutlook is the outlook, unless the pitch is steering or a mode wants the ground in view.
func (f *Follow) heededOutlook() float64 {
	return f.outlook * (1 - max(f.aloft, f.watchful))
}

// outlookPitch is what the land ahead adds to the pitch that the player chose.
func (f *Follow) outlookPitch() float64 {
	outlook := f.heededOutlook()
	pitch := f.behind.pitch - uphillPitch*max(0, outlook) + vistaPitch*max(0, -outlook)

	return gmath.Clamp(pitch, lowestPitch, highestPitch) - f.behind.pitch
}
