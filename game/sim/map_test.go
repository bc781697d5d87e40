package sim_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/game/sim"
	"farshore/game/sim/chart"
	"farshore/game/sim/simtest"
	"farshore/game/world"
	"farshore/input"
)

func openMap(t *testing.T, options sim.Options) *simtest.Game {
	t.Helper()

	game := simtest.New(t, options)
	game.Press("Tab")
	game.Wait(1)
	simtest.Equal(t, "the screen", game.Screen(), sim.ScreenMap)

	return game
}

func markOf(t *testing.T, game *simtest.Game, name string) chart.Mark {
	t.Helper()

	index := slices.IndexFunc(game.Map().Marks, func(mark chart.Mark) bool { return mark.Name == name })
	if index < 0 {
		t.Fatalf("the map has no %s", name)
	}

	return game.Map().Marks[index]
}

func wantAt(t *testing.T, game *simtest.Game, landmark string) {
	t.Helper()

	x, z, _, _ := world.Start(landmark)
	simtest.Near(t, "the way to the "+landmark, game.Player().Spot().DistanceTo(gmath.Vec{X: x, Y: z}), 0, 0.01)
}

func TestTabOpensTheMapButStillMovesTheFocusInMenus(t *testing.T) {
	game := openMap(t, sim.Options{})
	game.Press("Tab")
	simtest.Equal(t, "the screen after a second Tab", game.Screen(), sim.ScreenPlay)

	game.Press("Escape", "Tab", "Enter")
	simtest.Equal(t, "the screen after Tab and Enter in the menu", game.Screen(), sim.ScreenInvite)

	game = simtest.New(t, sim.Options{Start: sim.StartMenu})
	game.Press("Tab")
	simtest.Equal(t, "the screen after Tab at the start", game.Screen(), sim.ScreenStart)
}

func TestAPhoneTravelsToALandmarkByTouch(t *testing.T) {
	game := simtest.New(t, sim.Options{Width: 390, Height: 844})
	game.Tap(game.Middle("hud.map"))
	game.Wait(1)
	game.Tap(markOf(t, game, "Ruins").Pixel)
	game.Tap(game.Middle("map.travel"))
	game.Wait(0.1)

	if game.Departure() == 0 || game.Cuts() != 0 {
		t.Error("the world does not fade out before the player leaves")
	}

	game.Wait(1)
	wantAt(t, game, "ruins")
	simtest.Equal(t, "the banner", game.Shows("banner.title") && game.Widget("banner.title").Text == "Ruins", true)
	simtest.Equal(t, "the cuts", game.Cuts(), 1)
}

func TestKeysAndAGamepadReachAnotherIslandsBeach(t *testing.T) {
	byKeys, byPad := openMap(t, sim.Options{}), simtest.New(t, sim.Options{})
	byKeys.Press("KeyQ", "KeyQ")
	name := byKeys.Map().Chosen.Name
	byKeys.Press("Enter")
	byPad.PressPad(input.PadDown, input.PadLeft, input.PadLeft, input.PadSouth)

	for _, game := range []*simtest.Game{byKeys, byPad} {
		game.Wait(1)
		place := game.Player().Place

		if island, _ := game.Land().IslandAt(place.X, place.Z); island.Name() != name || island.Biome == world.Home || place.Y < world.SeaLevel {
			t.Errorf("bound for %s, the player is at %v", name, place)
		}

		simtest.Equal(t, "the middle of the nine areas", game.Held().Middle, place.Area())
	}
}

func TestMovingTheMapByKeysPicksWhatIsUnderTheSight(t *testing.T) {
	game := openMap(t, sim.Options{})
	game.Hold("KeyS")
	game.Until("the meadow to be picked", 1, func() bool { return game.Map().Chosen.Name == "Meadow" })
	game.Release("KeyS")
	game.Press("Enter")
	game.Wait(1)
	wantAt(t, game, "meadow")
}

func TestPointingAtAMountainsideLandsOnLevelGroundNearby(t *testing.T) {
	for _, spot := range []gmath.Vec{{X: -300, Y: -110}, {X: -120, Y: -310}, {X: -60, Y: -350}} {
		game := openMap(t, sim.Options{})
		game.Click(game.Map().View.Pixel(spot))
		game.Press("Enter")
		game.Wait(0.3)

		landed := game.Player().Spot()
		game.Wait(2)
		simtest.Near(t, "the way from the spot", landed.DistanceTo(spot), 0, 62)
		simtest.Near(t, "the slide after landing", game.Player().Spot().DistanceTo(landed), 0, 0.01)
	}
}

func TestTheLandStaysUnderTheMouseAndTheFingers(t *testing.T) {
	game := openMap(t, sim.Options{})
	view, from, to := &game.Map().View, gmath.Vec{X: 300, Y: 200}, gmath.Vec{X: 500, Y: 260}
	held, scale := view.Spot(from), view.Scale

	game.Drag(from, to)
	simtest.Near(t, "the slip in a drag", view.Pixel(held).DistanceTo(to), 0, 0.01)
	simtest.Equal(t, "having picked by a drag", game.Map().Away, false)

	game.Send(input.Event{Kind: input.KindWheel, Notches: 2})
	game.Wait(2)
	simtest.Near(t, "the slip under the wheel", view.Pixel(held).DistanceTo(to), 0, 0.01)
	simtest.Near(t, "the magnification", scale/view.Scale, 1.69, 0.01)

	scale = view.Scale
	game.Touch(input.TouchStart, to)
	game.Send(input.Event{Kind: input.KindTouch, Touch: 1, X: 600, Y: 260})
	game.Send(input.Event{Kind: input.KindTouch, Touch: 1, Phase: input.TouchEnd, X: 700, Y: 260})
	game.Touch(input.TouchEnd, to)
	simtest.Near(t, "the slip in a pinch", view.Pixel(held).DistanceTo(to), 0, 0.01)
	simtest.Near(t, "the pinch's magnification", scale/view.Scale, 2, 0.01)
	simtest.Equal(t, "having picked by a pinch", game.Map().Away, false)
}

func TestNamesOnTheMapCoverNothingInAnyWindowAtAnyZoom(t *testing.T) {
	for _, size := range simtest.WindowSizes() {
		game := openMap(t, sim.Options{Width: size.X, Height: size.Y})
		game.Send(input.Event{Kind: input.KindWheel, Notches: 8})

		named := 0

		for range 9 {
			game.Wait(0.3)
			named += wantNamesClear(t, game)
			game.Send(input.Event{Kind: input.KindWheel, Notches: -2})
		}

		if named < 9 {
			t.Errorf("a window of %v shows only %d names in nine views", size, named)
		}
	}
}

func wantNamesClear(t *testing.T, game *simtest.Game) (named int) {
	t.Helper()

	taken := []gmath.Rect{game.Map().Legend}

	for _, name := range []string{"card", "close", "in", "out", "locate"} {
		taken = append(taken, game.Widget("map."+name).Box)
	}

	for _, mark := range game.Map().Marks {
		if mark.Label.IsEmpty() {
			continue
		}

		if slices.ContainsFunc(taken, mark.Label.Intersects) {
			t.Errorf("in a window of %v, %s covers something", game.Map().View.Screen, mark.Name)
		}

		taken, named = append(taken, mark.Label), named+1
	}

	return named
}

func TestAnOpenMapAllocatesNothing(t *testing.T) {
	game := openMap(t, sim.Options{})
	simtest.Equal(t, "the allocations", game.Allocations(func() { game.Wait(1) }), 0)
}

func TestTheMapPausesThunderAndTravelEndsItUnhurt(t *testing.T) {
	game := simtest.New(t, sim.Options{})
	game.Press("KeyT")
	game.Wait(1.5)
	game.Press("Tab")
	game.Wait(20)
	simtest.Equal(t, "the health behind the map", game.Player().Health, 3)

	game.Press("KeyE", "Enter", "KeyT")
	game.Wait(10)
	simtest.Equal(t, "the health after the journey", game.Player().Health, 3)
	simtest.Equal(t, "a run going on", game.Widget("hud.thunder").On, false)
}

func TestTheInformationPanelTellsWhereYouAreAndSeldomAllocates(t *testing.T) {
	game := simtest.New(t, sim.Options{At: &gmath.Vec{X: 1e7, Y: -300}, Width: 390, Height: 844})
	game.Tap(game.Middle("hud.menu"))
	game.Tap(game.Middle("menu.information"))
	game.Measure(sim.FrameCost{Seconds: 0.01, Triangles: 5})
	game.Measure(sim.FrameCost{Seconds: 0.03, Triangles: 1234})
	game.Until("the figures", 1, func() bool { return game.Widget("information.Triangles").Text == "1234" })

	for name, want := range map[string]string{
		"Area": "78125, -2", "Position": "10000000.0, ", "Players": "1", "Connection": "alone", "Frame": "20.0 ms · worst 30",
		"held.0": "78124, -3", "held.8": "78126, -1",
	} {
		if got := game.Widget("information." + name); !got.Shown() || !strings.HasPrefix(got.Text, want) {
			t.Errorf("%s reads %q, want %q", name, got.Text, want)
		}
	}

	simtest.Equal(t, "the allocations between two writings", game.Allocations(func() { game.Wait(0.15) }), 0)
	game.Press("F3")
	simtest.Equal(t, "the panel after F3", game.Shows("information.panel"), false)
}
