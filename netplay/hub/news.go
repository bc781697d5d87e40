package hub

import (
	"encoding/json"
	"slices"

	"farshore/netplay/wire"
)

// rollCallPage is how many players one piece of news holds, which keeps it well within a backbone's limit.
const rollCallPage = 100

// news is what hubs tell each other on a room's own subject. A hub acts on its own news as on
// any other's, so one hub alone runs the same code as a cluster.
type news struct {
	Opened  bool       `json:",omitempty"` // the sender would like to know who is there
	Present []presence `json:",omitempty"`
	Left    *departure `json:",omitempty"`

	Chat   *wire.Chat    `json:",omitempty"`
	Signal *routedSignal `json:",omitempty"`
	Kick   wire.PlayerID `json:",omitempty"`
	Call   *call         `json:",omitempty"`
}

type routedSignal struct {
	From   wire.PlayerID
	Signal wire.Signal
}

func (r *room) subject() string {
	return "room." + string(r.name)
}

// subscribe has hear called under the room's lock.
func (r *room) subscribe(subject string, hear func(data []byte)) (stop func()) {
	return r.hub.backbone.Subscribe(subject, func(data []byte) {
		r.locked(func() { hear(data) })
	})
}

// tell acts on news here, and sends it to the other hubs.
func (r *room) tell(told *news) {
	r.publish(told)
	r.take(told)
}

func (r *room) publish(told *news) {
	data, _ := json.Marshal(told) // Its numbers came off the wire, so they are finite.
	r.hub.backbone.Publish(r.subject(), data)
}

func (r *room) hearNews(data []byte) {
	var told news

	if err := json.Unmarshal(data, &told); err != nil {
		r.hub.log.Warn("unreadable news from another hub", "error", err)

		return
	}

	r.take(&told)
}

func (r *room) take(told *news) {
	for index := range told.Present {
		r.meet(&told.Present[index])
	}

	switch {
	case told.Opened:
		r.callTheRoll()
	case told.Left != nil:
		r.part(told.Left)
		r.miss(told.Left.Player)
	case told.Chat != nil:
		r.sendAll(told.Chat)
	case told.Signal != nil:
		r.deliver(told.Signal)
	case told.Kick != 0:
		r.kick(told.Kick)
	case told.Call != nil:
		r.gather(told.Call)
	}
}

// callTheRoll vouches for this hub's players to the other hubs.
func (r *room) callTheRoll() {
	present := make([]presence, 0, len(r.members))
	for _, local := range r.members {
		present = append(present, local.player.presence)
	}

	for page := range slices.Chunk(present, rollCallPage) {
		r.publish(&news{Present: page})
	}
}

func (r *room) sendAll(chat *wire.Chat) {
	for _, listener := range r.members {
		listener.overhear(chat)
	}
}

func (r *room) deliver(routed *routedSignal) {
	receiver := r.members[routed.Signal.Peer]
	if receiver == nil || !receiver.player.Direct {
		return
	}

	// The receiver must know of the sender first.
	if routed.Signal.Step == wire.Offer {
		r.look(receiver)
	}

	signal := routed.Signal
	signal.Peer = routed.From
	receiver.connection.outbox.send(&signal)
}
