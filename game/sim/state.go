package sim

import (
	"farshore/game/actor"
	"farshore/game/sim/camera"
	"farshore/game/sim/cue"
	"farshore/game/sim/widget"
	"farshore/input"
	"farshore/netplay/wire"
)

// Screen is what has the player's attention.
type Screen string

// The screens. The rest lie over one of the first two.
const (
	ScreenStart    Screen = "start"
	ScreenPlay     Screen = "play"
	ScreenMaker    Screen = "maker"
	ScreenMenu     Screen = "menu"
	ScreenControls Screen = "controls"
	ScreenSettings Screen = "settings"
	ScreenInvite   Screen = "invite"
	ScreenMap      Screen = "map"
	ScreenEmotes   Screen = "emotes"
)

// Screen returns the frontmost screen.
func (s *Sim) Screen() Screen {
	switch {
	case s.menu.isOpen():
		return s.menu.page
	case s.chat.open:
		return ScreenChat
	case s.chart.open:
		return ScreenMap
	case s.maker.open:
		return ScreenMaker
	case s.start.open:
		return ScreenStart
	default:
		return ScreenPlay
	}
}

// Choosing reports whether the start screen is up, perhaps under a menu. The
// player's own body is not drawn then.
func (s *Sim) Choosing() bool {
	return s.start.open
}

// Paused reports whether the player is away from the world, which pauses the modes.
func (s *Sim) Paused() bool {
	return s.hidden || s.journey.departing || s.Screen() != ScreenPlay
}

// Size returns the window's size in device-independent pixels, as last laid out.
func (s *Sim) Size() (width, height float64) {
	return s.screen.X, s.screen.Y
}

// Player returns the player's body. Draw it with [actor.Body.Drawn] and [Sim.Alpha].
func (s *Sim) Player() *actor.Body {
	return &s.player
}

// Profile returns the player's name and character.
func (s *Sim) Profile() wire.Profile {
	return wire.Profile{Name: s.saved.profile.Name, Character: s.start.row.resolve(s.saved.profile.Character)}
}

// Ground returns what bodies stand on.
func (s *Sim) Ground() *actor.Ground {
	return s.ground
}

// View returns the camera's view, alpha of the way from the last step to this one.
func (s *Sim) View(alpha float64) camera.View {
	return s.rig.View(alpha)
}

// Camera returns the camera that follows the player.
func (s *Sim) Camera() *camera.Follow {
	return &s.follow
}

// AppendFigures appends the start screen's characters as they should be drawn.
// They linger for a moment after one is picked, so ask in every frame.
func (s *Sim) AppendFigures(figures []Figure, alpha float64) []Figure {
	before := len(figures)
	figures = s.start.row.appendFigures(figures, s.aspect(), alpha)

	return figures[:before+len(s.maker.dress(figures[before:], alpha))]
}

// Widgets returns the interface to paint, from back to front.
func (s *Sim) Widgets() []*widget.Widget {
	return s.widgets.Visible()
}

// Widget returns the widget with a name, shown or not, or nil.
func (s *Sim) Widget(name string) *widget.Widget {
	return s.widgets.Find(name)
}

// TextFocus describes the focused text field to the platform's text input.
func (s *Sim) TextFocus() input.TextFocus {
	return s.widgets.TextFocus()
}

// Cues returns what happened in the last [Sim.Advance] or [Sim.Step].
func (s *Sim) Cues() []cue.Cue {
	return s.cues.All()
}

// Settings returns the player's settings as they are now.
func (s *Sim) Settings() Settings {
	return s.saved.settings
}

func (s *Sim) aspect() float64 {
	return s.screen.X / s.screen.Y
}
