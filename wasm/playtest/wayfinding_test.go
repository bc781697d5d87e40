//go:build browser

package playtest

import (
	"fmt"
	"testing"

	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/wasm/browsertest"
)

// countMisfits counts the frames that are drawn for a canvas of another size, which show as a flash of black.
const countMisfits = `{
	const { viewport } = WebGL2RenderingContext.prototype;
	window.misfits = 0;
	WebGL2RenderingContext.prototype.viewport = function (x, y, width, height) {
		if (!this.getParameter(this.FRAMEBUFFER_BINDING) && width !== this.drawingBufferWidth) window.misfits++;
		viewport.call(this, x, y, width, height);
	};
}`

func findTheWay(t *testing.T, address string) {
	const journeyTime = 0.5 // seconds: more than any journey takes

	page := browsertest.Launch(t).NewPage(browsertest.Screen{Width: 320, Height: 568, PixelRatio: 1, Touch: true})
	page.BeforeLoad(countMisfits)
	page.Open(address + "/#at=meadow&world=7")
	page.WaitForGame()

	// The twins tell where the controls are, and where they lead.
	start := simtest.New(t, sim.Options{Start: sim.StartMenu, Width: 320, Height: 568})
	twin := simtest.New(t, sim.Options{Start: "meadow", Width: 320, Height: 568})
	waitToArrive := func() {
		page.WaitFor(fmt.Sprintf(
			`JSON.parse(localStorage["farshore/places.json"] ?? "null")?.data.worlds.some(w => w.seed === 7 && w.x === %g && w.z === %g)`,
			twin.Player().Place.X, twin.Player().Place.Z))
	}

	page.Tap(browsertest.Point(start.Middle("start.play")))
	waitToArrive()
	page.WaitFor(`location.hash === "#world=7" && !("farshore/world.json" in localStorage)`)

	for _, name := range []string{"hud.map", "map.next", "map.next", "map.travel"} {
		page.Tap(browsertest.Point(twin.Middle(name)))
		twin.Tap(twin.Middle(name))
	}

	twin.Wait(journeyTime)
	waitToArrive()
	simtest.Equal(t, "the frames of a wrong size", browsertest.Evaluate[int](page, "window.misfits"), 0)

	// After a reload, a step from where the game resumes is saved near there.
	page.Open("about:blank")
	page.Open(address + "/#world=7")
	page.WaitForGame()
	page.Tap(browsertest.Point(start.Middle("start.play")))
	page.KeyDown("KeyD")
	page.WaitFor(fmt.Sprintf(
		`JSON.parse(localStorage["farshore/places.json"]).data.worlds.map(w => Math.hypot(w.x - %g, w.z - %g)).some(d => d > 1 && d < 30)`,
		twin.Player().Place.X, twin.Player().Place.Z))

	page.KeyUp("KeyD")
	takeAPicture(t, page)
}
