//go:build !js

package hub_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

// onOneHubAndOnTwo runs a test with both networks leading to one hub, and again with each leading to its own.
func onOneHubAndOnTwo(t *testing.T, test func(t *testing.T, here, there *hubtest.Network)) {
	t.Helper()

	for name, isCluster := range map[string]bool{"one hub": false, "two hubs": true} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				memory := hubtest.NewMemory()
				start := func() *hubtest.Network { return hubtest.Start(t, hub.Options{Backbone: memory.Node(t)}) }

				if here := start(); isCluster {
					test(t, here, start())
				} else {
					test(t, here, here)
				}
			})
		})
	}
}

func TestSignalsPassOnlyBetweenInvitedPlayersWhoAgree(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		named, _ := wire.NamedRoom("beach")

		for room, want := range map[wire.Room]int{{}: 0, named: 0, wire.NewSecret().Room(): 1} {
			ada, ben := enter(t, here, room, 1), enter(t, there, room, 2)
			stranger := enter(t, here, wire.NewSecret().Room(), 3)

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
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		cleo, ada, ben := enter(t, there, wire.Room{}, 3), enter(t, here, wire.Room{}, 1), enter(t, here, wire.Room{}, 2)
		cleo.wantToSee("1", "2")

		ada.say(poseAt(ben.player, 7, 0))
		ada.say(&wire.Chat{Player: ben.player, Name: "2", Text: "boo"})
		ada.say(&wire.Member{Player: ben.player, Profile: wire.Profile{Name: "Ada"}})

		cleo.wantToSee("Ada", "2")
		cleo.wantToHear("1: boo")

		if moved := latest[*wire.Batch](cleo).List[0]; moved.Pose.X != 7 || moved.Seat != cleo.picture().inView[ada.player].Seat {
			t.Errorf("Cleo heard %+v", moved)
		}
	})
}

func TestAHelloNeedsItsKeysSignature(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		forger := dial(t, hubtest.Start(t, hub.Options{}), "1")
		knock, hello := wire.NewKnock(hubtest.Address), &wire.Hello{}
		forger.say(knock)

		challenge := latest[*wire.Challenge](forger)
		hello.Sign(wire.Account{1}, knock, challenge)
		hello.Key = wire.PublicKey(wire.Account{2}.PrivateKey(challenge.Hub))

		forger.say(hello)
		forger.wantRefusal("signature")
	})
}

func TestAVisitorFromAfarCannotHaveDialledLoopback(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		relay := dial(t, hubtest.Start(t, hub.Options{}), "192.0.2.1:1")
		relay.say(wire.NewKnock("127.0.0.1:8080"))
		relay.wantRefusal("--public-url")
	})
}

func TestConnectingAgainLeavesNoDouble(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		ada, first := enter(t, here, wire.Room{}, 1), enter(t, here, wire.Room{}, 2)

		enter(t, there, wire.Room{}, 2).wantWelcome()
		first.wantRefusal("another window")
		time.Sleep(time.Minute)

		ada.wantToSee("2")
		ada.wantGhosts()
		ada.wantListed("2")

		if left := heard[*wire.Left](ada); len(left) != 0 {
			t.Errorf("Ada heard %+v", left)
		}
	})
}

func TestAPlayerSeesTheNineAreasAroundAndListsEveryone(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		ada, ben := enter(t, here, wire.Room{}, 1), enter(t, there, wire.Room{}, 2)

		// Ada's nine end at 192 m.
		for x, want := range map[float64][]string{191: {"2"}, 193: nil, -191: {"2"}, 1e7: nil} {
			ben.standAt(0, 0).standAt(x, 0)
			ada.wantToSee(want...)
		}

		ben.standAt(1000, -500)
		time.Sleep(2 * time.Second)
		ada.wantListed("2")

		if spot := ada.picture().roster[ben.player].Spot; spot != (wire.Spot{X: 1000, Z: -500}) {
			t.Errorf("Ben is listed at %+v", spot)
		}

		ada.standAt(900, -500)
		ben.standAt(1000, -501)
		ada.wantToSee("2")

		ben.leave()
		ada.wantListed()
	})
}

func TestARoomHasOneSubjectForEachAreaThatIsHeard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		memory := hubtest.NewMemory()
		network := hubtest.Start(t, hub.Options{Backbone: memory.Node(t)})
		wild, _ := wire.NamedRoom("a.*.>")

		ada := enter(t, network, wild, 1).standAt(128, 0)
		subjects := memory.Subjects()

		if len(subjects) != 10 || !strings.HasSuffix(subjects[0], ".0.0.-1") || !strings.HasSuffix(subjects[8], ".0.2.1") {
			t.Errorf("the hub hears %q", subjects)
		}

		if ada.leave(); len(memory.Subjects()) != 0 || strings.ContainsAny(strings.Join(subjects, ""), "*>") {
			t.Errorf("the hub heard %q, and still hears %q", subjects, memory.Subjects())
		}
	})
}

func TestTheNearestTwelveComeAt12HzAndTheNext87At3(t *testing.T) {
	const crowd, ticks = 110, 24

	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})

		var all []*client
		for number := range crowd {
			all = append(all, dial(t, network, "crowd").hello(wire.Hello{}, number).standAt(float64(number), 0))
		}

		time.Sleep(time.Second)
		all[0].wantToSee(numbered(1, 99)...)
		before := len(kept[*wire.Batch](all[0]))

		for range ticks {
			for number, c := range all {
				c.say(poseAt(c.player, float64(number), 0))
			}

			time.Sleep(wire.PoseInterval)
		}

		var counts [crowd]int

		for _, batch := range kept[*wire.Batch](all[0])[before:] {
			for _, seated := range batch.List {
				counts[int(seated.Pose.X)]++
			}
		}

		want := slices.Concat([]int{0}, slices.Repeat([]int{ticks}, 12), slices.Repeat([]int{ticks / 4}, 87), make([]int, 10))
		if !slices.Equal(counts[:], want) {
			t.Errorf("the poses of each, nearest first: %v", counts)
		}

		all[0].wantListed(numbered(1, crowd-1)...)
	})
}

func TestASlowClientHoldsUpNobodyAndGetsNoBacklog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		ada, ben, slow := enter(t, network, wire.Room{}, 1), enter(t, network, wire.Room{}, 2), enter(t, network, wire.Room{}, 3)
		benHad, slowHad := len(heard[*wire.Batch](ben)), len(heard[*wire.Batch](slow))
		resume := network.Stall("3")

		for x := range 60 {
			time.Sleep(wire.PoseInterval)
			ada.say(poseAt(ada.player, float64(x), 0))
		}

		if got := heard[*wire.Batch](ben)[benHad:]; len(got) != 60 {
			t.Errorf("Ben got %d of 60 poses", len(got))
		}

		resume()

		if got := heard[*wire.Batch](slow)[slowHad:]; len(got) > 3 || got[len(got)-1].List[0].Pose.X != 59 {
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

func TestTheDayOutlastsARestartAndWaitsForNobody(t *testing.T) {
	const morning = 5 * time.Minute

	synctest.Test(t, func(t *testing.T) {
		disk := hubtest.NewMemory()
		timeOfDay := func(stay time.Duration) time.Duration {
			network := hubtest.Start(t, hub.Options{Backbone: disk.Node(t), Morning: morning})
			defer network.Hub.Close()

			welcome := latest[*wire.Welcome](enter(t, network, wire.Room{}, 1))
			time.Sleep(stay)

			return (welcome.Clock - welcome.World.Dawn).Round(time.Minute)
		}

		first, afterRestart := timeOfDay(3*time.Minute), timeOfDay(0)
		time.Sleep(2 * time.Minute)

		if afterBreak := timeOfDay(0); first != morning || afterRestart != 8*time.Minute || afterBreak != morning {
			t.Errorf("the world's clock read %v, %v and %v", first, afterRestart, afterBreak)
		}
	})
}
