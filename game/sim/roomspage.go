package sim

import (
	"cmp"
	"strconv"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/netplay/wire"
)

// ScreenRooms leads to another room, or out of this one.
const ScreenRooms Screen = "rooms"

// maxLinkLength is in characters. It leaves room for a sentence around the link.
const maxLinkLength = 1000

// roomsPage takes a link or a short address, and lists the recent rooms.
type roomsPage struct {
	sim *Sim
	// direct is true if the start screen opened it, and so Back goes there.
	direct bool
	// mistake is what was wrong with the text last given.
	mistake string
	// following is true from when the text is given until it has led to another room than that of from.
	following bool
	from      Network
	// present is the room that here speaks of.
	present RecentRoom
	here    string

	panel, title, text, field, join, leave, rejoin, back *widget.Widget
	recent                                               []*widget.Widget
}

func newRoomsPage(m *menu) *roomsPage {
	s, set := m.sim, m.sim.widgets
	p := &roomsPage{sim: s}

	p.panel = set.Add(widget.Widget{Kind: widget.Panel, Name: "rooms.panel"})
	p.title = set.Add(widget.Widget{Kind: widget.Label, Name: "rooms.title", Size: widget.Heading, Text: "Rooms"})
	p.text = set.Add(widget.Widget{Kind: widget.Label, Name: "rooms.text"})
	p.field = set.Add(widget.Widget{
		Kind: widget.Field, Name: "rooms.link", Detail: "Link or short address", Limit: maxLinkLength, OnEnter: p.follow,
	})
	p.join = set.Add(widget.Widget{Kind: widget.Button, Name: "rooms.join", Text: "Join", OnUse: p.follow})

	for index := range MaxRecentRooms {
		p.recent = append(p.recent, set.Add(widget.Widget{
			Kind: widget.Row, Name: "rooms.recent." + strconv.Itoa(index), OnUse: func() {
				m.close()
				s.lobby.Enter(index)
			},
		}))
	}

	p.leave = set.Add(widget.Widget{Kind: widget.Button, Name: "rooms.leave", Text: "Play alone", OnUse: p.afresh(s.lobby.Leave)})
	p.rejoin = set.Add(widget.Widget{Kind: widget.Button, Name: "rooms.rejoin", Text: "Rejoin", OnUse: p.afresh(s.lobby.Rejoin)})
	p.back = set.Add(widget.Widget{Kind: widget.Primary, Name: "rooms.back", Text: "Back", Default: true, OnUse: m.back})

	m.friends.addDoor("Rooms", ScreenRooms, func() { p.open(false) }, p.layout)

	return p
}

func (p *roomsPage) open(direct bool) {
	p.sim.menu.page = ScreenRooms
	p.direct, p.mistake = direct, ""
}

func (p *roomsPage) afresh(action func()) func() {
	return func() {
		p.mistake = ""

		action()
	}
}

// follow leaves the page open whatever comes of it, since a replay does not know what was typed.
func (p *roomsPage) follow() {
	p.sim.widgets.Focus(p.back)
	p.following, p.from = false, p.sim.friends.network

	if p.field.Text == "" {
		p.mistake = "Paste a link, or type the address and code from your friend's screen."
	} else if err := p.sim.lobby.Follow(p.field.Text); err != nil {
		p.mistake = sentenceOf(err)
	} else {
		p.mistake, p.following = "", true
	}
}

func (p *roomsPage) describe() {
	s := p.sim
	venue, state := &s.lobby.venue, s.friends.status.State

	if p.following && s.friends.network != p.from && state >= wire.InRoom {
		p.following, p.from, p.field.Text = false, nil, ""
	}

	if venue.Present != p.present {
		p.present, p.here = venue.Present, "You are in: "+venue.Present.Name+" ("+venue.Present.Where+")"
	}

	p.leave.Disabled = s.friends.network == nil && !venue.Busy && venue.Trouble == ""
	p.rejoin.Disabled = s.friends.network == nil || state != wire.Alone

	switch trouble := cmp.Or(p.mistake, s.trouble()); {
	case trouble != "":
		p.text.Text, p.text.Tone = trouble, widget.Danger
	case venue.Busy || state == wire.Connecting:
		p.text.Text, p.text.Tone = "Connecting…", widget.Muted
	case state == wire.Alone:
		p.text.Text, p.text.Tone = "You are playing alone. To join a friend, paste their link, or type the address and code on their screen.", widget.Muted
	default:
		p.text.Text, p.text.Tone = p.here, widget.Accent
	}
}

func (p *roomsPage) layout(screen gmath.Vec) {
	const (
		narrow, wide, joinWidth = 440, 680, 84
		row                     = widget.Target + widget.Gap
	)

	p.describe()

	// Where the lines are short, there is room for one more.
	textHeight := 44.0
	if screen.X < min(narrow, screen.Y) {
		textHeight = 62
	}

	offered := gmath.Clamp(p.sim.lobby.offer.Count, 0, MaxRecentRooms)
	width, columns := float64(narrow), 1
	height := textHeight + widget.Gap + row + widget.Target
	spare := screen.Y - 2*(widget.Margin+widget.Padding) - height

	if screen.X > screen.Y && spare < widget.GridHeight(1, offered)+headingHeight+widget.Gap {
		width, columns = wide, 2
	}

	rooms := gmath.Clamp(int(spare/row)*columns, 0, offered)
	titled := spare-widget.GridHeight(columns, rooms) >= headingHeight+widget.Gap

	if height += widget.GridHeight(columns, rooms); titled {
		height += headingHeight + widget.Gap
	}

	p.panel.Show(widget.Dialog(screen, width, height))
	stack := widget.Inside(p.panel.Box)

	if titled {
		p.title.Show(stack.Row(headingHeight))
	}

	p.text.Show(stack.Row(textHeight))
	showWithButton(stack.Row(widget.Target), p.field, p.join, joinWidth)

	for index, button := range p.recent[:rooms] {
		room := p.sim.lobby.recent(index)
		button.Text, button.Detail = room.Name, room.Where
	}

	stack.Grid(columns, p.recent[:rooms]...)
	stack.Grid(3, p.leave, p.rejoin, p.back)
}

// showWithButton gives the right end of a row to a button, and the rest to another widget.
func showWithButton(row gmath.Rect, main, button *widget.Widget, width float64) {
	button.Show(widget.Box(row.Max.X-width, row.Min.Y, width, row.Height()))

	row.Max.X -= width + widget.Gap
	main.Show(row)
}
