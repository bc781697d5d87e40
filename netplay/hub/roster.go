package hub

import (
	"cmp"
	"slices"

	"farshore/netplay/wire"
)

// roster is the room's list of players, in the order in which they last changed. Each member
// reads on from where they were, a page a second, so their cost does not grow with the room.
type roster struct {
	edition int
	entries map[wire.PlayerID]*entry
	// log may hold an entry several times. Only the mention with its present edition counts.
	log []mention
}

type entry struct {
	listing wire.Listing
	gone    bool
	edition int
}

type mention struct {
	entry   *entry
	edition int
}

func newRoster() roster {
	return roster{entries: map[wire.PlayerID]*entry{}}
}

// list brings a player's entry up to date. Those on the start screen have none.
func (r *room) list(known *player) {
	if !known.Arrived {
		return
	}

	listing := wire.Listing{Player: known.Player, Name: known.Profile.Name, Spot: known.Spot, Moderator: known.Rank > guest}

	if r.roster.entries[known.Player] == nil {
		r.roster.entries[known.Player] = &entry{}
	}

	if listed := r.roster.entries[known.Player]; listed.gone || listed.listing != listing {
		listed.listing, listed.gone = listing, false
		r.roster.mention(listed)
	}
}

func (r *roster) strike(id wire.PlayerID) {
	if listed := r.entries[id]; listed != nil {
		listed.gone = true
		r.mention(listed)
	}
}

func (r *roster) mention(changed *entry) {
	r.edition++
	changed.edition = r.edition
	r.log = append(r.log, mention{entry: changed, edition: r.edition})
}

func (r *room) sendRoster(reader *member) {
	if page := r.rosterPage(reader); len(page.Listed)+len(page.Gone) > 0 {
		reader.connection.outbox.send(page)
	}
}

func (r *room) rosterPage(reader *member) *wire.Roster {
	page := &wire.Roster{}
	unread, _ := slices.BinarySearchFunc(r.roster.log, reader.listed+1, func(m mention, edition int) int {
		return cmp.Compare(m.edition, edition)
	})

	for _, next := range r.roster.log[unread:] {
		if len(page.Listed)+len(page.Gone) == wire.MaxRosterPage {
			break
		}

		reader.listed = next.edition

		switch listed := next.entry; {
		case listed.edition != next.edition, listed.listing.Player == reader.player.Player:
		case listed.gone:
			page.Gone = append(page.Gone, listed.listing.Player)
		default:
			page.Listed = append(page.Listed, listed.listing)
		}
	}

	return page
}

// forgetDepartures drops the mentions that are out of date, and the departures that every member has read.
func (r *room) forgetDepartures() {
	readByAll := r.roster.edition
	for _, reader := range r.members {
		readByAll = min(readByAll, reader.listed)
	}

	r.roster.log = slices.DeleteFunc(r.roster.log, func(old mention) bool {
		if old.entry.edition != old.edition {
			return true
		}

		forgotten := old.entry.gone && old.edition <= readByAll
		if forgotten {
			delete(r.roster.entries, old.entry.listing.Player)
		}

		return forgotten
	})
}
