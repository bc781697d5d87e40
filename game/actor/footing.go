package actor

import (
	"math"

	"github.com/quasilyte/gmath"
)

// Slopes, by their grade: the metres risen in a metre. Between the steepest that can be
// climbed and the gentlest that slides, a body rests, so that it never shakes between the two.
const (
	// A climb slows from steepGrade, to climbingPace of the speed at hardGrade, and ends at sheerGrade.
	steepGrade, hardGrade, sheerGrade = 0.55, 0.9, 1.0
	climbingPace                      = 0.55

	// A slide begins at slipGrade, and has its full speed from chuteGrade.
	slipGrade, chuteGrade = 1.05, 1.35
	slideSpeed            = 9 // metres a second, along the slope
)

const (
	// Someone who is penned in by slopes, and has pushed at one for scrambleAfter, scrambles up it.
	scrambleAfter = 0.5 // seconds
	scrambleSpeed = 2   // metres a second, along the slope
	// penSize is the longest walk in a straight line that a pen has room for.
	penSize = 40 // metres

	// surveyGap is how far a body goes over easy ground before its slope is measured again.
	surveyGap = 0.3 // metres
	// waryTime is how long after steep ground it is measured in every step.
	waryTime = 1 // seconds
)

// footing is what a body knows of the ground under it.
type footing struct {
	// bed is the height of the land, and sea that of the water.
	bed, sea float64
	// level is the height of the water without its waves; see [Ground.steadyLevel].
	level float64
	// perched is true on top of an obstacle, where the land's slope doesn't matter.
	perched bool

	slope    gmath.Vec
	surveyed gmath.Vec
	// wary counts down the steps in which any move is worth measuring the slope again.
	wary int

	// pushing counts the steps spent pushing at a slope that is too steep.
	pushing    int
	scrambling bool
	// balked is true if the last step met a cliff.
	balked bool
}

func newFooting(ground *Ground, at gmath.Vec) footing {
	f := footing{slope: ground.slope(at), surveyed: at}
	f.sound(ground, at)

	return f
}

// sound measures the land and the water at a spot.
func (f *footing) sound(ground *Ground, at gmath.Vec) {
	f.bed, f.sea, f.level = ground.Height(at), ground.Sea(at), ground.steadyLevel()
}

// feel measures the ground at a spot. Mostly that costs one height.
func (f *footing) feel(ground *Ground, at gmath.Vec) {
	f.sound(ground, at)

	if moved := at.DistanceSquaredTo(f.surveyed); moved > surveyGap*surveyGap || moved > 0 && f.wary > 0 {
		f.slope, f.surveyed = ground.slope(at), at
		f.wary--
	}

	if f.grade() > steepGrade {
		f.wary = Steps(waryTime)
	}
}

func (f *footing) grade() float64 {
	return f.slope.Len()
}

// depth decides between wading, swimming and diving. No passing wave changes it.
func (f *footing) depth() float64 {
	return f.level - f.bed
}

// waterline is the height of a floating body's feet.
func (f *footing) waterline() float64 {
	return f.sea - WaistDepth
}

// floor is the height of feet at rest, standing or afloat.
func (f *footing) floor() float64 {
	return max(f.bed, f.waterline())
}

// slipping returns how much the ground slides, from 0 to 1.
func (f *footing) slipping() float64 {
	if f.perched || f.scrambling {
		return 0
	}

	return share(slipGrade, chuteGrade, f.grade())
}

// allow returns what the slope makes of a wished velocity. Going across it or down is free, until it slides.
func (f *footing) allow(wished gmath.Vec) gmath.Vec {
	grade := f.grade()
	if grade <= steepGrade || f.perched {
		return wished
	}

	uphill, alongSlope := f.slope.Divf(grade), 1/math.Hypot(1, grade)

	if f.scrambling {
		return wished.ClampLen(scrambleSpeed * alongSlope)
	}

	wished = wished.Mulf(gmath.Lerp(1, climbingPace, share(steepGrade, hardGrade, f.slope.Dot(wished.Normalized()))))
	refused := max(0, wished.Dot(uphill)) * share(hardGrade, sheerGrade, grade)

	// A slide takes over from the legs, but leaves them some steering.
	slipping := f.slipping()

	return wished.Sub(uphill.Mulf(refused)).Mulf(1 - slipping/2).Sub(uphill.Mulf(slipping * slideSpeed * alongSlope))
}

// strive lets someone who keeps pushing at the side of a gully or a pit climb out of it.
func (f *footing) strive(ground *Ground, at, direction gmath.Vec) {
	if f.grade() < hardGrade && !f.balked || direction.Dot(f.slope) <= 0 {
		f.pushing, f.scrambling = 0, false

		return
	}

	f.pushing++

	if f.pushing == Steps(scrambleAfter) {
		f.scrambling = ground.isPen(at, YawOf(f.slope.Neg()))
	}
}

// isPen reports whether every straight way from a spot meets a slope that can't be climbed. It tries a yaw first.
func (g *Ground) isPen(at gmath.Vec, yaw float64) bool {
	const ways = 12

	for way := range ways {
		if g.isOpen(at, Forward(yaw+2*math.Pi*float64(way)/ways)) {
			return false
		}
	}

	return true
}

func (g *Ground) isOpen(from, direction gmath.Vec) bool {
	const stride = 1.0 // metres

	last := g.Floor(from)

	for gone := stride; gone <= penSize; gone += stride {
		next := g.Floor(from.Add(direction.Mulf(gone)))
		if next-last > steepGrade*stride {
			return false
		}

		last = next
	}

	return true
}
