package sim

import (
	"encoding/base64"
	"slices"
	"strconv"
	"strings"

	"farshore/assets/avatar"
	"farshore/assets/roster"
	"farshore/game/save"
)

const (
	// lookPrefix begins the ID of a character from the avatar maker. The rest is its look.
	lookPrefix = "look:"
	// ownTitle is what the row calls the player's first look. Later ones have numbers.
	ownTitle = "Yours"
)

// IsLook reports whether an id claims to be a look. [ParseLook] tells whether it is one.
func IsLook(id string) bool {
	return strings.HasPrefix(id, lookPrefix)
}

// LookID returns the id of the character with a look. One that has no encoding gets the default character's.
func LookID(look avatar.Look) string {
	data, err := look.MarshalBinary()
	if err != nil {
		return defaultCharacter
	}

	return lookPrefix + base64.RawURLEncoding.EncodeToString(data)
}

// ParseLook returns the look that an id holds, if it holds one.
func ParseLook(id string) (look avatar.Look, ok bool) {
	data, err := base64.RawURLEncoding.DecodeString(strings.TrimPrefix(id, lookPrefix))
	if err != nil || look.UnmarshalBinary(data) != nil {
		return look, false
	}

	// A look has only one spelling, and the decoder is more forgiving than that.
	return look, LookID(look) == id
}

// ownLooks is saved apart from the profile, so that they outlast a spell as another character.
type ownLooks struct {
	Characters []string `json:"characters"`
}

func ownLooksSection() save.Section[ownLooks] {
	return save.Section[ownLooks]{Name: "looks", Version: 1}
}

// restore puts the player's looks in the row: those of a recording, or else those that were saved.
func (m *maker) restore(options *Options) {
	ids := strings.Fields(options.Avatar)
	if len(ids) == 0 {
		ids = ownLooksSection().Load(options.Store).Characters
	}

	for _, id := range append(slices.Clone(ids), m.sim.saved.profile.Character) {
		if _, ok := ParseLook(id); ok && !slices.Contains(m.own, id) {
			m.own = append(m.own, id)
		}
	}

	m.lineUp()
}

// lineUp has each of the player's looks stand in the row, with its title.
func (m *maker) lineUp() {
	for index, id := range m.own {
		title := ownTitle
		if index > 0 {
			title += " " + strconv.Itoa(index+1)
		}

		m.sim.start.add(Character{ID: id, Title: title})
	}
}

// keep makes the preview the player's character. It takes the place only of the look that it was made from.
func (m *maker) keep() {
	s, row := m.sim, &m.sim.start.row
	edited := slices.Index(m.own, row.chosen().ID)

	switch {
	case m.look == m.original:
		return
	case slices.Contains(m.own, m.preview):
	case edited >= 0:
		m.own[edited], row.roster[row.chosenIndex()].ID = m.preview, m.preview
	default:
		m.own = append(m.own, m.preview)
	}

	m.saveLooks()
	row.jumpTo(row.indexOf(m.preview))

	s.saved.profile.Character = m.preview
	profileSection().Save(s.saved.store, s.saved.profile)
}

// forget deletes one of the player's looks.
func (m *maker) forget(id string) {
	s := m.sim

	m.own = slices.DeleteFunc(m.own, func(own string) bool { return own == id })
	s.start.row.remove(id)

	// A restart would otherwise bring it back.
	if s.saved.profile.Character == id {
		s.saved.profile.Character = s.start.row.chosen().ID
		profileSection().Save(s.saved.store, s.saved.profile)
	}

	m.saveLooks()
}

func (m *maker) saveLooks() {
	m.lineUp()
	ownLooksSection().Save(m.sim.saved.store, ownLooks{Characters: slices.Clone(m.own)})
}

// startingLook returns the look of the character in the middle of the row, or a chance one if it has none.
func (m *maker) startingLook() avatar.Look {
	chosen := m.sim.start.row.chosen().ID

	for _, member := range roster.Members() {
		if member.ID == chosen {
			return member.Look
		}
	}

	if look, ok := ParseLook(chosen); ok {
		return look
	}

	return avatar.Seeded(m.random.Uint64())
}
