//go:build !js

package meeting_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"farshore/game/actor"
	"farshore/game/meeting"
	"farshore/game/sim"
	"farshore/game/world"
	"farshore/input"
	"farshore/netplay"
	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m)
}

// desktop is the real simulation with no picture, playing 60 frames a second.
type desktop struct {
	t *testing.T

	mutex   sync.Mutex // held for a frame
	game    *sim.Sim
	meeting *meeting.Meeting

	// quit ends the game, if the test has not.
	quit func()
}

// play starts a game on the plaza, as the character "02".
func play(t *testing.T, name string, options meeting.Options) *desktop {
	t.Helper()

	options.Network.LoopbackOnly = true
	d := &desktop{t: t, meeting: must(meeting.New(options))}

	d.game = must(sim.New(sim.Options{
		Land: must(world.Load()).WithSeed(uint64(name[0])), Linked: d.meeting.Place().At,
		Seed: int64(name[0]), Start: "plaza", Invite: d.meeting.Invite, Lobby: d.meeting, Followed: d.meeting.Followed, Store: options.Store,
		Name: name, Character: "02", Roster: []sim.Character{{ID: "01"}, {ID: "02"}},
	}))
	d.meeting.Connect(d.game)

	var frames sync.WaitGroup

	ended := make(chan struct{})
	frames.Go(func() { d.runFrames(ended) })

	d.quit = sync.OnceFunc(func() {
		close(ended)
		frames.Wait()
		d.meeting.Close()
	})
	t.Cleanup(d.quit)

	return d
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}

	return value
}

func (d *desktop) runFrames(ended <-chan struct{}) {
	started := time.Now()
	frames := time.Tick(time.Second / 60)

	for {
		select {
		case <-ended:
			return
		case <-frames:
			d.mutex.Lock()
			d.game.Advance(time.Since(started).Seconds(), nil)
			d.mutex.Unlock()
		}
	}
}

// look reads the game between two frames.
func look[T any](d *desktop, read func() T) T {
	d.mutex.Lock()
	defer d.mutex.Unlock()

	return read()
}

func (d *desktop) handle(events ...input.Event) {
	d.mutex.Lock()
	defer d.mutex.Unlock()

	for index := range events {
		d.game.Handle(&events[index])
	}
}

func (d *desktop) hold(code string, down bool) {
	d.handle(input.Event{Kind: input.KindKey, Code: code, Down: down})
}

func (d *desktop) press(code string) {
	d.hold(code, true)
	d.hold(code, false)
}

func (d *desktop) click(name string) {
	d.t.Helper()
	waitFor(d.t, name+" to show", func() bool { return d.shows(name) })

	at := look(d, func() input.Event {
		middle := d.game.Widget(name).Box.Center()

		return input.Event{Kind: input.KindMouseButton, Mouse: input.MouseLeft, X: middle.X, Y: middle.Y}
	})

	down := at
	down.Down = true
	d.handle(down, at)
}

func (d *desktop) shows(name string) bool {
	return look(d, func() bool { return d.game.Widget(name).Shown() })
}

func (d *desktop) text(name string) string {
	return look(d, func() string { return d.game.Widget(name).Text })
}

// through clicks its way into the menu, does something there, and closes it.
func (d *desktop) through(names []string, act func()) {
	d.t.Helper()
	waitFor(d.t, "any journey to end", func() bool { return d.shows("hud.menu") })

	for _, name := range append([]string{"hud.menu"}, names...) {
		d.click(name)
	}

	act()

	waitFor(d.t, "the menu to close", func() bool {
		if look(d, d.game.Screen) == sim.ScreenPlay {
			return true
		}

		d.press("Escape")

		return false
	})
}

// invite goes through the menu and back, and returns what the panel came to say.
func (d *desktop) invite() (link, text string) {
	d.t.Helper()
	d.through([]string{"menu.invite"}, func() { link, text = d.invitation() })

	return link, text
}

// inviteToNewRoom is invite, with a press of New room.
func (d *desktop) inviteToNewRoom() (link, text string) {
	d.t.Helper()

	d.through([]string{"menu.invite"}, func() {
		old, _ := d.invitation()
		d.click("invite.new")
		waitFor(d.t, "the old link to go", func() bool { return d.text("invite.link") != old })
		d.waitToRead("invite.title", "new room")

		link, text = d.invitation()
	})

	return link, text
}

func (d *desktop) invitation() (link, text string) {
	d.t.Helper()
	waitFor(d.t, "the invitation", func() bool { return d.text("invite.text") != "Making your link…" })

	return d.text("invite.link"), d.text("invite.text")
}

// enter types into a field, and presses Enter.
func (d *desktop) enter(field, text string) {
	d.t.Helper()
	d.click(field)
	d.handle(input.Event{Kind: input.KindText, Edit: input.Edit{Text: text}})
	d.press("Enter")
}

func (d *desktop) client() *netplay.Client {
	return look(d, d.meeting.Client)
}

// self waits for a hub's welcome.
func (d *desktop) self() wire.PlayerID {
	d.t.Helper()
	waitFor(d.t, "a welcome", func() bool { return d.status().State >= wire.InRoom })

	return d.client().Identity().Player
}

// roomOf returns a link less whoever gave it.
func roomOf(link string) string {
	room, _, _ := strings.Cut(link, "&by=")

	return room
}

// status is the zero Status with no hub.
func (d *desktop) status() wire.Status {
	if client := look(d, d.meeting.Client); client != nil {
		return client.Status()
	}

	return wire.Status{}
}

func (d *desktop) waitForState(state wire.State) {
	d.t.Helper()
	waitFor(d.t, "the state "+state.String(), func() bool { return d.status().State == state })
}

func (d *desktop) pose() actor.Pose {
	return look(d, func() actor.Pose { return d.game.Player().Pose })
}

// friend returns the one other player in view, or the zero Other.
func (d *desktop) friend() wire.Other {
	return look(d, func() wire.Other {
		if others := d.game.Others(); len(others) == 1 {
			return others[0]
		}

		return wire.Other{}
	})
}

func (d *desktop) waitToSee(name string) {
	d.t.Helper()
	waitFor(d.t, name+" to appear", func() bool { return d.friend().Profile.Name == name })
}

// waitForWebRTC returns once the statistics of a link have a succeeded
// candidate pair with bytes on it, both ways.
func (d *desktop) waitForWebRTC() {
	d.t.Helper()

	waitFor(d.t, "a succeeded candidate pair", func() bool {
		pair := look(d, d.meeting.Client).Links()[d.friend().ID]

		return pair.Succeeded && pair.BytesSent > 0 && pair.BytesReceived > 0
	})
}

// waitFor has a deadline only so that a failure ends.
func waitFor(t *testing.T, what string, condition func() bool) {
	t.Helper()

	for deadline := time.Now().Add(90 * time.Second); !condition(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func startHub(t *testing.T, options hub.Options) *hub.Server {
	t.Helper()

	return hubtest.Listen(t, "127.0.0.1:0", options)
}

// hostOnLoopback is a desktop's way to host, kept off the network.
func hostOnLoopback(t *testing.T, options hub.Options) func(wire.World) (*meeting.Hosted, error) {
	options.Backbone = hubtest.NewMemory().Node(t)
	secret := wire.NewSecret()

	return func(world wire.World) (*meeting.Hosted, error) {
		options.Seed, options.Generator, options.Dawn = &world.Seed, world.Generator, world.Dawn

		server, err := hub.Host("127.0.0.1:0", secret, options)
		if err != nil {
			return nil, err
		}

		return &meeting.Hosted{Invitation: wire.Invitation{Hub: server.LocalURL(), Secret: secret}, Close: server.Close}, nil
	}
}
