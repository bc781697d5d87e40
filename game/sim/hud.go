package sim

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"farshore/game/mode"
	"farshore/game/sim/widget"
	"farshore/input"
	"farshore/netplay/wire"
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

	status *widget.Widget
	// told is the status that the widget's text describes.
	told wire.Status

	question question
}

func newHUD(s *Sim) *hud {
	h := &hud{sim: s, question: newQuestion(s)}
	h.status = s.widgets.Add(widget.Widget{
		Kind: widget.Pill, Name: "hud.status", Size: widget.Small, Align: widget.Left, Text: describe(h.told),
	})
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

	if h.sim.friends.network != nil && (h.sim.screen.X >= roomy || !h.sim.anyModeOn()) {
		h.layoutStatus()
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

func (h *hud) layoutStatus() {
	const widest, height = 220, 30

	if status := h.sim.friends.status; status != h.told {
		h.told, h.status.Text = status, describe(status)
	}

	h.status.Tone = widget.Muted
	if h.told.Others > 0 {
		h.status.Tone = widget.Accent
	}

	room := h.corner(len(h.toggles)+1).Min.X - widget.Gap - widget.Margin
	h.status.Show(widget.Box(widget.Margin, widget.Margin+(widget.Target-height)/2, min(widest, room), height))
}

func describe(status wire.Status) string {
	switch {
	case status.State == wire.Alone:
		return "Playing alone"
	case status.State == wire.Connecting:
		return "Connecting…"
	case status.Others == 0:
		return "Nobody else here yet"
	default:
		return fmt.Sprintf("%d players · %s", status.Others+1, status.State)
	}
}
