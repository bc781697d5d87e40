//go:build !js

package meeting

import (
	"testing"
	"time"

	"farshore/game/sim"
	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/peer"
)

// listener is as much of a game as hears the news.
type listener struct {
	Game

	network sim.Network
	room    sim.Room
}

func (l *listener) Join(network sim.Network, room sim.Room) {
	l.network, l.room = network, room
}

func (l *listener) awaitCode(t *testing.T, m *Meeting) string {
	t.Helper()

	for deadline := time.Now().Add(90 * time.Second); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if news := l.network.NextNews(); news != nil {
			l.room.Hear(news)
		}

		if code := m.Invite().Code; code != "" {
			return code
		}
	}

	t.Fatal("gave up waiting for a code")

	return ""
}

func TestACodeIsRenewedWhileItStillHasMinutesToLive(t *testing.T) {
	m, err := New(Options{Hub: hubtest.Listen(t, "127.0.0.1:0", hub.Options{}).LocalURL(), Network: peer.Network{LoopbackOnly: true}})
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()

	game := &listener{}
	m.Connect(game)

	first := game.awaitCode(t, m)

	for _, age := range []time.Duration{time.Minute, 6 * time.Minute} {
		m.shared.asked = time.Now().Add(-age)

		if code := game.awaitCode(t, m); (code != first) != (age > 5*time.Minute) {
			t.Errorf("after %v the code %s is %s", age, first, code)
		}
	}
}
