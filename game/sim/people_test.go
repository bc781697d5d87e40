package sim_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/input"
	"farshore/netplay/wire"
)

func tap(game *simtest.Game, names ...string) {
	for _, name := range names {
		game.Tap(game.Middle(name))
		game.Step()
	}
}

func rowsOf(game *simtest.Game) string {
	var rows []string

	for row := 0; game.Shows(fmt.Sprint("friends.", row)); row++ {
		shown := game.Widget(fmt.Sprint("friends.", row))
		rows = append(rows, shown.Text+" ("+shown.Detail+")")
	}

	return strings.Join(rows, ", ")
}

func thousandPlayers() []wire.Listing {
	listed := make([]wire.Listing, 1000)
	for index := range listed {
		listed[index] = wire.Listing{Player: wire.PlayerID(10 + index), Name: fmt.Sprint("Bot ", index), Spot: wire.Spot{X: int64(index)}}
	}

	return listed
}

func TestTheListHasTheNearestFirstAndTellsNamesakesApart(t *testing.T) {
	game, network := inCompany(t, sim.Options{At: &gmath.Vec{X: 5, Y: 8}})
	network.Listed = append(network.Listed, wire.Listing{Player: 0xbeef, Name: "Ben", Spot: wire.Spot{X: 2005, Z: 8}, Moderator: true})
	network.Haunting = []wire.Ghost{{Player: 7, Profile: wire.Profile{Name: "Old Tom"}, Pose: wire.Pose{X: 5, Z: 11}}}

	tap(game, "hud.menu", "menu.friends")
	simtest.Equal(t, "the list", rowsOf(game),
		"Mira (8 m away), Ben #0b0b (120 m away), Ben #beef (2 km away · Moderator), Old Tom (3 m away · Offline)")
}

func TestAThousandPlayersArePagedAndCostNoAllocation(t *testing.T) {
	game, network := inCompany(t, sim.Options{})
	network.Listed, network.Others = thousandPlayers(), nil
	network.News = []wire.Message{&wire.Chat{Player: 10, Name: "Bot 0", Text: "hi"}}

	for _, keys := range [][]string{{}, {"Enter"}, {"Escape", "Tab"}} {
		game.Press(keys...)
		simtest.Equal(t, fmt.Sprint("the allocations on the screen ", game.Screen()), game.Allocations(func() { game.Wait(1.1) }), 0)
	}

	tap(game, "map.close", "hud.menu", "menu.friends")
	game.Send(input.Event{Kind: input.KindWheel, Notches: -1})
	simtest.Equal(t, "the second page", game.Widget("friends.page").Detail, "7–12 of 1000")
	simtest.Equal(t, "the allocations in the list", game.Allocations(func() { game.Wait(1.1) }), 0)
}

func TestTheMapMarksTheWholeRoom(t *testing.T) {
	game, _ := inCompany(t, sim.Options{})
	game.Press("Tab")
	game.Wait(0.5)

	marked := game.Map().People
	if len(marked) != 2 || marked[1].Name != "Ben" || marked[1].At != (gmath.Vec{X: 120, Y: 40}) || marked[1].Label.IsEmpty() {
		t.Errorf("the map marks %+v", marked)
	}
}

func TestABlockLastsOnItsHubAndCanBeUndoneWhileTheyAreAway(t *testing.T) {
	options := sim.Options{Store: save.InMemory()}
	greeting := &wire.Chat{Player: mira, Name: "Mira", Text: "hi"}
	perceived := func(game *simtest.Game, network *simtest.Network) string {
		network.News = append(network.News, greeting)

		game.Step()

		return fmt.Sprint(len(game.Others()), " seen; ", logOf(game))
	}

	game, network := inCompany(t, options)
	simtest.Equal(t, "Mira at first", perceived(game, network), "1 seen; Mira: hi")
	tap(game, "hud.menu", "menu.friends", "friends.0", "person.mute")
	simtest.Equal(t, "Mira muted", perceived(game, network), "1 seen; ")
	tap(game, "person.mute", "person.block")
	simtest.Equal(t, "Mira blocked", perceived(game, network), "0 seen; ")

	game, network = inCompany(t, options)
	simtest.Equal(t, "Mira in the next game", perceived(game, network), "0 seen; ")

	network.Self.Hub = wire.Key{2}
	simtest.Equal(t, "her id on another hub", perceived(game, network), "1 seen; Mira: hi")

	network.Self.Hub, network.Listed, network.Others = wire.Key{1}, []wire.Listing{}, nil

	tap(game, "hud.menu", "menu.friends")
	simtest.Equal(t, "the list", rowsOf(game), "Mira (Not here · Blocked)")
	tap(game, "friends.0", "person.go", "person.block", "person.back")
	simtest.Equal(t, "the list once she is forgiven", rowsOf(game), "Mira (Not here)")

	game, network = inCompany(t, options)
	simtest.Equal(t, "Mira after that", perceived(game, network), "1 seen; Mira: hi")
}

func TestWhomAnEarlierGameBlockedStaysBlocked(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/people-1")); err != nil {
		t.Fatal(err)
	}

	game, _ := inCompany(t, sim.Options{Store: save.Open(folder)})
	simtest.Equal(t, "the players seen", len(game.Others()), 0)
}

func TestTwoWindowsKeepEachOthersBlocks(t *testing.T) {
	folder := t.TempDir()
	stores, windows := [2]*save.Store{save.Open(folder), save.Open(folder)}, [2]*simtest.Game{}

	for index, store := range stores {
		windows[index], _ = inCompany(t, sim.Options{Store: store})
	}

	for index, window := range windows {
		tap(window, "hud.menu", "menu.friends", fmt.Sprint("friends.", index), "person.block")

		if err := stores[index].Close(); err != nil {
			t.Fatal(err)
		}
	}

	game, _ := inCompany(t, sim.Options{Store: save.Open(folder)})
	tap(game, "hud.menu", "menu.friends")
	simtest.Equal(t, "the blocks", strings.Count(rowsOf(game), "Blocked"), 2)
}

func TestAModeratorGivesEveryOrder(t *testing.T) {
	for names, want := range map[string]wire.Order{
		"friends.0 person.kick":                            {Verb: wire.Kick, Player: mira},
		"friends.1 person.ban confirm.yes":                 {Verb: wire.Ban, Player: ben},
		"friends.1 person.ban confirm.address confirm.yes": {Verb: wire.BanAddress, Player: ben},
		"friends.1 person.ban confirm.cancel person.kick":  {Verb: wire.Kick, Player: ben},
		"friends.rules rules.bans bans.0 confirm.yes":      {Verb: wire.Pardon, Player: 9},
		"friends.rules rules.open":                         {Verb: wire.Impose, Rules: wire.Locked},
		"friends.rules rules.chat":                         {Verb: wire.Impose, Rules: wire.NoChat},
		"friends.rules rules.notes":                        {Verb: wire.Lift, Rules: wire.NoNotes},
		"friends.rules rules.models":                       {Verb: wire.Impose, Rules: wire.NoModels},
		"friends.rules rules.building":                     {Verb: wire.Impose, Rules: wire.NoBuilding},
		"friends.rules rules.bans bans.back rules.gather":  {Verb: wire.Gather},
		"friends.rules rules.link confirm.yes rules.back":  {Verb: wire.ReplaceLink},
	} {
		game, network := inCompany(t, sim.Options{})
		game.Join(network, sim.Room{Own: true})

		network.Rules = wire.Standing{Moderator: true, Rules: wire.NoNotes, Bans: []wire.Banned{{Player: 8}, {Player: 9}}}

		tap(game, strings.Fields("hud.menu menu.friends "+names)...)
		simtest.Equal(t, "the order after "+names, sentBy(network), fmt.Sprint(want))
	}
}

func TestADoubleClickBansNobody(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		game, network := inCompany(t, sim.Options{Width: size.X, Height: size.Y})
		network.Rules.Moderator = true

		tap(game, "hud.menu", "menu.friends", "friends.0")

		ban := game.Middle("person.ban")
		game.Click(ban)
		game.Click(ban)
		simtest.Equal(t, fmt.Sprint("the orders in a window of ", size), sentBy(network), "")
	}
}

func TestAGuestSeesTheRulesAndIsGathered(t *testing.T) {
	game, network := inCompany(t, sim.Options{})
	network.Rules.Rules, network.Listed = wire.NoChat, []wire.Listing{{Player: ben, Name: "Ben", Moderator: true}}

	tap(game, "hud.menu", "menu.friends", "friends.rules", "rules.chat")
	game.Press("ArrowUp", "ArrowLeft")
	simtest.Equal(t, "the text", game.Widget("rules.text").Text, "Moderated by Ben.")
	simtest.Equal(t, "chat and building", [2]bool{game.Widget("rules.chat").On, game.Widget("rules.building").On}, [2]bool{false, true})
	simtest.Equal(t, "a guest's orders", sentBy(network), "")

	network.News = []wire.Message{&wire.Gathering{Name: "Ben", Pose: wire.Pose{X: 120, Z: 40}}}

	game.Wait(1)
	simtest.Near(t, "the way from Ben", game.Player().Spot().DistanceTo(gmath.Vec{X: 120, Y: 40}), 0, 4)
	simtest.Equal(t, "the message", game.Widget("toast").Text, "Ben, a moderator, has gathered everyone here.")
}

func TestThePeoplesPagesFitEveryWindow(t *testing.T) {
	for _, size := range append(simtest.WindowSizes(), gmath.Vec{X: 360, Y: 640}) {
		game, network := inCompany(t, sim.Options{Width: size.X, Height: size.Y})
		network.Listed, network.Rules = thousandPlayers(), wire.Standing{Moderator: true, Bans: make([]wire.Banned, 20)}

		for name := range strings.FieldsSeq("hud.chat chat.send hud.menu menu.friends friends.0 person.ban confirm.yes friends.rules rules.bans") {
			tap(game, name)
			checkControls(t, game)
		}
	}
}
