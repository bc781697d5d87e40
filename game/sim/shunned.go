package sim

import (
	"slices"

	"farshore/game/save"
	"farshore/netplay/wire"
)

// shunned is everyone whom the player has muted or blocked.
type shunned struct {
	// Players is in the order of change. One who is forgiven stays, so that another window's save doesn't undo that.
	Players []shunning `json:"players"`
}

type shunning struct {
	// Hub is the id that the hub's own key would have as a player's.
	Hub    wire.PlayerID `json:"hub,string"`
	Player wire.PlayerID `json:"player,string"`
	// Name is the one that they had then.
	Name    string `json:"name"`
	Muted   bool   `json:"muted"`
	Blocked bool   `json:"blocked"`
}

func shunnedSection() save.Section[shunned] {
	return save.Section[shunned]{Name: "people", Version: 1}
}

func (s *Sim) shunningOf(id wire.PlayerID) shunning {
	index := slices.IndexFunc(s.saved.shunned.Players, func(entry shunning) bool { return entry.Player == id })
	if index < 0 {
		return shunning{}
	}

	return s.saved.shunned.Players[index]
}

// isBlocked reports whether a player, or their ghost, is to be hidden, silent and not solid.
func (s *Sim) isBlocked(id wire.PlayerID) bool {
	return s.shunningOf(id).Blocked
}

// isMuted reports whether a player's words are to be hidden, as a blocked one's are too.
func (s *Sim) isMuted(id wire.PlayerID) bool {
	entry := s.shunningOf(id)

	return entry.Muted || entry.Blocked
}
