//go:build !js

package meeting_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"farshore/game/link"
	"farshore/game/meeting"
	"farshore/game/world"
	"farshore/netplay/hub"
)

func (d *desktop) worldSeed() uint64 {
	return look(d, d.game.WorldSeed)
}

func (d *desktop) clock() float64 {
	return look(d, d.game.Clock)
}

func TestAGuestComesToTheHostsWorldAndPlace(t *testing.T) {
	ada := play(t, "Ada", meeting.Options{Link: "farshore:#at=0,96", Host: hostOnLoopback(t, hub.Options{})})
	waitFor(t, "Ada to reach the meadow", func() bool { return ada.shows("banner.title") })

	invitation, _ := ada.invite()
	ben := play(t, "Ben", meeting.Options{Link: invitation})

	waitFor(t, "Ben to come to Ada", func() bool { return look(ben, ben.game.Player().Spot).Y > 90 })

	if ben.worldSeed() != 'A' || ada.worldSeed() != 'A' {
		t.Errorf("Ada is in world %d, and Ben in %d", ada.worldSeed(), ben.worldSeed())
	}

	waitFor(t, "Ben to share Ada's time", func() bool { return math.Abs(ben.clock()-ada.clock()) < 0.2 })

	if clock := ada.clock(); clock < world.Morning || clock > world.Sunset {
		t.Errorf("inviting took Ada's clock from the morning to %g", clock)
	}
}

func TestWhoeverWakesAHubArrivesInTheMorningAndFriendsShareIt(t *testing.T) {
	const morning = 500 // seconds, which no game alone begins at

	options := meeting.Options{Hub: startHub(t, hub.Options{Morning: morning * time.Second}).LocalURL()}
	ada := play(t, "Ada", options)

	waitFor(t, "Ada's morning", func() bool { return ada.clock() > morning+1 && ada.clock() < morning+60 })

	ben := play(t, "Ben", options)
	waitFor(t, "Ben to share Ada's time", func() bool { return math.Abs(ben.clock()-ada.clock()) < 0.2 })
}

func TestInvitingFromThePublicRoomKeepsItsWorldAndTime(t *testing.T) {
	ada := play(t, "Ada", meeting.Options{Hub: startHub(t, hub.Options{}).LocalURL()})
	keepsWallClock := func() bool { return math.Abs(ada.clock()-float64(time.Now().UnixMilli())/1000) < 0.2 }

	waitFor(t, "the hub's time", keepsWallClock)

	public, cuts := ada.worldSeed(), look(ada, ada.game.Cuts)
	ada.inviteToNewRoom()
	waitFor(t, "the hub's time in the new room", keepsWallClock)

	if after := look(ada, ada.game.Cuts); ada.worldSeed() != public || after != cuts {
		t.Errorf("inviting took Ada from world %d to %d, with %d cuts", public, ada.worldSeed(), after-cuts)
	}
}

func TestEachRoomKeepsAWorldOfItsOwnWhenTheHubStartsAfresh(t *testing.T) {
	seedOf := func(room string) uint64 {
		ada := play(t, "Ada", meeting.Options{Hub: startHub(t, hub.Options{}).LocalURL(), Room: room})
		defer ada.quit()

		waitFor(t, "the room's world", func() bool { return ada.worldSeed() != 'A' })

		return ada.worldSeed()
	}

	if first, again, other := seedOf("cove"), seedOf("Cove"), seedOf("reef"); first != again || first == other {
		t.Errorf("a room had the seed %d and then %d, and another has %d", first, again, other)
	}
}

func TestALinkMadeAloneCarriesTheWorldAndJoinsNoRoom(t *testing.T) {
	place := link.Place{At: &link.Spot{X: 5, Z: 6}, World: new(uint64(7))}

	for want, options := range map[string]meeting.Options{
		"farshore:#at=5,6,0&world=7":           {},
		"http://127.0.0.1:1/#at=5,6,0&world=7": {Page: "http://127.0.0.1:1/?name=Ada#world=7"},
	} {
		sharer, _ := meeting.NewOrAlone(options)
		made := sharer.LinkTo(place).Link
		friend := play(t, "Ben", meeting.Options{Link: made})

		if got := friend.meeting.Place(); made != want || friend.meeting.Client() != nil || *got.World != 7 || got.At.X != 5 {
			t.Errorf("the link is %s, want %s; it leads to %+v", made, want, got)
		}
	}
}

func TestABadPlaceIsExplained(t *testing.T) {
	if _, err := meeting.New(meeting.Options{Link: "farshore:#at=1e12,0"}); err == nil || !strings.Contains(err.Error(), "100000 km") {
		t.Errorf("a desktop is told %v", err)
	}

	if _, notice := meeting.NewOrAlone(meeting.Options{Page: "http://127.0.0.1:1/#at=moon"}); !strings.Contains(notice, "mistyped") {
		t.Errorf("a page is told %q", notice)
	}
}
