package camera

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
)

const (
	// The eye should see the body from this far above the ground.
	soleHeight = 0.1 // metres
	// A jump no higher than this leaves the camera's idea of the ground alone.
	hopHeight = 1.5 // metres

	// It likes to look down on a slope by this much more, which shows the ground
	// round the feet, and leaves time to rise before it has to.
	slopeMargin, watchMargin = 0.1, 0.25 // radians; the second is for a mode, or for going toward the eye
	// It also makes room for where the body will be in so long.
	anticipation = 0.4 // seconds

	// The rates of easing; see actor.Ease. The second stage takes the edge off each start.
	riseRate, settleRate, softenRate = 7, 2, 14
	fastestRise                      = 1.8 // radians a second
)

// keepSight eases the eye up and down with the land behind the body.
func (f *Follow) keepSight(ground *actor.Ground, body *actor.Body) {
	const most = fastestRise * actor.StepSeconds

	f.backing = easeTo(f.backing, body.Velocity.Dot(f.facing()) < -actor.WalkSpeed/2)

	// Easing up from far under the eye would waste the time that there is to rise in.
	easy := max(f.easyPitch(ground, body), min(f.wishedPitch(), 0)-watchMargin)

	rate := float64(settleRate)
	if easy > f.neededPitch {
		rate = riseRate
	}

	f.neededPitch += (easy - f.neededPitch) * actor.Ease(rate)
	f.leastPitch += gmath.Clamp((f.neededPitch-f.leastPitch)*actor.Ease(softenRate), -most, most)
}

// easyPitch returns the lowest pitch from which the body is seen with room to spare.
func (f *Follow) easyPitch(ground *actor.Ground, body *actor.Body) float64 {
	skyline := f.skyline(ground, body.Spot())

	if !body.Velocity.IsZero() {
		skyline = max(skyline, f.skyline(ground, body.Spot().Add(soon(body))))
	}

	// The pitch is about the focus, and the skyline is seen from the soles.
	angle := skyline + gmath.Clamp(skyline, 0, gmath.Lerp(slopeMargin, watchMargin, max(f.watchful, f.backing)))
	focusHeight := f.focus().Y - f.soles(ground, body.Spot())
	parallax := math.Asin(gmath.Clamp(focusHeight*math.Cos(angle)/f.distance(), -1, 1))

	return min(angle-parallax, highestPitch)
}

// soon returns the way that a body is about to go.
func soon(body *actor.Body) gmath.Vec {
	return body.Velocity.ClampLen(actor.SprintSpeed).Mulf(anticipation)
}

// skyline returns how high the land rises toward the eye, as an angle seen from
// soles at a spot. Like a pitch, it is measured straight back, even if the eye is aside.
func (f *Follow) skyline(ground *actor.Ground, from gmath.Vec) float64 {
	const probes = 14

	offset := f.eyeOffset()
	perMetreBack := offset.Divf(-offset.Dot(f.facing()))
	reach := f.distance() * math.Cos(max(0, f.pitch()))

	soles := f.soles(ground, from)
	steepest := math.Inf(-1)

	for probe := 1; probe <= probes; probe++ {
		// The probes crowd near the body, where a small bump hides the most.
		share := float64(probe*probe) / (probes * probes)
		land := f.floor(ground, from.Add(perMetreBack.Mulf(reach*share)))
		steepest = max(steepest, (land+clearance*share-soles)/(reach*share))
	}

	return math.Atan(steepest)
}

// soles returns the height of the body's soles, were it at a spot.
func (f *Follow) soles(ground *actor.Ground, at gmath.Vec) float64 {
	return max(f.floor(ground, at), f.feet.Y-hopHeight*(1-f.aloft)) + soleHeight
}

// floor returns the height that the eye stays above: the sea's too, unless it follows a diver.
func (f *Follow) floor(ground *actor.Ground, at gmath.Vec) float64 {
	if f.diving {
		return ground.Height(at)
	}

	return ground.Surface(at)
}

// duck works out the highest pitch that keeps the eye under water with a diver.
func (f *Follow) duck(ground *actor.Ground) {
	room := ground.Sea(actor.SpotOf(f.feet).Add(f.eyeOffset())) - 2*surfaceGap - f.focus().Y
	f.duckedPitch = math.Asin(gmath.Clamp(room/f.distance(), -1, 1))
}
