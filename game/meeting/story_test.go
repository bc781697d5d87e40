//go:build browser

package meeting_test

import (
	"math"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"farshore/game/actor"
	"farshore/netplay/hub"
	"farshore/netplay/hub/cluster"
	"farshore/netplay/wire"
	"farshore/wasm/browsertest"
)

// madeUpHost leads to loopback. A page from there is not a secure context, like one from a home network.
const madeUpHost = "home.test"

// friendLeavesAGhost plays two browsers by their keys, and judges by what they send and receive.
func friendLeavesAGhost(t *testing.T, site http.Handler) {
	server := newLastingHub(t, site)
	browser := browsertest.Launch(t, chromedp.Flag("host-resolver-rules", "MAP "+madeUpHost+" 127.0.0.1"))

	ada := openTab(t, browser, "Ada", server.url)
	if browsertest.Evaluate[bool](ada.Page, "isSecureContext") {
		t.Fatal("the page is a secure context")
	}

	ada.pickAfter(0)

	link := server.url + roomOf(ada.invite())
	ben := openTab(t, browser, "Ben", link)
	ben.pickAfter(1)

	ada.waitToHear(wire.Profile{Name: "Ben", Character: "02"})
	ben.waitToHear(wire.Profile{Name: "Ada", Character: "01"})
	ada.waitForHubChannel()
	ben.waitForHubChannel()
	ben.agreeToLink()

	t.Log("They wave and chat.")
	waveAndChat(ada, ben, "Hello, Ben!")
	waveAndChat(ben, ada, "Back in a moment")

	t.Log("Ben walks off the spawn point, and leaves.")

	stood := ben.walkUntil("KeyA", func(pose wire.Pose) bool { return pose.X < -4 })
	ada.waitToHearWalk()
	ada.forget()
	ben.Open("about:blank")

	ghost := ada.waitForGhost("Ben", &stood)

	// Until Ada gives up her direct link to him, he is a player to her.
	ada.WaitFor("!watched.isLinked()")
	ada.bumpInto(ghost)

	t.Log("The hub restarts.")
	ada.ExpectError("WebSocket connection")
	server.stop()
	ada.forget()
	server.start()

	if again := ada.waitForGhost("Ben", &stood); *again != *ghost {
		t.Errorf("the ghost was %+v, and is now %+v", ghost, again)
	}

	ada.bumpInto(ghost)

	t.Log("Ben comes back.")
	ada.forget()
	ben.visit("Ben", link)
	ben.Press("Enter")
	ben.waitForOwnPose("Ben to be where he left", func(pose wire.Pose) bool { return pose.DistanceSquared(&stood) < 0.01 })
	waitToReceive(ada, "the ghost to go", func(gone *wire.GhostGone) bool { return gone.Player == ghost.Player })
	waitToReceive(ada, "the same Ben", func(member *wire.Member) bool { return member.Player == ghost.Player })

	if own := messages[*wire.Ghost](ben, fromStream); len(own) > 0 {
		t.Errorf("Ben was shown %+v", own[0])
	}
}

// waveAndChat has a player wave from the tray of emotes and say something, and the other see and hear that.
func waveAndChat(player, other *tab, words string) {
	player.t.Helper()

	// They greet each other unasked, which must not pass for this wave.
	player.waitForOwnPose("the greeting to end", func(pose wire.Pose) bool { return actor.Emote(pose.Emote) == actor.NoEmote })
	other.forget()
	player.Press("KeyE")
	player.Press("Enter")

	other.WaitUntil("a wave", func() bool {
		return slices.ContainsFunc(other.poses(fromFriend), func(pose wire.Pose) bool { return actor.Emote(pose.Emote) == actor.Wave })
	})

	// A busy machine may starve a page until the hub drops it for a while. A player would say it again.
	var said time.Time

	other.WaitUntil(words, func() bool {
		if time.Since(said) > 15*time.Second {
			player.say(words)

			said = time.Now()
		}

		return slices.ContainsFunc(messages[*wire.Chat](other, fromStream), func(chat *wire.Chat) bool { return strings.HasSuffix(chat.Text, words) })
	})
}

func (p *tab) say(words string) {
	p.t.Helper()

	p.Press("Enter")
	p.WaitFor(`document.activeElement.tagName === "INPUT"`)
	p.Type(words)
	p.Press("Enter")
	p.WaitFor(`document.activeElement.tagName !== "INPUT"`)
}

// walkUntil holds a key until a pose passes a test, and returns where the player then comes to rest.
func (p *tab) walkUntil(code string, passes func(wire.Pose) bool) wire.Pose {
	p.t.Helper()

	p.KeyDown(code)
	p.waitForOwnPose("a walk by "+code, passes)
	p.KeyUp(code)

	return p.waitForOwnPose("a stop", func(pose wire.Pose) bool { return actor.Move(pose.Move) == actor.Idle && pose.Speed == 0 })
}

func (p *tab) waitForGhost(name string, stood *wire.Pose) *wire.Ghost {
	p.t.Helper()

	ghost := waitToReceive(p, "a ghost", func(ghost *wire.Ghost) bool { return ghost.Profile.Name == name })
	if ghost.Pose.DistanceSquared(stood) > 0.01 {
		p.t.Fatalf("%s stood at %+v, and the ghost is at %+v", name, stood, ghost.Pose)
	}

	return ghost
}

// bumpInto walks west into a ghost, checks that it holds the player up, and steps back.
func (p *tab) bumpInto(ghost *wire.Ghost) {
	p.t.Helper()

	// A walker crosses this band in a thirtieth of a second.
	const touching, band, leastHold = 2 * actor.Radius, 0.06, 0.25 // metres; metres; seconds

	p.forget()
	p.walkUntil("KeyA", func(pose wire.Pose) bool { return pose.X < ghost.Pose.X })

	first, last := math.Inf(1), math.Inf(-1)

	for _, pose := range p.ownPoses() {
		gap := math.Sqrt(pose.DistanceSquared(&ghost.Pose))

		if actor.Move(pose.Move) == actor.Walk && pose.X > ghost.Pose.X && math.Abs(gap-touching) < band {
			first, last = min(first, pose.MoveTime), max(last, pose.MoveTime)
		}
	}

	if last-first < leastHold {
		p.t.Errorf("nothing at %+v held up a walk of %+v", ghost.Pose, p.ownPoses())
	}

	p.walkUntil("KeyD", func(pose wire.Pose) bool { return pose.X > ghost.Pose.X+1.5 })
}

// lastingHub is a hub on embedded NATS that can start again, with its folder and its address.
type lastingHub struct {
	folder, address, url string
	site                 http.Handler
	stop                 func()
}

func newLastingHub(t *testing.T, site http.Handler) *lastingHub {
	t.Helper()

	// A hub must know its port before it listens, to know its public address.
	spare := must(net.Listen("tcp", "127.0.0.1:0"))
	_, port, _ := net.SplitHostPort(spare.Addr().String())
	_ = spare.Close()

	h := &lastingHub{folder: t.TempDir(), address: spare.Addr().String(), url: "http://" + net.JoinHostPort(madeUpHost, port) + "/", site: site}
	h.start()
	t.Cleanup(func() { h.stop() })

	return h
}

func (h *lastingHub) start() {
	backbone := must(cluster.Embed(h.folder))
	server := must(hub.Listen(h.address, hub.Options{Backbone: backbone, Site: h.site, PublicURL: h.url}))

	h.stop = sync.OnceFunc(func() {
		server.Close()
		backbone.Close()
	})
}
