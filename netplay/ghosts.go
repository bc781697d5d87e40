package netplay

import (
	"slices"
	"time"

	"farshore/netplay/wire"
)

// haunting is the ghosts that the session has been told of. They stay through an outage.
type haunting struct {
	told []toldGhost
	// changed is true if the game's copy is out of date.
	changed bool
}

type toldGhost struct {
	wire.Ghost

	stale bool // it is from an earlier stream
}

func (h *haunting) add(ghost *wire.Ghost) {
	h.remove(ghost.Player)

	if len(h.told) == wire.MaxGhosts {
		h.dropStale()
	}

	if len(h.told) < wire.MaxGhosts {
		h.told = append(h.told, toldGhost{Ghost: *ghost})
	}
}

func (h *haunting) remove(player wire.PlayerID) {
	h.told = slices.DeleteFunc(h.told, func(known toldGhost) bool { return known.Player == player })
	h.changed = true
}

func (h *haunting) markStale() {
	for index := range h.told {
		h.told[index].stale = true
	}
}

func (h *haunting) dropStale() {
	before := len(h.told)

	h.told = slices.DeleteFunc(h.told, func(known toldGhost) bool { return known.stale })
	h.changed = h.changed || len(h.told) != before
}

// showGhosts gives the game the ghosts of all who are not in view, as a player with a direct link is after losing the hub.
func (s *session) showGhosts(now time.Duration) {
	if s.welcomed && now-s.welcomedAt >= rollCall {
		s.ghosts.dropStale()
	}

	if !s.ghosts.changed {
		return
	}

	var shown []wire.Ghost

	for index := range s.ghosts.told {
		if ghost := &s.ghosts.told[index].Ghost; s.others[ghost.Player] == nil {
			shown = append(shown, *ghost)
		}
	}

	s.client.society.ghosts, s.ghosts.changed = shown, false
}
