package sim

import (
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
	"farshore/input"
)

// ScreenFriends lists the room's players, and leads to the other pages about playing together.
const ScreenFriends Screen = "friends"

// listInterval is the time between sortings of the list, so that rows hold still long enough to be pressed.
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
	// nextSorting is on the game's clock.
	nextSorting float64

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
	p := &friendsPage{menu: m, people: newPeople()}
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
	p.menu.page, p.list.first = ScreenFriends, 0
	p.refresh()
}

// listen keeps the open list up to date, and returns its length.
func (p *friendsPage) listen() (count int) {
	switch page := p.menu.page; {
	case page == ScreenBans:
		return p.bans.listen()
	case page != ScreenFriends && p.subpage(page) == nil:
		return 0
	case p.menu.sim.Time() >= p.nextSorting:
		p.refresh()
	}

	return len(p.people.list)
}

func (p *friendsPage) refresh() {
	p.nextSorting = p.menu.sim.Time() + listInterval
	p.people.gather(p.menu.sim)

	if p.menu.page == ScreenPerson {
		p.person.describe(new(p.people.find(p.person.subject.id, p.person.subject.name)))
	}
}

func (p *friendsPage) choose(index int) {
	p.menu.page = ScreenPerson
	p.person.describe(new(entryAt(p.people.list, index)))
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
	p.list.layout(layoutListPage(screen, p.panel, p.title, p.buttons, count), count, p.people.list)
}
