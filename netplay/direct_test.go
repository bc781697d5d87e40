//go:build !js

package netplay

import (
	"fmt"
	"testing"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

func linkedPair(t *testing.T, server *hub.Server) (ada, ben *player) {
	t.Helper()

	room := wire.NewSecret().Room()
	ada, ben = walker(t, server, room, "Ada"), walker(t, server, room, "Ben")

	ada.AllowDirect(true)
	ben.AllowDirect(true)
	waitForState(t, wire.Direct, ada, ben)

	return ada, ben
}

func TestInvitedFriendsSeeEachOtherOverWebRTC(t *testing.T) {
	t.Parallel()

	server := startHub(t)
	ada, ben := linkedPair(t, server)

	// A busy machine can make a link fall quiet, and the hub step in for a time.
	waitFor(t, "a walk with no pose relayed", func() bool {
		relayed := server.Stats().PosesRelayed
		watchEachOtherWalk(t, ada, ben)

		return server.Stats().PosesRelayed == relayed
	})

	for _, p := range []*player{ada, ben} {
		if stats := p.Links()[p.only().ID]; !stats.Succeeded || stats.BytesSent == 0 || stats.BytesReceived == 0 {
			t.Errorf("the candidate pair is %+v", stats)
		}
	}

	if seen := ada.only(); seen.Profile != (wire.Profile{Name: "Ben", Character: "02"}) || seen.Pose.Move != 1 {
		t.Errorf("Ada sees %+v", seen)
	}

	ben.Close()
	waitForState(t, wire.InRoom, ada)
}

func TestNoAddressIsSentUntilBothAgree(t *testing.T) {
	t.Parallel()

	server, room := startHub(t), wire.NewSecret().Room()
	ada := walker(t, server, room, "Ada")
	waitForState(t, wire.InRoom, ada)

	if ada.Status().AskDirect {
		t.Error("Ada is asked with nobody there")
	}

	ben := walker(t, server, room, "Ben")
	ben.AllowDirect(true)
	watchEachOtherWalk(t, ada, ben)

	if !ada.Status().AskDirect || ben.Status().AskDirect {
		t.Error("only Ada, who has not answered, should be asked")
	}

	if signals := ada.signals.Load() + ben.signals.Load(); signals != 0 || ben.Status().State != wire.Relayed {
		t.Errorf("%d signals were sent, and Ben is %v", signals, ben.Status().State)
	}

	ada.AllowDirect(true)
	waitForState(t, wire.Direct, ada, ben)

	ada.AllowDirect(false)
	waitForState(t, wire.Relayed, ada, ben)
	watchEachOtherWalk(t, ada, ben)

	if len(ada.Links())+len(ben.Links()) != 0 || ada.Status().AskDirect {
		t.Error("a link or the question outlasts Ada's no")
	}
}

func TestPublicAndNamedRoomsAreOnlyRelayed(t *testing.T) {
	t.Parallel()

	server := startHub(t)

	for _, name := range []string{"", "beach"} {
		room, _ := wire.NamedRoom(name)
		ada, ben := walker(t, server, room, "Ada"), walker(t, server, room, "Ben")
		waitForState(t, wire.Relayed, ada)

		if ada.Status().AskDirect {
			t.Errorf("room %q asks about direct links", name)
		}

		ada.AllowDirect(true)
		ben.AllowDirect(true)
		watchEachOtherWalk(t, ada, ben)

		if signals := ada.signals.Load() + ben.signals.Load(); signals != 0 {
			t.Errorf("room %q carried %d signals", name, signals)
		}
	}
}

func TestADirectLinkOutlivesTheHub(t *testing.T) {
	t.Parallel()

	disk := hubtest.NewMemory()
	server := hubtest.Listen(t, "127.0.0.1:0", hub.Options{Backbone: disk.Node(t)})
	ada, ben := linkedPair(t, server)
	before := ada.only()

	server.Close()
	waitFor(t, "Ada to miss the hub", func() bool { return ada.Status().Reason != "" })

	ben.SetProfile(wire.Profile{Name: "Benjamin"})
	watchEachOtherWalk(t, ada, ben)
	waitFor(t, "Ben's new name", func() bool { return ada.only().Profile.Name == "Benjamin" })
	waitForState(t, wire.Direct, ada, ben)

	restarted := hubtest.Listen(t, fmt.Sprint("127.0.0.1:", server.Port()), hub.Options{Backbone: disk.Node(t)})
	waitFor(t, "both to come back", func() bool { return restarted.Stats().Players == 2 })
	watchEachOtherWalk(t, ada, ben)

	if after := ada.only(); after.ID != before.ID || after.Slot != before.Slot {
		t.Errorf("Ben was %+v, and is now %+v", before, after)
	}
}
