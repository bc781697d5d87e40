package sim

import (
	"encoding/base64"
	"strings"

	"farshore/assets/avatar"
	"farshore/assets/roster"
	"farshore/game/save"
)

const (
	// lookPrefix begins the ID of a character from the avatar maker. The rest is its look.
	lookPrefix = "look:"
	// ownTitle is what the row calls the player's own look.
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

// ownLook is saved apart from the profile, so that it outlasts a spell as another character.
type ownLook struct {
	Character string `json:"character"`
}

func ownLookSection() save.Section[ownLook] {
	return save.Section[ownLook]{Name: "avatar", Version: 1}
}

// restore puts the first id that is a look in the row.
func (m *maker) restore(ids ...string) {
	for _, id := range ids {
		if _, ok := ParseLook(id); ok {
			m.own = id
			m.sim.start.add(Character{ID: id, Title: ownTitle})

			return
		}
	}
}

// keep makes the preview the player's own look, and their character.
func (m *maker) keep() {
	s, row := m.sim, &m.sim.start.row

	if index := row.indexOf(m.own); index >= 0 {
		row.roster[index].ID = m.preview
	}

	m.own = m.preview
	s.saved.profile.Character = m.own

	s.start.add(Character{ID: m.own, Title: ownTitle})
	row.jumpTo(row.indexOf(m.own))

	ownLookSection().Save(s.saved.store, ownLook{Character: m.own})
	profileSection().Save(s.saved.store, s.saved.profile)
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
