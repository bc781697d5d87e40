package sim

import "farshore/netplay/wire"

// likeness is the id by which others know one of the player's own files.
type likeness struct {
	file, shared string
}

// ShowAs has others in this room told a shared model's id while the player wears one of their files. With none, they see the default character.
func (s *Sim) ShowAs(file, shared string) {
	s.friends.likeness = likeness{file, shared}
}

// shownProfile is the player's as others get it, which never has a file's name.
func (s *Sim) shownProfile() wire.Profile {
	profile := s.Profile()

	switch likeness := s.friends.likeness; {
	case !IsFile(profile.Character):
	case likeness.file == profile.Character && likeness.shared != "":
		profile.Character = likeness.shared
	default:
		profile.Character = defaultCharacter
	}

	return profile
}
