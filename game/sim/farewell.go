package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/save"
	"farshore/game/sim/widget"
	"farshore/netplay/wire"
)

// ScreenGhost is the page on what the player leaves behind.
const ScreenGhost Screen = "ghost"

// farewell is a wire.Farewell as it is saved.
type farewell struct {
	Note    string `json:"note"`
	NoGhost bool   `json:"noGhost"`
}

func farewellSection() save.Section[farewell] {
	return save.Section[farewell]{Name: "ghost", Version: 1}
}

// delivery is how far the player's latest change to their farewell has got.
type delivery uint8

const (
	unchanged delivery = iota
	savedHere
	sentToHub
	storedByHub
)

// ghostPage has the note on the player's ghost, and the choice to leave none.
type ghostPage struct {
	sim      *Sim
	farewell wire.Farewell
	delivery delivery

	panel, title, about, note, noGhost, status, back *widget.Widget
}

func newGhostPage(m *menu) *ghostPage {
	saved := wire.Farewell(farewellSection().Load(m.sim.saved.store))
	p := &ghostPage{sim: m.sim, farewell: saved.Clean()}

	add := func(name string, spec widget.Widget) *widget.Widget {
		spec.Name = "ghost." + name

		return m.sim.widgets.Add(spec)
	}

	p.panel = add("panel", widget.Widget{Kind: widget.Panel})
	p.title = add("title", widget.Widget{Kind: widget.Label, Size: widget.Heading, Text: "Your ghost"})
	p.about = add("about", widget.Widget{
		Kind: widget.Label, Size: widget.Small,
		Text: "When you leave a room, your ghost stays where you stood for 12 hours. Whoever comes near can read its note.",
	})
	p.note = add("note", widget.Widget{
		Kind: widget.Field, Text: p.farewell.Note, Detail: "Leave a note", Limit: wire.MaxNoteLength, OnUse: p.keep,
	})
	p.noGhost = add("none", widget.Widget{Kind: widget.Toggle, Text: "Leave no ghost", On: p.farewell.NoGhost, OnUse: p.keep})
	p.status = add("status", widget.Widget{Kind: widget.Label, Size: widget.Small})
	p.back = add("back", widget.Widget{Kind: widget.Primary, Text: "Back", Default: true, OnUse: m.back})

	m.friends.addDoor("Your ghost", ScreenGhost, nil, p.layout)

	return p
}

// keep saves what the page says, and gives it to the hub.
func (p *ghostPage) keep() {
	typed := wire.Farewell{Note: p.note.Text, NoGhost: p.noGhost.On}
	if typed.Clean() == p.farewell {
		return
	}

	p.farewell, p.delivery = typed.Clean(), savedHere
	farewellSection().Save(p.sim.saved.store, farewell(p.farewell))

	if network := p.sim.friends.network; network != nil {
		network.SetFarewell(p.farewell)

		p.delivery = sentToHub
	}
}

// greet gives a new network the farewell, in time for its first message.
func (p *ghostPage) greet(network Network) {
	if p.delivery = unchanged; network != nil {
		network.SetFarewell(p.farewell)
	}
}

// hear takes the hub's word that it has stored a farewell, which may not be the latest.
func (p *ghostPage) hear(stored *wire.Farewell) {
	if *stored == p.farewell {
		p.delivery = storedByHub
	}
}

// listen notes that a hub is out of reach. It gets the farewell on the way back in, and does not answer that.
func (p *ghostPage) listen(status wire.Status) {
	if p.delivery == sentToHub && status.State < wire.InRoom {
		p.delivery = savedHere
	}
}

func (p *ghostPage) describe() (string, widget.Tone) {
	network := p.sim.friends.network

	switch {
	case p.delivery == sentToHub:
		return "Saving…", widget.Muted
	case network != nil && network.Standing().Rules.Has(wire.NoNotes) && !p.farewell.NoGhost:
		return "Notes are off in this room, so nobody here will see yours.", widget.Danger
	case p.delivery == storedByHub:
		return "Saved.", widget.Accent
	case p.delivery == savedHere:
		return "Saved on this device, for every room that you enter.", widget.Accent
	default:
		return "Up to 80 characters, for every room that you enter.", widget.Muted
	}
}

func (p *ghostPage) layout(screen gmath.Vec) {
	const width, aboutHeight, statusHeight = 480, 54, 36

	p.panel.Show(widget.Dialog(screen, width, headingHeight+aboutHeight+statusHeight+3*widget.Target+5*widget.Gap))
	p.status.Text, p.status.Tone = p.describe()

	stack := widget.Inside(p.panel.Box)
	p.title.Show(stack.Row(headingHeight))
	p.about.Show(stack.Row(aboutHeight))
	stack.Grid(1, p.note)
	p.status.Show(stack.Row(statusHeight))
	stack.Grid(1, p.noGhost, p.back)
}
