package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/link"
	"farshore/game/sim/widget"
)

// Invitation is the state of the player's invitation. With neither field set, it is being made.
type Invitation struct {
	Link string
	// Reason is a sentence on why there is no link. With a link, it is a caveat.
	Reason string
}

// invitePage shows the link that brings a friend, or why there is none.
type invitePage struct {
	invite   func() Invitation
	copyText func(text string) error

	isOpen     bool
	invitation Invitation
	// place is where the link leads within the room.
	place link.Place
	// newcomer is the last to have joined while the page has been open.
	newcomer string

	panel, title, text, link, copy, back *widget.Widget
}

func newInvitePage(set *widget.Set, options *Options, back func()) *invitePage {
	page := &invitePage{invite: options.Invite, copyText: options.Copy}
	page.panel = set.Add(widget.Widget{Kind: widget.Panel, Name: "invite.panel"})
	page.title = set.Add(widget.Widget{Kind: widget.Label, Name: "invite.title", Size: widget.Heading})
	page.text = set.Add(widget.Widget{Kind: widget.Label, Name: "invite.text"})
	page.link = set.Add(widget.Widget{Kind: widget.Pill, Name: "invite.link", Size: widget.Small, Tone: widget.Accent})
	page.back = set.Add(widget.Widget{Kind: widget.Button, Name: "invite.back", Text: "Back", OnUse: back})
	page.copy = set.Add(widget.Widget{Kind: widget.Primary, Name: "invite.copy", Default: true, OnUse: page.copyLink})

	return page
}

func (p *invitePage) open(place link.Place) {
	p.isOpen, p.newcomer, p.place = true, "", place
	p.invitation = Invitation{Reason: "This game has no network."}
	p.describe()
	p.listen()
}

func (p *invitePage) leadTo(place link.Place) {
	p.place = place
	p.describe()
}

func (p *invitePage) listen() {
	if !p.isOpen || p.invite == nil {
		return
	}

	if invitation := p.invite(); invitation != p.invitation {
		p.invitation = invitation
		p.describe()
	}
}

// announce says on the page who has come, if anyone has, for as long as there are
// others. The page stays open: closing it would resume a paused run, and part a
// recording from its replay, which has no network.
func (p *invitePage) announce(newcomer string, others int) {
	if p.isOpen && (newcomer != "" || others == 0 && p.newcomer != "") {
		p.newcomer = newcomer
		p.describe()
	}
}

func (p *invitePage) describe() {
	p.title.Text, p.title.Tone = "Invite a friend", widget.Plain
	p.link.Text, p.text.Text = p.place.Add(p.invitation.Link), p.invitation.Reason
	p.copy.Text, p.copy.Disabled = "Copy link", p.invitation.Link == ""

	switch {
	case p.newcomer != "":
		p.title.Text, p.title.Tone = p.newcomer+" has joined you!", widget.Accent
		p.text.Text = "Close the menu to see them."
	case p.invitation.Reason != "":
	case p.invitation.Link == "":
		p.text.Text = "Making your link…"
	default:
		p.text.Text = "Whoever opens this link joins you. Their devices may see your address."
	}
}

func (p *invitePage) copyLink() {
	if p.copyText == nil {
		p.text.Text = "There is no clipboard here."

		return
	}

	if err := p.copyText(p.link.Text); err != nil {
		p.text.Text = "Could not copy the link: " + err.Error()

		return
	}

	p.copy.Text = "Copied"
}

// layout keeps the buttons in one place with a link or without, so that a
// replay, which has none, goes the same way.
func (p *invitePage) layout(screen gmath.Vec) {
	const width, textHeight, linkHeight = 440, 66, 54

	p.panel.Show(widget.Dialog(screen, width, headingHeight+textHeight+linkHeight+widget.Target+3*widget.Gap))

	stack := widget.Inside(p.panel.Box)
	p.title.Show(stack.Row(headingHeight))

	if p.invitation.Link == "" {
		p.text.Show(stack.Row(textHeight + widget.Gap + linkHeight))
	} else {
		p.text.Show(stack.Row(textHeight))
		p.link.Show(stack.Row(linkHeight))
	}

	stack.Grid(2, p.back, p.copy)
}
