package input

import (
	"math"
	"slices"

	"github.com/quasilyte/gmath"
)

// How far a slide turns the player sideways, and pitches them up or down, in radians.
const (
	TurnPerPixel  = 0.01
	PitchPerPixel = 0.005
)

// Element is what the player is in, which decides what a finger means by going up or down.
type Element uint8

// The elements.
const (
	// OnFoot, a swipe up jumps and a swipe down flips the selfie view.
	OnFoot Element = iota
	// Afloat, a swipe down dives instead.
	Afloat
	// UnderWater, a slide pitches, but a quick swipe up surfaces.
	UnderWater
	// InFlight, a slide pitches, and there are no swipes.
	InFlight
)

func (e Element) pitches() bool {
	return e == UnderWater || e == InFlight
}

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

	element Element
	// turn and pitch are the radians to the left and up that slides have asked for in this step.
	turn, pitch float64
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

	// pitching is true once it has pitched, by pitched radians in all. It is then no swipe, even if the flight ends.
	pitching bool
	pitched  float64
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
	rise := f.Now.Y - event.Y

	f.Extend(event)
	f.detectSlide()

	switch {
	case !g.element.pitches():
	case f.pitching:
		g.pitchTo(f, f.pitched+rise*PitchPerPixel)
	case math.Abs(f.Offset().Y) >= TapReach:
		// A finger that was down before the flight began starts from where it is.
		f.pitching = true
		g.pitchTo(f, math.Copysign(min(math.Abs(rise)+TapReach, math.Abs(f.Offset().Y)), -f.Offset().Y)*PitchPerPixel)
	}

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

// pitchTo makes the whole pitch of a touch come to angle.
func (g *gestures) pitchTo(f *finger, angle float64) {
	g.pitch += angle - f.pitched
	f.pitched = angle
}

func (g *gestures) cancel(f *finger, time float64) {
	if time-f.Began <= retractLongest {
		g.turnTo(f, 0)
		g.pitchTo(f, 0)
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

	isFlick, isUp := duration <= flickLongest, offset.Y < 0

	if surfaces := g.element == UnderWater && isFlick && isUp; f.pitching && !surfaces {
		return 0
	}

	if isFlick {
		g.turnTo(f, 0)
		g.pitchTo(f, 0)
	}

	switch {
	case isUp:
		return KeysOf(Jump)
	case g.element == Afloat:
		return KeysOf(Dive)
	default:
		return KeysOf(Selfie)
	}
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
