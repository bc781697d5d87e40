package sim

import (
	"farshore/game/actor"
	"farshore/game/sim/cue"
	"farshore/input"
)

// runErrand returns the intent that leads to the place last clicked, unless the player asks for a move of their own.
func (s *Sim) runErrand(frame *input.Frame, own actor.Intent) actor.Intent {
	if frame.Held.Has(input.Point) {
		s.beginErrand(frame)
	}

	if !frame.Move.IsZero() || frame.Steering || own.Jump || own.Dive || own.Climb != 0 || s.player.IsDown() || s.Paused() {
		s.errand.Cancel()
	}

	if !s.errand.UnderWay() {
		return own
	}

	intent := s.errand.Steer(s.ground, &s.player)
	intent.Run = intent.Run || own.Run
	intent.Jump = s.player.IsDiving()

	return intent
}

func (s *Sim) beginErrand(frame *input.Frame) {
	spot, ok := s.View(1).Pick(s.ground, frame.Click, s.screen)
	if !ok || s.player.IsDown() {
		return
	}

	s.mapper.StopWalking()
	s.errand = actor.NewErrand(s.ground, &s.player, spot)
	s.cues.Add(cue.Errand, s.errand.Goal, 1)
}

// Errand returns the player's walk to the place last clicked.
func (s *Sim) Errand() *actor.Errand {
	return &s.errand
}
