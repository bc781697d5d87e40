package view

import (
	_ "embed" // for go:embed
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/quasilyte/gmath"

	"farshore/ease"
	"farshore/game/sim"
	"farshore/game/sim/cue"
	"farshore/game/view/stage"
	"farshore/game/world"
	"farshore/render3d"
)

const (
	markerReach = 1 // metres
	// A distant marker grows to this share of its distance, so that it can still be seen.
	markerShare            = 0.07
	markerDrop, markerFade = 0.22, 0.3 // seconds
	markerBeat             = 1.4       // a second

	rippleTime = 1.3 // seconds
)

//go:embed ripple.kage
var rippleShader string

// ripples are the rings that lie on the ground: the marker of a click, and those that spread from a splash.
type ripples struct {
	sheets *stage.Sheets
	pin    *render3d.Model

	// clickedAt is when the marker was set, and wantedAt when the player was last on the way to it.
	clickedAt, wantedAt float64

	spreading recent[ripple]
}

type ripple struct {
	place       world.Place
	born, reach float64
}

func newRipples() ripples {
	return ripples{sheets: stage.NewSheets(rippleShader, 5), pin: newPin(), wantedAt: -markerFade}
}

func (r *ripples) add(on *stage.Stage, s *sim.Sim) {
	for _, happened := range s.Cues() {
		switch happened.Kind {
		case cue.Errand:
			r.clickedAt, r.wantedAt = on.Seconds, on.Seconds
		case cue.Splash:
			r.spreading.add(ripple{place: happened.Place, born: on.Seconds, reach: 1.8 + 2*happened.Strength})
		}
	}

	for _, spreading := range r.spreading.all() {
		if left := float32(1 - (on.Seconds-spreading.born)/rippleTime); left > 0 {
			look := mgl32.Vec4{0.9 - 0.65*left*left, 0, 0, 0.5 * left * left}
			r.sheets.Drape(on, s.Ground(), spreading.place, spreading.reach, gmath.Vec{X: 1}, look)
		}
	}

	r.addMarker(on, s)
	r.sheets.Show(on)
}

// addMarker drops a pin into a ring on the place clicked. They beat while the player is on the way, and then shrink away.
func (r *ripples) addMarker(on *stage.Stage, s *sim.Sim) {
	if s.Errand().UnderWay() {
		r.wantedAt = on.Seconds
	}

	left := ease.Ramp(markerFade, 0, on.Seconds-r.wantedAt)
	if left == 0 || on.IsBare {
		return
	}

	age, goal := on.Seconds-r.clickedAt, s.Errand().Goal
	settled, beat := ease.Ramp(0, markerDrop, age), math.Sin(2*math.Pi*markerBeat*age)
	radius := gmath.Lerp(0.82, 0.56+0.06*beat, settled) * left
	look := mgl32.Vec4{float32(radius), float32((0.18 - 0.04*beat) * settled * left), 1, float32(left)}

	reach := max(markerReach, markerShare*float64(on.Relative(goal).Len()))
	r.sheets.Drape(on, s.Ground(), goal, reach, gmath.Vec{X: 1}, look)
	addPin(on, r.pin, goal, left, gmath.Lerp(1.2, 0.35+0.1*beat, settled))
}
