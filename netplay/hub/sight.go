package hub

import (
	"math"
	"time"

	"farshore/area"
	"farshore/netplay/wire"
)

const (
	// closeCompany is how many of the nearest players are sent in every tick. The rest are sent at every look.
	closeCompany = 12

	// loyalty scales the squared distance of whoever is in view already, so that two who
	// are about as far away don't keep changing places.
	loyalty = 0.8
)

// sight is what one member sees.
type sight struct {
	eye   wire.Pose
	held  area.Neighbourhood
	cells []cell // the nine that are heard

	seats  map[*player]*seat
	ranked []*seat // the nearest first
	taken  [math.MaxUint8 + 1]bool
	// nextSeat goes round, so that a late packet's seat has not yet passed to another player.
	nextSeat wire.Seat
	looks    int

	// ghosts has the look in which each was last among the nearest.
	ghosts map[*wire.Ghost]int
}

// seat is a player in someone's sight.
type seat struct {
	number wire.Seat
	player *player

	look    int  // in which they were last among the nearest
	edition int  // of the player's, as last sent
	poses   int  // their count, as last sent
	linked  bool // their poses come by a direct link
}

// scratch is memory that a room's ticks use again and again.
type scratch struct {
	players nearest[*player]
	ghosts  nearest[*wire.Ghost]
	batch   wire.Batch
}

// look tells a member who and which ghosts have come among their nearest, changed, or gone.
func (r *room) look(viewer *member) {
	if viewer.sight.looks++; viewer.sight.seats == nil {
		viewer.sight.seats, viewer.sight.ghosts = map[*player]*seat{}, map[*wire.Ghost]int{}
	}

	r.lookAtPlayers(viewer)
	r.lookAtGhosts(viewer)
}

func (r *room) lookAtPlayers(viewer *member) {
	sight, outbox, found := &viewer.sight, viewer.connection.outbox, &r.scratch.players
	found.begin(wire.MaxOthers)

	for _, heard := range sight.cells {
		for _, other := range r.squares[heard].players {
			if other != viewer.player {
				found.offer(other, sight.distanceTo(&other.latest.Pose, sight.seats[other] != nil))
			}
		}
	}

	for _, near := range found.kept {
		if seated := sight.seats[near.item]; seated != nil {
			seated.look = sight.looks
		}
	}

	// Those who go free their slots in the client before any others come.
	for _, seated := range sight.ranked {
		if seated.look != sight.looks {
			sight.unseat(seated)
			outbox.send(&wire.Left{Player: seated.player.Player})
		}
	}

	sight.ranked = sight.ranked[:0]

	for _, near := range found.kept {
		seated := sight.seat(near.item)
		sight.ranked = append(sight.ranked, seated)

		if other := near.item; seated.edition != other.edition {
			seated.edition = other.edition
			outbox.send(&wire.Member{Player: other.Player, Seat: seated.number, Profile: other.Profile, Direct: other.Direct})
		}
	}
}

func (s *sight) distanceTo(pose *wire.Pose, inView bool) float64 {
	if inView {
		return loyalty * s.eye.DistanceSquared(pose)
	}

	return s.eye.DistanceSquared(pose)
}

func (s *sight) seat(other *player) *seat {
	if s.seats[other] == nil {
		for s.taken[s.nextSeat] {
			s.nextSeat++
		}

		s.seats[other] = &seat{number: s.nextSeat, player: other, edition: -1, poses: other.poses - 1}
		s.taken[s.nextSeat] = true
		s.nextSeat++
	}

	return s.seats[other]
}

func (s *sight) unseat(seated *seat) {
	s.taken[seated.number] = false
	delete(s.seats, seated.player)
}

func (s *sight) setRelay(relay *wire.Relay) {
	for _, seated := range s.ranked {
		if seated.player.Player == relay.Player {
			seated.linked = !relay.Wanted
		}
	}
}

// sendBatch sends a member every new pose of their close company, and the newest of a share of the rest.
func (r *room) sendBatch(viewer *member, now time.Duration, turn int) {
	batch := &r.scratch.batch
	batch.Clock, batch.Origin, batch.List = now, viewer.sight.eye.Spot(), batch.List[:0]

	for rank, seated := range viewer.sight.ranked {
		other := seated.player
		isClose, unsent := rank < closeCompany, other.poses-seated.poses

		if unsent == 0 || seated.linked || !isClose && (turn+int(seated.number))%ticksPerLook != 0 {
			continue
		}

		// Two poses fall in one tick whenever the sender's ticks drift past the hub's.
		if isClose && unsent > 1 {
			add(batch, seated.number, &other.previous)
		}

		add(batch, seated.number, &other.latest)
		seated.poses = other.poses
	}

	if len(batch.List) > 0 {
		r.hub.counts.poses.Add(uint64(len(batch.List)))
		viewer.connection.sendBatch(batch)
	}
}

func add(batch *wire.Batch, number wire.Seat, stamped *wire.StampedPose) {
	if stamped.Pose.Realm == batch.Origin.Realm {
		batch.List = append(batch.List, wire.SeatedPose{Seat: number, Clock: stamped.Clock, Pose: stamped.Pose})
	}
}
