package sim

import (
	"fmt"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/netplay/wire"
)

// statusLine is the HUD's word on the connection, and on why there is none for as long as that holds.
type statusLine struct {
	sim *Sim
	// told is the status that the pill's text describes.
	told wire.Status

	pill, reason *widget.Widget
}

func newStatusLine(s *Sim) statusLine {
	return statusLine{
		sim: s,
		pill: s.widgets.Add(widget.Widget{
			Kind: widget.Pill, Name: "hud.status", Size: widget.Small, Align: widget.Left, Text: describe(wire.Status{}),
		}),
		reason: s.widgets.Add(widget.Widget{Kind: widget.Pill, Name: "hud.reason", Size: widget.Small, Align: widget.Left}),
	}
}

// layout takes the top left corner, up to where the HUD's buttons begin.
func (l *statusLine) layout(buttons gmath.Rect) {
	const widest, height, reasonWidth, reasonHeight = 220, 30, 340, 64

	s := l.sim
	if s.friends.network == nil && !s.lobby.isReal {
		return
	}

	if status := s.wholeStatus(); status != l.told {
		l.told, l.pill.Text = status, describe(status)
	}

	l.pill.Tone = widget.Muted
	if l.told.Others > 0 {
		l.pill.Tone = widget.Accent
	}

	room := buttons.Min.X - widget.Gap - widget.Margin
	l.pill.Show(widget.Box(widget.Margin, widget.Margin+(widget.Target-height)/2, min(widest, room), height))

	if trouble := s.trouble(); trouble != "" && s.showsTrouble() {
		l.reason.Text = trouble
		room = s.hud.corner(0).Min.X - widget.Gap - widget.Margin
		l.reason.Show(widget.Box(widget.Margin, hudHeight+widget.Gap, min(reasonWidth, room), reasonHeight))
	}
}

// wholeStatus counts the players who are out of view too, and the way to a room as part of connecting.
func (s *Sim) wholeStatus() wire.Status {
	status := wire.Status{State: s.friends.status.State, Others: s.headcount(), Redialling: s.friends.status.Redialling}

	switch {
	case s.lobby.venue.Busy:
		status.State = wire.Connecting
	case status.State == wire.InRoom && status.Others > 0:
		status.State = wire.Relayed
	}

	return status
}

func describe(status wire.Status) string {
	switch {
	case status.Redialling && status.State != wire.Direct:
		return "Reconnecting…"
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
