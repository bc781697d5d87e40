package sim

import (
	"fmt"
	"slices"

	"farshore/input"
	"farshore/netplay/wire"
)

// intimateRoom is the most others among whom each coming and going is worth a message.
const intimateRoom = 6

// What follows a name in the news of a coming or a going.
const hasCome, hasGone = " is here", " has left"

// company is who is in the whole room, and the player's standing among them.
type company struct {
	// hub names the hub in what is saved. It is zero until the hub has welcomed the player.
	hub      wire.PlayerID
	self     wire.PlayerID
	standing wire.Standing
	roster   []wire.Listing

	// shown is all that the controls on the screen depend on. It changes only by an event, so that a recording has it.
	shown input.Company
	// summons is a moderator's call that the player has yet to follow.
	summons *wire.Gathering
	pursuit pursuit
	herald  herald

	hubKey wire.Key
	// known has the ids of the last roster that comings and goings were told from.
	known map[wire.PlayerID]bool
	told  []wire.Listing
}

// forgetCompany starts afresh, for another room.
func (s *Sim) forgetCompany() {
	for index := range s.company.told {
		s.toast.withdraw(s.company.told[index].Name + hasCome)
	}

	s.toast.withdraw(s.company.herald.text)
	s.menu.friends.forgetOrder()
	s.company = company{shown: s.company.shown}
	s.chat.log.Clear()
	s.showCompany(input.Company{})
}

// countCompany takes the room's state, before its news.
func (s *Sim) countCompany(network Network) {
	c, identity := &s.company, network.Identity()

	if identity.Hub != c.hubKey {
		c.hubKey, c.hub = identity.Hub, identity.Hub.Player()
	}

	c.self, c.standing, c.roster = identity.Player, network.Standing(), network.Roster()

	// The status is read after the standing, which goes back to zero as the player is sent out.
	s.tellOfStanding(network.Status().State >= wire.InRoom)
}

// keepCompany acts on the room's state, after its news.
func (s *Sim) keepCompany() {
	c := &s.company

	if c.summons != nil && !s.start.open {
		s.goBeside(&c.summons.Pose)
		s.Reply(c.summons.Name + ", a moderator, has gathered everyone here.")
		c.summons, c.pursuit = nil, pursuit{}
	}

	s.pursue()

	s.showCompany(input.Company{
		Chat:      len(c.roster)+len(s.friends.others)+len(s.chat.log.Messages()) > 0,
		Moderator: c.standing.Moderator,
		Link:      s.friends.room.Own || s.friends.room.Invited,
		Rows:      s.menu.friends.listen(),
	})
}

func (s *Sim) showCompany(shown input.Company) {
	if shown != s.company.shown {
		s.Handle(&input.Event{Kind: input.KindCompany, Company: shown})
	}
}

// noticeCompany tells the player of everyone who has come or gone since the last call.
// It returns the name of someone who has come, if anyone has.
func (s *Sim) noticeCompany(tell func(text string)) (newcomer string) {
	c := &s.company

	// A roster is nil from a new connection until the hub has sent it, and nobody has left by that.
	if c.roster == nil || isSameList(c.roster, c.told) {
		return ""
	}

	// The status line counts those whom a newcomer finds, which is quicker than naming each.
	findsSeveral := c.known == nil && len(c.roster) > 1
	intimate := !findsSeveral && max(len(c.roster), len(c.told)) <= intimateRoom

	for _, was := range c.told {
		if intimate && s.listingOf(was.Player) == nil && !s.isBlocked(was.Player) {
			s.toast.withdraw(was.Name + hasCome)
			tell(was.Name + hasGone)
		}
	}

	for _, is := range c.roster {
		if c.known[is.Player] || s.isBlocked(is.Player) {
			continue
		}

		s.toast.withdraw(is.Name + hasGone)

		if newcomer = is.Name; intimate {
			tell(is.Name + hasCome)
		}
	}

	c.remember()

	return newcomer
}

func (c *company) remember() {
	if c.known == nil {
		c.known = map[wire.PlayerID]bool{}
	}

	clear(c.known)
	c.told = c.roster

	for index := range c.roster {
		c.known[c.roster[index].Player] = true
	}
}

// isSameList reports whether two slices are one, as the network's are until there is a change.
func isSameList[T any](a, b []T) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0])
}

// listingOf returns a player's entry in the roster, or nil if they are not in the room.
func (s *Sim) listingOf(id wire.PlayerID) *wire.Listing {
	index := slices.IndexFunc(s.company.roster, func(listing wire.Listing) bool { return listing.Player == id })
	if index < 0 {
		return nil
	}

	return &s.company.roster[index]
}

// tellApart returns a player's name, with the start of their id if anyone else in the room has that name.
func (s *Sim) tellApart(id wire.PlayerID, name string) string {
	shared := id != s.company.self && name == s.saved.profile.Name ||
		slices.ContainsFunc(s.company.roster, func(other wire.Listing) bool { return other.Name == name && other.Player != id })

	if !shared {
		return name
	}

	return withID(id, name)
}

func withID(id wire.PlayerID, name string) string {
	return fmt.Sprintf("%s #%04x", name, uint16(id))
}
