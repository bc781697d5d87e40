package netplay

import (
	"slices"
	"testing"

	"farshore/netplay/wire"
)

func TestTheRosterKeepsItsOrderThroughChangesAndBeginsAfreshOnANewStream(t *testing.T) {
	s := newSession(&Client{}, nil, Options{})
	ada, ben, cy := wire.Listing{Player: 1, Name: "Ada"}, wire.Listing{Player: 2, Name: "Ben"}, wire.Listing{Player: 3, Name: "Cy"}
	cyril := wire.Listing{Player: 3, Name: "Cyril"}

	hear := func(page wire.Roster, want ...wire.Listing) {
		t.Helper()

		if s.hearRoster(&page); !slices.Equal(s.client.Roster(), want) {
			t.Errorf("after %+v the roster is %+v", page, s.client.Roster())
		}
	}

	hear(wire.Roster{Listed: []wire.Listing{ada, ben, cy}}, ada, ben, cy)
	hear(wire.Roster{Gone: []wire.PlayerID{1}}, ben, cy)
	hear(wire.Roster{Listed: []wire.Listing{ada, cyril}}, ben, cyril, ada)

	s.hasRoster = false

	hear(wire.Roster{Listed: []wire.Listing{ada}}, ada)
}
