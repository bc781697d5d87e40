package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/mode"
	"farshore/game/sim/widget"
	"farshore/input"
)

const headingHeight = 32

// menu is the Esc menu, with the pages that it leads to.
type menu struct {
	sim *Sim
	// page is the one that is open, or empty.
	page Screen

	scrim, panel, title, information, weather *widget.Widget
	// inWorld and onStart are the buttons offered in play and on the start screen.
	inWorld, onStart []*widget.Widget
	// settings is the page of them, which ends with its Back button.
	settings []*widget.Widget

	controls *controlsPage
	invite   *invitePage
	emotes   *emotesPage
	friends  *friendsPage
	rooms    *roomsPage
	ghost    *ghostPage
}

func newMenu(s *Sim, options *Options, lessons []mode.Lesson) *menu {
	m := &menu{sim: s}
	m.scrim = s.widgets.Add(widget.Widget{Kind: widget.Scrim, Name: "menu.scrim", OnUse: m.back})
	m.panel = s.widgets.Add(widget.Widget{Kind: widget.Panel, Name: "menu.panel"})
	m.title = s.widgets.Add(widget.Widget{Kind: widget.Label, Name: "menu.title", Size: widget.Heading})
	m.addButtons(options.Quit)
	m.weather = s.widgets.Add(widget.Widget{Kind: widget.Choice, Name: "menu.weather", Text: "Weather", OnStep: s.turnWeather})
	m.settings = append([]*widget.Widget{m.weather}, addSettings(s.widgets, &s.saved)...)
	m.settings = append(m.settings, s.widgets.Add(widget.Widget{
		Kind: widget.Primary, Name: "settings.back", Text: "Back", Default: true, OnUse: m.back,
	}))
	m.controls = newControlsPage(s.widgets, lessons, m.back)
	m.invite = newInvitePage(s, options, m.back)
	m.emotes = newEmotesPage(s.widgets, m.close)
	m.friends = newFriendsPage(m)
	m.rooms = newRoomsPage(m)
	newAccountPage(m, options)
	m.ghost = newGhostPage(m)

	return m
}

func (m *menu) addButtons(quit func()) {
	set := m.sim.widgets
	button := func(name, text string, use func()) *widget.Widget {
		return set.Add(widget.Widget{Kind: widget.Button, Name: "menu." + name, Text: text, OnUse: use})
	}

	resume := button("resume", "Resume", m.close)
	resume.Kind, resume.Default = widget.Primary, true

	invite := button("invite", "Invite friends", func() {
		m.page = ScreenInvite
		m.invite.open(m.sim.meetingPlace())
	})
	friends := button("friends", "Friends", func() { m.friends.open() })
	character := button("character", "Change character", func() {
		m.close()
		m.sim.start.reopen()
	})
	plaza := button("plaza", "Back to the plaza", func() {
		m.close()
		m.sim.goHome()
	})
	photo := button("photo", "Photo mode", func() {
		m.close()
		m.sim.photo.enter()
	})
	controls := button("controls", "Controls", func() {
		m.page = ScreenControls
		m.controls.showDevice(m.sim.mapper.Device)
	})
	m.information = button("information", "", func() {
		m.close()
		m.sim.information.toggle()
	})
	settings := button("settings", "Settings", func() { m.page = ScreenSettings })

	m.inWorld = []*widget.Widget{resume, invite, friends, character, plaza, photo, controls, m.information, settings}
	m.onStart = []*widget.Widget{resume, invite, friends, plaza, controls, settings}

	if quit != nil {
		leave := button("quit", "Quit", quit)
		m.inWorld, m.onStart = append(m.inWorld, leave), append(m.onStart, leave)
	}
}

func (m *menu) isOpen() bool {
	return m.page != ""
}

// open shows the menu. A player in a mode is frozen, and resumes at the pace that
// taps had set; any other stops.
func (m *menu) open() {
	m.page = ScreenMenu
	m.sim.start.letGo()

	if !m.sim.anyModeOn() {
		m.sim.mapper.StopWalking()
	}
}

func (m *menu) close() {
	m.page = ""
	m.invite.isOpen = false
}

// closeForJourney closes the page whose "Go to" starts one. The journey's event does that, so that a replay agrees.
func (m *menu) closeForJourney() {
	if m.page == ScreenPerson {
		m.close()
	}
}

func (m *menu) back() {
	from := m.page
	m.close()

	switch {
	case from == ScreenRooms && m.rooms.direct:
	case m.friends.subpage(from) != nil:
		m.page = m.friends.subpage(from).parent
	case from != ScreenMenu && from != ScreenEmotes:
		m.page = ScreenMenu
	}
}

func (m *menu) press(keys input.Keys) {
	switch {
	case keys.Has(input.Cancel):
		m.back()
	case keys.Has(input.Menu), m.page == ScreenEmotes && keys == input.KeysOf(input.Emotes):
		m.close()
	default:
		m.sim.navigate(keys)
	}
}

func (m *menu) layout() {
	screen := m.sim.screen
	m.scrim.Show(widget.Box(0, 0, screen.X, screen.Y))

	if page := m.friends.subpage(m.page); page != nil {
		page.layout(screen)

		return
	}

	switch m.page {
	case ScreenFriends:
		m.friends.layout(screen)
	case ScreenControls:
		m.controls.layout(screen)
	case ScreenInvite:
		m.invite.layout(screen)
	case ScreenSettings:
		m.weather.Detail = m.sim.sky.choiceTitle()
		m.layoutGrid("Settings", m.settings, 640)
	default:
		m.layoutMain()
	}
}

func (m *menu) layoutMain() {
	buttons := m.inWorld
	if m.sim.start.open {
		buttons = m.onStart
	}

	m.information.Text = "Information"
	if m.sim.information.on {
		m.information.Text = "Hide information"
	}

	title := "Menu"
	if m.sim.anyModeOn() {
		title = "Paused"
	}

	m.layoutGrid(title, buttons, 420)
}

// layoutGrid takes the narrowest arrangement that is short enough for the screen.
func (m *menu) layoutGrid(title string, controls []*widget.Widget, twoColumnWidth float64) {
	var (
		chosen menuShape
		panel  gmath.Rect
	)

	for _, chosen = range [...]menuShape{{340, 1, true}, {twoColumnWidth, 2, true}, {twoColumnWidth, 2, false}, {720, 3, false}} {
		if panel = widget.Dialog(m.sim.screen, chosen.width, chosen.height(len(controls))); panel.Min.Y >= widget.Margin {
			break
		}
	}

	m.panel.Show(panel)
	stack := widget.Inside(panel)

	if chosen.titled {
		m.title.Text = title
		m.title.Show(stack.Row(headingHeight))
	}

	stack.Grid(chosen.columns, controls...)
}

// menuShape is one arrangement of a page.
type menuShape struct {
	width   float64
	columns int
	titled  bool
}

func (s menuShape) height(controls int) float64 {
	height := widget.GridHeight(s.columns, controls)

	if s.titled {
		height += headingHeight + widget.Gap
	}

	return height
}
