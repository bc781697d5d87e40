package sim

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/input"
)

// longestFrame is the most that the game catches up at once; beyond it, it slows down.
const longestFrame = 0.25 // seconds

// clock turns frames of any length into whole steps.
type clock struct {
	steps int
	// owed is the time since the last step, in seconds.
	owed  float64
	alpha float64

	lastFrame float64
	started   bool
}

// StepsIn returns how many whole steps fit in so many seconds, which is also
// the number of steps that run before an event of that time.
func StepsIn(seconds float64) int {
	const slack = 1e-6 // steps, lest rounding lose one

	return int(seconds*actor.StepsPerSecond + slack)
}

// recordedTime returns a short number of seconds for which [StepsIn] gives the steps so far.
func (c *clock) recordedTime() float64 {
	return math.Ceil(float64(c.steps)*1000/actor.StepsPerSecond) / 1000
}

// Advance plays one frame: it runs the steps that are due at now, and takes each
// event before the step in which it happened. now is in seconds on the events'
// own clock, and the events are in order.
func (s *Sim) Advance(now float64, events []input.Event) {
	s.cues.Clear()
	s.listen()

	if !s.clock.started {
		s.clock.lastFrame, s.clock.started = now-actor.StepSeconds, true
	}

	elapsed := max(0, now-s.clock.lastFrame)
	kept := min(elapsed, longestFrame)
	first, due := s.clock.steps, StepsIn(s.clock.owed+kept)

	for index := range events {
		// A frame that is too long shrinks evenly. No event waits for the next frame.
		late := gmath.Clamp(events[index].Time-s.clock.lastFrame, 0, elapsed) / max(1, elapsed/longestFrame)
		s.stepUntil(first + min(StepsIn(s.clock.owed+late), due-1))
		s.Handle(&events[index])
	}

	s.stepUntil(first + due)
	s.clock.lastFrame = now
	s.clock.owed += kept - float64(due)*actor.StepSeconds
	s.clock.alpha = gmath.Clamp(s.clock.owed*actor.StepsPerSecond, 0, 1)
	s.keepRoomTime(elapsed - kept)
}

func (s *Sim) stepUntil(steps int) {
	for s.clock.steps < steps {
		s.step()
	}
}

// Step runs exactly one step, for callers that keep their own time and give
// events to [Sim.Handle]: replays, benchmarks and tests.
func (s *Sim) Step() {
	s.cues.Clear()
	s.listen()
	s.step()
	s.clock.alpha = 1
	s.keepRoomTime(0)
}

// Steps returns how many steps have run.
func (s *Sim) Steps() int {
	return s.clock.steps
}

// Alpha returns how far the present is from the last step to this one, from 0 to 1.
func (s *Sim) Alpha() float64 {
	return s.clock.alpha
}

// Time returns the game's own seconds at the moment to draw. It runs on in a pause.
func (s *Sim) Time() float64 {
	return max(0, float64(s.clock.steps-1)+s.clock.alpha) * actor.StepSeconds
}
