package avatar

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// key is a posture at a moment.
type key struct {
	seconds float32
	posture posture
}

// timeline is an animation as it is drawn: from key posture to key posture.
type timeline struct {
	name    string
	keys    []key // from 0 s to its end; a loop ends as it starts
	loops   bool
	frames  int     // how many are baked
	rising  float32 // metres a second at which loose parts move against the body at the start
	winding float32 // turns of a wind-up key
	footing footing // of a gait
}

func (t *timeline) duration() float32 {
	return t.keys[len(t.keys)-1].seconds
}

// lag is how many seconds a control trails the body, so that a motion travels out along the limbs.
func lag(control bone) float32 {
	return [controlCount]float32{
		chest: 0.015, head: 0.045,
		leftUpperArm: 0.015, rightUpperArm: 0.015,
		leftLowerArm: 0.04, rightLowerArm: 0.04,
		leftHand: 0.07, rightHand: 0.07,
		tailMiddle: 0.06, tailTip: 0.12, scarfEnd: 0.06,
	}[control]
}

func (t *timeline) at(seconds float32) posture {
	var result posture

	for control := range controlCount {
		moment := max(seconds-lag(control), 0)
		if t.loops {
			moment = float32(math.Mod(float64(seconds-lag(control)+t.duration()), float64(t.duration())))
		}

		for axis := range result[control] {
			result[control][axis] = t.curve(moment, func(index int) float32 { return t.keys[index].posture[control][axis] })
		}
	}

	t.pinFeet(&result, seconds)
	result[windUpKey] = xyz{0, 0, 360 * t.winding * seconds / t.duration()}

	return result
}

// curve is a cubic through one value of each key. It never overshoots, so a planted foot stays on the ground.
func (t *timeline) curve(seconds float32, value func(index int) float32) float32 {
	next := 1
	for next < len(t.keys)-1 && t.keys[next].seconds < seconds {
		next++
	}

	span := t.keys[next].seconds - t.keys[next-1].seconds
	s := mgl32.Clamp((seconds-t.keys[next-1].seconds)/span, 0, 1)
	from, to := value(next-1), value(next)
	leaving, arriving := t.slope(next-1, value)*span, t.slope(next, value)*span

	return from + (to-from)*s*s*(3-2*s) + leaving*s*(1-s)*(1-s) - arriving*s*s*(1-s)
}

// slope is the harmonic mean of the slopes on each side of a key, and flat at a peak.
func (t *timeline) slope(index int, value func(index int) float32) float32 {
	last := len(t.keys) - 1
	if !t.loops && (index == 0 || index == last) {
		return 0
	}

	secant := func(from int) float32 {
		return (value(from+1) - value(from)) / (t.keys[from+1].seconds - t.keys[from].seconds)
	}

	before, after := secant((index+last-1)%last), secant(index%last)
	if before*after <= 0 {
		return 0
	}

	return 2 * before * after / (before + after)
}

// stride returns the keys of two steps, given those of the left foot's and how long one takes.
func stride(seconds float32, left ...key) []key {
	keys := left

	for _, step := range left {
		keys = append(keys, key{step.seconds + seconds, step.posture.mirrored()})
	}

	return append(keys, key{2 * seconds, left[0].posture})
}
