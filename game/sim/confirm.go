package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/netplay/wire"
)

// ScreenConfirm asks a moderator whether they mean an order.
const ScreenConfirm Screen = "confirm"

// proposal is an order that awaits a yes.
type proposal struct {
	title, text, verb string
	order             wire.Order
	// done is said once it is sent, if anything.
	done string
	// from is the page that a no returns to, and then the one for a yes.
	from, then Screen
}

type confirmPage struct {
	sheet

	menu     *menu
	proposal proposal

	address, yes *widget.Widget
	buttons      []*widget.Widget
}

func newConfirmPage(m *menu) *confirmPage {
	p := &confirmPage{sheet: newSheet(m.sim.widgets, ScreenConfirm), menu: m}
	p.address = p.add(widget.Toggle, "address", "Ban their address too", nil)

	// Cancel is at the left, as "Ban…" is, so that a double click bans nobody.
	cancel := p.add(widget.Primary, "cancel", "Cancel", m.back)
	p.yes = p.add(widget.Button, "yes", "", p.agree)
	p.buttons = []*widget.Widget{cancel, p.yes}

	return p
}

func (p *confirmPage) ask(asked *proposal) {
	p.proposal, p.menu.page, p.address.On = *asked, ScreenConfirm, false
	p.title.Text, p.text.Text, p.yes.Text = asked.title, asked.text, asked.verb
	p.menu.friends.subpage(ScreenConfirm).parent = asked.from
}

func (p *confirmPage) agree() {
	order := p.proposal.order
	if p.address.On {
		order.Verb = wire.BanAddress
	}

	p.menu.page = p.proposal.then
	p.menu.sim.order(&order, p.proposal.done)
}

func (p *confirmPage) layout(screen gmath.Vec) {
	switches := []*widget.Widget{p.address}
	if p.proposal.order.Verb != wire.Ban {
		switches = nil
	}

	p.show(screen, switches, p.buttons)
}

// order sends a moderator's order, and says done, or that it could not be sent. The hub answers with its effect, or a notice.
func (s *Sim) order(order *wire.Order, done string) {
	switch {
	case s.friends.network == nil || !s.friends.network.Send(order):
		s.Reply(reasonNoHub + " Nothing was changed.")
	case done != "":
		s.Reply(done)
	}
}
