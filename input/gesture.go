package input

import (
	"math"
	"slices"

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

	// Fingers that land closer together than this are one gesture, which means nothing.
	together   = 0.12 // seconds
	maxFingers = 4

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

// gestures recognises what fingers do. Each is followed by itself, so that one
// thumb can steer while the other taps, and a resting hand blocks nothing.
type gestures struct {
	fingers [maxFingers]finger

	gait gait
	// afterTap is true while the next tap could be the second of a pair.
	afterTap      bool
	tapEnded      float64
	gaitBeforeTap gait

	// turn is the radians to the left that slides have asked for in this step.
	turn float64
}

// finger is a touch being followed.
type finger struct {
	Stroke

	id   int
	down bool
	// crowded is true if it landed together with another, as in a pinch: it
	// still steers, but is no tap or swipe.
	crowded bool

	sliding bool
	// anchor is where the finger last moved more up or down than sideways.
	anchor gmath.Vec
	turned float64
}

// handle follows a touch event and returns the keys that it presses.
func (g *gestures) handle(event *Event) Keys {
	index := slices.IndexFunc(g.fingers[:], func(f finger) bool { return f.down && f.id == event.Touch })

	if index >= 0 && event.Phase != TouchMove {
		g.fingers[index].down = false
	}

	switch {
	case event.Phase == TouchStart:
		g.start(event)
	case index < 0:
	case event.Phase == TouchCancel:
		g.cancel(&g.fingers[index], event.Time)
	case event.Phase == TouchMove:
		g.move(&g.fingers[index], event)
	default:
		g.move(&g.fingers[index], event)

		return g.lift(&g.fingers[index], event.Time)
	}

	return 0
}

func (g *gestures) start(event *Event) {
	landed := finger{Stroke: BeginStroke(event), id: event.Touch, down: true, anchor: event.Point()}

	for index := range g.fingers {
		if other := &g.fingers[index]; other.down && event.Time-other.Began < together {
			other.crowded, landed.crowded = true, true
		}
	}

	if free := slices.IndexFunc(g.fingers[:], func(f finger) bool { return !f.down }); free >= 0 {
		g.fingers[free] = landed
	}
}

func (g *gestures) move(f *finger, event *Event) {
	f.Extend(event)
	f.detectSlide()

	if f.sliding {
		g.turnTo(f, -f.Offset().X*TurnPerPixel)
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

// turnTo makes the whole turn of a touch come to angle.
func (g *gestures) turnTo(f *finger, angle float64) {
	g.turn += angle - f.turned
	f.turned = angle
}

func (g *gestures) cancel(f *finger, time float64) {
	if time-f.Began <= retractLongest {
		g.turnTo(f, 0)
	}
}

func (g *gestures) lift(f *finger, time float64) Keys {
	offset, duration := f.Offset(), time-f.Began

	if !f.crowded && !f.Strayed && duration <= tapLongest+timeSlack {
		return g.tap(f, time)
	}

	g.afterTap = false

	if f.crowded || math.Abs(offset.Y) <= swipeLength || math.Abs(offset.X) >= swipeDrift {
		return 0
	}

	if duration <= flickLongest {
		g.turnTo(f, 0)
	}

	if offset.Y < 0 {
		return KeysOf(Jump)
	}

	return KeysOf(Selfie)
}

func (g *gestures) tap(f *finger, time float64) Keys {
	before := g.held()
	second := g.afterTap && f.Began-g.tapEnded <= doubleTapGap+timeSlack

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
