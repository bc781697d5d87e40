package sim

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/quasilyte/gmath"

	"farshore/game/sim/chart"
	"farshore/game/world"
	"farshore/netplay/wire"
)

// attendance is how far a player is in the room.
type attendance uint8

// The attendances, in the order in which they are listed.
const (
	inPerson attendance = iota
	asGhost
	absent
	// banished is for the list of bans alone.
	banished
)

// person is an entry of the player list.
type person struct {
	id         wire.PlayerID
	name       string
	attendance attendance
	spot       wire.Spot
	// metres is how far off they are, or +Inf if they are absent or in another realm.
	metres float64

	moderator, muted, blocked bool
	// namesake is true if someone else in the list, or the player, has their name.
	namesake bool
}

// people lists everyone in the room, the ghosts near by, and those away whom the player has muted or blocked.
type people struct {
	// list has the nearest of each attendance first.
	list []person

	places map[wire.PlayerID]int
	names  map[string]int
}

func newPeople() people {
	return people{places: map[wire.PlayerID]int{}, names: map[string]int{}}
}

func (p *people) gather(s *Sim) {
	p.list = p.list[:0]
	clear(p.places)
	clear(p.names)

	if s.friends.network == nil {
		return
	}

	p.addPlayers(s)

	ghosts := s.friends.network.Ghosts()
	for index := range ghosts {
		p.add(person{id: ghosts[index].Player, name: ghosts[index].Profile.Name, attendance: asGhost, spot: ghosts[index].Pose.Spot()})
	}

	for _, entry := range s.saved.shunned.Players {
		if entry.Hub == s.company.hub && entry.isInForce() {
			p.add(person{id: entry.Player, name: entry.Name, attendance: absent})
		}
	}

	for index := range p.list {
		p.complete(s, &p.list[index])
	}

	slices.SortFunc(p.list, func(a, b person) int {
		return cmp.Or(cmp.Compare(a.attendance, b.attendance), cmp.Compare(a.metres, b.metres), cmp.Compare(a.id, b.id))
	})

	for index := range p.list {
		p.places[p.list[index].id] = index
	}
}

// addPlayers takes the places of those in view from their poses, since the roster's are rough and late.
func (p *people) addPlayers(s *Sim) {
	for _, listing := range s.company.roster {
		p.add(person{id: listing.Player, name: listing.Name, spot: listing.Spot, moderator: listing.Moderator})
	}

	for index := range s.friends.others {
		other := &s.friends.others[index]
		p.add(person{id: other.ID, name: other.Profile.Name})
		p.list[p.places[other.ID]].spot = other.Pose.Spot()
	}
}

// add lists someone, unless they are listed already.
func (p *people) add(one person) {
	if _, listed := p.places[one.id]; !listed {
		p.places[one.id] = len(p.list)
		p.names[one.name]++
		p.list = append(p.list, one)
	}
}

func (p *people) complete(s *Sim, one *person) {
	shunned := s.shunningOf(one.id)

	one.muted, one.blocked = shunned.Muted, shunned.Blocked
	one.namesake = p.names[one.name] > 1 || one.name == s.saved.profile.Name
	one.metres = math.Inf(1)

	if one.attendance != absent && world.Realm(one.spot.Realm) == s.player.Place.Realm {
		one.metres = math.Round(s.player.Spot().DistanceTo(groundOf(one.spot)))
	}
}

// find returns the entry of a player, who is absent if they are not listed.
func (p *people) find(id wire.PlayerID, name string) person {
	if index, listed := p.places[id]; listed {
		return p.list[index]
	}

	return person{id: id, name: name, attendance: absent, metres: math.Inf(1)}
}

func groundOf(spot wire.Spot) gmath.Vec {
	return gmath.Vec{X: float64(spot.X), Y: float64(spot.Z)}
}

func (p *person) isReachable() bool {
	return !math.IsInf(p.metres, 1)
}

func (p *person) title() string {
	if p.namesake {
		return withID(p.id, p.name)
	}

	return p.name
}

// summary says where they are, and what they are to the room and the player.
func (p *person) summary() string {
	const exactWithin = 100 // metres

	var text string

	switch {
	case p.attendance == absent:
		text = "Not here"
	case p.attendance == banished:
		text = "Banned · choose to lift the ban"
	case !p.isReachable():
		text = "In another world"
	case p.metres < exactWithin:
		text = fmt.Sprintf("%.0f m away", p.metres)
	default:
		text = chart.Distance(p.metres) + " away"
	}

	for _, mark := range [...]struct {
		applies bool
		word    string
	}{{p.attendance == asGhost, "Offline"}, {p.moderator, "Moderator"}, {p.blocked, "Blocked"}, {p.muted && !p.blocked, "Muted"}} {
		if mark.applies {
			text += " · " + mark.word
		}
	}

	return text
}
