//go:build !js

package hub_test

import (
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

// makeRoom returns a new invited room with its maker, who is player 1.
func makeRoom(t *testing.T, network *hubtest.Network) (wire.Room, *client) {
	t.Helper()

	room := wire.NewSecret().Room()

	return room, dial(t, network, "maker").hello(wire.Hello{Room: room, Maker: true, Direct: true}, 1).standAt(0, 0)
}

func (c *client) order(order wire.Order) {
	c.say(&order)
	synctest.Wait()
}

func (c *client) isModerator() bool {
	return latest[*wire.Standing](c).Moderator
}

func TestARoomsMakerAndTheHubsOwnersModerate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk, secret := hubtest.NewMemory(), wire.NewSecret()
		network := hubtest.Start(t, hub.Options{Backbone: disk.Node(t), Owner: secret})
		room, maker := makeRoom(t, network)

		pretender := dial(t, network, "2").hello(wire.Hello{Room: room, Maker: true, Owner: wire.NewSecret()}, 2)
		pretender.wantNotice("owner link has been replaced")
		pretender.order(wire.Order{Verb: wire.Kick, Player: maker.player})
		pretender.wantNotice("Only a moderator")

		dial(t, network, "3").hello(wire.Hello{Owner: secret}, 3)
		owner := enter(t, network, room, 3)

		maker.order(wire.Order{Verb: wire.Ban, Player: owner.player})
		maker.wantNotice("moderator too")

		if !enter(t, network, room, 1).isModerator() || !owner.isModerator() || enter(t, network, wire.Room{}, 1).isModerator() {
			t.Error("a maker moderates their own room alone, and an owner every room")
		}

		for _, replaced := range []wire.Secret{wire.NewSecret(), {}} {
			if enter(t, hubtest.Start(t, hub.Options{Backbone: disk.Node(t), Owner: replaced}), wire.Room{}, 3).isModerator() {
				t.Error("an owner outlasts their link")
			}
		}
	})
}

func TestAKickedPlayerLeavesNoGhostAndMayComeBack(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		room, maker := makeRoom(t, here)
		ben := enter(t, there, room, 2)

		maker.order(wire.Order{Verb: wire.Kick, Player: ben.player})
		ben.wantRefusal("sent you out")

		if left := heard[*wire.Left](maker)[0]; !left.Expelled {
			t.Errorf("a direct link would outlast %+v", left)
		}

		time.Sleep(time.Minute)
		maker.wantGhosts()

		enter(t, there, room, 2).leave()
		maker.wantGhosts("2")
		maker.order(wire.Order{Verb: wire.Kick, Player: ben.player})
		maker.wantGhosts()
	})
}

func TestABanKeepsOutAKeyOrAnAddressUntilItIsLifted(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		room, maker := makeRoom(t, here)
		join := func(number int) *client {
			return dial(t, there, "192.0.2.1:1").hello(wire.Hello{Room: room}, number).standAt(0, 0)
		}

		ben := join(2)
		maker.order(wire.Order{Verb: wire.Ban, Player: ben.player})
		ben.wantRefusal("banned")
		join(2).wantRefusal("banned")

		// He has left by the time that his address is banned.
		again := join(3)
		again.leave()
		maker.wantGhosts("3")
		maker.order(wire.Order{Verb: wire.BanAddress, Player: again.player})
		maker.wantGhosts()
		join(4).wantRefusal("banned")
		enter(t, there, room, 5).wantWelcome()

		if bans := latest[*wire.Standing](maker).Bans; len(bans) != 2 || bans[1] != (wire.Banned{Player: again.player, Name: "3"}) {
			t.Errorf("the maker is shown %+v", bans)
		}

		maker.order(wire.Order{Verb: wire.Pardon, Player: again.player})
		join(4).wantWelcome()
		join(2).wantRefusal("banned")
	})
}

func TestALockedRoomTakesBackOnlyThoseWhoWereInIt(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		room, maker := makeRoom(t, here)
		ben, cleo := enter(t, there, room, 2), enter(t, there, room, 3)

		maker.order(wire.Order{Verb: wire.Impose, Rules: wire.Locked})
		maker.order(wire.Order{Verb: wire.Kick, Player: cleo.player})
		ben.leave()

		enter(t, there, room, 2).wantWelcome()
		enter(t, there, room, 3).wantRefusal("locked")
		enter(t, there, room, 4).wantRefusal("locked")

		maker.order(wire.Order{Verb: wire.Lift, Rules: wire.Locked})
		enter(t, there, room, 4).wantWelcome()
	})
}

func TestAReplacedLinkLeadsToTheSameRoomAndTheOldOneNowhere(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		room := wire.NewSecret().Room()
		network := hubtest.Start(t, hub.Options{OnlyRoom: &room})
		maker := dial(t, network, "1").hello(wire.Hello{Room: room, Maker: true}, 1)
		ben := enter(t, network, room, 2)

		enter(t, network, room, 3).leave()
		maker.order(wire.Order{Verb: wire.ReplaceLink})
		second := latest[*wire.Relink](ben).Secret

		enter(t, network, room, 4).wantRefusal("replaced")
		enter(t, network, second.Room(), 4).wantGhosts("3")

		maker.order(wire.Order{Verb: wire.ReplaceLink})
		enter(t, network, second.Room(), 5).wantRefusal("replaced")

		if told := latest[*wire.Relink](enter(t, network, room, 1)); *told != *latest[*wire.Relink](ben) || told.Secret == second {
			t.Error("the maker, back by the first link, is not told the third")
		}
	})
}

func TestModeratorsGatherEveryoneAndSwitchOffChatAndNotes(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		room, maker := makeRoom(t, here)
		ben := enter(t, there, room, 2)

		dial(t, there, "3").hello(wire.Hello{Room: room, Farewell: wire.Farewell{Note: "rude"}}, 3).standAt(0, 0).leave()
		maker.order(wire.Order{Verb: wire.Impose, Rules: wire.NoChat})
		maker.order(wire.Order{Verb: wire.Impose, Rules: wire.NoNotes})

		ben.say(wire.NewChat("hello?"))
		maker.say(wire.NewChat("listen"))
		ben.wantNotice("chat off").wantToHear("1: listen")
		ben.wantGhosts("3")

		for _, ghost := range ben.picture().ghosts {
			if ghost.Note != "" || latest[*wire.Standing](ben).Rules != wire.NoChat|wire.NoNotes {
				t.Errorf("Ben reads %q, under %+v", ghost.Note, latest[*wire.Standing](ben))
			}
		}

		maker.standAt(5000, 9).order(wire.Order{Verb: wire.Gather})

		if call := latest[*wire.Gathering](ben); call.Name != "1" || call.Pose.X != 5000 || len(kept[*wire.Gathering](maker)) != 0 {
			t.Errorf("Ben is called by %+v", call)
		}
	})
}
