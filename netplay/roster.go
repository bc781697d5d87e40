package netplay

import (
	"slices"

	"farshore/netplay/wire"
)

// maxListed bounds what a hub can make a client remember.
const maxListed = 1 << 14

func (s *session) hearRoster(page *wire.Roster) {
	var roster []wire.Listing

	if s.hasRoster {
		roster = slices.Clone(s.client.society.roster)
	}

	for _, listing := range page.Listed {
		if at := slices.IndexFunc(roster, func(known wire.Listing) bool { return known.Player == listing.Player }); at >= 0 {
			roster[at] = listing
		} else if len(roster) < maxListed {
			roster = append(roster, listing)
		}
	}

	s.hasRoster = true
	s.client.society.roster = slices.DeleteFunc(roster, func(known wire.Listing) bool {
		return slices.Contains(page.Gone, known.Player)
	})
}
