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

	if len(roster) == 0 {
		clear(s.listedAt)
	}

	for _, listing := range page.Listed {
		if at, isListed := s.listedAt[listing.Player]; isListed {
			roster[at] = listing
		} else if len(roster) < maxListed {
			s.listedAt[listing.Player] = len(roster)
			roster = append(roster, listing)
		}
	}

	if len(page.Gone) > 0 {
		roster = slices.DeleteFunc(roster, func(known wire.Listing) bool { return slices.Contains(page.Gone, known.Player) })
		clear(s.listedAt)

		for at := range roster {
			s.listedAt[roster[at].Player] = at
		}
	}

	s.hasRoster, s.client.society.roster = true, roster
}
