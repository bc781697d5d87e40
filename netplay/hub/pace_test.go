//go:build !js

package hub_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

func TestACrowdCannotShoutASlowListenerOffTheHub(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		slow := enter(t, network, wire.Room{}, 0)
		resume := network.Stall("0")

		// Together they say 720 kB.
		for number := 1; number <= 10; number++ {
			shouter := enter(t, network, wire.Room{}, number)

			for range 8 {
				shouter.say(&wire.Chat{Text: strings.Repeat("👩‍👩‍👧", 500)})
			}
		}

		time.Sleep(time.Second)
		resume()
		slow.wantWelcome()

		if got := len(heard[*wire.Chat](slow)); got < 7 || got > 10 {
			t.Errorf("the listener got %d messages of 9 kB", got)
		}
	})
}

func TestLeapsAndRequestsHaveAPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		ada, ben := enter(t, network, wire.Room{}, 1), enter(t, network, wire.Room{}, 2)

		for leap := range 25 {
			ada.standAt(float64(leap+1)*1000, 0)
		}

		time.Sleep(2 * time.Second)

		if x := ben.picture().roster[ada.player].Spot.X; x != 20000 {
			t.Errorf("after 25 leaps of a kilometre in a moment, Ada is at %d m", x)
		}

		for range 31 {
			ada.say(&wire.Farewell{Note: "again"})
			synctest.Wait()
		}

		if ada.wantNotice("2 such requests"); len(heard[*wire.Farewell](ada)) != 30 {
			t.Errorf("%d notes were stored", len(heard[*wire.Farewell](ada)))
		}
	})
}
