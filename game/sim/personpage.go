package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/netplay/wire"
)

// ScreenPerson has what can be done about one player.
const ScreenPerson Screen = "person"

type personPage struct {
	sheet

	sim     *Sim
	subject person

	mute, block, visit *widget.Widget
	switches           []*widget.Widget
	// buttons ends with the two that everyone has.
	buttons []*widget.Widget
}

func newPersonPage(m *menu) *personPage {
	p := &personPage{sheet: newSheet(m.sim.widgets, ScreenPerson), sim: m.sim}
	p.mute = p.add(widget.Toggle, "mute", "Mute: hide their words", p.shun)
	p.block = p.add(widget.Toggle, "block", "Block: hide them too", p.shun)
	p.switches = []*widget.Widget{p.mute, p.block}

	ban, kick := p.add(widget.Button, "ban", "Ban…", p.ban), p.add(widget.Button, "kick", "Kick", p.kick)
	back := p.add(widget.Button, "back", "Back", m.back)
	p.visit = p.add(widget.Primary, "go", "Go to", func() { m.sim.goTo(&p.subject) })
	p.buttons = []*widget.Widget{ban, kick, back, p.visit}

	return p
}

func (p *personPage) describe(subject *person) {
	if p.subject != *subject {
		p.subject, p.title.Text, p.text.Text = *subject, subject.title(), subject.summary()
	}
}

func (p *personPage) shun() {
	p.sim.shun(p.subject.id, p.subject.name, p.mute.On, p.block.On)
	p.sim.menu.friends.refresh()
}

func (p *personPage) kick() {
	p.sim.menu.page = ScreenFriends
	p.sim.order(&wire.Order{Verb: wire.Kick, Player: p.subject.id}, "")
}

func (p *personPage) ban() {
	p.sim.menu.friends.confirm.ask(&proposal{
		title: "Ban " + p.subject.title() + "?", verb: "Ban",
		text:  "They stay out of this room until a moderator lifts the ban. An address may be shared, as in a school.",
		order: wire.Order{Verb: wire.Ban, Player: p.subject.id}, from: ScreenPerson, then: ScreenFriends,
	})
}

func (p *personPage) layout(screen gmath.Vec) {
	const everyones = 2

	shunned, buttons := p.sim.shunningOf(p.subject.id), p.buttons
	if !p.sim.company.shown.Moderator {
		buttons = buttons[len(buttons)-everyones:]
	}

	p.mute.On, p.block.On = shunned.Muted, shunned.Blocked

	// A replay has no network, and goes by the journey's own event.
	p.visit.Disabled = !p.subject.isReachable() || p.sim.start.open || p.sim.friends.network == nil

	p.show(screen, p.switches, buttons)
}
