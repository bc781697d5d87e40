//go:build browser

package playtest

import (
	"os"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/input"

	"farshore/assets"
	"farshore/game/sim"
	"farshore/game/sim/simtest"
	"farshore/wasm/browsertest"
)

// keptModels is the keys in the game's database, which exists once the game has started.
const keptModels = `new Promise((resolve) => {
	indexedDB.open("farshore-characters").onsuccess = ({ target: { result: database } }) => {
		database.transaction("models").objectStore("models").getAllKeys().onsuccess = (event) => resolve(event.target.result.join());
	};
})`

// slowSound stands for a device that takes until the second click to start sound. Oto
// logs an error if both requests are then answered.
const slowSound = `{
	const { resume } = AudioContext.prototype;
	const { promise: asked, resolve } = Promise.withResolvers();
	window.soundRequests = 0;
	AudioContext.prototype.resume = function () {
		if (++soundRequests === 2) resolve();
		return asked.then(() => resume.call(this));
	};
}`

func drop(page *browsertest.Page, paths ...string) {
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}

	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		browsertest.Call(page, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 200, Y: 200, Data: data})
	}
}

func dropRestartAndRemove(t *testing.T, address string) {
	folder := t.TempDir()
	fox, _ := assets.Character("03")

	if err := os.CopyFS(folder, fstest.MapFS{"Page.glb": {Data: []byte("<html>")}, "Vixen.glb": {Data: fox}}); err != nil {
		t.Fatal(err)
	}

	page := browsertest.Launch(t).NewPage(browsertest.Screen{Width: 568, Height: 320, PixelRatio: 1})
	page.BeforeLoad(slowSound)
	page.Open(address)
	page.WaitForGame()
	drop(page, folder)
	page.WaitFor(`JSON.parse(localStorage["farshore/profile.json"] ?? "null")?.data.character === "file:Vixen"`)
	simtest.Equal(t, "what is kept", browsertest.Evaluate[string](page, keptModels), "Vixen.glb")

	page.Open(address)
	page.WaitForGame()

	// The twin tells where the controls are.
	twin := simtest.New(t, sim.Options{
		Start: sim.StartMenu, Width: 568, Height: 320, Roster: []sim.Character{sim.FileCharacter("Vixen")},
	})

	for _, name := range []string{"start.remove", "remove.yes"} {
		page.Click(browsertest.Point(twin.Middle(name)))
		twin.Click(twin.Middle(name))
	}

	page.WaitUntil("the import to be gone", func() bool { return browsertest.Evaluate[string](page, keptModels) == "" })
	simtest.Equal(t, "the requests for sound", browsertest.Evaluate[int](page, "soundRequests"), 2)
}
