// Package dodger plays Thunder Mode as a person could: it knows only the rings
// that have been on the screen, takes time to react to them, and answers with
// input events. It shows that the mode is fair, and plays the benchmark.
package dodger

import (
	"errors"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/thunder"
	"farshore/input"
)

// Reaction is the time from seeing a ring to beginning to answer it.
const Reaction = 0.25 // seconds

// secondLook is how often it reconsiders its course when no ring is new.
const secondLook = 0.2 // seconds

// Controls is what a dodger plays with.
type Controls uint8

// The controls.
const (
	// Keys is WASD with Shift held, and no mouse.
	Keys Controls = iota
	// Gestures is one finger, which double-taps to run and slides to turn.
	Gestures
)

// hands turns courses into events.
type hands interface {
	// appendCourses appends what the hands could do now, the least effort
	// first. It appends nothing while they are busy.
	appendCourses(courses []course) []course
	begin(chosen course)
	// move makes this step's events.
	move()
}

// Dodger is the bot.
type Dodger struct {
	game  *sim.Sim
	storm *thunder.Mode
	eyes  eyes
	hands hands

	// home is where it began, and stays near.
	home    gmath.Vec
	courses []course
	// nextLook is the step at which to reconsider.
	nextLook int
}

// New returns a dodger for a game that is past its start screen. It does not
// start a run: press T, or call [thunder.Mode.BeginAt] to skip to the peak.
func New(game *sim.Sim, controls Controls) (*Dodger, error) {
	storm, ok := sim.ModeOf[*thunder.Mode](game)
	if !ok {
		return nil, errors.New("this game is built without Thunder Mode")
	}

	const roomForCourses = 32

	dodger := &Dodger{
		game: game, storm: storm, eyes: newEyes(), hands: &keyboard{sender: sender{game: game}},
		home: game.Player().Spot(), courses: make([]course, 0, roomForCourses),
	}

	if controls == Gestures {
		dodger.hands = &finger{sender: sender{game: game}}
	}

	return dodger, nil
}

// Storm returns the mode that the dodger plays.
func (d *Dodger) Storm() *thunder.Mode {
	return d.storm
}

// Step gives the game this step's events, and then runs the step, as [sim.Sim.Step] does.
func (d *Dodger) Step() {
	if d.eyes.look(d.game, d.storm.Strikes()) {
		d.nextLook = d.game.Steps()
	}

	if d.game.Steps() >= d.nextLook && !d.game.Paused() && !d.storm.Dead() {
		d.decide()
	}

	d.hands.move()
	d.game.Step()
}

func (d *Dodger) decide() {
	d.courses = d.hands.appendCourses(d.courses[:0])
	if len(d.courses) == 0 {
		return
	}

	d.nextLook = d.game.Steps() + actor.Steps(secondLook)
	chosen, least := d.courses[0], d.cost(d.courses[0])

	for _, other := range d.courses[1:] {
		// Nothing costs less than its effort, which spares most of the imagining.
		if other.effort >= least {
			continue
		}

		if cost := d.cost(other); cost < least {
			chosen, least = other, cost
		}
	}

	d.hands.begin(chosen)
}

// sender gives a game events that are stamped with its own time.
type sender struct {
	game *sim.Sim
	// event is kept here so that sending allocates nothing.
	event input.Event
}

func (s *sender) send(event input.Event) {
	s.event = event
	s.event.Time = float64(s.game.Steps()) * actor.StepSeconds
	s.game.Handle(&s.event)
}
