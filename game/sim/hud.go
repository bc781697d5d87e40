package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/mode"
	"farshore/game/sim/widget"
	"farshore/input"
)

// hudHeight is how far down the screen the HUD's buttons reach.
const hudHeight = widget.Margin + widget.Target

// hud is the little that lies over the world during play.
type hud struct {
	sim *Sim

	menu, emotes, chart, chat *widget.Widget
	toggles                   []*widget.Widget

	// fly is under the menu's button, since the top row is full on a phone.
	fly *widget.Widget

	status   statusLine
	question question
}

func newHUD(s *Sim) *hud {
	h := &hud{sim: s, question: newQuestion(s)}
	h.status = newStatusLine(s)
	h.menu = s.widgets.Add(widget.Widget{
		Kind: widget.IconButton, Name: "hud.menu", Text: "Menu", Icon: widget.IconMenu,
		PointerOnly: true, OnUse: func() { s.menu.open() },
	})

	h.emotes = s.widgets.Add(widget.Widget{
		Kind: widget.IconButton, Name: "hud.emotes", Text: "Emotes", Icon: widget.IconSmile,
		PointerOnly: true, OnUse: func() { s.pressInWorld(input.KeysOf(input.Emotes)) },
	})

	h.fly = s.widgets.Add(widget.Widget{
		Kind: widget.IconButton, Name: "hud.fly", Text: "Fly", Icon: widget.IconWing,
		PointerOnly: true, OnUse: func() { s.pressInWorld(input.KeysOf(input.Fly)) },
	})

	h.chart = s.widgets.Add(widget.Widget{
		Kind: widget.IconButton, Name: "hud.map", Text: "Map", Icon: widget.IconMap,
		PointerOnly: true, OnUse: func() { s.pressInWorld(input.KeysOf(input.Map)) },
	})

	h.chat = s.widgets.Add(widget.Widget{
		Kind: widget.IconButton, Name: "hud.chat", Text: "Chat", Icon: widget.IconChat,
		PointerOnly: true, OnUse: func() { s.pressInWorld(input.KeysOf(input.Chat)) },
	})

	for _, offered := range s.modes {
		h.toggles = append(h.toggles, s.widgets.Add(widget.Widget{
			Kind: widget.IconButton, Name: "hud." + offered.about.Name, Text: offered.about.Title, Icon: offered.about.Icon,
			PointerOnly: true, OnUse: func() { s.pressInWorld(input.KeysOf(offered.about.Lesson.Key)) },
		}))
	}

	return h
}

// corner returns the box of a button along the top, counted from the right.
func (h *hud) corner(index int) gmath.Rect {
	left := h.sim.screen.X - widget.Margin - widget.Target - float64(index)*(widget.Target+widget.Gap)

	return widget.Box(left, widget.Margin, widget.Target, widget.Target)
}

// space returns what the HUD leaves for a mode.
func (h *hud) space() mode.Space {
	return mode.Space{Screen: h.sim.screen, Buttons: gmath.Rect{Min: h.corner(len(h.toggles)).Min, Max: h.corner(0).Max}}
}

func (h *hud) layoutMenuButton() {
	h.menu.Show(h.corner(0))
}

func (h *hud) layoutButtons() {
	h.layoutMenuButton()

	for index, toggle := range h.toggles {
		toggle.On = h.sim.modes[index].On()
		toggle.Show(h.corner(index + 1))
	}

	if !h.sim.anyModeOn() {
		h.emotes.On = h.sim.Screen() == ScreenEmotes
		h.emotes.Show(h.corner(len(h.toggles) + 1))
	}
}

func (h *hud) layout() {
	// On a screen narrower than roomy, a running mode needs the status's place.
	const roomy = 840

	h.layoutButtons()

	if !h.sim.anyModeOn() {
		h.fly.On = h.sim.player.IsFlying()
		h.fly.Show(h.corner(0).Add(gmath.Vec{Y: widget.Target + widget.Gap}))
	}

	if h.sim.screen.X >= roomy || !h.sim.anyModeOn() {
		h.status.layout(h.corner(len(h.toggles) + 1))
	}

	if h.sim.friends.asking && !h.sim.anyModeOn() {
		h.question.layout(h.sim.screen, h.sim.mapper.Device)
	}

	h.hang(h.chart, 2)

	if h.sim.company.shown.Chat {
		h.hang(h.chat, 3)
	}
}

// hang shows a button so many places under the menu's, unless a mode or the question needs the room.
func (h *hud) hang(button *widget.Widget, places float64) {
	box := h.corner(0).Add(gmath.Vec{Y: places * (widget.Target + widget.Gap)})

	if !h.sim.anyModeOn() && (!h.question.isShown() || !h.question.panel.Box.Intersects(box)) {
		button.Show(box)
	}
}
