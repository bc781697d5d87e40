//go:build browser

package playtest

import (
	"fmt"
	"math"
	"testing"

	"farshore/game/actor"
	"farshore/game/sim"
	"farshore/game/world"
	"farshore/input"
	"farshore/netplay"
	"farshore/netplay/hub"
	"farshore/netplay/hub/hubtest"
	"farshore/netplay/wire"
	"farshore/wasm/browsertest"
)

func TestTheGameInChromium(t *testing.T) {
	server := hubtest.Listen(t, "127.0.0.1:0", hub.Options{Site: browsertest.Site(t, "farshore/wasm")})

	t.Run("a phone plays by touch", func(t *testing.T) { playByTouch(t, server.LocalURL()) })
	t.Run("a phone dresses up by touch", func(t *testing.T) { dressUpByTouch(t, server.LocalURL()) })
	t.Run("a phone follows a link, travels and resumes", func(t *testing.T) { findTheWay(t, server.LocalURL()) })
	t.Run("a cut invitation still plays, with sound until M", func(t *testing.T) { openCutInvitation(t, server.LocalURL()) })
	t.Run("a dropped model is kept until it is removed", func(t *testing.T) { dropRestartAndRemove(t, server.LocalURL()) })
	t.Run("a dropped picture completes its model", func(t *testing.T) { dropTheMissingPicture(t, server.LocalURL()) })
	t.Run("the benchmarks report", func(t *testing.T) { runBenchmarks(t, server.LocalURL()) })
}

// phone is a player in Chromium, and a friend in the same room who tells what they do.
type phone struct {
	*browsertest.Page

	friend *netplay.Client
	// twin is a game of the same size, which tells where the controls are.
	twin *sim.Sim
}

func openPhone(t *testing.T, address string) *phone {
	t.Helper()

	screen := browsertest.Phone()
	screen.PixelRatio = 1 // There is no GPU.

	land, err := world.Load()
	if err != nil {
		t.Fatal(err)
	}

	p := &phone{Page: browsertest.Launch(t).NewPage(screen), friend: netplay.Join(netplay.Options{Hub: address})}
	t.Cleanup(p.friend.Close)

	p.twin, err = sim.New(sim.Options{Land: land, Start: "plaza", Width: float64(screen.Width), Height: float64(screen.Height)})
	if err != nil {
		t.Fatal(err)
	}

	p.Open(address + "/?name=Ada")
	p.WaitForGame()

	return p
}

func (p *phone) seen() (player wire.Other) {
	if others := p.friend.AppendOthers(nil); len(others) > 0 {
		player = others[0]
	}

	return player
}

func (p *phone) waitToBe(move actor.Move) {
	p.WaitUntil("the player's move to be "+move.String(), func() bool { return actor.Move(p.seen().Pose.Move) == move })
}

// use taps a control, in the page and in its twin.
func (p *phone) use(name string) {
	middle := p.twin.Widget(name).Box.Center()
	p.Tap(browsertest.Point(middle))

	for _, phase := range []input.Phase{input.TouchStart, input.TouchEnd} {
		p.twin.Handle(&input.Event{Kind: input.KindTouch, Phase: phase, X: middle.X, Y: middle.Y})
		p.twin.Step()
	}
}

// waitToSave waits for a field of a saved section to have a value, written as JavaScript.
func (p *phone) waitToSave(section, field, value string) {
	p.WaitFor(fmt.Sprintf(`JSON.parse(localStorage["farshore/%s.json"] ?? "null")?.data.%s === %s`, section, field, value))
}

func playByTouch(t *testing.T, address string) {
	p := openPhone(t, address)
	ground, sky := browsertest.Point{X: 195, Y: 700}, browsertest.Point{X: 195, Y: 550}

	p.Swipe(ground, browsertest.Point{X: 95, Y: 700})
	p.Tap(ground)
	p.WaitUntil("Ada to arrive as the robot", func() bool { return p.seen().Profile == wire.Profile{Name: "Ada", Character: "02"} })

	// Had the cancelled touch been a tap, the jump would go forward.
	p.TouchStart(ground)
	p.TouchCancel()
	p.pinch()
	p.Swipe(ground, sky)
	p.waitToSave("hints", `lessons.includes("touch/jump")`, "true")
	p.waitToBe(actor.Idle)

	if pose := p.seen().Pose; math.Hypot(pose.X, pose.Z) > 0.05 {
		t.Errorf("with no tap, the player has moved to %+v", pose)
	}

	p.Tap(ground)
	p.waitToBe(actor.Walk)
	p.WaitUntil("the player to walk on", func() bool { return math.Hypot(p.seen().Pose.X, p.seen().Pose.Z) > 3 })
	p.Tap(ground)
	p.waitToBe(actor.Idle)

	const stillness = `JSON.stringify([scrollX, scrollY, visualViewport.scale, String(getSelection())])`

	if got := browsertest.Evaluate[string](p.Page, stillness); got != `[0,0,1,""]` {
		t.Errorf("the page's scroll, zoom and selection are %s", got)
	}

	p.keepsSettings(address)
}

func (p *phone) pinch() {
	p.TouchStart(browsertest.Point{X: 195, Y: 400}, browsertest.Point{X: 195, Y: 420})
	p.TouchMove(browsertest.Point{X: 195, Y: 370}, browsertest.Point{X: 195, Y: 700})
	p.TouchCancel()
}

// keepsSettings switches a setting on, and after a reload can switch it off only if it was kept.
func (p *phone) keepsSettings(address string) {
	p.use("hud.menu")
	p.use("menu.settings")
	p.use("menu.invert")
	p.waitToSave("settings", "invert", "true")

	p.Open(address)
	p.WaitForGame()
	p.WaitUntil("Ada to have left", func() bool { return p.seen().ID == 0 })
	p.Tap(browsertest.Point{X: 195, Y: 700})

	// No button works on the way back to her ghost.
	p.WaitUntil("Ada to be back", func() bool { return p.seen().ID != 0 })
	p.Tap(browsertest.Point(p.twin.Widget("hud.menu").Box.Center()))
	p.Tap(browsertest.Point(p.twin.Widget("menu.settings").Box.Center()))
	p.use("menu.invert")
	p.waitToSave("settings", "invert", "false")
	p.waitToSave("profile", "character", `"02"`)
}

// overhear keeps the peak of the last piece of sound that the game queued.
const overhear = `{
	const { start } = AudioBufferSourceNode.prototype;
	AudioBufferSourceNode.prototype.start = function (when) {
		window.loudness = Math.max(...this.buffer.getChannelData(0).map(Math.abs));
		start.call(this, when);
	};
}`

// openCutInvitation relies on the page to fail the test if the console has an error.
func openCutInvitation(t *testing.T, address string) {
	page := browsertest.Launch(t).NewPage(browsertest.Screen{Width: 568, Height: 320, PixelRatio: 1})
	page.BeforeLoad(overhear)
	page.Open(address + "/?name=Ada#invite=abc")
	page.WaitForGame()
	page.Press("Enter")
	page.WaitFor(`JSON.parse(localStorage["farshore/profile.json"] ?? "null")?.data.name === "Ada"`)
	page.WaitFor(`window.loudness > 0.001`)
	page.Press("KeyM")
	page.WaitFor(`window.loudness === 0`)
}

func runBenchmarks(t *testing.T, address string) {
	type report struct {
		Scene             string
		Frames, Triangles int
		MainThreadMs      struct{ P50 float64 }
	}

	page := browsertest.Launch(t).NewPage(browsertest.Screen{Width: 320, Height: 240, PixelRatio: 1})

	for _, scene := range []string{"plaza", "thunder"} {
		page.Open(address + "/?avatars=5&warmup=1&frames=3&width=320&height=240&bench=" + scene)

		got := browsertest.Evaluate[report](page, "window.farshoreBench")
		if got.Scene != scene || got.Frames != 3 || got.Triangles < 1000 || got.MainThreadMs.P50 <= 0 {
			t.Errorf("%s reports %+v", scene, got)
		}
	}
}
