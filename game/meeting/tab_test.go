//go:build browser

package meeting_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"farshore/game/actor"
	"farshore/netplay/wire"
	"farshore/wasm/browsertest"
)

// route is a way that messages take, as testdata/watch.js names it.
type route string

const (
	fromStream route = "stream in"
	fromHub    route = "hub in"
	toHub      route = "hub out"
	fromFriend route = "friend in"
	toFriend   route = "friend out"
	toStream   route = "stream out"
)

// tab is a player on the game's real page, with storage of its own.
type tab struct {
	*browsertest.Page

	t *testing.T
	// traffic is what the page has sent and received since forget, in order.
	traffic []passage
}

type passage struct {
	route   route
	message wire.Message
}

func openTab(t *testing.T, browser *browsertest.Browser, name, link string) *tab {
	t.Helper()

	p := &tab{Page: browser.NewPage(browsertest.Screen{Width: 400, Height: 300, PixelRatio: 1}), t: t}

	p.BeforeLoad(string(must(os.ReadFile("testdata/watch.js"))))
	p.visit(name, link)

	return p
}

func (p *tab) visit(name, link string) {
	p.t.Helper()

	address, fragment, _ := strings.Cut(link, "#")

	p.traffic = nil
	p.Open(address + "?name=" + name + "#" + fragment)
	p.WaitForGame()
}

// catchUp takes the page's new traffic.
func (p *tab) catchUp() {
	type packet struct {
		Route route
		Bytes []byte
	}

	for _, taken := range browsertest.Evaluate[[]packet](p.Page, "watched.packets.splice(0)") {
		p.traffic = append(p.traffic, passage{route: taken.Route, message: must(wire.Decode(taken.Bytes))})
	}
}

// forget drops all traffic so far.
func (p *tab) forget() {
	p.catchUp()
	p.traffic = nil
}

// messages returns those of a type that took any of some routes.
func messages[M wire.Message](p *tab, routes ...route) (found []M) {
	p.catchUp()

	for _, passed := range p.traffic {
		if message, matches := passed.message.(M); matches && slices.Contains(routes, passed.route) {
			found = append(found, message)
		}
	}

	return found
}

// waitToReceive returns the first message of a type, on the hub's stream, that passes a test.
func waitToReceive[M wire.Message](p *tab, what string, passes func(M) bool) (found M) {
	p.t.Helper()

	p.WaitUntil(what, func() bool {
		all := messages[M](p, fromStream)

		index := slices.IndexFunc(all, passes)
		if index >= 0 {
			found = all[index]
		}

		return index >= 0
	})

	return found
}

// poses returns those that took any of some routes.
func (p *tab) poses(routes ...route) (poses []wire.Pose) {
	p.catchUp()

	for _, passed := range p.traffic {
		if !slices.Contains(routes, passed.route) {
			continue
		}

		switch message := passed.message.(type) {
		case *wire.Poses:
			for _, stamped := range message.List {
				poses = append(poses, stamped.Pose)
			}
		case *wire.Batch:
			for _, seated := range message.List {
				poses = append(poses, seated.Pose)
			}
		}
	}

	return poses
}

func (p *tab) ownPoses() []wire.Pose {
	return p.poses(toStream, toHub, toFriend)
}

// waitForOwnPose returns once the newest pose that the page has sent passes a test.
func (p *tab) waitForOwnPose(what string, passes func(wire.Pose) bool) (pose wire.Pose) {
	p.t.Helper()

	p.WaitUntil(what, func() bool {
		poses := p.ownPoses()
		if len(poses) > 0 {
			pose = poses[len(poses)-1]
		}

		return len(poses) > 0 && passes(pose)
	})

	return pose
}

// waitForHubChannel returns once poses have gone both ways on the hub's data channel.
func (p *tab) waitForHubChannel() {
	p.t.Helper()

	p.WaitUntil("poses on the hub's data channel", func() bool { return len(p.poses(toHub)) > 0 && len(p.poses(fromHub)) > 0 })
}

// pickAfter slides the start screen's row by so many characters, and picks.
func (p *tab) pickAfter(slides int) {
	for range slides {
		p.Press("ArrowRight")
	}

	p.Press("Enter")
}

// invite goes through the menu and back, and returns the page's new fragment.
func (p *tab) invite() string {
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
func (p *tab) agreeToLink() {
	p.t.Helper()

	p.WaitUntil("a pose on a direct link", func() bool {
		p.Press("KeyY")

		return len(p.poses(fromFriend)) > 0
	})

	p.WaitFor("watched.succeededPair()")
}

func (p *tab) waitToHear(profile wire.Profile) {
	p.t.Helper()

	waitToReceive(p, profile.Name+" as "+profile.Character, func(member *wire.Member) bool { return member.Profile == profile })
}

func (p *tab) waitToHearWalk() {
	p.t.Helper()

	p.WaitUntil("a pose half a second into a walk, on a direct link", func() bool {
		return slices.ContainsFunc(p.poses(fromFriend), func(pose wire.Pose) bool {
			return actor.Move(pose.Move) == actor.Walk && pose.MoveTime > 0.5
		})
	})
}
