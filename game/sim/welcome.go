package sim

import (
	"cmp"
	"fmt"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/netplay/wire"
)

// welcome is the start screen's part in playing together: who is waiting, why
// joining failed, the way back to the last room, and the way to others.
type welcome struct {
	sim *Sim
	// told is what the message's text was made from, and offered what the button's was.
	told    turnout
	offered string
	// chosen is true once the player has looked for a room here, and so wants to hear how that went.
	chosen bool
	// leads is true while Continue is the screen's main button, in place of Play.
	leads bool

	message, resume, rooms *widget.Widget
}

// turnout is who is in a room.
type turnout struct {
	room                string
	connecting, invited bool
	host                string
	count               int
}

func newWelcome(s *Sim, pick func()) *welcome {
	w := &welcome{sim: s}

	w.message = s.widgets.Add(widget.Widget{Kind: widget.Pill, Name: "start.welcome"})
	w.resume = s.widgets.Add(widget.Widget{Kind: widget.Primary, Name: "start.continue", Text: "Continue", OnUse: func() {
		pick()
		s.lobby.Enter(0)
	}})
	w.rooms = s.widgets.Add(widget.Widget{Kind: widget.Button, Name: "start.rooms", Text: "Rooms", Icon: widget.IconLink, OnUse: func() {
		w.chosen = true

		s.menu.open()
		s.menu.rooms.open(true)
	}})

	return w
}

// isUp reports whether the welcome takes its place in the sky.
func (w *welcome) isUp() bool {
	s := w.sim
	isAwaited := s.friends.room.Invited || w.chosen && (s.friends.network != nil || s.lobby.venue.Busy)

	return !s.start.arrived && (s.lobby.offer.Continues || isAwaited || s.trouble() != "" || s.headcount() > 0)
}

// layout comes after that of the start screen's other buttons, and takes what they leave.
func (w *welcome) layout() {
	const resumeWidth = 304

	s := w.sim
	w.layoutRooms()

	defer w.rankButtons()

	if !w.isUp() {
		return
	}

	box := w.box()

	switch {
	case s.lobby.offer.Continues && box.Width() >= widget.Target:
		if title := s.lobby.recent(0).Name; title != w.offered {
			w.offered, w.resume.Text = title, "Continue: "+title
		}

		width := min(resumeWidth, box.Width())
		w.resume.Show(widget.Box(box.Center().X-width/2, box.Min.Y, width, box.Height()))
	case !s.lobby.offer.Continues && !s.toast.isUp():
		if s.trouble() != "" {
			box = s.start.messageBox()
		}

		w.describe()
		w.message.Show(box)
	}
}

// rankButtons gives Continue the colour and the focus of Play, while it leads.
func (w *welcome) rankButtons() {
	s, play := w.sim, w.sim.start.play
	leads := s.lobby.offer.Leads && w.resume.Shown()

	if leads && !w.leads && s.widgets.Editing() == nil {
		s.widgets.Focus(w.resume)
	}

	w.leads, w.resume.Default = leads, leads
	play.Kind, play.Text = widget.Primary, "Play"

	if leads {
		play.Kind = widget.Button
	}

	if leads && s.friends.status.State == wire.Alone {
		play.Text = "Play alone"
	}
}

// layoutRooms puts that button left of the picker, or on an upright screen along the top. The menu leads there too.
func (w *welcome) layoutRooms() {
	const width = 124

	s := w.sim
	room := widget.Box(widget.Margin, s.start.previous.Box.Min.Y, s.start.previous.Box.Min.X-widget.Gap-widget.Margin, widget.Target)

	if room.Width() < widget.Target && s.screen.X < s.screen.Y {
		room = widget.Box(importButtonsEnd+widget.Gap, widget.Margin, 0, widget.Target)
		room.Max.X = s.hud.corner(1).Max.X
		room = w.clearOfMaker(room)
	}

	// A button that is too narrow for its word is square, and shows its icon.
	switch {
	case room.Width() >= 1.6*widget.Target:
		room.Min.X = max(room.Min.X, room.Max.X-width)
	case room.Width() >= widget.Target:
		room.Min.X = room.Max.X - widget.Target
	default:
		return
	}

	w.rooms.Show(room)
}

func (w *welcome) clearOfMaker(box gmath.Rect) gmath.Rect {
	if entrance := w.sim.maker.entrance.Box; entrance.Intersects(box) {
		box.Max.X = entrance.Min.X - widget.Gap
	}

	return box
}

// box goes between the buttons along the top, or on an upright screen without that room, under them.
func (w *welcome) box() gmath.Rect {
	const narrowest, left = 300, importButtonsEnd + widget.Gap

	switch screen := w.sim.screen; {
	case screen.X-2*left >= narrowest:
		return w.clearOfMaker(widget.Across(screen, widget.Margin, screen.X-2*left, widget.Target))
	case screen.X > screen.Y:
		return w.clearOfMaker(widget.Box(left, widget.Margin, screen.X-left-widget.Gap-widget.Target-widget.Margin, widget.Target))
	default:
		return widget.Across(screen, hudHeight+widget.Gap, screen.X, widget.Target)
	}
}

func (w *welcome) describe() {
	s := w.sim

	if trouble := s.trouble(); trouble != "" {
		w.told, w.message.Text = turnout{}, trouble

		return
	}

	if now := s.turnout(); now != w.told {
		w.told, w.message.Text = now, now.String()
	}
}

func (s *Sim) turnout() turnout {
	now := turnout{
		room: s.lobby.venue.Present.Name, connecting: s.wholeStatus().State == wire.Connecting,
		invited: s.friends.room.Invited, count: s.headcount(),
	}

	var roster []wire.Listing
	if s.friends.network != nil {
		roster = s.friends.network.Roster()
	}

	switch {
	case len(roster) > 0:
		now.host = cmp.Or(HostAmong(roster, s.whereabouts.inviter), roster[0].Name)
	case len(s.friends.others) > 0:
		now.host = s.friends.others[0].Profile.Name
	}

	return now
}

func (t turnout) String() string {
	opening, state := "", "here"
	if t.invited {
		opening, state = "You are invited! ", "waiting"
	}

	switch {
	case t.connecting:
		return opening + "Connecting…"
	case t.host == "" && t.invited:
		return opening + "Pick a character to join."
	case t.host == "":
		return t.room + ": pick a character to join."
	case t.count <= 1:
		return fmt.Sprintf("%s%s is %s.", opening, t.host, state)
	case t.count == 2:
		return fmt.Sprintf("%s%s and one other are %s.", opening, t.host, state)
	default:
		return fmt.Sprintf("%s%s and %d others are %s.", opening, t.host, t.count-1, state)
	}
}
