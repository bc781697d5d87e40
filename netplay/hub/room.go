package hub

import (
	"iter"
	"time"

	"farshore/netplay/wire"
)

const maxRoomSize = wire.MaxOthers + 1

// room is the players who see each other. The hub's lock guards it.
type room map[wire.PlayerID]*member

// member is one player in a room.
type member struct {
	wire.Member

	room   wire.Room
	outbox *outbox

	// linked holds those whose poses reach this player by a direct link.
	linked map[wire.PlayerID]bool
}

// join puts a player in their room, and introduces everyone.
func (h *Hub) join(hello *wire.Hello, welcome wire.Welcome, outbox *outbox) (*member, error) {
	joiner := &member{room: hello.Room, outbox: outbox, linked: map[wire.PlayerID]bool{}}
	joiner.Player = hello.Token.Player()
	joiner.describe(hello.Profile, hello.Direct)

	h.mutex.Lock()
	defer h.mutex.Unlock()

	h.wake()

	if h.rooms[hello.Room] == nil {
		h.rooms[hello.Room] = room{}
	}

	joined := h.rooms[hello.Room]

	// A client can notice a broken stream before the hub does.
	if previous := joined[joiner.Player]; previous != nil {
		previous.outbox.end(refuseForNow("This player has connected again."))
	} else if len(joined) >= maxRoomSize {
		return nil, refuseForNow("The room is full: it holds %d players.", maxRoomSize)
	}

	joined[joiner.Player] = joiner
	welcome.Clock, welcome.World.Dawn = h.clock(), h.dawn
	outbox.send(&welcome)

	for other := range joined.besides(joiner) {
		outbox.send(&other.Member)
		other.outbox.send(&joiner.Member)
	}

	return joiner, nil
}

// wake sets the time of day for someone who is about to join. A hub that is empty for
// only a moment, as when its one player reloads or changes rooms, keeps its time.
func (h *Hub) wake() {
	const nap = time.Minute

	switch {
	case h.options.Morning == 0:
		h.dawn = h.options.Dawn
	case len(h.rooms) == 0 && time.Since(h.lastLeft) > nap:
		h.dawn = h.clock() - h.options.Morning
	}
}

func (h *Hub) leave(leaver *member) {
	h.mutex.Lock()
	defer h.mutex.Unlock()

	left := h.rooms[leaver.room]
	if left[leaver.Player] != leaver {
		return
	}

	delete(left, leaver.Player)
	h.lastLeft = time.Now()

	for _, other := range left {
		delete(other.linked, leaver.Player)
		other.outbox.dropPose(leaver.Player)
		other.outbox.send(&wire.Left{Player: leaver.Player})
	}

	if len(left) == 0 {
		delete(h.rooms, leaver.room)
	}
}

// hear acts on a member's message. Whatever ID the message gives for its
// sender, others are told the true one.
func (h *Hub) hear(sender *member, message wire.Message) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()

	in := h.rooms[sender.room]
	if in[sender.Player] != sender {
		return nil // A newer stream has taken this one's place.
	}

	switch message := message.(type) {
	case *wire.Heartbeat:
	case *wire.Poses:
		in.relayPoses(sender, message)
	case *wire.Member:
		in.update(sender, message)
	case *wire.Relay:
		in.setRelay(sender, message)
	case *wire.Signal:
		in.forward(sender, message)
	default:
		return refuseMessage(errOutOfTurn)
	}

	return nil
}

// describe holds the rule that only invited rooms have direct links.
func (m *member) describe(profile wire.Profile, direct bool) {
	m.Profile = profile
	m.Direct = direct && m.room.Kind == wire.Invited
}

func (r room) besides(one *member) iter.Seq[*member] {
	return func(yield func(*member) bool) {
		for _, other := range r {
			if other != one && !yield(other) {
				return
			}
		}
	}
}

func (r room) update(sender *member, change *wire.Member) {
	sender.describe(change.Profile, change.Direct)

	for other := range r.besides(sender) {
		other.outbox.send(&sender.Member)
	}
}

func (r room) relayPoses(sender *member, poses *wire.Poses) {
	if len(poses.List) == 0 {
		return
	}

	latest := poses.List[len(poses.List)-1]
	latest.Player = sender.Player

	for other := range r.besides(sender) {
		if !other.linked[sender.Player] {
			other.outbox.sendPose(latest)
		}
	}
}

func (r room) setRelay(receiver *member, relay *wire.Relay) {
	if r[relay.Player] != nil {
		receiver.linked[relay.Player] = !relay.Wanted
	}
}

// forward passes on signalling, which holds addresses, only between two
// players who have both agreed to it.
func (r room) forward(sender *member, signal *wire.Signal) {
	receiver := r[signal.Peer]
	if receiver == nil || receiver == sender || !sender.Direct || !receiver.Direct {
		return
	}

	signal.Peer = sender.Player
	receiver.outbox.send(signal)
}
