package chart

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/world"
)

const (
	// closest is the fewest metres in a pixel, and widest the most along the screen's longer side.
	closest, widest = 0.35, 12_000
	// glideRate is how fast the view comes to its goal; see actor.Ease.
	glideRate = 13
)

// Viewport is the part of the world that fills the screen, with north at the top.
type Viewport struct {
	// Middle is in metres east and south.
	Middle gmath.Vec
	// Scale is the metres in a pixel.
	Scale  float64
	Screen gmath.Vec
}

// Pixel returns where a spot of the world is on the screen.
func (v *Viewport) Pixel(spot gmath.Vec) gmath.Vec {
	return spot.Sub(v.Middle).Divf(v.Scale).Add(v.Screen.Mulf(0.5))
}

// Spot returns the spot of the world that is at a pixel.
func (v *Viewport) Spot(pixel gmath.Vec) gmath.Vec {
	return pixel.Sub(v.Screen.Mulf(0.5)).Mulf(v.Scale).Add(v.Middle)
}

// Ruler returns a round number of metres that takes at most so many pixels.
func (v *Viewport) Ruler(pixels float64) float64 {
	most := pixels * v.Scale
	power := math.Pow(10, math.Floor(math.Log10(most)))

	for _, times := range [...]float64{5, 2} {
		if times*power <= most {
			return times * power
		}
	}

	return power
}

func (v *Viewport) pan(pixels gmath.Vec) {
	v.Middle = v.Middle.Sub(pixels.Mulf(v.Scale))
	v.keepInRange()
}

// zoom magnifies by a factor, and keeps what is at a pixel there.
func (v *Viewport) zoom(factor float64, pixel gmath.Vec) {
	spot := v.Spot(pixel)

	v.Scale /= factor
	v.keepInRange()
	v.pan(pixel.Sub(v.Pixel(spot)))
}

func (v *Viewport) keepInRange() {
	v.Scale = max(closest, min(v.Scale, widest/max(v.Screen.X, v.Screen.Y)))
	v.Middle.X = gmath.Clamp(v.Middle.X, -world.Limit, world.Limit)
	v.Middle.Y = gmath.Clamp(v.Middle.Y, -world.Limit, world.Limit)
}

// approach goes a step toward a goal. Middle and scale go by the same share, so that a zoom holds its pixel still.
func (v *Viewport) approach(goal *Viewport) {
	const closeEnough = 0.05 // pixels

	share := actor.Ease(glideRate)
	v.Middle = v.Middle.LinearInterpolate(goal.Middle, share)
	v.Scale = gmath.Lerp(v.Scale, goal.Scale, share)

	if v.Pixel(goal.Spot(gmath.Vec{})).Len() < closeEnough && v.Middle.DistanceTo(goal.Middle) < closeEnough*v.Scale {
		*v = *goal
	}
}
