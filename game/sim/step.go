package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/mode"
	"farshore/game/sim/camera"
	"farshore/input"
)

// How fast the view turns at the default sensitivity.
const (
	dragTurn   = 0.005 // radians a pixel
	stickYaw   = 2.8   // radians a second
	stickPitch = 1.5   // radians a second
	keyZoom    = 7     // notches a second
)

func (s *Sim) step() {
	s.stepSky()
	s.feelOthers()
	s.feelGhosts()
	s.lookForFriends()

	frame := s.mapper.EndStep(actor.StepSeconds)
	s.maker.step(frame.Stick.X)
	s.chart.step(&frame)

	if s.Paused() {
		s.press(frame.Repeated)
		frame, s.pressed = input.Frame{}, 0
	}

	s.hints.learn(s.hints.used(&frame))
	s.look(&frame)
	s.movePlayer(&frame)
	s.stepJourney()
	s.stepWhereabouts()
	s.menu.emotes.step(&s.player)

	for _, offered := range s.modes {
		offered.Step(mode.Step{Paused: s.Paused(), Pressed: s.pressed, Held: frame.Held})
	}

	s.follow.Step(s.ground, &s.player, s.aspect(), s.foresight())
	s.rig.Step(s.shot())
	s.stepIslanders()
	s.publish()
	s.stepInterface()

	s.pressed = 0
	s.clock.steps++
}

func (s *Sim) stepInterface() {
	s.start.row.step(s.start.open)
	s.hints.step()

	// A message waits while the chat's field has its place.
	if !s.chat.open {
		s.toast.step(s.photo.on)
	}

	s.information.step()
	s.layout()
	s.widgets.Step()
}

func (s *Sim) shot() camera.View {
	if s.maker.open {
		return s.maker.shot()
	}

	if s.start.open {
		return s.start.row.shot()
	}

	return s.follow.Shot(s.aspect())
}

func (s *Sim) look(frame *input.Frame) {
	settings := &s.saved.settings

	// The stick is squared, for fine aim near its middle.
	stick := frame.Stick.Mulf(frame.Stick.Len() * actor.StepSeconds).Mul(gmath.Vec{X: stickYaw, Y: stickPitch})
	turn := frame.Drag.Mulf(dragTurn).Add(stick).Sub(gmath.Vec{Y: frame.Pitch}).Mulf(settings.Sensitivity)

	if settings.Invert {
		turn.Y = -turn.Y
	}

	s.follow.Orbit(-turn.X, turn.Y)
	s.follow.Zoom(frame.Notches + frame.Held.Axis(input.ZoomOut, input.ZoomIn)*keyZoom*actor.StepSeconds)

	if frame.Steering {
		s.player.Heading = actor.WrapAngle(s.player.Heading + frame.Turn*settings.Sensitivity)
		s.follow.SwingTo(s.player.Heading)
	}
}
