package sim

import (
	"github.com/quasilyte/gmath"

	"farshore/game/link"
	"farshore/input"
)

// Handle takes one event before the next step. [Sim.Advance] calls it for real play.
func (s *Sim) Handle(event *input.Event) {
	typing := s.widgets.Editing() != nil

	if s.recorder != nil {
		s.recorder.Record(s.clock.recordedTime(), *event, typing)
	}

	// A key that is typed may be a phone's, and is in no recording, so it says nothing of the device.
	if !typing || event.Kind != input.KindKey || input.LeavesField(event.Code) {
		s.mapper.Notice(event)
	}

	s.handleWindow(event)

	if !s.claim(event) {
		s.press(s.mapper.Handle(event))
	}

	s.layout()
}

func (s *Sim) handleWindow(event *input.Event) {
	switch event.Kind {
	case input.KindResize:
		if event.Width >= 1 && event.Height >= 1 {
			s.screen = gmath.Vec{X: event.Width, Y: event.Height}
		}
	case input.KindFocusLost:
		s.stepAway()
	case input.KindHidden:
		s.hidden = true
		s.stepAway()
	case input.KindShown:
		s.hidden = false
	case input.KindQuestion:
		s.friends.asking = event.Down
	case input.KindCompany:
		s.company.shown = event.Company
	case input.KindRooms:
		s.lobby.offer = event.Rooms
	case input.KindWear:
		s.wear(event.Code)
	case input.KindGreeting:
		s.greet(event)
	case input.KindWorld:
		s.enterWorld(event.Seed)
	case input.KindTravel:
		s.menu.closeForJourney()
		s.depart(link.Spot{X: event.X, Z: event.Y, Yaw: event.Value})
	case input.KindSky:
		s.sky.aimAt(event.Value)
	case input.KindLapse:
		s.lapse(event.Value)
	case input.KindDye:
		s.maker.showDyes(event.Down)
	case input.KindRemoval:
		s.importer.show(event.Down)
	case input.KindNudge:
		s.friends.nudge = s.friends.nudge.Add(event.Point())
	default:
	}
}

// stepAway lets go of everything. A running mode waits behind the menu, since
// the player comes back with no keys held.
func (s *Sim) stepAway() {
	s.widgets.LetGo()
	s.start.letGo()
	s.maker.dragging = false
	s.chart.LetGo()
	s.rememberPlace()
	s.rememberClock()

	if s.anyModeOn() && s.Screen() == ScreenPlay {
		s.menu.open()
	}
}

// claim offers an event to the interface, and reports whether it kept it.
func (s *Sim) claim(event *input.Event) bool {
	wasTyping := s.widgets.Editing() != nil

	if !wasTyping {
		s.start.softKeyboard = s.mapper.Device == input.Touchscreen
	}

	if s.Screen() == ScreenChat && s.chat.point(event) || s.menu.friends.roll(event) {
		return true
	}

	if s.widgets.Type(event) || s.widgets.Point(event) {
		return true
	}

	// A touch that only puts the keyboard away picks nobody.
	if wasTyping && event.Kind == input.KindTouch && event.Phase == input.TouchStart {
		return true
	}

	return s.Screen() == ScreenMap && s.chart.point(event) ||
		s.Screen() == ScreenMaker && s.maker.point(event) ||
		s.Screen() == ScreenStart && !s.importer.asking && s.start.point(event)
}

// press gives pressed keys to the frontmost screen that wants them.
func (s *Sim) press(keys input.Keys) {
	if keys == 0 {
		return
	}

	s.widgets.ShowRing(s.mapper.Device != input.Touchscreen)

	switch {
	case s.Screen() == ScreenChat:
		s.chat.press(keys)
	case s.widgets.Editing() != nil && keys&input.KeysOf(input.Confirm, input.Cancel) != 0:
		s.finishTyping(keys.Has(input.Confirm))
	case keys.Has(input.Mute):
		s.toggleMute()
	case s.journey.departing:
	case keys&weatherKeys != 0:
		s.pressWeather(keys)
	case s.importer.asking:
		s.importer.press(keys)
	case s.menu.isOpen():
		s.menu.press(keys)
	case s.chart.open:
		s.chart.press(keys)
	case s.maker.open:
		s.maker.press(keys)
	case keys.Has(input.Menu) && s.photo.on:
		s.photo.leave()
	case keys.Has(input.Menu):
		s.menu.open()
	case s.start.open:
		s.start.press(keys)
	case !s.navigate(keys):
		s.pressInWorld(keys)
	}
}

// finishTyping leaves a field by Enter or by Esc.
func (s *Sim) finishTyping(confirmed bool) {
	field := s.widgets.Editing()
	s.widgets.Focus(nil)

	if confirmed && field.OnEnter != nil {
		field.OnEnter()
	}
}

// navigate gives keys to the focused widget. Shift, which runs, also reverses Tab.
func (s *Sim) navigate(keys input.Keys) bool {
	return s.widgets.Navigate(keys, s.mapper.Holds(input.Run))
}

func (s *Sim) pressInWorld(keys input.Keys) {
	s.pressed |= keys
	s.photo.press(keys)

	if keys.Has(input.Emotes) && !s.anyModeOn() {
		s.menu.open()
		s.menu.page = ScreenEmotes
	}

	if keys.Has(input.Map) {
		s.chart.show()
	}

	if keys.Has(input.Information) {
		s.information.toggle()
	}

	if keys.Has(input.Selfie) {
		s.follow.Flip(s.player.Heading)
	}

	// A gamepad has one button for Yes and for the chat. Someone who has just lost a run presses Enter to start again.
	if s.hud.question.isShown() && keys&input.KeysOf(input.Yes, input.No) != 0 {
		s.answer(keys.Has(input.Yes))
	} else if keys.Has(input.Chat) && !s.photo.on && !s.player.IsDead() {
		s.chat.show()
	}

	for _, offered := range s.modes {
		if keys.Has(offered.about.Lesson.Key) {
			offered.Switch(!offered.On())
		}
	}
}

// layout decides what is on the screen, and where.
func (s *Sim) layout() {
	s.widgets.BeginLayout()

	switch s.Screen() {
	case ScreenStart:
		s.start.layout()
		s.maker.layoutEntrance()
		s.start.welcome.layout()
		s.hud.layoutMenuButton()
	case ScreenMaker:
		s.maker.panel.layout(s.screen, s.mapper.Device, s.maker.dyeing)
	case ScreenPlay:
		s.layoutPlay()
	case ScreenChat:
		s.chat.layout()
	case ScreenMap:
		s.chart.layout()
	case ScreenEmotes:
		s.hud.layoutButtons()
		s.menu.emotes.layout(s.screen)
	default:
		s.menu.layout()
	}

	s.importer.layoutOverlays()
	s.toast.layout(s)
	s.widgets.EndLayout()
}

func (s *Sim) layoutPlay() {
	if s.journey.departing {
		return
	}

	if s.photo.on {
		s.photo.layout()

		return
	}

	s.hud.layout()
	s.hints.layout()
	s.chat.layoutInPlay()
	s.information.layout(s.screen)

	if !s.anyModeOn() && !s.friends.asking && !s.information.on {
		s.journey.layoutBanner(s.screen)
	}

	for _, offered := range s.modes {
		offered.Layout(s.hud.space())
	}
}
