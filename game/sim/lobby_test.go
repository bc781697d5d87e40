package sim_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/assets/avatar"
	linking "farshore/game/link"
	"farshore/game/replay"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/input"
	"farshore/netplay/wire"
)

const recoveryCode = "A4DQ-OBYH-A4DQ-OBYH-A4DQ-OBYH-AAAA-AAAA"

// frontDesk is a lobby with a full list of rooms.
type frontDesk struct {
	sim.Lobby

	venue   sim.Venue
	entered []int
	typed   string
}

func newFrontDesk() *frontDesk {
	recent := slices.Repeat([]sim.RecentRoom{{Name: "Zoë's", Where: "a.example"}}, sim.MaxRecentRooms)

	return &frontDesk{venue: sim.Venue{Recent: recent, Continues: true}}
}

func (f *frontDesk) Tend() sim.Venue      { return f.venue }
func (f *frontDesk) Enter(index int)      { f.entered = append(f.entered, index) }
func (f *frontDesk) Account() sim.Account { return sim.Account{Code: recoveryCode} }

func (f *frontDesk) Recover(code string) error {
	f.typed = code

	return nil
}

func TestThePagesForGettingTogetherFitEveryWindow(t *testing.T) {
	invite := func() sim.Invitation {
		return sim.Invitation{Link: "http://192.168.1.20:8764/#invite=abc", Address: "192.168.1.20:8764/", Code: "K7M2QX"}
	}

	for _, size := range simtest.WindowSizes() {
		game := simtest.New(t, sim.Options{Start: sim.StartMenu, Width: size.X, Height: size.Y, Lobby: newFrontDesk(), Invite: invite})
		checkControls(t, game)

		for _, name := range []string{
			"hud.menu", "menu.invite", "invite.back", "menu.friends", "friends.rooms", "rooms.back", "friends.account", "account.reveal",
		} {
			game.Tap(game.Middle(name))
			checkControls(t, game)
		}
	}
}

func TestContinueGoesBackToTheLastRoomAndReplaysWithoutIt(t *testing.T) {
	var recording bytes.Buffer

	desk := newFrontDesk()
	game := simtest.New(t, sim.Options{Start: sim.StartMenu, Lobby: desk, Record: &recording})

	game.Step()
	simtest.Equal(t, "the button", game.Widget("start.continue").Text, "Continue: Zoë's")
	game.Tap(game.Middle("start.continue"))
	simtest.Equal(t, "the rooms entered", len(desk.entered) == 1 && desk.entered[0] == 0, true)

	for _, name := range []string{"hud.menu", "menu.friends", "friends.account", "account.reveal", "account.recovery"} {
		game.Tap(game.Middle(name))
	}

	game.Send(input.Event{Kind: input.KindText, Edit: input.Edit{Text: recoveryCode}})
	game.Press("Enter")
	simtest.Equal(t, "the code given", desk.typed, recoveryCode)

	for _, name := range []string{"account.back", "friends.rooms", "rooms.recent.3"} {
		game.Tap(game.Middle(name))
	}

	game.Hold("KeyW")
	game.Wait(1)

	if err := game.Close(); err != nil {
		t.Fatal(err)
	}

	if text := recording.String(); strings.Contains(text, "A4DQ") || strings.Contains(text, "Zoë") {
		t.Errorf("the recording gives something away: %s", text)
	}

	played, err := replay.Open(&recording, replay.Options{Land: simtest.Land(t)})
	if err != nil {
		t.Fatal(err)
	}

	simtest.Equal(t, "having walked", game.Player().Speed > 0, true)
	simtest.Equal(t, "the replay's end", played.Finish().Player, replay.StateOf(game.Sim).Player)
}

func TestAGuestArrivesBesideTheirInviterOnceAndThenAtTheirGhost(t *testing.T) {
	mira, ghost, linked := gmath.Vec{X: 3, Y: 96}, gmath.Vec{X: 8, Y: 80}, gmath.Vec{X: -6, Y: 88}
	at := &linking.Spot{X: linked.X, Z: linked.Y}
	returning := wire.Identity{Returning: true, Resume: wire.Pose{X: ghost.X, Z: ghost.Y}}

	for name, test := range map[string]struct {
		arrival *linking.Place
		self    wire.Identity
		goal    gmath.Vec
		apart   float64
	}{
		"invited":                     {&linking.Place{By: 5, At: at}, wire.Identity{}, mira, 2.2},
		"invited by one who has left": {&linking.Place{By: 6, At: at}, wire.Identity{}, linked, 0},
		"back by the invitation":      {&linking.Place{By: 5, At: at}, returning, ghost, 0},
		"back by a link to a place":   {&linking.Place{At: at}, returning, linked, 0},
		"inviting":                    {nil, returning, gmath.Vec{}, 0},
	} {
		game := simtest.New(t, sim.Options{})
		network := &simtest.Network{State: wire.Status{State: wire.InRoom}, Self: test.self}
		room := roomOf(game.WorldSeed())
		room.Arrival = test.arrival

		game.Step()
		game.Join(network, room)
		game.Wait(1)

		network.Listed = []wire.Listing{{Player: 4}, {Player: 5, Spot: wire.Spot{X: 3, Z: 96}}}

		game.Wait(3)

		way := test.goal.Sub(game.Player().Spot())
		simtest.Near(t, name+": the distance", way.Len(), test.apart, 0.1)

		if yaw := game.Player().Yaw; test.apart > 0 {
			aside := math.Acos(way.Normalized().Dot(gmath.Vec{X: -math.Sin(yaw), Y: -math.Cos(yaw)}))
			simtest.Near(t, "the radians from straight ahead to the inviter", aside, 0.5, 0.2)
		}
	}
}

func TestAGuestArrivesToTheSideOfTheirInviter(t *testing.T) {
	host := gmath.Vec{X: 3, Y: 96}

	for _, yaw := range []float64{0, 1, -2.4} {
		right := gmath.Vec{X: math.Cos(yaw), Y: -math.Sin(yaw)}.Mulf(2.2)
		others := []wire.Other{{ID: 5, Pose: wire.Pose{X: host.X, Z: host.Y, Yaw: yaw}}}

		for _, want := range []gmath.Vec{host.Add(right), host.Sub(right)} {
			game := simtest.New(t, sim.Options{})
			room := roomOf(game.WorldSeed())
			room.Arrival = &linking.Place{By: 5}

			game.Join(&simtest.Network{State: wire.Status{State: wire.InRoom}, Others: others}, room)
			game.Wait(3)
			simtest.Near(t, "the distance from the free side", game.Player().Spot().DistanceTo(want), 0, 0.1)

			others = append(others, wire.Other{ID: 6, Slot: 1, Pose: wire.Pose{X: want.X, Z: want.Y}})
		}
	}
}

func TestEnterContinuesOnlyToWhereThePlayerWasLast(t *testing.T) {
	for _, leads := range []bool{false, true} {
		desk := newFrontDesk()
		desk.venue.Leads = leads
		game := simtest.New(t, sim.Options{Start: sim.StartMenu, Lobby: desk})

		game.Join(&simtest.Network{State: wire.Status{Reason: "This game is by invitation only."}}, sim.Room{})
		game.Wait(0.1)
		game.Middle("start.continue")
		game.Press("Enter")
		simtest.Equal(t, "having continued", len(desk.entered) == 1, leads)
	}
}

func TestAnAccountBringsItsLookAndTheOneLeftIsKeptThoughNoHubKnewIt(t *testing.T) {
	look := sim.LookID(avatar.Seeded(4))
	known := wire.Persona{Profile: wire.Profile{Name: "Panda", Character: look}, Note: "Out"}
	game, _ := onGhostPage(t, sim.Options{Name: "Newt", Character: "file:fox", Roster: []sim.Character{{ID: "01"}, {ID: "file:fox"}}})

	writeNote(game, "Mine")

	become := func(from wire.PlayerID, self wire.Identity) wire.Persona {
		network := &simtest.Network{State: wire.Status{State: wire.InRoom}, Self: self}

		game.Join(network, sim.Room{Change: sim.AccountChange{From: from, To: self.Player}})
		game.Step()

		return wire.Persona{Profile: game.Profile(), Note: network.Farewell.Note}
	}

	simtest.Equal(t, "the recovered player", become(1, wire.Identity{Player: 2, Known: known}), known)
	simtest.Equal(t, "the earlier one", become(2, wire.Identity{Player: 1}),
		wire.Persona{Profile: wire.Profile{Name: "Newt", Character: "file:fox"}, Note: "Mine"})
}

func TestTheStartScreenNamesTheInviterAndCountsTheWholeRoom(t *testing.T) {
	game := simtest.New(t, sim.Options{Start: sim.StartMenu})
	network := &simtest.Network{State: wire.Status{State: wire.InRoom}, Listed: []wire.Listing{
		{Player: 3, Name: "Ada", Moderator: true}, {Player: 4, Name: "Ben"}, {Player: 5, Name: "Mira"},
	}}

	game.Join(network, sim.Room{Invited: true, Arrival: &linking.Place{By: 5}})
	game.Step()
	simtest.Equal(t, "the welcome", game.Widget("start.welcome").Text, "You are invited! Mira and 2 others are waiting.")

	game.Press("Enter")
	simtest.Equal(t, "the status", game.Widget("hud.status").Text, "4 players · relayed")
}

func TestARoomChosenOnTheStartScreenIsNamedThere(t *testing.T) {
	desk, network := newFrontDesk(), &simtest.Network{State: wire.Status{State: wire.Connecting}}
	game := simtest.New(t, sim.Options{Start: sim.StartMenu, Lobby: desk})

	game.Tap(game.Middle("start.rooms"))
	game.Tap(game.Middle("rooms.recent.1"))

	desk.venue = sim.Venue{Present: sim.RecentRoom{Name: "Public room"}}

	game.Join(network, sim.Room{})

	for _, want := range []string{"Connecting…", "Public room: pick a character to join."} {
		game.Step()
		game.Middle("start.welcome")
		simtest.Equal(t, "the welcome", game.Widget("start.welcome").Text, want)

		network.State.State = wire.InRoom
	}
}

func TestWhyAJoinFailedStaysOnTheScreen(t *testing.T) {
	const reason = "This room is locked."

	game := simtest.New(t, sim.Options{Start: sim.StartMenu})
	game.Join(&simtest.Network{State: wire.Status{Reason: reason}}, sim.Room{Invited: true})

	for _, name := range []string{"start.welcome", "hud.reason"} {
		game.Wait(20)
		game.Middle(name)
		simtest.Equal(t, name, game.Widget(name).Text, reason)
		game.Press("Enter")
	}
}

func TestTheAccountPageRenamesThePlayer(t *testing.T) {
	game := simtest.New(t, sim.Options{Name: "Ada"})

	for _, name := range []string{"hud.menu", "menu.friends", "friends.account", "account.name"} {
		game.Tap(game.Middle(name))
	}

	game.Send(input.Event{Kind: input.KindText, Edit: input.Edit{Text: " Zoë "}})
	game.Press("Enter")
	simtest.Equal(t, "the name", game.Profile().Name, "Zoë")
	simtest.Equal(t, "the screen", game.Screen(), sim.ScreenAccount)
}
