package sim_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	linking "farshore/game/link"
	"farshore/game/replay"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/game/world"
	"farshore/netplay/wire"
)

func roomOf(seed uint64) sim.Room {
	return sim.Room{World: func() (wire.World, bool) { return wire.World{Seed: seed, Generator: world.GeneratorVersion}, true }}
}

// comeBack starts the game on saved data, in a room, and presses Play.
func comeBack(t *testing.T, store *save.Store, room sim.Room) *simtest.Game {
	t.Helper()

	game := simtest.New(t, sim.Options{Start: sim.StartMenu, Resume: true, Store: store})
	game.Join(&link{}, room)
	game.Press("Enter")
	game.Wait(1)

	return game
}

// sail goes to the furthest island that the map goes through.
func sail(game *simtest.Game) {
	game.Press("Tab", "KeyQ", "KeyQ", "Enter")
	game.Wait(1)
}

func TestEachWorldResumesWhereItWasLeftWithoutWarning(t *testing.T) {
	directory := t.TempDir()
	store := save.Open(directory)

	game := comeBack(t, store, roomOf(11))
	sail(game)
	game.Hold("KeyW")
	game.Wait(1)
	game.Release("KeyW")
	game.Wait(1)
	left := game.Player().Spot()

	if err := store.Close(); err != nil {
		t.Fatal(err)
	}

	simtest.Near(t, "the slip on resuming", comeBack(t, save.Open(directory), roomOf(11)).Player().Spot().DistanceTo(left), 0, 0.1)
	wantAt(t, comeBack(t, save.Open(directory), roomOf(12)), "plaza")

	invited := roomOf(11)
	invited.ID, invited.Invited = "new", true
	wantAt(t, comeBack(t, save.Open(directory), invited), "plaza")
}

func TestSavedWorldsOfTheFirstFormatOpen(t *testing.T) {
	open := func() *save.Store {
		directory := t.TempDir()
		if err := os.CopyFS(directory, os.DirFS("testdata/worlds-1")); err != nil {
			t.Fatal(err)
		}

		return save.Open(directory)
	}

	simtest.Equal(t, "the seed", sim.OwnSeed(open()), 482113907)
	simtest.Equal(t, "the spot", comeBack(t, open(), roomOf(482113907)).Player().Spot(), gmath.Vec{X: 2.5, Y: 96})
	wantAt(t, comeBack(t, open(), roomOf(6)), "plaza")

	drowned := comeBack(t, open(), roomOf(5))
	wantAt(t, drowned, "plaza")
	simtest.Equal(t, "being told why", strings.Contains(drowned.Widget("toast").Text, "shifted"), true)
}

func TestADeviceKeepsOneWorldOfItsOwn(t *testing.T) {
	directory := t.TempDir()
	store := save.Open(directory)
	first := sim.OwnSeed(store)

	if err := store.Close(); err != nil {
		t.Fatal(err)
	}

	if again, other := sim.OwnSeed(save.Open(directory)), sim.OwnSeed(save.InMemory()); again != first || other == first {
		t.Errorf("a device had the seed %d and then %d, and another has %d", first, again, other)
	}
}

func TestBackToThePlazaIsInTheMenuEvenBeforePlaying(t *testing.T) {
	store := save.InMemory()
	sail(comeBack(t, store, roomOf(0)))

	game := simtest.New(t, sim.Options{Start: sim.StartMenu, Resume: true, Store: store})
	game.Tap(game.Middle("hud.menu"))
	game.Tap(game.Middle("menu.plaza"))
	game.Wait(2)
	wantAt(t, game, "plaza")
	simtest.Equal(t, "the screen", game.Screen(), sim.ScreenPlay)
}

func TestJoiningAnotherWorldLeavesNobodyInAHill(t *testing.T) {
	atHome, abroad := simtest.New(t, sim.Options{Start: "meadow"}), simtest.New(t, sim.Options{})
	sail(abroad)

	for landmark, game := range map[string]*simtest.Game{"meadow": atHome, "plaza": abroad} {
		game.Join(&link{}, roomOf(99))
		game.Step()
		simtest.Equal(t, "the seed", game.Land().Seed(), 99)
		wantAt(t, game, landmark)
	}
}

func TestAnInvitationFollowsAHostWhomItsRoomSendsHome(t *testing.T) {
	const invitation = "https://a.example/#invite=abc"

	game := simtest.New(t, sim.Options{Invite: func() sim.Invitation { return sim.Invitation{Link: invitation} }})
	sail(game)
	game.Press("Escape", "Tab", "Enter")
	simtest.Equal(t, "the link having a place", strings.HasPrefix(game.Widget("invite.link").Text, invitation+"&at="), true)

	game.Join(&link{}, roomOf(99))
	game.Step()
	simtest.Equal(t, "the link from the plaza", game.Widget("invite.link").Text, invitation)
}

func TestChangingCharacterFarAwayCutsToThePlazaAndBack(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	sail(game)
	away := game.Player().Place

	game.Press("Escape")
	game.Click(game.Middle("menu.character"))
	simtest.Near(t, "the camera's way from the plaza", gmath.Vec{X: game.View(0).Eye.X, Y: game.View(0).Eye.Z}.Len(), 0, 20)
	simtest.Equal(t, "the areas held", game.Held(), world.Neighbourhood{})

	game.Press("Enter")
	simtest.Equal(t, "the cuts", game.Cuts(), 3)
	simtest.Equal(t, "the areas held afterwards", game.Held().Middle, away.Area())
}

func TestTheCameraLeapsToTheStartScreenOnlyBehindTheCurtain(t *testing.T) {
	for metres, wantCuts := range map[float64]int{10: 0, 25: 0, 60: 2, 100: 2, 150: 2} {
		game := simtest.New(t, sim.Options{At: &gmath.Vec{Y: metres}})
		game.Press("Escape")

		for _, change := range []func(){func() { game.Click(game.Middle("menu.character")) }, func() { game.Press("Enter") }} {
			eye, cuts := game.View(1).Eye.Vector(), game.Cuts()
			change()

			if leap := game.View(1).Eye.Vector().Sub(eye).Len(); (leap > 1) != (game.Cuts() > cuts) {
				t.Errorf("%g m from the plaza, the camera leaps %.1f m with %d cuts", metres, leap, game.Cuts()-cuts)
			}

			game.Wait(1.5)
		}

		simtest.Equal(t, "the cuts there and back", game.Cuts(), wantCuts)
	}
}

func TestALinkWaitsForItsRoomAndItsRecordingReplaysThere(t *testing.T) {
	var recording bytes.Buffer

	island, _ := simtest.Land(t).WithSeed(99).Island(world.Berth{X: 2})
	landing, network := island.Landing(), &link{Network: simtest.Network{State: wire.Status{State: wire.Connecting}}}

	game := simtest.New(t, sim.Options{Seed: 3, Record: &recording, Linked: &linking.Spot{X: landing.X, Z: landing.Z, Yaw: landing.Yaw}})
	game.Join(network, sim.Room{World: func() (wire.World, bool) {
		return wire.World{Seed: 99, Generator: world.GeneratorVersion}, network.State.State == wire.InRoom
	}})
	game.Wait(1)
	wantAt(t, game, "plaza")

	network.State.State = wire.InRoom

	game.Hold("KeyW")
	game.Wait(2)
	simtest.Equal(t, "the banner", game.Widget("banner.title").Text, landing.Name)

	if err := game.Close(); err != nil {
		t.Fatal(err)
	}

	played, err := replay.Open(&recording, replay.Options{Land: simtest.Land(t)})
	if err != nil {
		t.Fatal(err)
	}

	simtest.Equal(t, "the replay's first world", played.Sim().WorldSeed(), 0)
	simtest.Equal(t, "the replay's player", played.Finish().Player, replay.StateOf(game.Sim).Player)
}

func TestAJourneyEndsAFlightAndAWalkToAClick(t *testing.T) {
	flying, walking := simtest.New(t, sim.Options{Start: "meadow"}), simtest.New(t, sim.Options{Start: "meadow"})
	flying.Press("KeyQ")
	walking.Click(gmath.Vec{X: 640, Y: 330})

	for _, game := range []*simtest.Game{flying, walking} {
		game.Wait(0.2)
		game.Press("Escape")
		game.Click(game.Middle("menu.plaza"))
		game.Wait(2)
		wantAt(t, game, "plaza")
		simtest.Equal(t, "the move", game.Player().Move.String(), "idle")
	}
}

func TestAReplaysSeedMakesItsLand(t *testing.T) {
	played, err := replay.Open(strings.NewReader(`{"replay": 1, "seed": 7, "start": "lookout"}`), replay.Options{Land: simtest.Land(t)})
	if err != nil {
		t.Fatal(err)
	}

	simtest.Equal(t, "the seed", played.Sim().WorldSeed(), 7)
}

func TestFlyingToAnotherIslandShowsItsName(t *testing.T) {
	island, _ := simtest.Land(t).Island(world.Berth{Z: -2})
	game := simtest.New(t, sim.Options{At: &gmath.Vec{X: island.X, Y: -600}})

	game.Press("KeyQ")
	game.Hold("KeyW", "ShiftLeft", "Space")
	game.Until("a name", 60, func() bool { return game.Shows("banner.title") })
	simtest.Equal(t, "the name", game.Widget("banner.title").Text, island.Name())
}

func TestNobodyPassesTheWorldsLimit(t *testing.T) {
	game := simtest.New(t, sim.Options{At: &gmath.Vec{X: 600, Y: 1 - world.Limit}})
	game.Hold("KeyW")
	game.Wait(3)
	simtest.Equal(t, "the player's z", game.Player().Place.Z, -world.Limit)
	simtest.Equal(t, "the message", game.Widget("toast").Text, "This is as far as the world goes.")

	for file, refused := range map[string]bool{
		`{"replay": 1, "at": [1e8, -1e8]}`:                          false,
		`{"replay": 1, "at": [100000001, 0]}`:                       true,
		`{"replay": 1}` + "\n" + `{"t": 0, "travel": [0, -2e8, 0]}`: true,
	} {
		_, err := replay.Open(strings.NewReader(file), replay.Options{Land: simtest.Land(t)})
		simtest.Equal(t, "the refusal of "+file, err != nil && strings.Contains(err.Error(), "100000 km"), refused)
	}
}
