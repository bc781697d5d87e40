//go:build browser

package meeting_test

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"farshore/game/actor"
	"farshore/game/meeting"
	"farshore/netplay/hub"
	"farshore/netplay/wire"
	"farshore/wasm/browsertest"
)

func TestFriendsMeetOverWebRTCInChromium(t *testing.T) {
	site := browsertest.Site(t, "farshore/wasm")

	t.Run("a desktop hosts a browser", func(t *testing.T) { desktopHostsBrowser(t, site) })
	t.Run("two browsers on a hub", func(t *testing.T) { twoBrowsersOnAHub(t, site) })
}

func desktopHostsBrowser(t *testing.T, site http.Handler) {
	ada := play(t, "Ada", meeting.Options{Host: hostOnLoopback(t, hub.Options{Site: site})})
	link, _ := ada.invite()

	// On a home network the page is not a secure context, as it would be on loopback.
	browser := browsertest.Launch(t, chromedp.Flag("host-resolver-rules", "MAP home.test 127.0.0.1"))
	ben := openTab(browser, "Ben", strings.Replace(link, "127.0.0.1", "home.test", 1))

	if browsertest.Evaluate[bool](ben.Page, "isSecureContext") {
		t.Error("the page is a secure context")
	}

	ben.pickAfter(2)
	ada.waitToSee("Ben")

	if made := browsertest.Evaluate[int](ben.Page, "watched.connections.length"); made != 0 {
		t.Errorf("Ben made %d connections before he agreed", made)
	}

	ben.agreeToLink()
	ada.waitForState(wire.Direct)
	ada.waitForWebRTC()

	if seen := ada.friend().Profile; seen != (wire.Profile{Name: "Ben", Character: "03"}) {
		t.Errorf("Ada sees %+v", seen)
	}

	ben.waitToHear(wire.Profile{Name: "Ada", Character: "02"})

	ada.hold("KeyW", true)
	ben.waitToHearWalk()
	ada.hold("KeyW", false)

	start := ada.friend().Pose

	ben.KeyDown("KeyS")
	waitFor(t, "Ada to see Ben walk south", func() bool {
		seen := ada.friend().Pose

		return seen.Z > start.Z+2 && actor.Move(seen.Move) == actor.Walk
	})

	ben.Open("about:blank")
	ada.waitForState(wire.InRoom)
}

func twoBrowsersOnAHub(t *testing.T, site http.Handler) {
	server, browser := startHub(t, hub.Options{Site: site}), browsertest.Launch(t)

	ada := openTab(browser, "Ada", server.LocalURL())
	ada.pickAfter(0)

	ben := openTab(browser, "Ben", server.LocalURL()+ada.invite())
	ben.pickAfter(1)
	ben.agreeToLink()
	ada.WaitFor("watched.succeededPair()")

	ada.waitToHear(wire.Profile{Name: "Ben", Character: "02"})
	ben.waitToHear(wire.Profile{Name: "Ada", Character: "01"})

	ada.KeyDown("KeyW")
	ben.KeyDown("KeyS")
	ada.waitToHearWalk()
	ben.waitToHearWalk()
}

// tab is a player on the game's real page, with storage of its own.
type tab struct {
	*browsertest.Page
}

func openTab(browser *browsertest.Browser, name, link string) tab {
	page := browser.NewPage(browsertest.Screen{Width: 400, Height: 300, PixelRatio: 1})
	address, fragment, _ := strings.Cut(link, "#")

	page.BeforeLoad(string(must(os.ReadFile("testdata/watch.js"))))
	page.Open(address + "?name=" + name + "#" + fragment)
	page.WaitForGame()

	return tab{page}
}

// pickAfter slides the start screen's row by so many characters, and picks.
func (p tab) pickAfter(slides int) {
	for range slides {
		p.Press("ArrowRight")
	}

	p.Press("Enter")
}

// invite goes through the menu and back, and returns the page's new fragment.
func (p tab) invite() string {
	for _, code := range []string{"Escape", "Tab", "Enter"} {
		p.Press(code)
	}

	// New room is left of Copy link, and does nothing until the hub has answered.
	p.Press("ArrowLeft")
	p.WaitUntil("a new room", func() bool {
		made := browsertest.Evaluate[bool](p.Page, `location.hash.startsWith("#invite=")`)
		if !made {
			p.Press("Enter")
		}

		return made
	})
	p.Press("Escape")
	p.Press("Escape")

	return browsertest.Evaluate[string](p.Page, "location.hash")
}

// agreeToLink says yes until the question has come up, and waits for the link.
func (p tab) agreeToLink() {
	p.WaitUntil("a connection", func() bool {
		p.Press("KeyY")

		return browsertest.Evaluate[bool](p.Page, "watched.connections.length > 0")
	})

	p.WaitFor("watched.succeededPair()")
}

// heard returns the newest message of a type that came on a data channel, or an empty one.
func heard[M any](p tab) *M {
	for _, packet := range browsertest.Evaluate[[][]byte](p.Page, "Object.values(watched.packets)") {
		if message, matches := any(must(wire.Decode(packet))).(*M); matches {
			return message
		}
	}

	return new(M)
}

func (p tab) waitToHear(profile wire.Profile) {
	p.WaitUntil(profile.Name+" as "+profile.Character, func() bool { return heard[wire.Member](p).Profile == profile })
}

func (p tab) waitToHearWalk() {
	p.WaitUntil("a pose a second into a walk", func() bool {
		return slices.ContainsFunc(heard[wire.Poses](p).List, func(sent wire.StampedPose) bool {
			return actor.Move(sent.Pose.Move) == actor.Walk && sent.Pose.MoveTime > 1
		})
	})
}
