package sim

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim/cue"
	"farshore/input"
)

// hardLanding is the speed of a landing or a splash whose cue has full strength.
const hardLanding = 14 // metres a second

func (s *Sim) movePlayer(frame *input.Frame) {
	nudge := s.friends.nudge
	s.friends.nudge = gmath.Vec{}

	if s.Paused() && s.anyModeOn() {
		s.player.Freeze()

		return
	}

	s.chooseFlight()

	outcome := s.player.Step(s.ground, s.runErrand(frame, s.intent(frame)))

	if !nudge.IsZero() {
		s.player.Shift(s.ground, nudge)
	}

	s.cueOutcome(outcome)
	s.mapper.SetElement(s.element())
}

// chooseFlight starts and ends flying. Nobody flies in a mode: whichever began last ends the other.
func (s *Sim) chooseFlight() {
	switch asked := s.pressed.Has(input.Fly); {
	case asked && !s.player.IsFlying():
		s.takeFlight()
	case asked, s.anyModeOn():
		s.player.EndFlight()
	}
}

func (s *Sim) takeFlight() {
	s.stopModes()
	s.errand.Cancel()
	s.player.TakeFlight()
	s.cues.Add(cue.TakeOff, s.player.Place, 1)

	// A finger has no way out of a selfie in flight.
	if s.follow.Selfie {
		s.follow.Flip(s.player.Heading)
	}
}

// mayDive reports whether the player is in deep water, with no mode that needs the surface in view.
func (s *Sim) mayDive() bool {
	return (s.player.CanDive() || s.player.IsDiving()) && !s.anyModeOn()
}

func (s *Sim) element() input.Element {
	switch {
	case s.player.IsFlying():
		return input.InFlight
	case s.player.IsDiving():
		return input.UnderWater
	case s.mayDive():
		return input.Afloat
	default:
		return input.OnFoot
	}
}

// intent turns the keys into a way to go. In a selfie, forward still leads on,
// toward the camera, while left and right stay those of the picture.
func (s *Sim) intent(frame *input.Frame) actor.Intent {
	intent := actor.Intent{Run: frame.Held.Has(input.Run), Jump: s.pressed.Has(input.Jump)}
	move := frame.Move

	// The keys that go back dive instead, where there is water for it. A button that has just closed a menu doesn't.
	if s.mayDive() {
		intent.Dive = s.pressed.Has(input.Dive) || frame.Held.Has(input.Dive) && (frame.Held.Has(input.Back) || s.player.IsDiving())

		if frame.Held.Has(input.Back) {
			move = (frame.Held &^ input.KeysOf(input.Back)).Direction()
		}
	}

	if s.player.IsFlying() || s.player.IsDiving() {
		sin, cos := math.Sincos(s.follow.Aim())
		intent.Climb, move.Y = move.Y*sin, move.Y*cos
	}

	switch {
	case s.player.IsFlying() && frame.Held.Has(input.Jump):
		intent.Climb = 1
	case s.player.IsDiving() && s.anyModeOn():
		intent.Jump = true
	}

	right := actor.Forward(s.follow.Yaw - math.Pi/2)
	if s.follow.Selfie {
		right = right.Neg()
	}

	intent.Direction = actor.Forward(s.follow.Yaw).Mulf(move.Y).Add(right.Mulf(move.X))

	return intent
}

func (s *Sim) cueOutcome(outcome actor.Outcome) {
	feet := s.player.Place
	surface := feet
	surface.Y = s.ground.Sea(s.player.Spot())

	if outcome.Jumped {
		s.cues.Add(cue.Jump, feet, 1)
	}

	if outcome.Impact > 0 {
		s.cues.Add(cue.Land, feet, min(1, outcome.Impact/hardLanding))
	}

	if outcome.Footstep {
		s.cues.Add(cue.Footstep, feet, min(1, s.player.Speed/actor.SprintSpeed))
	}

	if outcome.Splash > 0 {
		s.cues.Add(cue.Splash, surface, min(1, outcome.Splash/hardLanding))
	}

	if outcome.Stroke {
		s.cues.Add(cue.Stroke, surface, min(1, s.player.Speed/actor.FastSwimSpeed))
	}
}
