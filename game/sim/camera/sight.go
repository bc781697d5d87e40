package camera

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
)

const (
	// The eye must always see the body from this far above the ground.
	soleHeight = 0.1 // metres

	// It likes to look down on a slope by this much more, which shows the ground
	// round the feet, and leaves time to rise before it has to.
	slopeMargin = 0.25 // radians
	// It also rises for where the body will be in so long.
	anticipation = 0.4 // seconds

	// The rates of easing; see actor.Ease.
	riseRate, settleRate = 5, 2
)

// keepSight eases the eye up and down with the land behind the body.
func (f *Follow) keepSight(ground *actor.Ground, body *actor.Body) {
	easy := f.easyPitch(ground, body)

	rate := float64(settleRate)
	if easy > f.leastPitch {
		rate = riseRate
	}

	f.leastPitch += (easy - f.leastPitch) * actor.Ease(rate)
	f.leastPitch = max(f.leastPitch, f.pitchOver(ground, body, f.skyline(ground, body.Spot())))
}

// easyPitch returns the lowest pitch from which the body is seen with room to spare.
func (f *Follow) easyPitch(ground *actor.Ground, body *actor.Body) float64 {
	soon := body.Spot().Add(body.Velocity.Mulf(anticipation))
	skyline := max(f.skyline(ground, body.Spot()), f.skyline(ground, soon))

	return f.pitchOver(ground, body, skyline+gmath.Clamp(skyline, 0, slopeMargin))
}

// skyline returns how high the land rises toward the eye, as an angle seen from
// soles at a spot. Like a pitch, it is measured straight back, even if the eye is aside.
func (f *Follow) skyline(ground *actor.Ground, from gmath.Vec) float64 {
	const probes = 24

	offset := f.eyeOffset()
	perMetreBack := offset.Divf(-offset.Dot(f.facing()))
	reach := f.distance() * math.Cos(f.level())

	soles := ground.Surface(from) + soleHeight
	steepest := math.Inf(-1)

	for probe := 1; probe <= probes; probe++ {
		// The probes crowd near the body, where a small bump hides the most.
		share := float64(probe*probe) / (probes * probes)
		land := ground.Surface(from.Add(perMetreBack.Mulf(reach * share)))
		steepest = max(steepest, (land+clearance*share-soles)/(reach*share))
	}

	return math.Atan(steepest)
}

// pitchOver returns the pitch, which is about the focus, that puts the eye at an angle above the soles.
func (f *Follow) pitchOver(ground *actor.Ground, body *actor.Body, angle float64) float64 {
	focusHeight := f.focus().Y - ground.Surface(body.Spot()) - soleHeight
	parallax := math.Asin(gmath.Clamp(focusHeight*math.Cos(angle)/f.distance(), -1, 1))

	return gmath.Clamp(angle-parallax, 0, highestPitch)
}
