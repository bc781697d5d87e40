package sim

import (
	"slices"

	"farshore/game/save"
	"farshore/netplay/wire"
)

// maxShunned is how many players are kept, on all hubs together. Those who are forgiven go first.
const maxShunned = 2000

// shunned is everyone whom the player has muted or blocked.
type shunned struct {
	// Players is in the order of change. One who is forgiven stays, so that another window's save doesn't undo that.
	Players []shunning `json:"players"`
}

// account names a player on a hub.
type account struct {
	// Hub is the id that the hub's own key would have as a player's.
	Hub    wire.PlayerID `json:"hub,string"`
	Player wire.PlayerID `json:"player,string"`
}

type shunning struct {
	account

	// Name is the one that they had at the last change.
	Name    string `json:"name"`
	Muted   bool   `json:"muted"`
	Blocked bool   `json:"blocked"`
	// Changes counts them, to tell which of two windows' entries is the later.
	Changes int `json:"changes"`
}

func (s *shunning) isInForce() bool {
	return s.Muted || s.Blocked
}

func shunnedSection() save.Section[shunned] {
	return save.Section[shunned]{Name: "people", Version: 1, Merge: func(stored, saved shunned) shunned {
		known := stored.byAccount()

		for _, entry := range saved.Players {
			if old, found := known[entry.account]; !found || entry != old && entry.Changes >= old.Changes {
				stored.set(entry)
			}
		}

		return stored
	}}
}

func (s *shunned) byAccount() map[account]shunning {
	entries := make(map[account]shunning, len(s.Players))

	for _, entry := range s.Players {
		entries[entry.account] = entry
	}

	return entries
}

func (s *shunned) set(entry shunning) {
	s.Players = slices.DeleteFunc(s.Players, func(old shunning) bool { return old.account == entry.account })

	if len(s.Players) >= maxShunned {
		dropped := max(0, slices.IndexFunc(s.Players, func(old shunning) bool { return !old.isInForce() }))
		s.Players = slices.Delete(s.Players, dropped, dropped+1)
	}

	s.Players = append(s.Players, entry)
}

func (s *Sim) shunningOf(id wire.PlayerID) shunning {
	return s.saved.shunnings[account{Hub: s.company.hub, Player: id}]
}

// shun mutes, blocks or forgives a player on this hub, and takes the words of one who is silenced off the screen.
func (s *Sim) shun(id wire.PlayerID, name string, muted, blocked bool) {
	entry := shunning{
		account: account{Hub: s.company.hub, Player: id},
		Name:    name, Muted: muted, Blocked: blocked, Changes: s.shunningOf(id).Changes + 1,
	}

	s.saved.shunned.set(entry)
	s.saved.shunnings = s.saved.shunned.byAccount()
	shunnedSection().Save(s.saved.store, s.saved.shunned)

	if entry.isInForce() {
		s.chat.log.Forget(id)
	}
}

// isBlocked reports whether a player, or their ghost, is to be hidden, silent and not solid.
func (s *Sim) isBlocked(id wire.PlayerID) bool {
	return s.shunningOf(id).Blocked
}

// isMuted reports whether a player's words are to be hidden, as a blocked one's are too.
func (s *Sim) isMuted(id wire.PlayerID) bool {
	entry := s.shunningOf(id)

	return entry.isInForce()
}
