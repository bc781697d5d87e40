package sim_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/netplay/wire"
)

// noticesIn returns the messages that show in the next seconds.
func noticesIn(game *simtest.Game, seconds float64) string {
	var notices []string

	for range actor.Steps(seconds) {
		if game.Step(); game.Shows("toast") {
			notices = append(notices, game.Widget("toast").Text)
		}
	}

	return strings.Join(slices.Compact(notices), "|")
}

func TestOnlyTheLastUnsentMessageComesBackAndTypingReplacesIt(t *testing.T) {
	game, network := inCompany(t, sim.Options{})
	network.Rules.Rules = wire.NoChat

	game.Press("Enter")
	game.Step()
	simtest.Equal(t, "the empty field", game.Widget("chat.field").Detail, "Chat is off in this room")
	game.Press("Escape")
	say(game, "one")
	say(game, "two")
	simtest.Equal(t, "the log", logOf(game), "Not sent: one|Not sent: two")

	network.Rules.Rules = 0

	game.Step()
	game.Press("Enter")
	simtest.Equal(t, "the field", game.Widget("chat.field").Text, "two")
	simtest.Equal(t, "a remark with chat on again", game.Shows("chat.remark"), false)
	game.Press("Escape")
	say(game, "three")
	say(game, "four")
	simtest.Equal(t, "what was sent", sentBy(network), "three|four")
}

func TestWordsStayInTheirRoom(t *testing.T) {
	for room, want := range map[string]string{"same": "draft|unsent", "other": ""} {
		game, network := inCompany(t, sim.Options{})
		game.Join(network, sim.Room{ID: "same"})
		game.Step()
		say(game, "unsent")
		game.Press("Enter")
		write(game, "draft")
		game.Press("Escape")

		network.Sent = nil

		game.Join(network, sim.Room{ID: room})
		game.Wait(7)
		game.Press("Enter", "Enter", "Enter", "Enter")
		simtest.Equal(t, "what was sent in the "+room+" room", sentBy(network), want)
	}
}

func TestTheOpenListHoldsStill(t *testing.T) {
	game, network := inCompany(t, sim.Options{At: &gmath.Vec{X: 5, Y: 8}})
	tap(game, "hud.menu", "menu.friends")

	second := game.Middle("friends.1")
	network.Others, network.Listed = nil, []wire.Listing{
		{Player: 7, Name: "Cy", Spot: wire.Spot{X: 5, Z: 9}},
		{Player: 8, Name: "Di", Spot: wire.Spot{X: 5, Z: 10}},
		{Player: ben, Name: "Ben", Spot: wire.Spot{X: 5, Z: 11}},
	}

	game.Wait(1.1)
	simtest.Equal(t, "the second row's place", game.Middle("friends.1"), second)
	simtest.Equal(t, "the list", rowsOf(game), "Mira (Not here), Ben (3 m away)")
	simtest.Equal(t, "the pager", game.Widget("friends.page").Detail, "1–2 of 4")

	tap(game, "friends.back", "menu.friends")
	simtest.Equal(t, "the list opened again", rowsOf(game), "Cy (1 m away), Di (2 m away), Ben (3 m away)")
}

func TestAPlayerWhoIsSentOutIsToldOnlyWhy(t *testing.T) {
	const reason = "A moderator has banned you from this room."

	game, network := inCompany(t, sim.Options{})
	network.Rules.Rules = wire.NoChat | wire.Locked

	game.Wait(0.5)

	network.Rules, network.State, network.Listed = wire.Standing{}, wire.Status{Reason: reason}, nil

	simtest.Equal(t, "the notices", noticesIn(game, 5), "")
	say(game, "why?")
	simtest.Equal(t, "the answer to chat", noticesIn(game, 1), reason+" Your message is kept.")
}

func TestChangesOfStandingMakeOneNotice(t *testing.T) {
	game, network := inCompany(t, sim.Options{})

	for _, change := range []struct {
		standing wire.Standing
		seconds  float64
		want     string
	}{
		{wire.Standing{Rules: wire.NoChat}, 1, "Chat is off"},
		{wire.Standing{Rules: wire.NoChat | wire.Locked | wire.NoBuilding}, 12, "The room is locked. Chat and building are off"},
		{wire.Standing{Rules: wire.NoNotes | wire.NoChat}, 12, "The room is open to newcomers. Ghosts' notes are off. Building is on"},
		{wire.Standing{Rules: wire.NoNotes | wire.NoChat, Moderator: true}, 6, "You moderate this room"},
		{wire.Standing{Rules: wire.NoNotes | wire.NoChat}, 6, "You no longer moderate this room"},
	} {
		network.Rules = change.standing
		simtest.Equal(t, "the notices", noticesIn(game, change.seconds), change.want)
	}
}

func TestANewcomerHearsOfTheRulesAfterTheStartScreen(t *testing.T) {
	game, network := inCompany(t, sim.Options{Start: sim.StartMenu})
	network.Rules.Rules = wire.NoChat | wire.NoNotes | wire.NoModels

	simtest.Equal(t, "the notices on the start screen", noticesIn(game, 2), "")
	game.Press("Enter")
	simtest.Equal(t, "those in play", noticesIn(game, 12), "Chat, ghosts' notes and imported models are off")
}

func TestOutdatedNoticesDoNotShow(t *testing.T) {
	game, network := inCompany(t, sim.Options{})
	everyone := network.Listed
	network.Listed, network.News = everyone[1:], []wire.Message{&wire.Notice{Text: "Refused."}}

	simtest.Equal(t, "the first notice", noticesIn(game, 0.5), "Refused.")

	network.Listed = everyone

	game.Reply("Done.")
	simtest.Equal(t, "the rest", noticesIn(game, 12), "Done.|Ben is here")
}

func TestGoToEndsWithThePlayerInSight(t *testing.T) {
	for _, speed := range []float64{0, actor.RunSpeed} {
		game, network := inCompany(t, sim.Options{})
		tap(game, "hud.menu", "menu.friends", "friends.1", "person.go")
		game.Wait(1)

		network.Others = []wire.Other{{ID: ben, Pose: wire.Pose{X: 90, Z: 60, Yaw: math.Pi / 2, Speed: speed}}}

		game.Wait(0.5)

		way := gmath.Vec{X: 90 - speed/2, Y: 60}.Sub(game.Player().Spot())
		simtest.Near(t, "the way to Ben", way.Len(), 0, 10)
		simtest.Near(t, "the turn to face him", actor.WrapAngle(math.Atan2(-way.X, -way.Y)-game.Player().Yaw), 0, 0.6)
	}
}

func TestGoToLeavesAPlayerWhoHasWalkedOn(t *testing.T) {
	game, network := inCompany(t, sim.Options{})
	tap(game, "hud.menu", "menu.friends", "friends.1", "person.go")
	game.Wait(1)
	game.Hold("KeyW")
	game.Wait(0.2)

	network.Others = []wire.Other{{ID: ben, Pose: wire.Pose{X: 90, Z: 60}}}

	game.Wait(0.5)
	simtest.Near(t, "the way from where he was", game.Player().Spot().DistanceTo(gmath.Vec{X: 120, Y: 40}), 0, 10)
}

func TestOnlyAnInvitedRoomOffersToReplaceItsLink(t *testing.T) {
	for _, invited := range []bool{false, true} {
		game, network := inCompany(t, sim.Options{})
		network.Rules.Moderator = true

		game.Join(network, sim.Room{Invited: invited})
		tap(game, "hud.menu", "menu.friends", "friends.rules")
		simtest.Equal(t, "the button", game.Shows("rules.link"), invited)
	}
}
