//go:build browser

package playtest

import (
	"fmt"
	"testing"

	"github.com/quasilyte/gmath"

	"farshore/assets/roster"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/wasm/browsertest"
)

func dressUpByTouch(t *testing.T, address string) {
	const shoesPage, green = 6, 10

	page := browsertest.Launch(t).NewPage(browsertest.Screen{Width: 320, Height: 568, PixelRatio: 1, Touch: true})
	page.Open(address)
	page.WaitForGame()

	// The twin tells where the controls are.
	twin := simtest.New(t, sim.Options{Start: sim.StartMenu, Width: 320, Height: 568})
	tap := func(point gmath.Vec) {
		page.Tap(browsertest.Point(point))
		twin.Tap(point)
	}

	tap(twin.Middle("start.maker"))
	tap(twin.Widget("maker.tabs").Cell(shoesPage).Center())
	tap(twin.Widget("maker.swatches").Cell(green).Center())
	tap(twin.Middle("maker.done"))

	want := roster.Members()[0].Look
	want.Colors.Shoes = 0x2E9660

	page.WaitFor(fmt.Sprintf(`JSON.parse(localStorage["farshore/profile.json"] ?? "null")?.data.character === %q`, sim.LookID(want)))
}
