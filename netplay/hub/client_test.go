//go:build !js

package hub_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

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

// enter joins a room as the player with a number for a name, who agrees to direct links, and stands them at the plaza.
func enter(t *testing.T, network *hubtest.Network, room wire.Room, number int) *client {
	t.Helper()

	return dial(t, network, fmt.Sprint(number)).hello(wire.Hello{Room: room, Direct: true}, number).standAt(0, 0)
}

// hello goes through the handshake, as far as the hub lets it.
func (c *client) hello(hello wire.Hello, number int) *client {
	knock := wire.NewKnock(hubtest.Address)
	c.say(knock)
	synctest.Wait()

	for _, challenge := range kept[*wire.Challenge](c) {
		hello.Profile.Name = fmt.Sprint(number)
		hello.Sign(wire.Account{byte(number), byte(number >> 8)}, knock, challenge)
		c.player = hello.Key.Player()
		c.say(&hello)
		synctest.Wait()
	}

	return c
}

func (c *client) standAt(x, z float64) *client {
	time.Sleep(time.Millisecond)
	c.say(poseAt(c.player, x, z))
	synctest.Wait()

	return c
}

func poseAt(player wire.PlayerID, x, z float64) *wire.Poses {
	stamped := wire.StampedPose{Player: player, Clock: time.Duration(time.Now().UnixNano()), Pose: wire.Pose{X: x, Z: z}}

	return &wire.Poses{List: []wire.StampedPose{stamped}}
}

func (c *client) leave() {
	_ = c.socket.CloseNow()

	synctest.Wait()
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

// heard returns the messages of one type that a client has, or gets within half a second.
func heard[M wire.Message](c *client) []M {
	time.Sleep(time.Second / 2)

	return kept[M](c)
}

func kept[M wire.Message](c *client) (matching []M) {
	c.mutex.Lock()
	defer c.mutex.Unlock()

	for _, message := range c.heard {
		if match, matches := message.(M); matches {
			matching = append(matching, match)
		}
	}

	return matching
}

func latest[M wire.Message](c *client) M {
	c.t.Helper()

	all := heard[M](c)
	if len(all) == 0 {
		c.t.Fatalf("heard no %T", *new(M))
	}

	return all[len(all)-1]
}

// picture is what a client would make of all that it has heard.
type picture struct {
	inView map[wire.PlayerID]*wire.Member
	ghosts map[wire.PlayerID]*wire.Ghost
	roster map[wire.PlayerID]wire.Listing
}

func (c *client) picture() picture {
	p := picture{map[wire.PlayerID]*wire.Member{}, map[wire.PlayerID]*wire.Ghost{}, map[wire.PlayerID]wire.Listing{}}

	for _, message := range heard[wire.Message](c) {
		switch message := message.(type) {
		case *wire.Member:
			p.inView[message.Player] = message
		case *wire.Left:
			delete(p.inView, message.Player)
		case *wire.Ghost:
			p.ghosts[message.Player] = message
		case *wire.GhostGone:
			delete(p.ghosts, message.Player)
		case *wire.Roster:
			for _, listing := range message.Listed {
				p.roster[listing.Player] = listing
			}

			maps.DeleteFunc(p.roster, func(player wire.PlayerID, _ wire.Listing) bool { return slices.Contains(message.Gone, player) })
		}
	}

	return p
}

func wantNames[T any](t *testing.T, what string, got map[wire.PlayerID]T, name func(T) string, want []string) {
	t.Helper()

	var names []string
	for _, one := range got {
		names = append(names, name(one))
	}

	if slices.Sort(names); !slices.Equal(names, slices.Sorted(slices.Values(want))) {
		t.Errorf("%s: got %q, want %q", what, names, want)
	}
}

func (c *client) wantToSee(names ...string) {
	c.t.Helper()
	wantNames(c.t, "in view", c.picture().inView, func(m *wire.Member) string { return m.Profile.Name }, names)
}

func (c *client) wantGhosts(names ...string) {
	c.t.Helper()
	wantNames(c.t, "ghosts", c.picture().ghosts, func(g *wire.Ghost) string { return g.Profile.Name }, names)
}

func (c *client) wantListed(names ...string) {
	c.t.Helper()
	time.Sleep(time.Second)
	wantNames(c.t, "the roster", c.picture().roster, func(l wire.Listing) string { return l.Name }, names)
}

func (c *client) wantToHear(texts ...string) {
	c.t.Helper()

	var got []string
	for _, chat := range heard[*wire.Chat](c) {
		got = append(got, chat.Name+": "+chat.Text)
	}

	if !slices.Equal(got, texts) {
		c.t.Errorf("heard %q, want %q", got, texts)
	}
}

func (c *client) wantNotice(words string) *client {
	c.t.Helper()

	if got := latest[*wire.Notice](c); !strings.Contains(got.Text, words) {
		c.t.Errorf("got the notice %q, want one with %q", got.Text, words)
	}

	return c
}

func (c *client) wantRefusal(words string) {
	c.t.Helper()

	if got := heard[*wire.Refusal](c); len(got) != 1 || !strings.Contains(got[0].Reason, words) {
		c.t.Errorf("got the refusals %v, want one with %q", got, words)
	}
}

func (c *client) wantWelcome() {
	c.t.Helper()

	if refusals := heard[*wire.Refusal](c); len(refusals) != 0 || len(kept[*wire.Welcome](c)) != 1 {
		c.t.Errorf("not welcome: %v", refusals)
	}
}

func numbered(from, to int) (names []string) {
	for number := from; number <= to; number++ {
		names = append(names, fmt.Sprint(number))
	}

	return names
}
