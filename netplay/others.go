package netplay

import (
	"time"

	"farshore/netplay/wire"
)

// rollCall is how long after its welcome a hub may take to name everyone.
const rollCall = time.Second

// other is the session's record of another player.
type other struct {
	tie

	slot *slot
	seat wire.Seat
	rank int // by distance, among those who have agreed to direct links

	onHub  bool          // the present stream says that they are in view
	agreed bool          // to direct links
	heard  time.Duration // when there was last news of them, by any way

	relayed bool // the hub is relaying their poses
}

func (s *session) hearMember(member *wire.Member, now time.Duration) {
	known := s.others[member.Player]
	if known == nil {
		s.makeRoom()

		slot := s.client.pool.take(member.Player)
		if slot == nil {
			return
		}

		known = &other{slot: slot}
		s.others[member.Player] = known
		s.ghosts.changed = true
	}

	s.unseat(known)
	known.seat, s.seats[member.Seat] = member.Seat, known

	if !known.onHub {
		known.onHub = true
		known.relayed = true
	}

	if known.agreed != member.Direct {
		known.agreed = member.Direct
		known.retryAtOnce(now)
		s.nextRanking = now
	}

	known.heard = now
	known.slot.profile = member.Profile
}

// makeRoom frees a slot in a full pool, if one is held by a player whom the hub
// does not know.
func (s *session) makeRoom() {
	for _, known := range s.others {
		if len(s.others) == wire.MaxOthers && !known.onHub {
			s.forget(known)
		}
	}
}

func (s *session) hearLeft(left *wire.Left, now time.Duration) {
	known := s.others[left.Player]
	if known == nil {
		return
	}

	known.onHub = false
	s.unseat(known)

	// Our last word on them may have crossed their leaving and coming back.
	if !known.relayed {
		s.tellRoom(&wire.Relay{Player: left.Player, Wanted: true})
	}

	if left.Expelled || !known.link.live(now) {
		s.forget(known)
	}
}

func (s *session) unseat(known *other) {
	if s.seats[known.seat] == known {
		s.seats[known.seat] = nil
	}
}

func (s *session) hearBatch(batch *wire.Batch, now time.Duration) {
	for index := range batch.List {
		if seated := &batch.List[index]; s.seats[seated.Seat] != nil {
			s.hearPose(s.seats[seated.Seat], &seated.Pose, seated.Clock, now)
		}
	}
}

func (s *session) hearPose(known *other, pose *wire.Pose, stamp, now time.Duration) {
	known.heard = now
	known.slot.track.add(*pose, stamp, now)

	if s.options.OnPose != nil {
		s.options.OnPose(known.slot.player, *pose)
	}
}

// gone reports whether neither the hub nor a link vouches for a player. With
// no hub to ask, they are given time to be heard again.
func (s *session) gone(known *other, now time.Duration) bool {
	switch {
	case known.onHub:
		return false
	case s.welcomed && now-s.welcomedAt >= rollCall:
		return !known.link.live(now)
	default:
		return now-known.heard >= wire.SilenceLimit
	}
}

func (s *session) forget(known *other) {
	s.dropDirect(known)
	delete(s.others, known.slot.player)
	s.unseat(known)

	known.slot.taken = false
	s.ghosts.changed = true
}
