//go:build browser

package meeting_test

import (
	"net/http"
	"testing"

	"farshore/game/actor"
	"farshore/game/meeting"
	"farshore/netplay/hub"
	"farshore/netplay/wire"
	"farshore/wasm/browsertest"
)

func TestFriendsMeetOverWebRTCInChromium(t *testing.T) {
	site := browsertest.Site(t, "farshore/wasm")

	t.Run("a desktop hosts a browser", func(t *testing.T) { desktopHostsBrowser(t, site) })
	t.Run("a friend leaves a ghost and comes back", func(t *testing.T) { friendLeavesAGhost(t, site) })
}

func desktopHostsBrowser(t *testing.T, site http.Handler) {
	ada := play(t, "Ada", meeting.Options{Host: hostOnLoopback(t, hub.Options{Site: site})})
	link, _ := ada.invite()

	ben := openTab(t, browsertest.Launch(t), "Ben", link)
	ben.pickAfter(2)
	ada.waitToSee("Ben")

	ben.waitForHubChannel()

	for _, signal := range messages[*wire.Signal](ben, toStream) {
		if signal.Peer != wire.HubPeer {
			t.Errorf("Ben sent %+v before he agreed to direct links", signal)
		}
	}

	ben.agreeToLink()
	ada.waitForState(wire.Direct)
	ada.waitForWebRTC()

	if seen := ada.friend().Profile; seen != (wire.Profile{Name: "Ben", Character: "03"}) {
		t.Errorf("Ada sees %+v", seen)
	}

	ben.waitToHear(wire.Profile{Name: "Ada", Character: "02"})

	ada.hold("KeyW", true)
	ben.waitToHearWalk()
	ada.hold("KeyW", false)

	start := ada.friend().Pose

	ben.KeyDown("KeyS")
	waitFor(t, "Ada to see Ben walk south", func() bool {
		seen := ada.friend().Pose

		return seen.Z > start.Z+2 && actor.Move(seen.Move) == actor.Walk
	})

	ben.Open("about:blank")
	ada.waitForState(wire.InRoom)
}
