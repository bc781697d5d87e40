package sim_test

import (
	"bytes"
	"math"
	"testing"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/input"
	"farshore/netplay/wire"
)

func TestAnEmoteCanBeChosenOnEveryDevice(t *testing.T) {
	for device, choose := range map[string]func(*simtest.Game){
		"keyboard": func(game *simtest.Game) {
			for _, code := range []string{"KeyE", "ArrowRight", "ArrowRight", "Enter"} {
				game.Press(code)
			}
		},
		"touch": func(game *simtest.Game) {
			game.Tap(game.Middle("hud.emotes"))
			game.Wait(0.4)
			game.Tap(game.Middle("emotes.dance"))
		},
		"gamepad": func(game *simtest.Game) {
			for _, button := range []input.PadButton{input.PadUp, input.PadRight, input.PadRight, input.PadSouth} {
				game.PressPad(button)
			}
		},
	} {
		game, network := simtest.New(t, sim.Options{}), &link{}
		game.Join(network, sim.Room{})

		choose(game)
		game.Wait(5)
		simtest.Equal(t, "the emote that friends see, by "+device+",", actor.Emote(network.Pose.Emote), actor.Dance)

		game.Hold("KeyW")
		game.Wait(0.2)
		simtest.Equal(t, "the emote after walking off", game.Player().Emote, actor.NoEmote)
	}
}

func TestAPlayerWhoStandsByAFriendGreetsThemOnceAMeeting(t *testing.T) {
	var recording bytes.Buffer

	game, friend := simtest.New(t, sim.Options{Record: &recording}), &link{}
	game.Join(&link{other: friend}, sim.Room{})

	for _, visit := range []struct {
		metresEast float64
		want       actor.Emote
	}{
		{3.1, actor.NoEmote}, {2.9, actor.Wave}, {2.9, actor.NoEmote},
		{5, actor.NoEmote}, {2, actor.NoEmote},
		{20, actor.NoEmote}, {2, actor.ThumbsUp},
	} {
		friend.Pose = wire.Pose{X: visit.metresEast, Y: game.Player().Place.Y}

		game.Wait(1)
		simtest.Equal(t, "the greeting", game.Player().Emote, visit.want)
		game.Wait(3)
	}

	simtest.Near(t, "the yaw, toward a friend in the east,", game.Player().Yaw, -math.Pi/2, 1e-6)

	played := replayed(t, game, &recording)
	simtest.Equal(t, "the yaw in a replay", played.Player().Yaw, game.Player().Yaw)
}

func TestTheEmoteTrayLeavesThePlayerInSight(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		game := simtest.New(t, sim.Options{Width: size.X, Height: size.Y})
		game.Press("KeyE")
		game.Wait(1)
		simtest.Equal(t, "the menu's dimming", game.Shows("menu.scrim"), false)

		tray := game.Widget("emotes.panel").Box
		if tray.Intersects(game.Outline(game.Player().Place, 0.5, 0, 1.8)) || tray.Max.Y > size.Y {
			t.Errorf("in %v, the tray is at %v", size, tray)
		}

		game.Tap(game.Middle("hud.emotes"))
		simtest.Equal(t, "the screen after a second tap", game.Screen(), sim.ScreenPlay)
	}
}
