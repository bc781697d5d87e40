//go:build !js

package netplay

import (
	"testing"

	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

func TestPosesTravelOnADataChannelWhileTheHubHasOneToGive(t *testing.T) {
	t.Parallel()

	server := hubtest.Listen(t, "127.0.0.1:0", hub.Options{Limits: hub.Limits{Channels: 1}})
	for !server.HasUDP() {
		server = hubtest.Listen(t, "127.0.0.1:0", hub.Options{Limits: hub.Limits{Channels: 1}})
	}

	ada := walker(t, server, wire.Room{}, "Ada")
	waitFor(t, "Ada's data channel", func() bool { return ada.Status().Channel })

	ben := walker(t, server, wire.Room{}, "Ben")

	// A busy machine can make a channel fall quiet, and the stream step in for a time.
	waitFor(t, "a walk with none of Ada's poses on her stream", func() bool {
		before := ada.streamedPoses.Load()
		watchEachOtherWalk(t, ada, ben)

		return ada.streamedPoses.Load() == before
	})

	waitFor(t, "Ben to be told that there is none", func() bool { return ben.declined.Load() > 0 })

	if ben.Status().Channel || ben.streamedPoses.Load() == 0 {
		t.Errorf("Ben, for whom there is no channel, has %+v", ben.Status())
	}
}
