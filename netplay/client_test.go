//go:build !js

package netplay

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

// The tests in this file run on synctest's clock, so their times are exact.

const anyHub = hubtest.Address

func dialInMemory(network *hubtest.Network, name string) dialFunc {
	return func(ctx context.Context, _ string) (socket, error) {
		connection, err := network.Dial(ctx, name)

		return webSocket{connection}, err
	}
}

func joinInMemory(t *testing.T, network *hubtest.Network, name string) *player {
	t.Helper()

	p := newPlayer(t, Options{Hub: anyHub, Profile: wire.Profile{Name: name}}, dialInMemory(network, name))
	p.stepping.Store(true)

	return p
}

func TestWithNoHubThePlayerIsAlone(t *testing.T) {
	for address, wantReason := range map[string]bool{"": false, "ftp://x": true} {
		client := Join(Options{Hub: address})
		client.Publish(wire.Pose{})
		client.Close()
		client.Wait()

		if status := client.Status(); status.State != wire.Alone || (status.Reason != "") != wantReason {
			t.Errorf("hub %q: %+v", address, status)
		}
	}
}

func TestAnAbsentHubIsTriedLessAndLessOften(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var attempts atomic.Int64

		p := newPlayer(t, Options{Hub: anyHub}, func(context.Context, string) (socket, error) {
			attempts.Add(1)

			return nil, errors.New("connection refused")
		})

		time.Sleep(2 * time.Second)

		early := attempts.Load()

		time.Sleep(time.Minute)

		if late := attempts.Load() - early; early < 4 || late < 6 || late > 15 {
			t.Errorf("%d attempts in the first 2 s, and %d in the next minute", early, late)
		}

		if status := p.Status(); status.State != wire.Alone || !strings.Contains(status.Reason, anyHub) {
			t.Errorf("got %+v", status)
		}
	})
}

func TestAHubThatNeverAnswersHoldsUpNoFrame(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		network.Stall("Ada")

		ada := joinInMemory(t, network, "Ada")
		time.Sleep(5 * time.Second)

		if steps, state := ada.steps.Load(), ada.Status().State; steps < 299 || state != wire.Connecting {
			t.Errorf("after 5 s Ada has made %d steps, and is %v", steps, state)
		}

		time.Sleep(5 * time.Second)

		if status := ada.Status(); status.State != wire.Alone || status.Reason == "" {
			t.Errorf("after 10 s: %+v", status)
		}
	})
}

func TestASilentPlayerGoesWithinTenSecondsAndComesBackAsThemselves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		ada, ben := joinInMemory(t, network, "Ada"), joinInMemory(t, network, "Ben")
		time.Sleep(time.Second)

		before := ada.only()
		resume := network.Stall("Ben")
		time.Sleep(10 * time.Second)

		if a, b := ada.Status(), ben.Status(); a.Others+b.Others != 0 || a.State != wire.InRoom || b.State != wire.Connecting {
			t.Errorf("Ada has %+v, and Ben %+v", a, b)
		}

		resume()
		time.Sleep(2 * time.Second)

		if after := ada.only(); after.ID != before.ID || after.Pose.X < 12.5 || ben.Status().Reason != "" {
			t.Errorf("Ben was %+v, and after 13 s is %+v", before, after)
		}
	})
}

func TestAnOutageIsToldOfOnceAndABlipNotAtAll(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{})
		ada := joinInMemory(t, network, "Ada")

		time.Sleep(time.Second)

		resume := network.Stall("Ada")
		told := ada.reasonsDuring(9 * time.Second)

		resume()

		if told = append(told, ada.reasonsDuring(time.Minute)...); len(told) != 0 || network.Dials() != 2 {
			t.Errorf("a blip of %d connections was told as %q", network.Dials(), told)
		}

		network.Hub.Close()

		if told := ada.reasonsDuring(time.Minute); !slices.Equal(told, []string{"The hub has stopped."}) {
			t.Errorf("the hub's end was told as %q", told)
		}

		if !ada.Status().Redialling {
			t.Error("Ada is not told that the game keeps trying")
		}
	})
}

// reasonsDuring returns each new reason that a game would show.
func (p *player) reasonsDuring(span time.Duration) []string {
	told := []string{""}

	for range span / stepInterval {
		time.Sleep(stepInterval)

		told = append(told, p.Status().Reason)
	}

	return slices.Compact(told)[1:]
}

func TestAPlayerAppearsOnLeavingTheStartScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{Seed: new(uint64(7))})
		ada, ben := joinInMemory(t, network, "Ada"), newPlayer(t, Options{Hub: anyHub}, dialInMemory(network, "Ben"))
		time.Sleep(time.Minute)

		if world, known := ben.World(); ada.Status().Others != 0 || ben.only().Profile.Name != "Ada" || world.Seed != 7 || !known {
			t.Errorf("Ada has %+v; Ben sees %+v, and has the seed %d", ada.Status(), ben.only(), world.Seed)
		}

		ben.SetProfile(wire.Profile{Name: "B"})
		synctest.Wait()
		ben.SetProfile(wire.Profile{Name: " Ben\n", Character: "03"})
		ben.stepping.Store(true)
		time.Sleep(time.Second)

		if seen := ada.only().Profile; seen != (wire.Profile{Name: "Ben", Character: "03"}) {
			t.Errorf("Ada sees %+v", seen)
		}
	})
}

func TestATabHiddenForTenMinutesIsCurrentWithinTwoSeconds(t *testing.T) {
	for name, cutOff := range map[string]bool{"on the network": false, "on a phone that sleeps": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			synctest.Test(t, func(t *testing.T) { hideATab(t, cutOff) })
		})
	}
}

func hideATab(t *testing.T, cutOff bool) {
	var asleep atomic.Bool

	network := hubtest.Start(t, hub.Options{})
	ada := joinInMemory(t, network, "Ada")
	ben := newPlayer(t, Options{Hub: anyHub}, func(ctx context.Context, address string) (socket, error) {
		if asleep.Load() {
			return nil, errors.New("the network is unreachable")
		}

		return dialInMemory(network, "Ben")(ctx, address)
	})

	ben.stepping.Store(true)
	time.Sleep(2 * time.Second)
	ben.stepping.Store(false)

	resume := func() {}
	if asleep.Store(cutOff); cutOff {
		resume = network.Stall("Ben")
	}

	// Ada walks 100 m of the time, which keeps them in view of each other.
	time.Sleep(98 * time.Second)
	ada.stepping.Store(false)
	time.Sleep(500 * time.Second)
	ada.stepping.Store(true)
	time.Sleep(2 * time.Second)

	if seen := ada.only().Pose; !cutOff && (math.Abs(seen.X-2) > 0.05 || seen.Speed != 0) || cutOff && len(ada.Ghosts()) != 1 {
		t.Errorf("Ben, who stopped at 2 m, is seen at %+v, among %d ghosts", seen, len(ada.Ghosts()))
	}

	before := ben.streamedPoses.Load()

	asleep.Store(false)
	resume()
	ben.stepping.Store(true)
	time.Sleep(2 * time.Second)

	if adaAt, benAt := ben.only().Pose.X, ada.only().Pose.X; math.Abs(adaAt-104) > 0.6 || math.Abs(benAt-4) > 0.6 {
		t.Errorf("Ada, who is at 104 m, is seen at %v; Ben, at 4 m, at %v", adaAt, benAt)
	}

	if messages, ghosts := ben.streamedPoses.Load()-before, len(ada.Ghosts())+len(ben.Ghosts()); messages > 2*25 || ghosts != 0 {
		t.Errorf("two seconds took %d messages of poses, and left %d ghosts", messages, ghosts)
	}
}

func TestAWrongInvitationIsRefusedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		network := hubtest.Start(t, hub.Options{OnlyRoom: new(wire.NewSecret().Room())})
		ada := newPlayer(t, Options{Hub: anyHub, Room: wire.NewSecret().Room()}, dialInMemory(network, "Ada"))
		time.Sleep(time.Minute)

		if status := ada.Status(); !strings.Contains(status.Reason, "invitation") || network.Dials() != 1 {
			t.Errorf("got %+v after %d attempts", status, network.Dials())
		}
	})
}

func TestAFrameAllocatesNothing(t *testing.T) {
	client := Join(Options{})
	others := make([]wire.Other, 0, wire.MaxOthers)

	for player := range wire.PlayerID(wire.MaxOthers) {
		seen := &client.pool.take(player).track
		seen.add(wire.Pose{}, 0, 0)
		seen.add(wire.Pose{X: 1}, wire.PoseInterval, 0)
	}

	allocations := testing.AllocsPerRun(100, func() {
		client.SetProfile(wire.Profile{Name: "Ada"})
		client.Publish(wire.Pose{X: 1})
		others = client.AppendOthers(others[:0])
		client.Status()
	})

	if allocations != 0 || len(others) != wire.MaxOthers {
		t.Errorf("%v allocations with %d others", allocations, len(others))
	}
}
