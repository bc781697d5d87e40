package dodger

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/input"
)

// How quick a thumb is.
const (
	slideSpeed = 1000 // pixels a second
	tapTime    = 0.05 // seconds on the glass
	liftTime   = 0.08 // seconds off it, between touches
)

// The efforts of a slide.
const (
	slideEffort = 2
	turnEffort  = 1.5 // for each radian
)

// finger keeps the player running, and steers with one slide at a time.
type finger struct {
	sender

	// The touch in progress goes from start to end, and is age of its length in steps old.
	start, end  gmath.Vec
	age, length int
	// tapAgain is true during the first tap of two.
	tapAgain bool
}

func (f *finger) isBusy() bool {
	return f.length > 0 && f.age <= f.length+actor.Steps(liftTime)
}

func (f *finger) appendCourses(courses []course) []course {
	if f.isBusy() || f.tapAgain {
		return courses
	}

	heading := f.game.Player().Heading
	courses = append(courses, course{running: true, from: heading})

	for _, angle := range [...]float64{0.3, 0.6, 1, 1.5, 2.2, 3} {
		slide := course{running: true, from: heading, effort: slideEffort + turnEffort*angle}
		slide.turning = actor.Steps(angle / input.TurnPerPixel / slideSpeed)

		for _, slide.turn = range [...]float64{angle, -angle} {
			courses = append(courses, slide)
		}
	}

	return courses
}

func (f *finger) begin(chosen course) {
	switch {
	case !f.game.Player().Intent.Run:
		f.touch(0, actor.Steps(tapTime))
		f.tapAgain = true
	case chosen.turning > 0:
		f.touch(-chosen.turn/input.TurnPerPixel, chosen.turning)
	}
}

// touch begins a stroke across the lower part of the screen, of so many pixels to the right.
func (f *finger) touch(across float64, steps int) {
	width, height := f.game.Size()
	across = math.Copysign(min(math.Abs(across), width), across)

	f.start = gmath.Vec{X: (width - across) / 2, Y: height * 0.75}
	f.end = f.start.Add(gmath.Vec{X: across})
	f.age, f.length = 0, steps
}

func (f *finger) move() {
	if f.tapAgain && !f.isBusy() {
		f.touch(0, actor.Steps(tapTime))
		f.tapAgain = false
	}

	if !f.isBusy() {
		return
	}

	point := f.start.LinearInterpolate(f.end, float64(f.age)/float64(f.length))
	event := input.Event{Kind: input.KindTouch, Phase: input.TouchMove, X: point.X, Y: point.Y}

	switch f.age {
	case 0:
		event.Phase = input.TouchStart
	case f.length:
		event.Phase = input.TouchEnd
	}

	if f.age <= f.length {
		f.send(event)
	}

	f.age++
}
