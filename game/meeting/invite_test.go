//go:build !js

package meeting_test

import (
	"errors"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"farshore/game/actor"
	"farshore/game/meeting"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/input"
	"farshore/netplay/hub"
	"farshore/netplay/wire"
)

// watchWalk has a player walk north until their friend has seen it, and then
// checks that the friend sees them stand where they stopped.
func watchWalk(walker, watcher *desktop) {
	walker.t.Helper()

	goal := walker.pose().Place.Z - 2

	walker.hold("KeyW", true)
	waitFor(walker.t, "the walk to be seen", func() bool {
		seen := watcher.friend().Pose

		return seen.Z < goal && actor.Move(seen.Move) == actor.Walk
	})

	walker.hold("KeyW", false)
	waitFor(walker.t, "the stop to be seen", func() bool {
		seen, place := watcher.friend().Pose, walker.pose().Place

		return actor.Move(seen.Move) == actor.Idle && math.Hypot(seen.X-place.X, seen.Z-place.Z) < 0.01
	})
}

func TestTwoDesktopsMeetOverWebRTCWithNoServer(t *testing.T) {
	t.Parallel()

	ada := play(t, "Ada", meeting.Options{Host: hostOnLoopback(t, hub.Options{})})
	link, _ := ada.invite()

	ben := play(t, "Ben", meeting.Options{Link: link})
	ben.click("direct.yes")

	for _, player := range []*desktop{ada, ben} {
		player.waitForState(wire.Direct)
		player.waitForWebRTC()
	}

	watchWalk(ada, ben)
	watchWalk(ben, ada)

	if seen := ben.friend().Profile; seen != (wire.Profile{Name: "Ada", Character: "02"}) {
		t.Errorf("Ben sees %+v", seen)
	}

	if ada.shows("direct.panel") {
		t.Error("Ada is asked about her own room")
	}

	for _, player := range []*desktop{ada, ben} {
		if again, _ := player.invite(); roomOf(again) != roomOf(link) {
			t.Errorf("the room's link was %q, and is now %q", link, again)
		}
	}

	ada.quit()
	waitFor(t, "Ben to miss the hub", func() bool { return ben.text("hud.status") == "Reconnecting…" })
}

func TestFriendsArriveSideBySide(t *testing.T) {
	t.Parallel()

	options := meeting.Options{Hub: startHub(t, hub.Options{}).LocalURL()}
	ada, ben := play(t, "Ada", options), play(t, "Ben", options)

	waitFor(t, "one to stand east of the other", func() bool {
		a, b := ada.pose().Place, ben.pose().Place

		return math.Abs(a.X-b.X) > 0.75 && math.Abs(a.Z-b.Z) < 0.1
	})
}

func TestAFriendWhoseGameStopsInAJumpIsSeenToStand(t *testing.T) {
	t.Parallel()

	options := meeting.Options{Hub: startHub(t, hub.Options{}).LocalURL()}
	ada, ben := play(t, "Ada", options), play(t, "Ben", options)
	ada.waitToSee("Ben")

	ground := ben.pose().Place.Y

	// No frame of Ben's runs while the test holds his game.
	ben.mutex.Lock()
	defer ben.mutex.Unlock()

	for _, code := range []string{"KeyW", "Space"} {
		ben.game.Handle(&input.Event{Kind: input.KindKey, Code: code, Down: true})
	}

	for ben.game.Player().Place.Y < ground+1 {
		ben.game.Step()
	}

	stopped := ben.game.Player().Place

	waitFor(t, "Ben to be seen standing where he stopped", func() bool {
		seen := ada.friend().Pose

		return math.Abs(seen.Z-stopped.Z) < 0.01 && actor.Move(seen.Move) == actor.Idle && math.Abs(seen.Y-ground) < 0.1
	})
}

func TestInvitingFromThePublicRoomSharesItOrMakesAFreshOne(t *testing.T) {
	t.Parallel()

	server := startHub(t, hub.Options{})
	addresses := make(chan string, 2)

	ada := play(t, "Ada", meeting.Options{Page: server.LocalURL(), SetAddress: func(set string) { addresses <- set }})
	public, _ := ada.invite()

	stranger := play(t, "Stranger", meeting.Options{Link: public})
	stranger.waitToSee("Ada")

	link, text := ada.inviteToNewRoom()
	if len(addresses) != 1 || roomOf(link) != <-addresses || !strings.Contains(text, "only on this device") {
		t.Fatalf("the panel has %q and %q", link, text)
	}

	play(t, "Ben", meeting.Options{Page: link})
	ada.waitToSee("Ben")
	stranger.waitForState(wire.InRoom)
}

func TestInvitingFromANamedRoomSharesItsName(t *testing.T) {
	t.Parallel()

	ada := play(t, "Ada", meeting.Options{Hub: startHub(t, hub.Options{}).LocalURL(), Room: "Tea & café #2"})
	link, _ := ada.invite()

	play(t, "Ben", meeting.Options{Link: link}).waitToSee("Ada")
}

func TestALinkHasTheAddressThatFriendsCanReach(t *testing.T) {
	t.Parallel()

	public := hub.Options{PublicURL: "play.example"}

	for _, options := range []meeting.Options{{Hub: startHub(t, public).LocalURL()}, {Host: hostOnLoopback(t, public)}} {
		link, text := play(t, "Ada", options).invite()

		if !strings.HasPrefix(link, "https://play.example/#") || strings.Contains(text, "only on this device") {
			t.Errorf("the panel has %q and %q", link, text)
		}
	}
}

func TestAnOpenPanelAllocatesNothing(t *testing.T) {
	ada := play(t, "Ada", meeting.Options{Host: hostOnLoopback(t, hub.Options{})})
	ada.invite()

	frame := func() {
		ada.meeting.Tend()
		ada.meeting.Invite()
	}

	if allocations := look(ada, func() float64 { return testing.AllocsPerRun(1000, frame) }); allocations != 0 {
		t.Errorf("it allocates %v times a frame", allocations)
	}
}

// noHub returns the address of a web server that is no hub.
func noHub(t *testing.T) string {
	t.Helper()

	server := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(server.Close)

	return server.URL
}

func TestAPageWithNoHubPlaysAloneWithoutAWord(t *testing.T) {
	t.Parallel()

	ada := play(t, "Ada", meeting.Options{Page: noHub(t)})

	if link, text := ada.invite(); link != "" || !strings.Contains(text, "No hub") || ada.status() != (wire.Status{}) {
		t.Errorf("the panel has %q and %q, and the status is %+v", link, text, ada.status())
	}
}

func TestADesktopWhoseHubIsGoneHostsOnlyWhenAsked(t *testing.T) {
	t.Parallel()

	var hosted atomic.Int32

	ada := play(t, "Ada", meeting.Options{Hub: noHub(t), Host: func(world wire.World) (*meeting.Hosted, error) {
		hosted.Add(1)

		return hostOnLoopback(t, hub.Options{})(world)
	}})
	waitFor(t, "Ada to be told", func() bool { return strings.Contains(ada.status().Reason, "Can't reach") })

	unasked := hosted.Load()
	link, _ := ada.invite()
	play(t, "Ben", meeting.Options{Link: link}).waitToSee("Ada")

	if unasked != 0 || hosted.Load() != 1 {
		t.Errorf("%d hubs were started before asking, and %d in all", unasked, hosted.Load())
	}
}

func TestHostingHoldsUpNoFrameAndIsTriedOnceForEachAsking(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var tries atomic.Int32

		meet := must(meeting.New(meeting.Options{Host: func(wire.World) (*meeting.Hosted, error) {
			tries.Add(1)
			time.Sleep(3 * time.Second)

			return nil, errors.New("no ports today")
		}}))
		defer meet.Close()

		meet.Connect(simtest.New(t, sim.Options{}))

		for asking := range int32(2) {
			var last sim.Invitation

			began := time.Now()

			for range 500 {
				meet.Tend()
				last = meet.Invite()

				time.Sleep(20 * time.Millisecond)
			}

			if took := time.Since(began); took != 10*time.Second || tries.Load() != asking+1 {
				t.Errorf("10 s of frames took %v, with %d tries so far", took, tries.Load())
			}

			if !strings.Contains(last.Reason, "no ports today") {
				t.Errorf("the panel has %+v", last)
			}

			time.Sleep(2 * time.Second)
		}
	})
}
