// Package thunder is Thunder Mode's rules: rings appear on the ground, lightning
// strikes them, and the player stays out of them for as long as they can.
//
// Lightning is personal. It comes from a seed and the player's own moves, and
// never touches the network. Package thunderview draws it.
package thunder

import (
	"fmt"

	"farshore/game/actor"
	"farshore/game/mode"
	"farshore/game/sim/cue"
	"farshore/game/sim/widget"
	"farshore/input"
)

// Icon is the picture on the mode's toggle: a bolt.
const Icon widget.Icon = "bolt"

// The mode's cues.
const (
	CueStart   cue.Kind = "thunder-start"
	CueWarning cue.Kind = "thunder-warning" // a ring appeared at Place
	CueStrike  cue.Kind = "thunder-strike"  // a bolt struck at Place
	CueOver    cue.Kind = "thunder-over"    // START AGAIN appeared; Strength is 1 for a new best, else 0
)

const (
	// lingerTime is how long the camera stays on the fallen player before START AGAIN.
	lingerTime = 2 // seconds
	// boastTime is how long others see a run's time once it has ended.
	boastTime = 6 // seconds
	// gatherTime is how long the storm's gloom takes to come or go.
	gatherTime = 1.5 // seconds
)

// Mode is Thunder Mode. Views read it and change nothing.
type Mode struct {
	host  mode.Host
	key   input.Key
	storm storm
	best  best
	hud   hud

	on, paused bool
	// survived and fallen count this run's steps before and after the last hit.
	survived, fallen int
	// struck counts the bolts of every run.
	struck int
	gloom  float64
	// tally is the time of the latest run, and boasting counts down the steps for which others still see it.
	tally    float64
	boasting int
}

// New makes the mode, switched off.
func New(host mode.Host) mode.Mode {
	m := &Mode{host: host, storm: newStorm(host), best: loadBest(host.Store)}
	m.key = host.Input.Bindings.Add(input.Binding{Codes: []string{"KeyT"}, Buttons: []input.PadButton{input.PadSelect}})
	m.hud = newHUD(m)

	return m
}

// About describes the mode to the simulation.
func (m *Mode) About() mode.About {
	return mode.About{Name: "thunder", Title: "Thunder Mode", Icon: Icon, Lesson: mode.Lesson{
		ID: "thunder", Key: m.key, Title: "Thunder Mode", What: "dodge lightning",
		How: [input.Devices]string{"Press T", "Tap the bolt", "Select"},
	}}
}

// On reports whether there is a run, going or just lost.
func (m *Mode) On() bool {
	return m.on
}

// Switch starts a run, or leaves the mode.
func (m *Mode) Switch(on bool) {
	switch {
	case on && !m.on:
		m.BeginAt(0)
	case !on && m.on:
		m.hud.tellResult()
		m.endRun()
		m.on = false
	}
}

// BeginAt starts a run as if so many seconds had been survived already. Unless
// that is none, the run is practice, and can't set the personal best.
func (m *Mode) BeginAt(seconds float64) {
	m.endRun()
	m.on, m.survived = true, max(0, actor.Steps(seconds))
	m.best.begin(m.survived == 0)
	m.host.Cues.Signal(CueStart)
}

// endRun leaves nothing of a run behind but its scorch marks, and its record if it set one.
func (m *Mode) endRun() {
	if m.host.Player.IsDead() {
		m.host.Input.StopWalking()
	}

	m.best.keep()
	m.storm.calm()
	m.host.Player.Revive()
	m.survived, m.fallen = 0, 0
}

// Step runs the rules for one step.
func (m *Mode) Step(step mode.Step) {
	m.paused = step.Paused && m.on

	if m.paused {
		// The window may be about to close.
		m.best.keep()

		return
	}

	m.gather()
	m.boasting = max(0, m.boasting-1)
	m.struck += m.storm.advance()

	switch {
	case !m.on:
	case m.Dead():
		m.lieFallen()
	case m.survived == 0 && m.host.Player.IsAirborne():
		// The storm waits for someone who is still dropping out of a flight.
	default:
		m.survived++
		m.tally, m.boasting = m.Seconds(), actor.Steps(boastTime)
		m.best.reach(m.Seconds())
		m.storm.brew(LevelAt(m.Seconds()))
	}
}

func (m *Mode) gather() {
	if m.on {
		m.gloom = min(1, m.gloom+actor.StepSeconds/gatherTime)
	} else {
		m.gloom = max(0, m.gloom-actor.StepSeconds/gatherTime)
	}
}

func (m *Mode) lieFallen() {
	m.best.keep()
	m.fallen++

	if m.fallen != actor.Steps(lingerTime)+1 {
		return
	}

	strength := 0.0
	if m.best.beaten {
		strength = 1
	}

	m.hud.describeResult()
	m.host.Cues.Add(CueOver, m.host.Player.Place, strength)
}

// Paused reports whether a run is waiting behind a menu or a hidden window.
func (m *Mode) Paused() bool {
	return m.paused
}

// Dead reports whether the run is lost.
func (m *Mode) Dead() bool {
	return m.on && m.host.Player.IsDead()
}

// RestartShown reports whether START AGAIN is on offer.
func (m *Mode) RestartShown() bool {
	return m.fallen > actor.Steps(lingerTime)
}

// Seconds returns how long the player has survived in this run.
func (m *Mode) Seconds() float64 {
	return float64(m.survived) / actor.StepsPerSecond
}

// Tally returns the run's seconds, and for a little while its final time.
func (m *Mode) Tally() float64 {
	if m.boasting == 0 {
		return 0
	}

	return m.tally
}

// Best returns the personal best in seconds, this run included.
func (m *Mode) Best() float64 {
	return m.best.seconds
}

// Difficulty returns the run's difficulty, from 0 to 1.
func (m *Mode) Difficulty() float64 {
	return LevelAt(m.Seconds()).Difficulty
}

// Foresight returns the rings' warning, since that is how far ahead of the player they are aimed.
func (m *Mode) Foresight() float64 {
	if !m.on || m.Dead() {
		return 0
	}

	return LevelAt(m.Seconds()).Warning
}

// Gloom eases to 1 while the mode is on and to 0 after it, for the sky and the light.
func (m *Mode) Gloom() float64 {
	return m.gloom
}

// Strikes returns the rings and bolts, oldest first. It is valid until the next step.
func (m *Mode) Strikes() []Strike {
	return m.storm.strikes
}

// Scorches returns the marks on the ground, oldest first. It is valid until the next step.
func (m *Mode) Scorches() []Scorch {
	return m.storm.scorches
}

// Ahead returns the seconds to add to an Age to draw it alpha of the way through a step.
func (m *Mode) Ahead(alpha float64) float64 {
	if m.paused {
		return 0
	}

	return alpha * actor.StepSeconds
}

// Report is the mode's field of a replay's result.
type Report struct {
	On      bool    `json:"on"`
	Seconds float64 `json:"seconds"`
	// Strikes counts the bolts since the game began.
	Strikes      int  `json:"strikes"`
	Dead         bool `json:"dead"`
	RestartShown bool `json:"restartShown"`
}

// Report returns the mode's state as a [Report].
func (m *Mode) Report() mode.Report {
	return Report{On: m.on, Seconds: m.Seconds(), Strikes: m.struck, Dead: m.Dead(), RestartShown: m.RestartShown()}
}

// String describes the state to people.
func (r Report) String() string {
	switch {
	case !r.On:
		return fmt.Sprintf("off, %d strikes", r.Strikes)
	case r.RestartShown:
		return fmt.Sprintf("lost after %.1f s, %d strikes, START AGAIN shown", r.Seconds, r.Strikes)
	case r.Dead:
		return fmt.Sprintf("lost after %.1f s, %d strikes", r.Seconds, r.Strikes)
	default:
		return fmt.Sprintf("on for %.1f s, %d strikes", r.Seconds, r.Strikes)
	}
}
