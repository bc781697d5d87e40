//go:build !js

package meeting_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"farshore/game/meeting"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/netplay/hub"
	"farshore/netplay/wire"
)

func toRooms() []string   { return []string{"menu.friends", "friends.rooms"} }
func toAccount() []string { return []string{"menu.friends", "friends.account"} }

func (d *desktop) waitToRead(name, words string) {
	d.t.Helper()
	waitFor(d.t, name+" to say "+words, func() bool { return d.shows(name) && strings.Contains(d.text(name), words) })
}

func (d *desktop) waitToReachTheMeadow() {
	d.t.Helper()
	waitFor(d.t, "the meadow", func() bool { return d.pose().Place.Z > 90 })
}

// shortAddress returns what a friend reads off the screen.
func (d *desktop) shortAddress() (address, code string) {
	d.t.Helper()

	d.through([]string{"menu.invite"}, func() {
		waitFor(d.t, "a code", func() bool { return d.shows("invite.code") })

		address, code = d.text("invite.address"), d.text("invite.code")
	})

	return address, code
}

// savedIn returns all that a game has written in its folder.
func savedIn(t *testing.T, store *save.Store, directory string) (text string) {
	t.Helper()

	if err := store.Close(); err != nil {
		t.Fatal(err)
	}

	for _, file := range must(filepath.Glob(filepath.Join(directory, "*.json"))) {
		text += string(must(os.ReadFile(file)))
	}

	return text
}

func TestAShortAddressLeadsToWhoeverShowedIt(t *testing.T) {
	t.Parallel()

	ada := play(t, "Ada", meeting.Options{Link: "farshore:#at=0,96", Host: hostOnLoopback(t, hub.Options{})})
	ada.waitToReachTheMeadow()

	address, code := ada.shortAddress()
	ben := play(t, "Ben", meeting.Options{})

	ben.through(toRooms(), func() {
		ben.enter("rooms.link", code)
		ben.waitToRead("rooms.text", "needs the address")
		ben.enter("rooms.link", address+"222222")
		ben.waitToRead("rooms.text", "mistyped")
		ben.enter("rooms.link", " "+strings.TrimSuffix(address, "/")+" "+strings.ToLower(code[:3]+"-"+code[3:]))
		ben.waitToRead("rooms.text", "Ada's room")
	})

	ben.waitToReachTheMeadow()
	play(t, "Cy", meeting.Options{Link: address + code}).waitToReachTheMeadow()

	if look(ben, ben.meeting.Invite).CanMakeRoom {
		t.Error("Ben is offered a new room on a hub that admits only one")
	}
}

func TestAPageGoesToAShortAddressOrAnotherHubItself(t *testing.T) {
	t.Parallel()

	var went []string

	own := noHub(t) + "/"
	ada := play(t, "Ada", meeting.Options{Page: own, Navigate: func(address string) { went = append(went, address) }})

	ada.through(toRooms(), func() {
		for _, typed := range []string{"k7m 2qx", "B.example/play K7M2QX", "b.example/?room=a b#at=1,2"} {
			ada.enter("rooms.link", typed)
		}
	})

	want := own + "K7M2QX https://b.example/play/K7M2QX https://b.example/?room=a+b#at=1,2,0"
	if got := look(ada, func() string { return strings.Join(went, " ") }); got != want {
		t.Errorf("the page went to %s, want %s", got, want)
	}
}

func TestAPlayerLeavesForTheirOwnWorldAndComesBackAsThemselves(t *testing.T) {
	t.Parallel()

	store := save.InMemory()
	ada := play(t, "Ada", meeting.Options{Hub: startHub(t, hub.Options{}).LocalURL(), Room: "cove", Store: store})
	self := ada.self()

	waitFor(t, "the room's world", func() bool { return ada.worldSeed() != 'A' })
	ada.through(toRooms(), func() { ada.click("rooms.leave") })
	ada.waitToRead("hud.status", "Playing alone")
	waitFor(t, "Ada's own world", func() bool { return ada.worldSeed() == sim.OwnSeed(store) })
	ada.quit()

	ada = play(t, "Ada", meeting.Options{Store: store})
	ada.through(toRooms(), func() {
		ada.waitToRead("rooms.recent.0", "“cove”")
		ada.click("rooms.recent.0")
	})

	if again := ada.self(); again != self {
		t.Errorf("Ada was %v, and is now %v", self, again)
	}
}

func TestAPageThatLeavesAGamesHubIsOfferedOnlyItsRoom(t *testing.T) {
	t.Parallel()

	link, _ := play(t, "Ada", meeting.Options{Host: hostOnLoopback(t, hub.Options{})}).invite()
	ben := play(t, "Ben", meeting.Options{Page: link})

	ben.through(toRooms(), func() {
		ben.waitToRead("rooms.text", "Ada's room")
		ben.click("rooms.leave")
		ben.waitToRead("rooms.recent.0", "Ada's room")

		if ben.shows("rooms.recent.1") {
			t.Errorf("Ben is also offered %s", ben.text("rooms.recent.1"))
		}
	})
}

func TestAGuestWhoOpensAGamesBareAddressIsOfferedItsRoom(t *testing.T) {
	t.Parallel()

	link, _ := play(t, "Ada", meeting.Options{Host: hostOnLoopback(t, hub.Options{})}).invite()
	bare, _, _ := strings.Cut(link, "#")
	store := save.InMemory()
	ben := play(t, "Ben", meeting.Options{Page: link, Store: store})

	ben.through(toRooms(), func() { ben.waitToRead("rooms.text", "Ada's room") })
	ben.quit()

	ben = play(t, "Ben", meeting.Options{Page: bare, Store: store})
	ben.waitToRead("hud.reason", "by invitation only")

	if venue := look(ben, ben.meeting.Tend); !venue.Continues || !venue.Leads || venue.Recent[0].Name != "Ada's room" {
		t.Errorf("Ben is offered %+v", venue)
	}
}

func TestAKickedPlayerIsToldWhyUntilTheyRejoin(t *testing.T) {
	t.Parallel()

	ada := play(t, "Ada", meeting.Options{Host: hostOnLoopback(t, hub.Options{})})
	link, _ := ada.invite()
	ben := play(t, "Ben", meeting.Options{Link: link})

	ada.waitToSee("Ben")
	ada.client().Send(&wire.Order{Verb: wire.Kick, Player: ben.self()})
	ben.waitToRead("hud.reason", "sent you out")

	ben.through(toRooms(), func() { ben.click("rooms.rejoin") })
	ben.waitToSee("Ada")

	if ben.shows("hud.reason") {
		t.Error("Ben is still told that he was sent out")
	}
}

func TestAReplacedLinkIsReplacedEverywhere(t *testing.T) {
	t.Parallel()

	ada := play(t, "Ada", meeting.Options{Host: hostOnLoopback(t, hub.Options{})})
	old, _ := ada.invite()

	directory, page := t.TempDir(), old
	store := save.Open(directory)
	ben := play(t, "Ben", meeting.Options{Page: old, Store: store, SetAddress: func(address string) { page = address }})
	address := func() string { return look(ben, func() string { return page }) }

	ben.click("direct.yes")
	ada.client().Send(&wire.Order{Verb: wire.ReplaceLink})
	waitFor(t, "Ben's page to change", func() bool { return roomOf(address()) != roomOf(old) })
	waitFor(t, "Ada's link to change", func() bool { return roomOf(look(ada, ada.meeting.Invite).Link) == address() })
	ben.quit()

	if saved := savedIn(t, store, directory); strings.Contains(saved, roomOf(old)) || !strings.Contains(saved, page) {
		t.Errorf("with the new link %s, Ben has saved %s", page, saved)
	}

	// Without his earlier answer he would be asked again, and stay relayed.
	store = save.Open(directory)
	ben = play(t, "Ben", meeting.Options{Page: page, Store: store})
	ben.waitForState(wire.Direct)
	ben.quit()
	savedIn(t, store, directory)
}

func TestAnOwnerLinkMakesAModeratorAndIsKeptNowhere(t *testing.T) {
	t.Parallel()

	owner, directory := wire.NewSecret(), t.TempDir()
	server, store := startHub(t, hub.Options{Owner: owner}), save.Open(directory)
	link := server.LocalURL() + "#owner=" + owner.Letters()
	page := link

	for _, options := range []meeting.Options{
		{Page: link, SetAddress: func(address string) { page = address }},
		{Link: " " + strings.ToUpper(strings.TrimPrefix(link, "http://")), Store: store},
	} {
		ada := play(t, "Ada", options)
		waitFor(t, "Ada to moderate", func() bool { return ada.client().Standing().Moderator })

		shared, _ := ada.invite()
		ada.quit()

		if kept := page + shared + savedIn(t, store, directory); strings.Contains(strings.ToLower(kept), owner.Letters()) {
			t.Errorf("the secret is in %s", kept)
		}
	}
}

func TestARecoveryCodeMovesAPlayerToAnotherDeviceAndLosesNobody(t *testing.T) {
	t.Parallel()

	address := startHub(t, hub.Options{}).LocalURL()
	old := play(t, "Ada", meeting.Options{Link: address + "#at=0,96"})
	ada := old.self()

	old.waitToReachTheMeadow()

	var code string

	old.through(toAccount(), func() {
		hidden := old.text("account.code")
		old.click("account.reveal")

		if code = old.text("account.code"); strings.Trim(hidden, "• ") != "" {
			t.Errorf("the code shows unasked, as %q", hidden)
		}
	})

	device := play(t, "Newt", meeting.Options{Hub: address})
	earlier := device.self()

	waitFor(t, "the hub to know where Ada is", func() bool { return device.friend().Pose.Z > 90 })
	old.through([]string{"menu.friends", "friends.ghost"}, func() {
		old.enter("ghost.note", "Back at six")
		old.waitToRead("ghost.status", "Saved.")
	})
	old.quit()
	waitFor(t, "Ada's ghost", func() bool { return len(device.client().Ghosts()) == 1 })

	device.through(toAccount(), func() {
		device.enter("account.recovery", code[:20])
		device.waitToRead("account.text", "not a whole recovery code")
		device.enter("account.recovery", strings.ToLower(code))
	})
	device.waitToReachTheMeadow()

	recovered := device.self()

	waitFor(t, "Newt to go", func() bool { return len(device.client().Roster()) == 0 })

	if name, note := look(device, device.game.Profile).Name, device.text("ghost.note"); name != "Ada" || note != "Back at six" {
		t.Errorf("the device plays as %s, with the note %q", name, note)
	}

	if ghosts := device.client().Ghosts(); len(ghosts) > 0 {
		t.Errorf("the change of account left %+v", ghosts)
	}

	device.through(toAccount(), func() { device.click("account.switch") })

	if back := device.self(); recovered != ada || back != earlier || ada == earlier {
		t.Errorf("the device was %v, then %v for Ada's %v, and then %v", earlier, recovered, ada, back)
	}

	waitFor(t, "Newt's name", func() bool { return look(device, device.game.Profile).Name == "Newt" })
}

func TestALinkThatFailsLeavesThePlayerInTheirRoomWithWhatTheyTyped(t *testing.T) {
	t.Parallel()

	link, _ := play(t, "Ada", meeting.Options{Host: hostOnLoopback(t, hub.Options{})}).invite()
	bare, _, _ := strings.Cut(link, "#")
	ben := play(t, "Ben", meeting.Options{Hub: startHub(t, hub.Options{}).LocalURL()})

	ben.self()

	client := ben.client()

	ben.through(toRooms(), func() {
		for typed, words := range map[string]string{bare: "by invitation only", noHub(t): "Can't reach"} {
			ben.enter("rooms.link", typed)
			ben.waitToRead("rooms.text", words)

			if kept := ben.text("rooms.link"); kept != typed || ben.client() != client {
				t.Errorf("after %s, Ben has left his room, or the field has %q", typed, kept)
			}
		}

		ben.enter("rooms.link", link)
		waitFor(t, "the field to empty", func() bool { return ben.text("rooms.link") == "" })
	})

	ben.through([]string{"menu.invite"}, func() {
		if ben.invitation(); ben.shows("invite.new") {
			t.Error("New room shows on a hub that admits only one")
		}
	})
}
