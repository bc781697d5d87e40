package sim

import (
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/input"
	"farshore/netplay/wire"
)

// ScreenFriends lists the room's players, and leads to the other pages about playing together.
const ScreenFriends Screen = "friends"

// listInterval is the time between updates of the list's rows.
const listInterval = 1 // second

// subpage is a page of the menu under [ScreenFriends]. Back returns to its parent.
type subpage struct {
	screen, parent Screen
	layout         func(screen gmath.Vec)
}

// friendsPage is the menu's page about other people.
type friendsPage struct {
	menu   *menu
	people people
	// rows keeps its order while the page is open, so that nobody moves under the pointer. seated has their ids.
	rows   []person
	seated map[wire.PlayerID]bool
	// sizedFor is the count of rows that gave the panel its height, which holds still too.
	sizedFor int
	// nextUpdate is on the game's clock.
	nextUpdate float64

	panel, title, back *widget.Widget
	list               *pagedList
	// buttons are the doors to other pages, and then Back.
	buttons  []*widget.Widget
	subpages []subpage

	person  *personPage
	bans    *bansPage
	confirm *confirmPage
}

func newFriendsPage(m *menu) *friendsPage {
	set := m.sim.widgets
	p := &friendsPage{menu: m, people: newPeople(), seated: map[wire.PlayerID]bool{}}
	p.panel = set.Add(widget.Widget{Kind: widget.Panel, Name: "friends.panel"})
	p.title = set.Add(widget.Widget{Kind: widget.Label, Name: "friends.title", Size: widget.Heading, Text: "Friends"})
	p.list = newPagedList(set, "friends", p.choose)
	p.list.empty.Text = "Nobody else is here yet. Go back to the menu to invite a friend."
	p.back = set.Add(widget.Widget{Kind: widget.Primary, Name: "friends.back", Text: "Back", Default: true, OnUse: m.back})
	p.buttons = []*widget.Widget{p.back}

	p.person, p.bans, p.confirm = newPersonPage(m), newBansPage(m), newConfirmPage(m)
	p.subpages = []subpage{
		{ScreenPerson, ScreenFriends, p.person.layout},
		{ScreenBans, ScreenRules, p.bans.layout},
		{ScreenConfirm, ScreenFriends, p.confirm.layout},
	}
	p.addDoor("Room rules", ScreenRules, nil, newRulesPage(m).layout)

	return p
}

// addDoor adds the button "friends.SCREEN", which calls opening, if that is set, and shows a page of the menu.
func (p *friendsPage) addDoor(text string, screen Screen, opening func(), layout func(screen gmath.Vec)) {
	door := p.menu.sim.widgets.AddBefore(p.back, widget.Widget{
		Kind: widget.Button, Name: "friends." + string(screen), Text: text,
		OnUse: func() {
			p.menu.page = screen

			if opening != nil {
				opening()
			}
		},
	})

	p.subpages = append(p.subpages, subpage{screen: screen, parent: ScreenFriends, layout: layout})
	p.buttons = slices.Insert(p.buttons, len(p.buttons)-1, door)
}

// subpage returns the page that has a screen, or nil if that is not under this one.
func (p *friendsPage) subpage(screen Screen) *subpage {
	index := slices.IndexFunc(p.subpages, func(page subpage) bool { return page.screen == screen })
	if index < 0 {
		return nil
	}

	return &p.subpages[index]
}

func (p *friendsPage) open() {
	p.menu.page, p.list.first, p.sizedFor = ScreenFriends, 0, 0
	p.forgetOrder()
	p.refresh()
}

// forgetOrder lets the next update list the nearest first.
func (p *friendsPage) forgetOrder() {
	p.rows, p.nextUpdate = p.rows[:0], 0
	clear(p.seated)
}

// listen keeps the open list up to date, and returns its length.
func (p *friendsPage) listen() (count int) {
	switch page := p.menu.page; {
	case page == ScreenBans:
		return p.bans.listen()
	case page != ScreenFriends && p.subpage(page) == nil:
		p.forgetOrder()

		return 0
	case p.menu.sim.Time() >= p.nextUpdate:
		p.refresh()
	}

	return len(p.rows)
}

func (p *friendsPage) refresh() {
	p.nextUpdate = p.menu.sim.Time() + listInterval
	p.people.gather(p.menu.sim)
	p.updateRows()

	if p.menu.page == ScreenPerson {
		p.person.describe(new(p.people.find(p.person.subject.id, p.person.subject.name)))
	}
}

// updateRows leaves those who have gone in their places, and adds newcomers at the end.
func (p *friendsPage) updateRows() {
	for index := range p.rows {
		row := &p.rows[index]
		namesake := row.namesake

		*row = p.people.find(row.id, row.name)
		p.people.complete(p.menu.sim, row)
		row.namesake = row.namesake || namesake
	}

	for _, one := range p.people.list {
		if !p.seated[one.id] {
			p.seated[one.id] = true
			p.rows = append(p.rows, one)
		}
	}
}

func (p *friendsPage) choose(index int) {
	p.menu.page = ScreenPerson
	p.person.describe(new(entryAt(p.rows, index)))
}

// entryAt returns nobody for a row that has no entry, as in a replay.
func entryAt(list []person, index int) person {
	if index >= len(list) {
		return person{attendance: absent}
	}

	return list[index]
}

// roll lets the wheel turn a list's pages, and reports whether the event was for that.
func (p *friendsPage) roll(event *input.Event) bool {
	switch {
	case event.Kind != input.KindWheel:
		return false
	case p.menu.page == ScreenFriends:
		p.list.roll(event.Notches)
	case p.menu.page == ScreenBans:
		p.bans.list.roll(event.Notches)
	default:
		return false
	}

	return true
}

func (p *friendsPage) layout(screen gmath.Vec) {
	count := p.menu.sim.company.shown.Rows
	if p.sizedFor == 0 {
		p.sizedFor = count
	}

	// One row is spare, for a newcomer.
	p.list.layout(layoutListPage(screen, p.panel, p.title, p.buttons, p.sizedFor+1), count, p.rows)
}
