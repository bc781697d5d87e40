package sim

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"farshore/game/mode"
	"farshore/game/sim/widget"
	"farshore/input"
	"farshore/netplay/wire"
)

// hud is the little that lies over the world during play.
type hud struct {
	sim *Sim

	menu    *widget.Widget
	toggles []*widget.Widget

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

func (h *hud) layoutMenuButton() {
	h.menu.Show(h.corner(0))
}

func (h *hud) layout() {
	h.layoutMenuButton()

	for index, toggle := range h.toggles {
		toggle.On = h.sim.modes[index].On()
		toggle.Show(h.corner(index + 1))
	}

	if h.sim.friends.network != nil {
		h.layoutStatus()
	}

	if h.sim.friends.asking && !h.sim.anyModeOn() {
		h.question.layout(h.sim.screen, h.sim.mapper.Device)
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

	room := h.corner(len(h.toggles)).Min.X - widget.Gap - widget.Margin
	h.status.Show(widget.Box(widget.Margin, widget.Margin+(widget.Target-height)/2, min(widest, room), height))
}

func describe(status wire.Status) string {
	switch status.Others {
	case 0:
		return status.State.String()
	case 1:
		return fmt.Sprintf("%s · 1 other", status.State)
	default:
		return fmt.Sprintf("%s · %d others", status.State, status.Others)
	}
}

// question asks whether to link directly with the others. Play goes on around
// it, and it has keys of its own, so that no jump or step answers it by accident.
type question struct {
	panel, title, text, no, yes *widget.Widget
}

func newQuestion(s *Sim) question {
	return question{
		panel: s.widgets.Add(widget.Widget{Kind: widget.Panel, Name: "direct.panel"}),
		title: s.widgets.Add(widget.Widget{Kind: widget.Label, Name: "direct.title", Text: "Connect directly?"}),
		text: s.widgets.Add(widget.Widget{
			Kind: widget.Label, Name: "direct.text", Size: widget.Small, Tone: widget.Muted,
			Text: "Play is smoother, but your friends' devices will see your address.",
		}),
		no: s.widgets.Add(widget.Widget{
			Kind: widget.Button, Name: "direct.no", PointerOnly: true, OnUse: func() { s.answer(false) },
		}),
		yes: s.widgets.Add(widget.Widget{
			Kind: widget.Primary, Name: "direct.yes", PointerOnly: true, OnUse: func() { s.answer(true) },
		}),
	}
}

func (q *question) isShown() bool {
	return q.panel.Shown()
}

func (q *question) layout(screen gmath.Vec, device input.Device) {
	const width, titleHeight, textHeight = 340, 22, 36

	height := 2*widget.Padding + titleHeight + textHeight + 2*widget.Gap + widget.Target
	q.panel.Show(widget.Across(screen, mode.HUDHeight+widget.Margin, width, float64(height)))

	q.no.Text = [input.Devices]string{"No (N)", "No", "No (D-pad left)"}[device]
	q.yes.Text = [input.Devices]string{"Yes (Y)", "Yes", "Yes (D-pad right)"}[device]

	stack := widget.Inside(q.panel.Box)
	q.title.Show(stack.Row(titleHeight))
	q.text.Show(stack.Row(textHeight))
	stack.Grid(2, q.no, q.yes)
}
