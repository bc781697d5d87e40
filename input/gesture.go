package input

import (
	"math"

	"github.com/quasilyte/gmath"
)

// TurnPerPixel is how far a sideways slide turns the player.
const TurnPerPixel = 0.01 // radians

const (
	slideThreshold = 5  // pixels sideways
	swipeLength    = 50 // pixels up or down
	swipeDrift     = 50 // pixels sideways

	tapLongest   = 0.4 // seconds from touching to lifting
	doubleTapGap = 0.3 // seconds from one tap's end to the next one's start

	// A swipe this quick was never meant to steer, so it takes back its drift.
	flickLongest = 0.35 // seconds
	// A cancelled touch takes back its turn too, unless it had been steering
	// for so long that the player would be spun off their course.
	retractLongest = 1.0 // seconds

	// timeSlack keeps limits such as 0.3 s inclusive despite rounding.
	timeSlack = 1e-9
)

// gait is the pace that taps have chosen.
type gait uint8

const (
	standing gait = iota
	walking
	running
)

// gestures recognises what the first finger on the screen does.
type gestures struct {
	finger finger

	gait gait
	// afterTap is true while the next tap could be the second of a pair.
	afterTap      bool
	tapEnded      float64
	gaitBeforeTap gait

	// turn is the radians to the left that slides have asked for in this step.
	turn float64
}

// finger is the touch being followed.
type finger struct {
	Stroke

	id   int
	down bool
	// crowded is true once another finger has landed: this one still steers,
	// but is no tap or swipe.
	crowded bool

	sliding bool
	// anchor is where the finger last moved more up or down than sideways.
	anchor gmath.Vec
	turned float64
}

// handle follows a touch event and returns the keys that it presses.
func (g *gestures) handle(event *Event) Keys {
	if event.Phase == TouchStart {
		g.start(event)

		return 0
	}

	if !g.finger.down || event.Touch != g.finger.id {
		return 0
	}

	if event.Phase == TouchCancel {
		g.cancel(event.Time)

		return 0
	}

	g.move(event)

	if event.Phase == TouchEnd {
		return g.lift(event.Time)
	}

	return 0
}

func (g *gestures) start(event *Event) {
	if g.finger.down && event.Touch != g.finger.id {
		g.finger.crowded = true

		return
	}

	g.finger = finger{Stroke: BeginStroke(event), id: event.Touch, down: true, anchor: event.Point()}
}

func (g *gestures) move(event *Event) {
	g.finger.Extend(event)
	g.finger.detectSlide()

	if g.finger.sliding {
		g.turnTo(-g.finger.Offset().X * TurnPerPixel)
	}
}

// detectSlide holds the turn back while the finger might be swiping.
func (f *finger) detectSlide() {
	recent := f.Now.Sub(f.anchor)
	across, along := math.Abs(recent.X), math.Abs(recent.Y)

	switch {
	case across > slideThreshold && across >= along, math.Abs(f.Offset().X) >= swipeDrift:
		f.sliding = true
	case along > TapReach:
		f.anchor = f.Now
	}
}

// turnTo makes the whole turn of this touch come to angle.
func (g *gestures) turnTo(angle float64) {
	g.turn += angle - g.finger.turned
	g.finger.turned = angle
}

func (g *gestures) cancel(time float64) {
	g.finger.down = false

	if time-g.finger.Began <= retractLongest {
		g.turnTo(0)
	}
}

func (g *gestures) lift(time float64) Keys {
	g.finger.down = false
	offset, duration := g.finger.Offset(), time-g.finger.Began

	if !g.finger.crowded && !g.finger.Strayed && duration <= tapLongest+timeSlack {
		return g.tap(time)
	}

	g.afterTap = false

	if g.finger.crowded || math.Abs(offset.Y) <= swipeLength || math.Abs(offset.X) >= swipeDrift {
		return 0
	}

	if duration <= flickLongest {
		g.turnTo(0)
	}

	if offset.Y < 0 {
		return KeysOf(Jump)
	}

	return KeysOf(Selfie)
}

func (g *gestures) tap(time float64) Keys {
	before := g.held()
	second := g.afterTap && g.finger.Began-g.tapEnded <= doubleTapGap+timeSlack

	switch {
	case second && g.gaitBeforeTap == running:
		g.gait = walking
	case second:
		g.gait = running
	case g.gait == standing:
		g.gaitBeforeTap, g.gait = g.gait, walking
	default:
		g.gaitBeforeTap, g.gait = g.gait, standing
	}

	g.afterTap, g.tapEnded = !second, time

	return g.held() &^ before
}

// held returns the keys that taps keep down.
func (g *gestures) held() Keys {
	switch g.gait {
	case walking:
		return KeysOf(Forward)
	case running:
		return KeysOf(Forward, Run)
	default:
		return 0
	}
}
