package view

import "farshore/game/sim"

// Crown returns where the player's own tag would be in the last frame, if that is in the picture.
func (v *View) Crown(s *sim.Sim) (tag Tag, seen bool) {
	player := &v.cast.player
	if s.Choosing() || player.figure == nil {
		return tag, false
	}

	var room [1]Tag

	pose := s.Player().Drawn(s.Alpha())
	seen = len(appendTag(room[:0], &v.stage, Tag{Opacity: 1}, player.base(&pose), player.height())) > 0

	return room[0], seen
}
