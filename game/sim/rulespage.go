package sim

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/netplay/wire"
)

// The pages about the room.
const (
	// ScreenRules shows everyone the room's rules and moderators, and lets moderators change the rules.
	ScreenRules Screen = "rules"
	// ScreenBans lists those who are banned.
	ScreenBans Screen = "bans"
)

// switchable lists the rules by what they forbid: a switch is on while its rule is not.
func switchable() [5]allowance {
	return [...]allowance{
		{wire.Locked, "open", "Open to newcomers"},
		{wire.NoChat, "chat", "Chat"},
		{wire.NoNotes, "notes", "Ghosts' notes"},
		{wire.NoModels, "models", "Imported models"},
		{wire.NoBuilding, "building", "Building"},
	}
}

type allowance struct {
	rule       wire.Rules
	name, text string
}

type rulesPage struct {
	sheet

	sim      *Sim
	switches []*widget.Widget
	// buttons ends with the one that everyone has. linkless is the same for a room with no link to replace.
	buttons, linkless []*widget.Widget

	// named is the roster that the text was written from, and namedSelf whether that counts the player.
	named     []wire.Listing
	namedSelf bool
}

func newRulesPage(m *menu) *rulesPage {
	p := &rulesPage{sheet: newSheet(m.sim.widgets, ScreenRules), sim: m.sim}
	p.title.Text, p.text.Text = "Room rules", nameModerators(nil, false)

	for _, allowed := range switchable() {
		p.switches = append(p.switches, p.add(widget.Toggle, allowed.name, allowed.text, func() { p.flip(allowed.rule) }))
	}

	gather, link := p.add(widget.Button, "gather", "Gather everyone", p.gather), p.add(widget.Button, "link", "Replace link…", p.replaceLink)
	bans, back := p.add(widget.Button, "bans", "Bans", func() { m.page = ScreenBans }), p.add(widget.Primary, "back", "Back", m.back)
	p.buttons, p.linkless = []*widget.Widget{gather, link, bans, back}, []*widget.Widget{gather, bans, back}

	return p
}

// flip asks for a rule's opposite. The switch moves once the hub has agreed.
func (p *rulesPage) flip(rule wire.Rules) {
	order := &wire.Order{Verb: wire.Impose, Rules: rule}
	if p.sim.company.standing.Rules.Has(rule) {
		order.Verb = wire.Lift
	}

	p.sim.order(order, "")
}

func (p *rulesPage) gather() {
	if p.sim.start.open {
		p.sim.Reply("Pick a character first, and go where everyone should come.")

		return
	}

	p.sim.menu.close()
	p.sim.order(&wire.Order{Verb: wire.Gather}, "Everyone is on their way to you.")
}

func (p *rulesPage) replaceLink() {
	p.sim.menu.friends.confirm.ask(&proposal{
		title: "Replace the link?", verb: "Replace",
		text:  "The old link stops working. Those here now stay, and the menu's invitation has the new one.",
		order: wire.Order{Verb: wire.ReplaceLink}, from: ScreenRules, then: ScreenRules,
	})
}

func (p *rulesPage) layout(screen gmath.Vec) {
	company, buttons := &p.sim.company, p.buttons
	moderates := company.shown.Moderator

	if !moderates {
		buttons = buttons[len(buttons)-1:]
	} else if !company.shown.Link {
		buttons = p.linkless
	}

	for index, allowed := range switchable() {
		p.switches[index].On, p.switches[index].Disabled = !company.standing.Rules.Has(allowed.rule), !moderates
	}

	if !isSameList(p.named, company.roster) || p.namedSelf != moderates {
		p.named, p.namedSelf, p.text.Text = company.roster, moderates, nameModerators(company.roster, moderates)
	}

	p.show(screen, p.switches, buttons)
}

func nameModerators(roster []wire.Listing, self bool) string {
	const mostNamed = 3

	var names []string

	if self {
		names = append(names, "you")
	}

	for _, listing := range roster {
		if listing.Moderator {
			names = append(names, listing.Name)
		}
	}

	switch {
	case len(names) == 0:
		return "Only a moderator can change these, and none is here."
	case len(names) > mostNamed:
		return fmt.Sprintf("Moderated by %s and %d more.", strings.Join(names[:mostNamed], ", "), len(names)-mostNamed)
	default:
		return "Moderated by " + strings.Join(names, ", ") + "."
	}
}

// bansPage lists the room's bans, the latest first.
type bansPage struct {
	sim    *Sim
	banned []person

	panel, title *widget.Widget
	list         *pagedList
	buttons      []*widget.Widget
}

func newBansPage(m *menu) *bansPage {
	set := m.sim.widgets
	p := &bansPage{sim: m.sim}
	p.panel = set.Add(widget.Widget{Kind: widget.Panel, Name: "bans.panel"})
	p.title = set.Add(widget.Widget{Kind: widget.Label, Name: "bans.title", Size: widget.Heading, Text: "Bans"})
	p.list = newPagedList(set, "bans", p.lift)
	p.list.empty.Text = "Nobody is banned from this room."
	p.buttons = []*widget.Widget{set.Add(widget.Widget{Kind: widget.Primary, Name: "bans.back", Text: "Back", Default: true, OnUse: m.back})}

	return p
}

func (p *bansPage) listen() (count int) {
	p.banned = p.banned[:0]

	for _, ban := range slices.Backward(p.sim.company.standing.Bans) {
		p.banned = append(p.banned, person{id: ban.Player, name: ban.Name, attendance: banished, metres: math.Inf(1), namesake: true})
	}

	return len(p.banned)
}

func (p *bansPage) lift(index int) {
	banned := entryAt(p.banned, index)

	p.sim.menu.friends.confirm.ask(&proposal{
		title: "Let " + banned.name + " back?", verb: "Lift the ban",
		text:  "They may enter this room again, unless it is closed to newcomers.",
		order: wire.Order{Verb: wire.Pardon, Player: banned.id}, from: ScreenBans, then: ScreenBans,
	})
}

func (p *bansPage) layout(screen gmath.Vec) {
	count := p.sim.company.shown.Rows
	p.list.layout(layoutListPage(screen, p.panel, p.title, p.buttons, count), count, p.banned)
}
