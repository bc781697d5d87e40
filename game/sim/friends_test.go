package sim_test

import (
	"bytes"
	"fmt"
	"testing"

	"farshore/game/actor"
	"farshore/game/replay"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/netplay/wire"
)

// link is a network that shows one player the pose that another last published.
type link struct {
	simtest.Network

	name  string
	other *link
}

func (l *link) Roster() []wire.Listing {
	if l.other == nil {
		return []wire.Listing{}
	}

	if l.other.Listed == nil {
		l.other.Listed = []wire.Listing{{Name: l.other.name}}
	}

	return l.other.Listed
}

func (l *link) AppendOthers(others []wire.Other) []wire.Other {
	if l.other == nil {
		return others
	}

	return append(others, wire.Other{Pose: l.other.Pose, Profile: wire.Profile{Name: l.other.name}})
}

func TestArrivalsStandComfortablyApartButMayThenComeClose(t *testing.T) {
	host, guest := simtest.New(t, sim.Options{}), simtest.New(t, sim.Options{Start: sim.StartMenu})
	hostLink, guestLink := &link{name: "Ada"}, &link{name: "Bo"}
	host.Join(hostLink, sim.Room{})
	guest.Join(guestLink, sim.Room{})
	host.Wait(5)
	guest.Press("Enter")
	hostLink.other, guestLink.other = guestLink, hostLink

	for range actor.Steps(3) {
		host.Step()
		guest.Step()
	}

	stood := host.Player().Spot()
	simtest.Near(t, "their gap", stood.DistanceTo(guest.Player().Spot()), 1.9, 0.1)

	guestLink.Pose.X, guestLink.Pose.Z = stood.X+1, stood.Y
	host.Wait(1)
	simtest.Equal(t, "the host's spot, with a friend a metre off,", host.Player().Spot(), stood)
}

func TestPlayersOnTheSameSpotEaseApart(t *testing.T) {
	var recording bytes.Buffer

	one, other := simtest.New(t, sim.Options{Seed: 1, Record: &recording}), simtest.New(t, sim.Options{Seed: 2})
	oneLink, otherLink := &link{}, &link{}
	oneLink.other, otherLink.other = otherLink, oneLink
	one.Join(oneLink, sim.Room{})
	other.Join(otherLink, sim.Room{})

	gap := 0.0

	for range actor.Steps(2) {
		one.Step()
		other.Step()

		before := gap
		gap = one.Player().Spot().DistanceTo(other.Player().Spot())
		simtest.Near(t, "the change in their gap in a step", gap-before, 0.08, 0.08)
	}

	simtest.Near(t, "their final gap", gap, 2*actor.Radius, 0.02)

	played, err := replay.Open(&recording, replay.Options{Land: simtest.Land(t)})
	if err != nil {
		t.Fatal(err)
	}

	played.Finish()
	simtest.Equal(t, "the place in a replay, which has no network,", played.Sim().Player().Place, one.Player().Place)
}

func TestDirectLinksAreAskedAboutOnceForEachRoom(t *testing.T) {
	options := sim.Options{Store: save.InMemory()}
	visit := func(room string, keys ...string) string {
		game, network := simtest.New(t, options), &link{Network: simtest.Network{State: wire.Status{AskDirect: true}}}
		game.Join(network, sim.Room{ID: room})
		game.Step()
		game.Press(keys...)

		return fmt.Sprint("asking ", game.Shows("direct.panel"), ", allowed ", network.Direct)
	}

	simtest.Equal(t, "playing on", visit("a", "Space", "Enter", "Escape", "ArrowRight"), "asking true, allowed []")
	simtest.Equal(t, "saying yes", visit("a", "KeyY"), "asking false, allowed [true]")
	simtest.Equal(t, "coming back", visit("a"), "asking false, allowed [true]")
	simtest.Equal(t, "saying no elsewhere", visit("b", "KeyN"), "asking false, allowed [false]")
}

func TestThePlayerIsToldWhoComesAndGoes(t *testing.T) {
	game, network := simtest.New(t, sim.Options{}), &link{}
	game.Join(network, sim.Room{})

	for _, visit := range []struct {
		friend *link
		want   string
	}{{&link{name: "Mira"}, "Mira is here"}, {nil, "Mira has left"}} {
		network.other = visit.friend

		for range actor.Steps(5) {
			game.Step()
		}

		simtest.Equal(t, "the last message", game.Widget("toast").Text, visit.want)
	}
}

func TestTheInvitePageSaysWhoHasJoinedWhileTheyStay(t *testing.T) {
	game, network := simtest.New(t, sim.Options{}), &link{}
	game.Join(network, sim.Room{Own: true})
	game.Press("Escape", "ArrowDown", "Enter")

	network.other = &link{name: "Mira"}
	game.Wait(10)
	simtest.Equal(t, "the title", game.Widget("invite.title").Text, "Mira is here!")

	network.other = nil
	game.Step()
	simtest.Equal(t, "the title once she has left", game.Widget("invite.title").Text, "Invite friends")
}

func TestAGuestsStartScreenShowsTheInvitation(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		game := simtest.New(t, sim.Options{Start: sim.StartMenu, Width: size.X, Height: size.Y})
		game.Step()
		simtest.Equal(t, "a welcome with no invitation", game.Shows("start.welcome"), false)

		game.Join(&link{other: &link{name: "Mira"}}, sim.Room{Invited: true})
		game.Wait(0.5)
		game.Middle("start.welcome")

		welcome := game.Widget("start.welcome")
		simtest.Equal(t, "the welcome", welcome.Text, "You are invited! Mira is waiting.")

		for _, shown := range game.Widgets() {
			if shown != welcome && shown.Box.Intersects(welcome.Box) {
				t.Errorf("in a window of %v, the welcome meets %s", size, shown.Name)
			}
		}
	}
}

func TestOthersAreNeverToldTheNameOfAFile(t *testing.T) {
	game, network := simtest.New(t, sim.Options{Character: "file:hero"}), &simtest.Network{}
	game.AddCharacter(sim.FileCharacter("hero"))
	game.Join(network, sim.Room{})

	told := func() string {
		game.Step()

		return network.Profile.Character
	}

	simtest.Equal(t, "the character before it is shared", told(), "01")
	game.ShowAs("file:hero", "model:A")
	simtest.Equal(t, "the character once it is", told(), "model:A")
	game.Join(network, sim.Room{})
	simtest.Equal(t, "the character in another room", told(), "01")
	game.ShowAs("file:hero", "model:A")
	game.Become(sim.FileCharacter("other"))
	simtest.Equal(t, "another file", told(), "01")
}
