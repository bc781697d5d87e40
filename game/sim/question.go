package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/input"
)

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
	const width, titleHeight, textHeight, roomy = 340, 22, 36, 820

	height := 2*widget.Padding + titleHeight + textHeight + 2*widget.Gap + widget.Target

	// Where the HUD's corners leave room between them, it stays clear of the player.
	top := float64(widget.Margin)
	if screen.X < roomy {
		top += hudHeight
	}

	// It keeps clear of the buttons down the right side.
	box := widget.Across(screen, top, width, float64(height))
	box.Max.X = min(box.Max.X, screen.X-widget.Margin-widget.Target-widget.Gap)
	q.panel.Show(box)

	q.no.Text = [input.Devices]string{"No (N)", "No", "No (D-pad left)"}[device]
	q.yes.Text = [input.Devices]string{"Yes (Y)", "Yes", "Yes (D-pad right)"}[device]

	stack := widget.Inside(q.panel.Box)
	q.title.Show(stack.Row(titleHeight))
	q.text.Show(stack.Row(textHeight))
	stack.Grid(2, q.no, q.yes)
}
