package thunder

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/mode"
	"farshore/game/sim/widget"
)

const (
	adviceTime = 3.5 // seconds into a run
	resultFade = 0.6 // seconds

	// readySeconds is how many of the timer's texts are made in advance, so that
	// a run shorter than that allocates nothing.
	readySeconds = 20 * 60
)

// hud is the mode's widgets.
type hud struct {
	mode  *Mode
	clock []string

	timer, health, advice           *widget.Widget
	panel, time, best, again, leave *widget.Widget
}

func newHUD(m *Mode) hud {
	set := m.host.Widgets
	add := func(name string, spec widget.Widget) *widget.Widget {
		spec.Name = "thunder." + name

		return set.Add(spec)
	}

	h := hud{mode: m, clock: make([]string, readySeconds)}

	for seconds := range h.clock {
		h.clock[seconds] = clockText(seconds)
	}

	h.timer = add("timer", widget.Widget{Kind: widget.Pill, Size: widget.Heading})
	h.health = add("health", widget.Widget{Kind: widget.Bar, Segments: actor.FullHealth, Tone: widget.Danger})
	h.advice = add("advice", widget.Widget{Kind: widget.Pill, Text: "Stay out of the red rings"})

	h.panel = add("panel", widget.Widget{Kind: widget.Panel, FadeIn: resultFade})
	h.time = add("time", widget.Widget{Kind: widget.Label, FadeIn: resultFade, Size: widget.Display})
	h.best = add("best", widget.Widget{Kind: widget.Label, FadeIn: resultFade})
	h.again = add("again", widget.Widget{
		Kind: widget.Primary, FadeIn: resultFade, Text: "START AGAIN", Default: true, OnUse: func() { m.BeginAt(0) },
	})
	h.leave = add("leave", widget.Widget{
		Kind: widget.Button, FadeIn: resultFade, Text: "Leave the storm", OnUse: func() { m.Switch(false) },
	})

	return h
}

// Layout shows the timer and the health bar during a run, and its result after it.
func (m *Mode) Layout(screen gmath.Vec) {
	switch {
	case m.RestartShown():
		m.hud.layoutResult(screen)
	case m.on:
		m.hud.layoutRun(screen)
	}
}

func (h *hud) layoutRun(screen gmath.Vec) {
	const (
		width, barHeight, adviceWidth, adviceHeight = 120, 28, 300, 36
		// On a screen narrower than roomy, the HUD's corners leave no room between them.
		roomy = 620
	)

	top := float64(widget.Margin)
	if screen.X < roomy {
		top += mode.HUDHeight
	}

	if seconds := int(h.mode.Seconds()); seconds < readySeconds {
		h.timer.Text = h.clock[seconds]
	} else if h.mode.survived%actor.StepsPerSecond == 0 {
		h.timer.Text = clockText(seconds)
	}

	h.timer.Show(widget.Across(screen, top, width, widget.Target))

	h.health.Value = float64(h.mode.host.Player.Health) / actor.FullHealth
	h.health.Show(widget.Across(screen, h.timer.Box.Max.Y+widget.Gap, width, barHeight))

	if h.mode.Seconds() < adviceTime {
		h.advice.Show(widget.Across(screen, h.health.Box.Max.Y+widget.Padding, adviceWidth, adviceHeight))
	}
}

// layoutResult puts START AGAIN in the very middle of the screen.
func (h *hud) layoutResult(screen gmath.Vec) {
	const width, timeHeight, bestHeight, againHeight = 280, 50, 26, 52

	above := widget.Padding + timeHeight + bestHeight + 2*widget.Gap + againHeight/2.0
	below := againHeight/2.0 + widget.Gap + widget.Target + widget.Padding
	h.panel.Show(widget.Across(screen, screen.Y/2-above, width, above+below))

	stack := widget.Inside(h.panel.Box)
	h.time.Show(stack.Row(timeHeight))
	h.best.Show(stack.Row(bestHeight))
	h.again.Show(stack.Row(againHeight))
	stack.Grid(1, h.leave)
}

func (h *hud) describeResult() {
	h.time.Text = resultText(h.mode.Seconds())
	h.best.Text, h.best.Tone = "Personal best "+resultText(h.mode.Best()), widget.Muted

	if h.mode.best.beaten {
		h.best.Text, h.best.Tone = "New personal best: "+h.time.Text, widget.Accent
	}
}

func clockText(seconds int) string {
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func resultText(seconds float64) string {
	tenths := actor.Steps(seconds) * 10 / actor.StepsPerSecond

	return fmt.Sprintf("%s.%d", clockText(tenths/10), tenths%10)
}
