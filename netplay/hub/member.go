package hub

import (
	"context"
	"time"

	"farshore/netplay/wire"
)

const (
	// A player's rough place is told again once they are this far from it, or stand a little way off.
	roughWhileMoving = 8 // metres
	roughAtRest      = 1.5
)

// member is a player whose stream is on this hub. Their room's lock guards it.
type member struct {
	room       *room
	connection *connection
	player     *player
	since      time.Duration
	// turn spreads members' slower work over the room's ticks.
	turn int

	door     roomName // that they came by, or were last told of
	expelled bool

	pace   pace
	sight  sight
	listed int // the roster's edition that they have been sent
	legacy legacy
	spoke  []time.Duration // when, lately
}

// enter puts a player in the room, if its rules let them in.
func (r *room) enter(ctx context.Context, asking *entrant) (joined *member, err error) {
	if err := r.found(ctx, asking); err != nil {
		return nil, err
	}

	r.locked(func() {
		told := r.presenceOf(asking)

		if err = r.charter.admits(&told, asking.door); err == nil {
			joined = r.join(asking, &told)
		}
	})

	return joined, err
}

func (r *room) presenceOf(asking *entrant) presence {
	told := presence{
		Player: asking.hello.Key.Player(), Profile: asking.hello.Profile, Direct: r.allowsDirect(asking.hello.Direct),
		Source: r.hub.disguise(asking.connection.from.source), Since: r.hub.clock(),
	}

	// Someone who connects again stays in view meanwhile. Their new stream is the later, whatever two hubs' clocks say.
	if known := r.players[told.Player]; known != nil {
		told.Arrived, told.Spot, told.Since = known.Arrived, known.Spot, max(told.Since, known.Since+1)
	}

	switch {
	case asking.isOwner:
		told.Rank = owner
	case r.charter.Maker == told.Player:
		told.Rank = maker
	}

	return told
}

// allowsDirect holds the rule that only invited rooms have direct links.
func (r *room) allowsDirect(agreed bool) bool {
	return agreed && r.kind == wire.Invited
}

func (r *room) join(asking *entrant, told *presence) *member {
	welcome := &asking.welcome
	welcome.Clock = r.hub.clock()
	welcome.Resume, welcome.Returning = r.lastPlace(told.Player)

	r.tell(&news{Present: []presence{*told}})

	joined := &member{
		room: r, connection: asking.connection, player: r.players[told.Player], since: told.Since,
		turn: int(told.Player % ticksPerSecond), door: asking.door, pace: newPace(),
		legacy: legacy{farewell: asking.hello.Farewell, persona: welcome.Known},
	}
	r.members[told.Player] = joined
	r.hub.counts.players.Add(1)

	joined.connection.outbox.send(welcome)
	joined.connection.outbox.send(r.rosterPage(joined))
	r.tellStanding(joined)
	r.hub.log.Debug("joined", "room", r.name, "player", keyOf(told.Player))

	if asking.hello.Owner != (wire.Secret{}) && !asking.isOwner {
		joined.connection.notify("That owner link has been replaced, so it makes you no moderator.")
	}

	// Until their first pose they hear where they last were, or else the plaza.
	r.lookFrom(joined, &welcome.Resume)
	r.look(joined)

	return joined
}

// supersede ends a member's stream in favour of a later one of theirs. A client that has only
// noticed a broken stream before the hub did no longer hears this; another window or device does.
func (r *room) supersede(earlier *member) {
	earlier.connection.end(refuseForGood(
		"You have joined this room from another window or device. A second player needs a private window, or another --data folder."))
	r.remove(earlier)
}

func (r *room) remove(gone *member) {
	delete(r.members, gone.player.Player)
	r.hub.counts.players.Add(-1)
	r.hub.log.Debug("left", "room", r.name, "player", keyOf(gone.player.Player))
	r.stopHearing(gone.sight.cells)
}

// isCurrent reports whether the member is still in the room.
func (m *member) isCurrent() bool {
	return m.room.members[m.player.Player] == m
}

// leave takes a member out of the room, and returns once their ghost is stored.
func (m *member) leave() {
	var last errand

	m.room.locked(func() {
		if m.isCurrent() {
			m.connection.runQuietly(m.remembrance(true))

			last = m.bequest(true)
			m.room.remove(m)
			m.room.tell(&news{Left: &departure{Player: m.player.Player, Since: m.since, Expelled: m.expelled}})
		}
	})

	m.connection.finishErrands(last)
	m.room.hub.release(m.room)
}

// hear acts on a member's message. Whatever ID it gives for its sender, others are told the true one.
func (m *member) hear(message wire.Message) (err error) {
	m.room.locked(func() {
		if m.isCurrent() {
			err = m.act(message)
		}
	})

	return err
}

func (m *member) act(message wire.Message) error {
	if !m.keepsPace(message) {
		return nil
	}

	switch message := message.(type) {
	case *wire.Heartbeat:
	case *wire.Poses:
		m.move(message)
	case *wire.Member:
		m.change(message)
	case *wire.Relay:
		m.sight.setRelay(message)
	case *wire.Signal:
		m.signal(message)
	case *wire.Farewell:
		m.sayFarewell(message)
	case *wire.Chat:
		m.say(message.Text)
	case *wire.Order:
		m.order(message)
	case *wire.Code:
		m.connection.run(func(ctx context.Context) error { return m.connection.issueCode(ctx, message.Ending) })
	case *wire.Wish:
		return m.connection.courier.hearWish(message)
	case *wire.Piece:
		return m.connection.courier.hearPiece(message)
	default:
		return refuseMessage(errOutOfTurn)
	}

	return nil
}

func (m *member) change(to *wire.Member) {
	told := m.player.presence
	told.Profile, told.Direct = to.Profile, m.room.allowsDirect(to.Direct)

	m.connection.courier.review()
	m.room.tell(&news{Present: []presence{told}})
}

func (m *member) move(poses *wire.Poses) {
	if len(poses.List) == 0 {
		return
	}

	stamped := poses.List[len(poses.List)-1]
	stamped.Player = m.player.Player

	if m.isOvertaken(stamped.Clock) {
		return
	}

	m.room.lookFrom(m, &stamped.Pose)
	m.room.spread(m.player, &stamped)
	m.noteRoughPlace(&stamped.Pose)
	m.checkpoint()
	m.connection.runQuietly(m.remembrance(false))
}

// isOvertaken reports whether a later pose has come already, as happens on a data channel.
// A stamp from much earlier is of a clock that has been set back.
func (m *member) isOvertaken(stamp time.Duration) bool {
	behind := m.player.latest.Clock - stamp

	return m.player.poses > 0 && behind >= 0 && behind < 2*time.Second
}

// noteRoughPlace tells the other hubs of an arrival at once. They learn of later moves at the roll call.
func (m *member) noteRoughPlace(pose *wire.Pose) {
	known := m.player
	rough := wire.Pose{X: float64(known.Spot.X), Y: float64(known.Spot.Y), Z: float64(known.Spot.Z)}

	slack := float64(roughWhileMoving)
	if pose.Speed == 0 && pose.VerticalSpeed == 0 {
		slack = roughAtRest
	}

	switch {
	case !known.Arrived:
		told := known.presence
		told.Arrived, told.Spot = true, pose.Spot()
		m.room.tell(&news{Present: []presence{told}})
	case pose.Realm != known.Spot.Realm || pose.DistanceSquared(&rough) > slack*slack:
		known.Spot = pose.Spot()
		m.room.list(known)
	}
}

// signal passes on what holds addresses only between two players who have both agreed to that.
func (m *member) signal(signal *wire.Signal) {
	receiver := m.room.players[signal.Peer]

	if receiver != nil && receiver != m.player && m.player.Direct && receiver.Direct {
		m.room.tell(&news{Signal: &routedSignal{From: m.player.Player, Signal: *signal}})
	}
}
