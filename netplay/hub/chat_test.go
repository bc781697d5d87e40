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

func TestChatCarriesOverNineAreasOrAWholeInvitedRoom(t *testing.T) {
	onOneHubAndOnTwo(t, func(t *testing.T, here, there *hubtest.Network) {
		said := []string{"1: مرحبا <b>世界</b>"}

		for room, farOff := range map[wire.Room][]string{{}: nil, wire.NewSecret().Room(): said} {
			ada, elsewhere := enter(t, here, room, 1), enter(t, there, wire.NewSecret().Room(), 4)
			near, far := enter(t, there, room, 2).standAt(190, 0), enter(t, there, room, 3).standAt(300, 0)

			ada.say(&wire.Chat{Text: "مرحبا\n<b>世界</b>\x1b"})

			ada.wantToHear(said...)
			near.wantToHear(said...)
			far.wantToHear(farOff...)
			elsewhere.wantToHear()
		}
	})
}

func TestChatHasALengthAndAPace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada := enter(t, hubtest.Start(t, hub.Options{}), wire.Room{}, 1)
		longest := strings.Repeat("👩‍👩‍👧", 500)

		ada.say(wire.NewChat(longest + "!"))
		ada.wantNotice("500 characters")
		ada.say(wire.NewChat(longest))

		for range 8 {
			ada.say(wire.NewChat("again"))
		}

		ada.wantNotice("8 messages in 10 seconds")
		time.Sleep(10 * time.Second)
		ada.say(wire.NewChat("again"))

		ada.wantToHear(slices.Concat([]string{"1: " + longest}, slices.Repeat([]string{"1: again"}, 8))...)
	})
}
