package sim

import (
	"math"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/mode"
	"farshore/game/sim/camera"
	"farshore/game/sim/cue"
	"farshore/game/world"
	"farshore/input"
)

// How fast the view turns at the default sensitivity.
const (
	dragTurn   = 0.005 // radians a pixel
	stickYaw   = 2.8   // radians a second
	stickPitch = 1.5   // radians a second
	keyZoom    = 7     // notches a second
)

// hardLanding is the speed of a landing whose cue has full strength.
const hardLanding = 14 // metres a second

func (s *Sim) step() {
	s.feelOthers()
	s.lookForFriends()

	frame := s.mapper.EndStep(actor.StepSeconds)
	s.maker.step(frame.Stick.X)

	if s.Paused() {
		s.press(frame.Repeated)
		frame, s.pressed = input.Frame{}, 0
	}

	s.look(&frame)
	s.movePlayer(&frame)
	s.menu.emotes.step(&s.player)

	for _, offered := range s.modes {
		offered.Step(mode.Step{Paused: s.Paused(), Pressed: s.pressed, Held: frame.Held})
	}

	s.follow.Step(s.ground, &s.player, s.aspect(), s.foresight())
	s.rig.Step(s.shot())
	s.stepIslanders()
	s.publish()
	s.stepInterface(&frame)

	s.pressed = 0
	s.clock.steps++
}

func (s *Sim) stepInterface(frame *input.Frame) {
	s.start.row.step(s.start.open)
	s.hints.step(frame)
	s.toast.step()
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
	turn := frame.Drag.Mulf(dragTurn).Add(stick).Mulf(settings.Sensitivity)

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

func (s *Sim) movePlayer(frame *input.Frame) {
	nudge := s.friends.nudge
	s.friends.nudge = gmath.Vec{}

	if s.Paused() && s.anyModeOn() {
		s.player.Freeze()

		return
	}

	outcome := s.player.Step(s.ground, s.intent(frame))

	if !nudge.IsZero() {
		s.player.Shift(s.ground, nudge)
	}

	if outcome.Jumped {
		s.cues.Add(cue.Jump, s.player.Place, 1)
	}

	if outcome.Impact > 0 {
		s.cues.Add(cue.Land, s.player.Place, min(1, outcome.Impact/hardLanding))
	}

	if outcome.Footstep {
		s.cues.Add(cue.Footstep, s.player.Place, min(1, s.player.Speed/actor.SprintSpeed))
	}
}

// intent turns the keys into a way to go. In a selfie, forward still leads on,
// toward the camera, while left and right stay those of the picture.
func (s *Sim) intent(frame *input.Frame) actor.Intent {
	right := actor.Forward(s.follow.Yaw - math.Pi/2)
	if s.follow.Selfie {
		right = right.Neg()
	}

	return actor.Intent{
		Direction: actor.Forward(s.follow.Yaw).Mulf(frame.Move.Y).Add(right.Mulf(frame.Move.X)),
		Run:       frame.Held.Has(input.Run),
		Jump:      s.pressed.Has(input.Jump),
	}
}

// goHome takes the player back to the plaza, which ends any mode.
func (s *Sim) goHome() {
	x, z, yaw, _ := world.Start(home)

	s.stopModes()
	s.mapper.StopWalking()
	s.player.Stand(s.ground, gmath.Vec{X: x, Y: z}, yaw)
	s.friends.settling = settlingTime
	s.follow.Reset(s.ground, &s.player)
	s.rig.Cut(s.shot())
}
