// Package simtest plays the game in tests, on the real island, through input events alone.
package simtest

import (
	"math"
	"sync"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/actor"
	"farshore/game/save"
	"farshore/game/sim"
	"farshore/game/world"
	"farshore/input"
)

// The land never changes and is slow to load, so tests share it.
var loadLand = sync.OnceValues(world.Load)

// Land returns the island.
func Land(t testing.TB) *world.Land {
	t.Helper()

	land, err := loadLand()
	if err != nil {
		t.Fatal(err)
	}

	return land
}

// Roster returns three characters.
func Roster() []sim.Character {
	return []sim.Character{{ID: "01", Title: "First"}, {ID: "02", Title: "Second"}, {ID: "03", Title: "Third"}}
}

// Game is a game under test.
type Game struct {
	*sim.Sim

	t     testing.TB
	store *save.Store
}

// New begins a game on the island with [Roster]. Its start is the plaza unless one is given.
func New(t testing.TB, options sim.Options) *Game {
	t.Helper()

	options.Land = Land(t)

	if options.Roster == nil {
		options.Roster = Roster()
	}

	if options.Start == "" {
		options.Start = "plaza"
	}

	if options.Store == nil {
		options.Store = save.InMemory()
	}

	game, err := sim.New(options)
	if err != nil {
		t.Fatal(err)
	}

	played := &Game{Sim: game, t: t, store: options.Store}
	t.Cleanup(played.flush)

	return played
}

// flush waits for saving, which runs and allocates in the background.
func (g *Game) flush() {
	if err := g.store.Close(); err != nil {
		g.t.Error(err)
	}
}

// Allocations returns how often a stretch of play allocates, once it has been
// played before and whatever that taught has been saved.
func (g *Game) Allocations(play func()) float64 {
	play()
	g.flush()

	return testing.AllocsPerRun(1, play)
}

// Send gives the game an event that happens now.
func (g *Game) Send(event input.Event) {
	event.Time = float64(g.Steps()) * actor.StepSeconds
	g.Handle(&event)
}

// Wait lets so many seconds pass.
func (g *Game) Wait(seconds float64) {
	for range actor.Steps(seconds) {
		g.Step()
	}
}

// Until steps the game until something is so, and returns the seconds that took.
// The test fails if it takes longer than the limit.
func (g *Game) Until(what string, limit float64, done func() bool) float64 {
	g.t.Helper()

	for step := range actor.Steps(limit) + 1 {
		if done() {
			return float64(step) * actor.StepSeconds
		}

		g.Step()
	}

	g.t.Fatalf("waited %g s in vain for %s", limit, what)

	return limit
}

// Hold presses keys, by their W3C codes, and keeps them down.
func (g *Game) Hold(codes ...string) {
	for _, code := range codes {
		g.Send(input.Event{Kind: input.KindKey, Code: code, Down: true})
	}
}

// Release lets keys go.
func (g *Game) Release(codes ...string) {
	for _, code := range codes {
		g.Send(input.Event{Kind: input.KindKey, Code: code})
	}
}

// Press presses keys one after another, each for a step.
func (g *Game) Press(codes ...string) {
	for _, code := range codes {
		g.Hold(code)
		g.Step()
		g.Release(code)
	}
}

// PressPad presses a gamepad's buttons one after another, each for a step.
func (g *Game) PressPad(buttons ...input.PadButton) {
	for _, button := range buttons {
		g.Send(input.Event{Kind: input.KindPadButton, Button: button, Down: true})
		g.Step()
		g.Send(input.Event{Kind: input.KindPadButton, Button: button})
	}
}

// Touch is one moment of a finger, and a step after it.
func (g *Game) Touch(phase input.Phase, at gmath.Vec) {
	g.Send(input.Event{Kind: input.KindTouch, Phase: phase, X: at.X, Y: at.Y})
	g.Step()
}

// Swipe draws a finger from one point to another.
func (g *Game) Swipe(from, to gmath.Vec) {
	g.Touch(input.TouchStart, from)
	g.Touch(input.TouchMove, from.Midpoint(to))
	g.Touch(input.TouchEnd, to)
}

// Tap touches a point.
func (g *Game) Tap(at gmath.Vec) {
	g.Swipe(at, at)
}

// Drag moves the mouse from one point to another with its left button down.
func (g *Game) Drag(from, to gmath.Vec) {
	g.Send(input.Event{Kind: input.KindMouseButton, Down: true, X: from.X, Y: from.Y})
	g.Send(input.Event{Kind: input.KindMouseMove, X: to.X, Y: to.Y})
	g.Send(input.Event{Kind: input.KindMouseButton, X: to.X, Y: to.Y})
	g.Step()
}

// Click clicks a point.
func (g *Game) Click(at gmath.Vec) {
	g.Drag(at, at)
}

// Middle returns the middle of a widget. The test fails if that is not on the screen.
func (g *Game) Middle(name string) gmath.Vec {
	g.t.Helper()

	if !g.Shows(name) {
		g.t.Fatalf("%s is not on the %s screen", name, g.Screen())
	}

	return g.Widget(name).Box.Center()
}

// Shows reports whether a widget is on the screen.
func (g *Game) Shows(name string) bool {
	found := g.Widget(name)

	return found != nil && found.Shown()
}

// Equal fails the test if a value is not the one wanted.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()

	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// Near fails the test if a number is further than slack from the one wanted, or is NaN.
func Near(t testing.TB, what string, got, want, slack float64) {
	t.Helper()

	if !(math.Abs(got-want) <= slack) {
		t.Errorf("%s is %.4f, want %g ± %g", what, got, want, slack)
	}
}
