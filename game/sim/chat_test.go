package sim_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/quasilyte/gmath"

	"farshore/game/replay"
	"farshore/game/sim"
	"farshore/game/sim/chatlog"
	"farshore/game/sim/cue"
	"farshore/game/sim/simtest"
	"farshore/input"
	"farshore/netplay/wire"
)

const self, mira, ben wire.PlayerID = 1, 0xa11ce, 0xb0b

// inCompany begins a game in a room with Mira 5 m from the plaza's middle, and Ben far off.
func inCompany(t *testing.T, options sim.Options) (*simtest.Game, *simtest.Network) {
	t.Helper()

	options.Name = "Ada"
	game := simtest.New(t, options)
	network := &simtest.Network{
		State:  wire.Status{State: wire.Relayed, Others: 1},
		Self:   wire.Identity{Hub: wire.Key{1}, Player: self},
		Others: []wire.Other{{ID: mira, Profile: wire.Profile{Name: "Mira"}, Pose: wire.Pose{X: 5}}},
		Listed: []wire.Listing{{Player: ben, Name: "Ben", Spot: wire.Spot{X: 120, Z: 40}}, {Player: mira, Name: "Mira"}},
	}

	game.Join(network, sim.Room{})
	game.Wait(0.1)

	return game, network
}

func write(game *simtest.Game, text string) {
	game.Send(input.Event{Kind: input.KindText, Edit: input.Edit{Text: text}})
}

func say(game *simtest.Game, text string) {
	game.Press("Enter")
	write(game, text)
	game.Press("Enter")
}

func sentBy(network *simtest.Network) string {
	var sent []string

	for _, message := range network.Sent {
		switch message := message.(type) {
		case *wire.Chat:
			sent = append(sent, message.Text)
		case *wire.Order:
			sent = append(sent, fmt.Sprint(*message))
		}
	}

	return strings.Join(sent, "|")
}

func logOf(game *simtest.Game) string {
	lines := make([]string, 0, len(game.Chat().Messages()))

	for _, message := range game.Chat().Messages() {
		lines = append(lines, message.Name+": "+message.Text)
	}

	return strings.Join(lines, "|")
}

func TestEveryDeviceCanChat(t *testing.T) {
	game, network := inCompany(t, sim.Options{})

	say(game, " <b>שלום</b>\n你好 ")
	say(game, "  ")
	game.Tap(game.Middle("hud.chat"))
	write(game, strings.Repeat("é", 600))
	game.Tap(game.Middle("chat.send"))
	game.PressPad(input.PadRight, input.PadRight, input.PadSouth)

	simtest.Equal(t, "what was sent", sentBy(network), "<b>שלום</b> 你好|"+strings.Repeat("é", 500)+"|Hello!")
	simtest.Equal(t, "the screen", game.Screen(), sim.ScreenPlay)
	simtest.Equal(t, "a lone player's chat button", simtest.New(t, sim.Options{}).Shows("hud.chat"), false)
}

func TestNoKeyActsWhileChattingAndHeldOnesAreLetGo(t *testing.T) {
	game, _ := inCompany(t, sim.Options{})
	game.Hold("KeyW")
	game.Press("Enter")
	game.Wait(0.5)

	stood, settings := game.Player().Place, game.Settings()

	for _, code := range strings.Fields("KeyA Space KeyQ KeyE KeyT KeyM KeyH KeyP Tab ArrowUp Digit3 F3") {
		game.Press(code)
		simtest.Equal(t, "the screen after "+code, game.Screen(), sim.ScreenChat)
	}

	game.Press("Escape")
	game.Wait(0.5)
	simtest.Equal(t, "the screen after Esc", game.Screen(), sim.ScreenPlay)
	simtest.Equal(t, "the place", game.Player().Place, stood)
	simtest.Equal(t, "the settings", game.Settings(), settings)
}

func TestAMessageThatIsNotSentSaysWhyAndIsKept(t *testing.T) {
	for reason, trouble := range map[string]struct{ before, after func(*simtest.Network) }{
		"The hub is out of reach.":                        {before: func(n *simtest.Network) { n.State.State = wire.Connecting }},
		"A moderator has switched chat off in this room.": {before: func(n *simtest.Network) { n.Rules.Rules = wire.NoChat }},
		"Too fast.":               {after: func(n *simtest.Network) { n.News = append(n.News, &wire.Notice{Text: "Too fast."}) }},
		"The hub did not answer.": {},
	} {
		game, network := inCompany(t, sim.Options{})

		if trouble.before != nil {
			trouble.before(network)
		}

		say(game, "hello")

		if trouble.after != nil {
			trouble.after(network)
		}

		game.Until("the log to own up", 7, func() bool { return logOf(game) == "Not sent: hello" })
		simtest.Equal(t, "the message", game.Widget("toast").Text, reason+" Your message is kept.")

		game.Wait(9)
		simtest.Equal(t, "a second telling", game.Widget("toast").Text == reason, false)

		game.Press("Enter")
		simtest.Equal(t, "the remark", game.Widget("chat.remark").Text, reason)
		simtest.Equal(t, "the field", game.Widget("chat.field").Text, "hello")
	}
}

func TestOnlyTheRefusedOneOfTwoMessagesComesBack(t *testing.T) {
	game, network := inCompany(t, sim.Options{})
	say(game, "one")
	say(game, "two")

	network.News = []wire.Message{&wire.Notice{Text: "Too fast."}, &wire.Chat{Player: self, Name: "Ada", Text: "one"}}

	game.Wait(7)
	simtest.Equal(t, "the log", logOf(game), "Ada: one|Not sent: two")
}

func TestChatThatPiledUpGoesQuietlyToTheLog(t *testing.T) {
	game, network := inCompany(t, sim.Options{})
	network.Now = 10 * time.Minute

	hear := func(count int, when time.Duration) (sounds, bubbles int) {
		for range count {
			network.News = append(network.News, &wire.Chat{Player: mira, Name: "Mira", Clock: when, Text: "hi"})
		}

		game.Step()

		for _, heard := range game.Cues() {
			if heard.Kind == cue.Chat {
				sounds++
			}
		}

		for _, message := range game.Chat().Messages() {
			if message.Hushed > game.Time() {
				bubbles++
			}
		}

		return sounds, bubbles
	}

	simtest.Equal(t, "the sounds and bubbles of old talk", fmt.Sprint(hear(chatlog.MaxMessages+9, time.Minute)), "0 0")
	simtest.Equal(t, "the log's length", len(game.Chat().Messages()), chatlog.MaxMessages)
	simtest.Equal(t, "those of new talk", fmt.Sprint(hear(2, network.Now)), "1 2")
	simtest.Equal(t, "the log in play", game.Shows("chat.log"), true)

	game.Wait(12)
	simtest.Equal(t, "the log a while later", game.Shows("chat.log"), false)
}

func TestTheOpenLogScrollsAndHoldsStill(t *testing.T) {
	game, network := inCompany(t, sim.Options{})
	game.Press("Enter", "ArrowUp")
	game.Send(input.Event{Kind: input.KindWheel, Notches: 1})
	game.Swipe(game.Middle("chat.log"), game.Middle("chat.log").Add(gmath.Vec{Y: 63}))
	simtest.Near(t, "the lines gone back", game.Chat().Back, 2+2+3, 1e-9)

	network.News = []wire.Message{&wire.Chat{Player: mira, Name: "Mira", Text: "hi"}}

	game.Step()
	simtest.Equal(t, "the messages on the page", len(game.Chat().Page()), 0)
	simtest.Equal(t, "the remark", game.Widget("chat.remark").Text, "New messages below")
}

func TestAPhonesFieldStaysAboveItsKeyboard(t *testing.T) {
	for _, size := range []gmath.Vec{{X: 360, Y: 640}, {X: 844, Y: 390}} {
		game, _ := inCompany(t, sim.Options{Width: size.X, Height: size.Y})
		game.Tap(game.Middle("hud.chat"))

		focus, room := game.TextFocus(), game.Widget("chat.log").Box.Height()
		simtest.Equal(t, "typing in the upper half", focus.Active && focus.Y+focus.Height < size.Y/2, true)

		game.Tap(game.Middle("chat.log"))
		simtest.Equal(t, "typing after a tap on the log", game.TextFocus().Active, false)
		simtest.Equal(t, "the log's having grown", game.Widget("chat.log").Box.Height() > room, true)

		game.Tap(game.Middle("chat.field"))
		simtest.Equal(t, "the field after a tap on it", game.TextFocus(), focus)
	}
}

func TestARecordingHasNoWordsOrNamesAndReplaysTheSame(t *testing.T) {
	var recording bytes.Buffer

	game, network := inCompany(t, sim.Options{Record: &recording})
	network.Rules.Moderator = true

	game.Press("Enter", "KeyZ")
	write(game, "secret")
	game.Press("Enter")
	game.Tap(game.Middle("hud.chat"))
	write(game, "secret")
	game.Tap(game.Middle("chat.send"))
	tap(game, "hud.menu", "menu.friends", "friends.0", "person.ban", "confirm.yes", "friends.1", "person.go")
	game.Wait(1)
	game.Hold("KeyW")
	game.Wait(0.5)

	if err := game.Close(); err != nil {
		t.Fatal(err)
	}

	for _, private := range []string{"secret", "KeyZ", "Mira", "Ben"} {
		simtest.Equal(t, private+" in the recording", strings.Contains(recording.String(), private), false)
	}

	played, err := replay.Open(&recording, replay.Options{Land: simtest.Land(t)})
	if err != nil {
		t.Fatal(err)
	}

	played.Finish()
	simtest.Near(t, "the way from Ben", game.Player().Spot().DistanceTo(gmath.Vec{X: 120, Y: 40}), 0, 6)
	simtest.Equal(t, "the place in the replay", played.Sim().Player().Place, game.Player().Place)
}
