package sim

import (
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/widget"
)

// ScreenFriends lists the room's players, and leads to the other pages about playing together.
const ScreenFriends Screen = "friends"

// subpage is a page of the menu that [ScreenFriends] leads to, and that Back returns from.
type subpage struct {
	screen Screen
	layout func(screen gmath.Vec)
}

// friendsPage is the menu's page about other people.
type friendsPage struct {
	menu *menu

	panel, title, back *widget.Widget
	// doors are the buttons that lead on.
	doors    []*widget.Widget
	subpages []subpage
}

func newFriendsPage(m *menu) *friendsPage {
	set := m.sim.widgets

	return &friendsPage{
		menu:  m,
		panel: set.Add(widget.Widget{Kind: widget.Panel, Name: "friends.panel"}),
		title: set.Add(widget.Widget{Kind: widget.Label, Name: "friends.title", Size: widget.Heading, Text: "Friends"}),
		back:  set.Add(widget.Widget{Kind: widget.Primary, Name: "friends.back", Text: "Back", Default: true, OnUse: m.back}),
	}
}

// addDoor adds the button "friends.SCREEN", which calls opening, if that is set, and shows a page of the menu.
func (p *friendsPage) addDoor(text string, screen Screen, opening func(), layout func(screen gmath.Vec)) {
	p.subpages = append(p.subpages, subpage{screen: screen, layout: layout})
	p.doors = append(p.doors, p.menu.sim.widgets.AddBefore(p.back, widget.Widget{
		Kind: widget.Button, Name: "friends." + string(screen), Text: text,
		OnUse: func() {
			p.menu.page = screen

			if opening != nil {
				opening()
			}
		},
	}))
}

// subpage returns the page that a door leads to, or nil if the screen is no such page.
func (p *friendsPage) subpage(screen Screen) *subpage {
	index := slices.IndexFunc(p.subpages, func(page subpage) bool { return page.screen == screen })
	if index < 0 {
		return nil
	}

	return &p.subpages[index]
}

func (p *friendsPage) layout(screen gmath.Vec) {
	const width = 420

	p.panel.Show(widget.Dialog(screen, width, headingHeight+widget.Gap+widget.GridHeight(2, len(p.doors))+widget.Target))

	stack := widget.Inside(p.panel.Box)
	p.title.Show(stack.Row(headingHeight))
	stack.Grid(2, p.doors...)
	stack.Grid(1, p.back)
}

func (p *friendsPage) listen() (rows int) {
	return 0
}
