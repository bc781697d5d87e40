package sim

import (
	"farshore/game/sim/cue"
	"farshore/game/sim/widget"
	"farshore/input"
)

// photoMode hides the interface, and asks for pictures. Whoever draws the game takes one at each [cue.Shutter].
type photoMode struct {
	sim *Sim
	on  bool
	// A touchscreen has no keys, so it keeps these two buttons.
	shutter, exit *widget.Widget
}

func newPhotoMode(s *Sim) *photoMode {
	p := &photoMode{sim: s}

	p.exit = s.widgets.Add(widget.Widget{
		Kind: widget.IconButton, Name: "photo.exit", Text: "Leave photo mode", Icon: widget.IconClose,
		PointerOnly: true, OnUse: p.leave,
	})
	p.shutter = s.widgets.Add(widget.Widget{
		Kind: widget.IconButton, Name: "photo.shutter", Text: "Take a picture", Icon: widget.IconCamera,
		PointerOnly: true, OnUse: func() { s.pressInWorld(input.KeysOf(input.Photograph)) },
	})

	return p
}

// HidesInterface reports whether the player wants the bare world, without names or marks.
func (s *Sim) HidesInterface() bool {
	return s.photo.on
}

func (p *photoMode) press(keys input.Keys) {
	switch {
	case keys.Has(input.Photograph):
		p.sim.cues.Signal(cue.Shutter)
	case keys.Has(input.Hide) && p.on:
		p.leave()
	case keys.Has(input.Hide):
		p.enter()
	}
}

func (p *photoMode) enter() {
	p.on = true
	p.sim.hints.learn(input.KeysOf(input.Hide))
	p.sim.Reply(how{
		input.Keyboard:    "P takes a picture. H brings the interface back.",
		input.Touchscreen: "Tap the camera for a picture, and the cross to leave.",
		input.Gamepad:     "Click the right stick for a picture, and the left to leave.",
	}[p.sim.mapper.Device])
}

func (p *photoMode) leave() {
	p.on = false

	if toast := p.sim.toast; toast.isReply {
		toast.left = 0
	}
}

func (p *photoMode) layout() {
	if p.sim.mapper.Device == input.Touchscreen {
		p.exit.Show(p.sim.hud.corner(0))
		p.shutter.Show(p.sim.hud.corner(1))
	}
}
