//go:build !js

package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

func TestBadMessagesAreRefusedByName(t *testing.T) {
	repeat := func(count int, message wire.Message) func(*client) {
		return func(c *client) {
			for range count {
				c.say(message)
			}
		}
	}

	for words, misbehave := range map[string]func(*client){
		"64 KiB":      func(c *client) { c.write(make([]byte, 1<<20)) },
		"malformed":   func(c *client) { c.write([]byte{0xff}) },
		"impossible":  func(c *client) { c.write([]byte{6, 1}) },
		"version":     func(c *client) { c.write([]byte{1, 2}) },
		"out of turn": repeat(1, &wire.Welcome{}),
		"60 messages": repeat(2000, &wire.Heartbeat{}),
		"16 KiB":      repeat(20, &wire.Signal{Text: strings.Repeat("x", 16<<10)}),
	} {
		synctest.Test(t, func(t *testing.T) {
			network := hubtest.Start(t, hub.Options{})
			ada, faulty := enter(t, network, wire.Room{}, 1), enter(t, network, wire.Room{}, 2)

			misbehave(faulty)
			faulty.wantRefusal(words)
			ada.wantWelcome()

			ada.wantToSee()
		})
	}
}

func TestAClientThatNeverSaysHelloIsLetGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		mute := dial(t, network, "mute")

		resume := network.Stall("mute")
		time.Sleep(8500 * time.Millisecond)
		resume()

		mute.wantRefusal("heard nothing")
	})
}

func TestAFullHubSaysSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{Limits: hub.Limits{Connections: 2}})

		enter(t, network, wire.Room{}, 1)
		enter(t, network, wire.Room{}, 2).wantWelcome()
		enter(t, network, wire.Room{}, 3).wantRefusal("2 players")
	})
}

func TestOneAddressHas128Connections(t *testing.T) {
	for _, test := range []struct {
		same, other string // formats for a number
		exempt      bool
	}{
		{same: "192.0.2.1:%d", other: "192.0.2.2:%d"},
		{same: "[2001:db8::%d]:1", other: "[2001:db8:0:1::%d]:1"},
		{same: "127.0.0.1:%d", other: "192.0.2.2:%d", exempt: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			network := hubtest.Start(t, hub.Options{})
			join := func(format string, number int) *client {
				return dial(t, network, fmt.Sprintf(format, number)).hello(wire.Hello{}, number)
			}

			for number := range 127 {
				join(test.same, number)
			}

			last := join(test.same, 127)
			last.wantWelcome()

			if extra := join(test.same, 128); test.exempt {
				extra.wantWelcome()
			} else {
				extra.wantRefusal("128 connections")
			}

			join(test.other, 129).wantWelcome()

			_ = last.socket.CloseNow()

			synctest.Wait()
			join(test.same, 130).wantWelcome()
		})
	}
}

func TestOneAddressCannotReconnectWithoutPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const from = "192.0.2.1:1"

		network := hubtest.Start(t, hub.Options{})

		for range 256 {
			_ = dial(t, network, from).socket.CloseNow()

			synctest.Wait()
		}

		dial(t, network, from).wantRefusal("10 new connections")
		time.Sleep(time.Second)
		dial(t, network, from).hello(wire.Hello{}, 1).wantWelcome()
	})
}

func TestWhatOneAddressCanMakeTheHubKeepIsCapped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{Limits: hub.Limits{KeysPerDay: 3, RoomsPerDay: 1, GhostsPerDay: 1}})
		join := func(hello wire.Hello, number int) *client {
			return dial(t, network, "192.0.2.1:1").hello(hello, number)
		}

		join(wire.Hello{Room: wire.NewSecret().Room(), Maker: true}, 1).wantWelcome()
		join(wire.Hello{Room: wire.NewSecret().Room(), Maker: true}, 1).wantRefusal("1 new invitations a day")

		join(wire.Hello{}, 2).standAt(1, 0).leave()
		join(wire.Hello{}, 3).standAt(2, 0).wantNotice("1 new ghosts a day").leave()
		join(wire.Hello{}, 4).wantRefusal("3 new players a day")
		join(wire.Hello{}, 2).standAt(3, 0).leave()

		enter(t, network, wire.Room{}, 5).wantGhosts("2")
	})
}
