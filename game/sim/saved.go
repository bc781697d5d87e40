package sim

import (
	"cmp"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/save"
	"farshore/netplay/wire"
)

// Quality is how much the picture may cost.
type Quality string

// The qualities, as they are saved.
const (
	QualityAuto   Quality = "auto"
	QualityLow    Quality = "low"
	QualityMedium Quality = "medium"
	QualityHigh   Quality = "high"
)

func qualities() []Quality {
	return []Quality{QualityAuto, QualityLow, QualityMedium, QualityHigh}
}

// Sensitivity runs from 1/sensitivityRange to sensitivityRange.
const sensitivityRange = 3

// Look is how the view answers the player's hand.
type Look struct {
	// Sensitivity multiplies every turn of the view.
	Sensitivity float64 `json:"sensitivity"`
	// Invert swaps looking up and down.
	Invert bool `json:"invert"`
}

// Settings are what the player chose in the menu.
type Settings struct {
	Quality Quality `json:"quality"`
	// Volume is the slider's position, from 0 to 1.
	Volume float64 `json:"volume"`
	// Muted silences everything, and leaves the volume as it is.
	Muted bool `json:"muted"`
	Music bool `json:"music"`

	Look
}

type profile struct {
	Name      string `json:"name"`
	Character string `json:"character"`
}

type learnt struct {
	// Lessons has "device/lesson" for each hint that is no longer needed.
	Lessons []string `json:"lessons"`
}

// maxConsents is how many rooms' answers are kept.
const maxConsents = 200

type consents struct {
	// Rooms is in the order answered.
	Rooms []consent `json:"rooms"`
}

type consent struct {
	Room   string `json:"room"`
	Direct bool   `json:"direct"`
}

func settingsSection() save.Section[Settings] {
	defaults := Settings{Quality: QualityAuto, Volume: 0.8, Music: true, Look: Look{Sensitivity: 1}}

	return save.Section[Settings]{Name: "settings", Version: 1, Default: defaults}
}

func profileSection() save.Section[profile] {
	return save.Section[profile]{Name: "profile", Version: 1}
}

func learntSection() save.Section[learnt] {
	return save.Section[learnt]{Name: "hints", Version: 1, Merge: func(stored, saved learnt) learnt {
		return learnt{Lessons: slices.Compact(slices.Sorted(slices.Values(slices.Concat(stored.Lessons, saved.Lessons))))}
	}}
}

func consentsSection() save.Section[consents] {
	return save.Section[consents]{Name: "consents", Version: 1, Merge: func(stored, saved consents) consents {
		for _, answer := range saved.Rooms {
			stored.set(answer)
		}

		return stored
	}}
}

// saved is all that the simulation keeps between games.
type saved struct {
	store    *save.Store
	settings Settings
	profile  profile
	learnt   learnt
	consents consents
	shunned  shunned
	personas personas
	// shunnings has shunned's entries, for looking up in every frame.
	shunnings map[account]shunning
}

func loadSaved(options *Options) saved {
	store := options.Store
	loaded := saved{
		store:    store,
		settings: settingsSection().Load(store),
		profile:  profileSection().Load(store),
		learnt:   learntSection().Load(store),
		consents: consentsSection().Load(store),
		shunned:  shunnedSection().Load(store),
		personas: personasSection().Load(store),
	}

	if options.Look != nil {
		loaded.settings.Look = *options.Look
	}

	loaded.shunnings = loaded.shunned.byAccount()
	loaded.settings.keepInRange()
	loaded.profile.Name = cmp.Or(wire.CleanName(options.Name), wire.CleanName(loaded.profile.Name))
	loaded.profile.Character = cmp.Or(options.Character, loaded.profile.Character)

	return loaded
}

// keepInRange mends settings that were edited by hand, or saved by a later release.
func (s *Settings) keepInRange() {
	if !slices.Contains(qualities(), s.Quality) {
		s.Quality = QualityAuto
	}

	s.Volume = gmath.Clamp(s.Volume, 0, 1)
	s.Sensitivity = gmath.Clamp(s.Sensitivity, 1.0/sensitivityRange, sensitivityRange)
}

func (c *consents) find(room string) (direct, answered bool) {
	for _, answer := range c.Rooms {
		if answer.Room == room {
			return answer.Direct, true
		}
	}

	return false, false
}

func (c *consents) set(answer consent) {
	c.Rooms = slices.DeleteFunc(c.Rooms, func(old consent) bool { return old.Room == answer.Room })
	c.Rooms = append(c.Rooms, answer)
	c.Rooms = c.Rooms[max(0, len(c.Rooms)-maxConsents):]
}
