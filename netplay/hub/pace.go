package hub

import (
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"farshore/netplay/wire"
)

const (
	// Each crossing moves subscriptions. A flier at top speed makes one a second.
	crossingsPerSecond, crossingBurst = 5, 20

	// Each request is a synced write, or news for the whole room.
	requestsPerSecond, requestBurst = 2, 30

	// This is far more than anyone can read, and little enough that no crowd can shout a listener off the hub.
	chatBytesPerSecond, chatByteBurst = 8 << 10, 64 << 10
)

// pace bounds what costs the hub, or another player, much more than its message does.
type pace struct {
	crossings, requests, chatHeard *rate.Limiter
}

func newPace() pace {
	return pace{
		crossings: rate.NewLimiter(crossingsPerSecond, crossingBurst),
		requests:  rate.NewLimiter(requestsPerSecond, requestBurst),
		chatHeard: rate.NewLimiter(chatBytesPerSecond, chatByteBurst),
	}
}

// keepsPace reports whether a member's message is to be acted on.
func (m *member) keepsPace(message wire.Message) bool {
	switch message := message.(type) {
	case *wire.Poses:
		return len(message.List) == 0 || cellOf(&message.List[len(message.List)-1].Pose) == cellOf(&m.sight.eye) || m.pace.crossings.Allow()
	case *wire.Farewell, *wire.Order:
		if !m.pace.requests.Allow() {
			m.connection.notify(fmt.Sprintf("That was not done: the hub takes %d such requests a second.", requestsPerSecond))

			return false
		}
	}

	return true
}

// overhear passes words on to a member, unless they are being flooded with them.
func (m *member) overhear(chat *wire.Chat) {
	if chat.Player == m.player.Player || m.pace.chatHeard.AllowN(time.Now(), len(chat.Name)+len(chat.Text)) {
		m.connection.outbox.send(chat)
	}
}
