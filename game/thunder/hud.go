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
	// A run left before briefestRun was a slip of the finger, and has no result.
	briefestRun = 1 // seconds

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
func (m *Mode) Layout(space mode.Space) {
	switch {
	case m.RestartShown():
		m.hud.layoutResult(space)
	case m.on:
		m.hud.describeRun()
		m.hud.layoutRun(space)
	}
}

func (h *hud) describeRun() {
	if seconds := int(h.mode.Seconds()); seconds < readySeconds {
		h.timer.Text = h.clock[seconds]
	} else if h.mode.survived%actor.StepsPerSecond == 0 {
		h.timer.Text = clockText(seconds)
	}

	h.health.Value = float64(h.mode.host.Player.Health) / actor.FullHealth
}

// layoutRun puts the health bar under the timer, or beside it on a low screen.
func (h *hud) layoutRun(space mode.Space) {
	const width, barHeight, adviceWidth, adviceHeight = 110, 28, 300, 36

	gauges := space.Top(width, widget.Target+widget.Gap+barHeight)
	timer, health := gauges, gauges

	if space.Spare(gauges) >= widget.Gap+adviceHeight {
		timer.Max.Y, health.Min.Y = gauges.Min.Y+widget.Target, gauges.Max.Y-barHeight
	} else {
		gauges = space.Top(2*width, widget.Target)
		timer, health = widget.Column(gauges, 0, 2), widget.Column(gauges, 1, 2)
	}

	h.timer.Show(timer)
	h.health.Show(health)

	if h.mode.Seconds() < adviceTime {
		h.advice.Show(widget.Across(space.Screen, gauges.Max.Y+widget.Gap, adviceWidth, adviceHeight))
	}
}

// layoutResult puts the card above the fallen player: in one column if there is room, and otherwise in two.
func (h *hud) layoutResult(space mode.Space) {
	const width, timeHeight, bestHeight, againHeight = 280, 50, 26, 52

	card := space.Top(width, 2*widget.Padding+timeHeight+bestHeight+againHeight+widget.Target+3*widget.Gap)
	if space.Spare(card) < 0 {
		h.layoutLowResult(space)

		return
	}

	h.panel.Show(card.Add(gmath.Vec{Y: space.Spare(card) * 0.7}))

	stack := widget.Inside(h.panel.Box)
	h.time.Show(stack.Row(timeHeight))
	h.best.Show(stack.Row(bestHeight))
	h.again.Show(stack.Row(againHeight))
	stack.Grid(1, h.leave)
}

func (h *hud) layoutLowResult(space mode.Space) {
	const width = 360

	card := space.Top(width, 2*widget.Padding+2*widget.Target+widget.Gap)
	h.panel.Show(card.Add(gmath.Vec{Y: max(0, space.Spare(card)) / 2}))

	stack := widget.Inside(h.panel.Box)
	stack.Grid(2, h.time, h.best)
	stack.Grid(2, h.again, h.leave)
}

func (h *hud) describeResult() {
	h.time.Text = resultText(h.mode.Seconds())
	h.best.Text, h.best.Tone = "Personal best "+resultText(h.mode.Best()), widget.Muted

	if h.mode.best.beaten {
		h.best.Text, h.best.Tone = "New personal best: "+h.time.Text, widget.Accent
	}
}

// tellResult gives the result of a run that is left before its card has appeared.
func (h *hud) tellResult() {
	if h.mode.RestartShown() || h.mode.Seconds() < briefestRun {
		return
	}

	best := "Personal best " + resultText(h.mode.Best())
	if h.mode.best.beaten {
		best = "A new personal best!"
	}

	h.mode.host.Toast("You lasted " + resultText(h.mode.Seconds()) + " · " + best)
}

func clockText(seconds int) string {
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

func resultText(seconds float64) string {
	tenths := actor.Steps(seconds) * 10 / actor.StepsPerSecond

	return fmt.Sprintf("%s.%d", clockText(tenths/10), tenths%10)
}
