package browsertest

import (
	"time"

	"github.com/chromedp/cdproto/input"
)

const (
	// touchStep is the time that each event of a tap or swipe is stamped after the last.
	// Sending one waits for the page, so on a slow machine real times would make every
	// tap a long press.
	touchStep  = 20 * time.Millisecond
	swipeSteps = 5
)

// TouchStart puts fingers on the screen. List every finger that is down, in a fixed order.
func (p *Page) TouchStart(fingers ...Point) {
	p.t.Helper()

	p.touch(input.DispatchTouchEventTypeTouchStart, time.Now(), fingers...)
}

// TouchMove moves the fingers that are down.
func (p *Page) TouchMove(fingers ...Point) {
	p.t.Helper()

	p.touch(input.DispatchTouchEventTypeTouchMove, time.Now(), fingers...)
}

// TouchEnd lifts every finger.
func (p *Page) TouchEnd() {
	p.t.Helper()

	p.touch(input.DispatchTouchEventTypeTouchEnd, time.Now())
}

// TouchCancel has the system take every touch away.
func (p *Page) TouchCancel() {
	p.t.Helper()

	p.touch(input.DispatchTouchEventTypeTouchCancel, time.Now())
}

// Tap touches the screen briefly at each point, in quick succession.
func (p *Page) Tap(points ...Point) {
	p.t.Helper()

	moment := time.Now()

	for _, point := range points {
		p.touch(input.DispatchTouchEventTypeTouchStart, moment, point)
		p.touch(input.DispatchTouchEventTypeTouchEnd, moment.Add(touchStep))
		moment = moment.Add(2 * touchStep)
	}
}

// Swipe slides one finger quickly along a line.
func (p *Page) Swipe(from, to Point) {
	p.t.Helper()

	moment := time.Now()
	p.touch(input.DispatchTouchEventTypeTouchStart, moment, from)

	for step := 1; step <= swipeSteps; step++ {
		along := float64(step) / swipeSteps
		moment = moment.Add(touchStep)
		p.touch(input.DispatchTouchEventTypeTouchMove, moment, Point{from.X + (to.X-from.X)*along, from.Y + (to.Y-from.Y)*along})
	}

	p.touch(input.DispatchTouchEventTypeTouchEnd, moment)
}

func (p *Page) touch(kind input.DispatchTouchEventType, moment time.Time, fingers ...Point) {
	p.t.Helper()

	points := make([]*input.TouchPoint, len(fingers))
	for index, finger := range fingers {
		points[index] = &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(index))}
	}

	time.Sleep(time.Until(moment))

	Call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: kind, TouchPoints: points, Timestamp: input.TimeSinceEpoch(float64(moment.UnixMicro()) / 1e6),
	})
}
