package wire

// MaxRosterPage keeps a Roster within MaxMessageSize.
const MaxRosterPage = 64

// Listing is a player anywhere in the room.
type Listing struct {
	Player    PlayerID
	Name      string
	Spot      Spot // as of some seconds ago, and to within some metres
	Moderator bool
}

// Roster is what has changed in the list of the room's players. The first on a stream begins the list afresh.
type Roster struct {
	Listed []Listing
	Gone   []PlayerID
}

func (*Roster) kind() kind { return kindRoster }

func (m *Roster) code(c *coder) {
	sized(c, &m.Listed, MaxRosterPage)

	for i := range m.Listed {
		listing := &m.Listed[i]

		c.player(&listing.Player)
		c.readable(&listing.Name, MaxNameLength)
		listing.Spot.code(c)
		c.flag(&listing.Moderator)
	}

	sized(c, &m.Gone, MaxRosterPage)

	for i := range m.Gone {
		c.player(&m.Gone[i])
	}
}
