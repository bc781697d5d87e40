package hub

import (
	"encoding/json"
	"slices"
	"time"

	"farshore/netplay/wire"
)

// graveyard is a room's traces, and those of them that are ghosts now.
type graveyard struct {
	traces map[wire.PlayerID]*remains
	byCell map[cell][]*wire.Ghost
}

type remains struct {
	trace

	// missed is when the player was last known to be there.
	missed time.Duration
	ghost  *wire.Ghost // nil unless it is shown. It never changes: another takes its place
}

func newGraveyard() graveyard {
	return graveyard{traces: map[wire.PlayerID]*remains{}, byCell: map[cell][]*wire.Ghost{}}
}

// hearTrace takes a trace that any hub has stored. So no ghost is seen before it is on disk.
func (r *room) hearTrace(record Record) {
	var stored trace

	if err := json.Unmarshal(record.Value, &stored); err != nil {
		r.hub.log.Warn("a damaged ghost", "key", record.Key, "error", err)

		return
	}

	if r.ghosts.traces[stored.Player] == nil {
		r.ghosts.traces[stored.Player] = &remains{}
	}

	kept := r.ghosts.traces[stored.Player]
	kept.trace, kept.missed = stored, r.hub.clock()

	r.reviewGhost(stored.Player, kept.missed)
}

// miss notes that a player has just gone. Their last trace is on its way, so an earlier one is not shown meanwhile.
func (r *room) miss(id wire.PlayerID) {
	if kept := r.ghosts.traces[id]; kept != nil {
		kept.missed = r.hub.clock()
		r.reviewGhost(id, kept.missed)
	}
}

func (r *room) reviewGhosts(now time.Duration) {
	for id := range r.ghosts.traces {
		r.reviewGhost(id, now)
	}
}

// reviewGhost shows, changes or hides one player's ghost, and forgets a trace that can make none.
func (r *room) reviewGhost(id wire.PlayerID, now time.Duration) {
	kept := r.ghosts.traces[id]
	if kept == nil {
		return
	}

	isOver := kept.Erased || now-kept.seen() >= wire.GhostLife
	if isOver {
		delete(r.ghosts.traces, id)
	}

	// Someone who did not leave may be about to come back, or be on a hub that has yet to answer.
	isAway := kept.Left || now-kept.missed >= wire.SilenceLimit
	isHere := r.players[id] != nil && r.players[id].Arrived

	if isOver || isHere || !isAway || r.charter.bans(id, "") {
		r.ghosts.lay(kept)

		return
	}

	shown := wire.Ghost{Player: id, Profile: wire.Profile{Name: kept.Name, Character: kept.Character}, Pose: kept.pose(), Left: kept.seen()}
	if !r.charter.Rules.Has(wire.NoNotes) {
		shown.Note = kept.Note
	}

	if kept.ghost == nil || *kept.ghost != shown {
		r.ghosts.lay(kept)
		r.ghosts.raise(kept, new(shown))
	}
}

func (g *graveyard) raise(kept *remains, shown *wire.Ghost) {
	where := cellOf(&shown.Pose)

	kept.ghost = shown
	g.byCell[where] = append(g.byCell[where], kept.ghost)
}

func (g *graveyard) lay(kept *remains) {
	if kept.ghost == nil {
		return
	}

	where := cellOf(&kept.ghost.Pose)

	g.byCell[where] = slices.DeleteFunc(g.byCell[where], func(there *wire.Ghost) bool { return there == kept.ghost })
	if len(g.byCell[where]) == 0 {
		delete(g.byCell, where)
	}

	kept.ghost = nil
}

// lastPlace returns where a player who comes back is to resume.
func (r *room) lastPlace(id wire.PlayerID) (pose wire.Pose, known bool) {
	if present := r.players[id]; present != nil && present.square != nil {
		return present.latest.Pose, true
	}

	if kept := r.ghosts.traces[id]; kept != nil {
		return kept.pose(), true
	}

	return pose, false
}

// lookAtGhosts never shows a member their own.
func (r *room) lookAtGhosts(viewer *member) {
	sight, outbox, found := &viewer.sight, viewer.connection.outbox, &r.scratch.ghosts
	found.begin(wire.MaxGhosts)

	for _, heard := range sight.cells {
		for _, there := range r.ghosts.byCell[heard] {
			if there.Player != viewer.player.Player {
				found.offer(there, sight.distanceTo(&there.Pose, sight.ghosts[there] != 0))
			}
		}
	}

	var come []*wire.Ghost

	for _, near := range found.kept {
		if sight.ghosts[near.item] == 0 {
			come = append(come, near.item)
		}

		sight.ghosts[near.item] = sight.looks
	}

	for seen, look := range sight.ghosts {
		if look != sight.looks {
			delete(sight.ghosts, seen)
			outbox.send(&wire.GhostGone{Player: seen.Player})
		}
	}

	for _, near := range come {
		outbox.send(near)
	}
}
