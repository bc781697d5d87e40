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

func TestAGhostStandsUntilItsPlayerComesBack(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		ada, ben := enter(t, here, wire.Room{}, 1), enter(t, there, wire.Room{}, 2)

		ben.standAt(30, -4).say(&wire.Farewell{Note: "Back at six"})
		latest[*wire.Farewell](ben)
		ada.wantGhosts()
		ben.leave()

		ada.wantToSee()
		ada.wantGhosts("2")

		if ghost := ada.picture().ghosts[ben.player]; ghost.Pose != (wire.Pose{X: 30, Z: -4}) || ghost.Note != "Back at six" {
			t.Errorf("Ben's ghost is %+v", ghost)
		}

		// It stays while he is on the start screen, where he does not see it himself.
		ben = dial(t, there, "2").hello(wire.Hello{}, 2)
		ada.wantGhosts("2")
		ben.wantGhosts()

		if welcome := latest[*wire.Welcome](ben); !welcome.Returning || welcome.Resume.X != 30 {
			t.Errorf("Ben is welcomed with %+v", welcome)
		}

		ben.standAt(30, -4)
		ada.wantGhosts()
		ada.wantToSee("2")
	})
}

func TestAnAccountOutlastsItsGhostWithItsNameCharacterAndNote(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		want := wire.Persona{Profile: wire.Profile{Name: "Panda", Character: "04"}, Note: "Back at six"}

		panda := enter(t, network, wire.Room{}, 1)
		panda.say(&wire.Member{Profile: want.Profile})
		panda.say(&wire.Farewell{Note: want.Note})
		synctest.Wait()
		panda.leave()
		time.Sleep(wire.GhostLife + time.Minute)

		// A visit to the start screen changes nothing.
		for range 2 {
			panda = dial(t, network, "1").hello(wire.Hello{}, 1)

			if welcome := latest[*wire.Welcome](panda); welcome.Known != want || welcome.Returning {
				t.Errorf("Panda is welcomed with %+v", welcome)
			}

			panda.leave()
		}
	})
}

func TestTwoPeopleWithOneNameLeaveTwoGhosts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})

		for number := range 2 {
			namesake := enter(t, network, wire.Room{}, number)
			namesake.say(&wire.Member{Profile: wire.Profile{Name: "Sam"}})
			synctest.Wait()
			namesake.leave()
		}

		enter(t, network, wire.Room{}, 2).wantGhosts("Sam", "Sam")
	})
}

func TestAPlayerMayLeaveNoGhost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		ada := enter(t, network, wire.Room{}, 1)

		enter(t, network, wire.Room{}, 2).leave()
		ada.wantGhosts("2")

		for _, number := range []int{2, 3} {
			dial(t, network, "shy").hello(wire.Hello{Farewell: wire.Farewell{NoGhost: true}}, number).standAt(0, 0).leave()
		}

		time.Sleep(time.Minute)
		ada.wantGhosts()
	})
}

func TestGhostsOutlastAKilledHubAndExpireOnTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := hubtest.NewMemory()
		doomed := disk.Node(t)
		killed := hubtest.Start(t, hub.Options{Backbone: doomed})

		enter(t, killed, wire.Room{}, 1).leave()
		expiry := time.Now().Add(12 * time.Hour)

		time.Sleep(time.Hour)

		ben := enter(t, killed, wire.Room{}, 2)
		time.Sleep(20 * time.Second)
		ben.standAt(40, 0)
		doomed.Cut()
		killed.Hub.Close()

		time.Sleep(time.Until(expiry) - 15*time.Second)

		cleo := enter(t, hubtest.Start(t, hub.Options{Backbone: disk.Node(t)}), wire.Room{}, 3)
		time.Sleep(10 * time.Second)
		cleo.wantGhosts("1", "2")

		time.Sleep(time.Until(expiry) + time.Second)
		cleo.wantGhosts("2")

		if x := cleo.picture().ghosts[ben.player].Pose.X; x != 40 {
			t.Errorf("Ben, who was playing at 40 m, stands at %v", x)
		}
	})
}

func TestThePlayersOfAHubThatDiesBecomeGhostsWithinTenSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		memory := hubtest.NewMemory()
		doomed := memory.Node(t)
		ada := enter(t, hubtest.Start(t, hub.Options{Backbone: memory.Node(t)}), wire.Room{}, 1)

		enter(t, hubtest.Start(t, hub.Options{Backbone: doomed}), wire.Room{}, 2)
		time.Sleep(time.Minute)
		ada.wantToSee("2")

		doomed.Cut()
		time.Sleep(9 * time.Second)
		ada.wantToSee()
		ada.wantGhosts("2")
	})
}

func TestTheFiftyNearestGhostsAreSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})

		for number := 1; number <= 70; number++ {
			enter(t, network, wire.Room{}, number).standAt(float64(number), 0).leave()
		}

		ada := enter(t, network, wire.Room{}, 100)
		ada.wantGhosts(numbered(1, 50)...)
		ada.standAt(1000, 0).wantGhosts()
		ada.standAt(71, 0).wantGhosts(numbered(21, 70)...)
	})
}

func TestANoteThatCannotBeStoredIsNotConfirmed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		disk := hubtest.NewMemory()
		network := hubtest.Start(t, hub.Options{Backbone: disk.Node(t), Morning: time.Minute})
		ada := enter(t, network, wire.Room{}, 1)

		disk.Fail(hub.ErrFull)
		ada.say(&wire.Farewell{Note: "Hello"})
		ada.wantNotice("disk is nearly full")

		if confirmed := heard[*wire.Farewell](ada); len(confirmed) != 0 {
			t.Errorf("got %+v", confirmed[0])
		}

		// Those whom the hub knows can still play.
		time.Sleep(time.Minute)
		enter(t, network, wire.Room{}, 1).wantWelcome()
		enter(t, network, wire.Room{}, 2).wantRefusal("disk is nearly full")
	})
}
