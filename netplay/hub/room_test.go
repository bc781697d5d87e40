//go:build !js

package hub_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m)
}

// client speaks the protocol by hand. It answers heartbeats, and keeps the rest.
type client struct {
	t      *testing.T
	socket *websocket.Conn
	player wire.PlayerID

	mutex sync.Mutex
	heard []wire.Message
}

func dial(t *testing.T, network *hubtest.Network, from string) *client {
	t.Helper()

	socket, err := network.Dial(t.Context(), from)
	if err != nil {
		t.Fatal(err)
	}

	c := &client{t: t, socket: socket}
	go c.listen(t.Context())

	return c
}

// enter joins a room as the player with a number, who agrees to direct links.
func enter(t *testing.T, network *hubtest.Network, room wire.Room, number int) *client {
	t.Helper()

	return dial(t, network, fmt.Sprint(number)).hello(room, number)
}

func (c *client) hello(room wire.Room, number int) *client {
	token := wire.Token{byte(number), byte(number >> 8)}
	c.player = token.Player()
	c.say(&wire.Hello{Room: room, Token: token, Direct: true})
	synctest.Wait()

	return c
}

func (c *client) listen(ctx context.Context) {
	defer c.socket.CloseNow() //nolint:errcheck // The test is over with it.

	for {
		_, data, err := c.socket.Read(ctx)
		if err != nil {
			return
		}

		message, _ := wire.Decode(data)
		if _, isHeartbeat := message.(*wire.Heartbeat); isHeartbeat && c.socket.Write(ctx, websocket.MessageBinary, data) == nil {
			continue
		}

		c.mutex.Lock()
		c.heard = append(c.heard, message)
		c.mutex.Unlock()
	}
}

func (c *client) say(message wire.Message) {
	data, err := wire.Encode(message)
	if err != nil {
		c.t.Fatal(err)
	}

	c.write(data)
}

// write leaves a failure to show in what the client hears.
func (c *client) write(data []byte) {
	_ = c.socket.Write(c.t.Context(), websocket.MessageBinary, data)
}

// heard returns the messages of one type that a client has, or soon gets.
func heard[M wire.Message](c *client) []M {
	time.Sleep(wire.PoseInterval)

	c.mutex.Lock()
	defer c.mutex.Unlock()

	var matching []M

	for _, message := range c.heard {
		if match, matches := message.(M); matches {
			matching = append(matching, match)
		}
	}

	return matching
}

func (c *client) wantRefusal(words string) {
	c.t.Helper()

	if got := heard[*wire.Refusal](c); len(got) != 1 || !strings.Contains(got[0].Reason, words) {
		c.t.Errorf("got the refusals %v, want one with %q", got, words)
	}
}

func (c *client) wantWelcome() {
	c.t.Helper()

	if refusals := heard[*wire.Refusal](c); len(refusals) != 0 || len(heard[*wire.Welcome](c)) != 1 {
		c.t.Errorf("not welcome: %v", refusals)
	}
}

func poseAt(player wire.PlayerID, x float64) *wire.Poses {
	return &wire.Poses{List: []wire.StampedPose{{Player: player, Pose: wire.Pose{X: x}}}}
}

func TestSignalsPassOnlyBetweenInvitedPlayersWhoAgree(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		named, _ := wire.NamedRoom("beach")

		for room, want := range map[wire.Room]int{{}: 0, named: 0, wire.NewSecret().Room(): 1} {
			ada, ben := enter(t, network, room, 1), enter(t, network, room, 2)
			stranger := enter(t, network, wire.NewSecret().Room(), 3)

			ada.say(&wire.Signal{Peer: ben.player})
			stranger.say(&wire.Signal{Peer: ben.player})
			synctest.Wait()

			ben.say(&wire.Member{Direct: false})
			synctest.Wait()
			ada.say(&wire.Signal{Peer: ben.player})
			ben.say(&wire.Signal{Peer: ada.player})

			got := slices.Concat(heard[*wire.Signal](ben), heard[*wire.Signal](ada))
			if len(got) != want || want == 1 && got[0].Peer != ada.player {
				t.Errorf("a room of kind %d carried %+v", room.Kind, got)
			}
		}
	})
}

func TestNobodyMovesOrSpeaksAsAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		ada, ben, cleo := enter(t, network, wire.Room{}, 1), enter(t, network, wire.Room{}, 2), enter(t, network, wire.Room{}, 3)

		ada.say(poseAt(ben.player, 1))
		ada.say(&wire.Member{Player: ben.player})

		poses, members := heard[*wire.Poses](cleo), heard[*wire.Member](cleo)
		if len(poses) != 1 || poses[0].List[0].Player != ada.player || members[2].Player != ada.player {
			t.Errorf("Cleo heard %+v and %+v", poses, members)
		}
	})
}

func TestConnectingAgainLeavesNoDouble(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		ada, first := enter(t, network, wire.Room{}, 1), enter(t, network, wire.Room{}, 2)

		enter(t, network, wire.Room{}, 2).wantWelcome()
		first.wantRefusal("again")
		time.Sleep(time.Minute)

		if left, stats := heard[*wire.Left](ada), network.Hub.Stats(); len(left) != 0 || stats.Players != 2 {
			t.Errorf("Ada heard %+v, and the hub has %+v", left, stats)
		}
	})
}

func TestASlowClientHoldsUpNobodyAndGetsNoBacklog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		ada, ben, slow := enter(t, network, wire.Room{}, 1), enter(t, network, wire.Room{}, 2), enter(t, network, wire.Room{}, 3)
		resume := network.Stall("3")

		for x := range 60 {
			time.Sleep(wire.PoseInterval)
			ada.say(poseAt(ada.player, float64(x)))
		}

		if got := heard[*wire.Poses](ben); len(got) != 60 {
			t.Errorf("Ben got %d of 60 poses", len(got))
		}

		resume()

		if got := heard[*wire.Poses](slow); len(got) > 3 || got[len(got)-1].List[0].Pose.X != 59 {
			t.Errorf("the slow client got %d messages, want little but the newest pose", len(got))
		}
	})
}

func TestPlayersAreToldWhenTheHubStops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		ada := enter(t, network, wire.Room{}, 1)

		network.Hub.Close()
		ada.wantRefusal("stopped")

		if stats := network.Hub.Stats(); stats.Players+stats.Rooms != 0 {
			t.Errorf("the hub keeps %+v", stats)
		}
	})
}
