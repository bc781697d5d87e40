package sim

import (
	"iter"

	"farshore/game/mode"
	"farshore/game/thunder"
)

// modeMakers is the list of modes. Nothing else outside a mode's own packages
// names it, but for the line that registers its view.
func modeMakers() []mode.Maker {
	return []mode.Maker{
		thunder.New,
	}
}

// offeredMode is a mode, with what it said about itself.
type offeredMode struct {
	mode.Mode

	about mode.About
}

func (s *Sim) makeModes(host mode.Host) {
	for _, maker := range modeMakers() {
		made := maker(host)
		s.modes = append(s.modes, offeredMode{Mode: made, about: made.About()})
	}
}

// Modes yields every mode that is built in, with its name.
func (s *Sim) Modes() iter.Seq2[string, mode.Mode] {
	return func(yield func(string, mode.Mode) bool) {
		for _, offered := range s.modes {
			if !yield(offered.about.Name, offered.Mode) {
				return
			}
		}
	}
}

// ModeOf returns the game's mode of type M, if it is built in.
func ModeOf[M mode.Mode](s *Sim) (found M, ok bool) {
	for _, offered := range s.modes {
		if found, ok = offered.Mode.(M); ok {
			break
		}
	}

	return found, ok
}

func (s *Sim) anyModeOn() bool {
	for _, offered := range s.modes {
		if offered.On() {
			return true
		}
	}

	return false
}

// foresight returns the most seconds ahead that any mode wants in view.
func (s *Sim) foresight() (seconds float64) {
	for _, offered := range s.modes {
		seconds = max(seconds, offered.Foresight())
	}

	return seconds
}

// tally returns the seconds that a mode shows to the other players.
func (s *Sim) tally() (seconds float64) {
	for _, offered := range s.modes {
		seconds = max(seconds, offered.Tally())
	}

	return seconds
}

func (s *Sim) stopModes() {
	for _, offered := range s.modes {
		offered.Switch(false)
	}
}
