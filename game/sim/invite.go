package sim

import (
	"errors"
	"fmt"

	"github.com/quasilyte/gmath"

	"farshore/game/link"
	"farshore/game/sim/widget"
)

// Invitation is the state of the player's invitation. With neither a link nor a reason, it is being made.
type Invitation struct {
	Link string
	// Reason is a sentence on why there is no link. With a link, it is a caveat.
	Reason string
	// Address and Code, typed one after the other, stand for the link. The code comes a moment later.
	Address, Code string
	// CanMakeRoom is true if [Lobby.MakeRoom] would work.
	CanMakeRoom bool
}

// invitePage shows the link that brings friends, in three forms, or why there is none.
type invitePage struct {
	lobby    *lobby
	invite   func() Invitation
	copyText func(text string) error

	isOpen     bool
	invitation Invitation
	// place is where the link leads within the room.
	place link.Place
	// newcomer is the last to have joined while the page has been open.
	newcomer string
	// moved is true once the player has made a new room here.
	moved bool

	panel, title, text, qr, address, code, life, link, back, fresh, copy *widget.Widget
}

func newInvitePage(s *Sim, options *Options, back func()) *invitePage {
	set := s.widgets
	page := &invitePage{lobby: &s.lobby, invite: options.Invite, copyText: options.Copy}

	page.panel = set.Add(widget.Widget{Kind: widget.Panel, Name: "invite.panel"})
	page.title = set.Add(widget.Widget{Kind: widget.Label, Name: "invite.title", Size: widget.Heading})
	page.text = set.Add(widget.Widget{Kind: widget.Label, Name: "invite.text"})
	page.qr = set.Add(widget.Widget{Kind: widget.QRCode, Name: "invite.qr"})
	page.address = set.Add(widget.Widget{Kind: widget.Label, Name: "invite.address"})
	page.code = set.Add(widget.Widget{Kind: widget.Label, Name: "invite.code", Tone: widget.Accent})
	page.life = set.Add(widget.Widget{
		Kind: widget.Label, Name: "invite.life", Size: widget.Small, Tone: widget.Muted, Text: "A code lasts ten minutes.",
	})
	page.link = set.Add(widget.Widget{Kind: widget.Pill, Name: "invite.link", Size: widget.Small, Tone: widget.Muted})
	page.back = set.Add(widget.Widget{Kind: widget.Button, Name: "invite.back", Text: "Back", OnUse: back})
	page.fresh = set.Add(widget.Widget{Kind: widget.Button, Name: "invite.new", Text: "New room", OnUse: page.makeRoom})
	page.copy = set.Add(widget.Widget{Kind: widget.Primary, Name: "invite.copy", Default: true, OnUse: page.copyLink})

	return page
}

func (p *invitePage) open(place link.Place) {
	p.isOpen, p.moved, p.newcomer, p.place = true, false, "", place
	p.invitation = Invitation{Reason: sentenceOf(errNoNetwork)}
	p.describe()
	p.listen()
}

func (p *invitePage) makeRoom() {
	p.moved, p.newcomer = true, ""
	p.lobby.MakeRoom()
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
	invitation := &p.invitation

	p.title.Text, p.title.Tone = "Invite friends", widget.Plain
	p.text.Text, p.link.Text = invitation.Reason, ""
	p.address.Text, p.code.Text = invitation.Address, invitation.Code
	p.copy.Text, p.copy.Disabled = "Copy link", invitation.Link == ""
	p.fresh.Disabled = !invitation.CanMakeRoom

	if invitation.Link != "" {
		p.link.Text = p.place.Add(invitation.Link)
	}

	p.qr.Text = p.link.Text

	if p.moved && invitation.Link != "" {
		p.title.Text, p.title.Tone = "You are in a new room", widget.Accent
	}

	switch {
	case p.newcomer != "":
		p.title.Text, p.title.Tone = p.newcomer+" is here!", widget.Accent
		p.text.Text = "Close the menu to see them, or leave it up for more friends."
	case invitation.Reason != "":
	case invitation.Link == "":
		p.text.Text = "Making your link…"
	default:
		p.text.Text = "Scan this, or type the address and code into a browser. Guests may see your address."
	}
}

func (p *invitePage) copyLink() {
	if err := copyWith(p.copyText, p.link.Text); err != nil {
		p.text.Text = sentenceOf(err)
	} else {
		p.copy.Text = "Copied"
	}
}

func copyWith(copyText func(text string) error, text string) error {
	if copyText == nil {
		return errors.New("there is no clipboard here")
	}

	if err := copyText(text); err != nil {
		return fmt.Errorf("could not copy: %w", err)
	}

	return nil
}

// layout keeps the panel and its buttons in one place with a link or without, so
// that a replay, which has none, goes the same way.
func (p *invitePage) layout(screen gmath.Vec) {
	const (
		frame = 2*(widget.Margin+widget.Padding) + widget.Target + widget.Gap
		// On a wide screen the panel grows with the window, to be read from across a room.
		wideShare, wideProportion, leastWide = 0.62, 2.4, 300
		uprightWidth, uprightHeight          = 460, 620
	)

	width, height := float64(uprightWidth), min(uprightHeight, screen.Y-frame)

	if screen.X > screen.Y {
		height = min(max(leastWide, screen.Y*wideShare), screen.Y-frame)
		width = max(height, leastWide) * wideProportion
	}

	p.panel.Show(widget.Dialog(screen, width, height+widget.Gap+widget.Target))

	stack := widget.Inside(p.panel.Box)
	body := stack.Row(height)

	if p.lobby.offer.NoNew {
		stack.Grid(2, p.back, p.copy)
	} else {
		stack.Grid(3, p.back, p.fresh, p.copy)
	}

	switch {
	case p.invitation.Link == "":
		p.title.Show(takeTop(&body, headingHeight))
		p.text.Show(body)
	case screen.X > screen.Y:
		p.layoutWide(body)
	default:
		p.layoutUpright(body)
	}
}

func (p *invitePage) layoutWide(body gmath.Rect) {
	const qrShare, textShare, tallestText, roomy = 0.44, 0.4, 60, 240

	side := min(body.Height(), body.Width()*qrShare)
	p.qr.Show(widget.Box(body.Min.X, body.Center().Y-side/2, side, side))
	body.Min.X += side + widget.Padding

	if body.Height() >= roomy {
		p.link.Show(takeBottom(&body, widget.Target+widget.Gap))
	}

	p.title.Show(takeTop(&body, headingHeight))
	p.text.Show(takeTop(&body, min(tallestText, body.Height()*textShare)))
	p.layoutShortAddress(body)
}

func (p *invitePage) layoutUpright(body gmath.Rect) {
	const textHeight, shortHeight = 60, 106

	p.title.Show(takeTop(&body, headingHeight))
	p.text.Show(takeTop(&body, textHeight))
	p.link.Show(takeBottom(&body, widget.Target+widget.Gap))
	p.layoutShortAddress(takeBottom(&body, shortHeight))

	side := min(body.Width(), body.Height())
	p.qr.Show(widget.Box(body.Center().X-side/2, body.Center().Y-side/2, side, side))
}

// layoutShortAddress sets the address over its code, as large as a box allows.
func (p *invitePage) layoutShortAddress(box gmath.Rect) {
	const large, medium, lifeHeight = 176, 84, 18 // pixels high

	if p.invitation.Code == "" {
		return
	}

	box.Max.Y -= lifeHeight
	addressHeight, codeHeight := 20.0, 44.0
	p.address.Size, p.code.Size = widget.Body, widget.Display

	switch {
	case box.Height() >= large && box.Width() >= 2.5*large:
		addressHeight, codeHeight = 54, 120
		p.address.Size, p.code.Size = widget.Display, widget.Poster
	case box.Height() >= medium:
		addressHeight, codeHeight = 32, 52
		p.address.Size = widget.Heading
	}

	top := box.Center().Y - (addressHeight+codeHeight)/2
	p.address.Show(widget.Box(box.Min.X, top, box.Width(), addressHeight))
	p.code.Show(widget.Box(box.Min.X, top+addressHeight, box.Width(), codeHeight))
	p.life.Show(widget.Box(box.Min.X, p.code.Box.Max.Y, box.Width(), lifeHeight))
}

// takeTop cuts a row, and a gap, off the top of a box.
func takeTop(box *gmath.Rect, height float64) gmath.Rect {
	row := widget.Box(box.Min.X, box.Min.Y, box.Width(), height)
	box.Min.Y += height + widget.Gap

	return row
}

func takeBottom(box *gmath.Rect, height float64) gmath.Rect {
	box.Max.Y -= height + widget.Gap

	return widget.Box(box.Min.X, box.Max.Y+widget.Gap, box.Width(), height)
}
