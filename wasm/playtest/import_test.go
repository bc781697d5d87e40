//go:build browser

package playtest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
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
}

// flag is a triangle whose texture is in a subfolder.
const flag = `{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
	"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
	"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
	"textures": [{"source": 0}], "images": [{"uri": "maps/cloth.png"}],
	"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
		{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}],
	"bufferViews": [{"buffer": 0, "byteLength": 36}],
	"buffers": [{"uri": "data:;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA", "byteLength": 36}]}`

// keptFiles is the names of the files in all of the database's records.
const keptFiles = `new Promise((resolve) => {
	indexedDB.open("farshore-characters").onsuccess = ({ target: { result: database } }) => {
		database.transaction("models").objectStore("models").getAll().onsuccess =
			(event) => resolve(event.target.result.flatMap((files) => [...files.keys()]).sort().join());
	};
})`

func dropTheMissingPicture(t *testing.T, address string) {
	var cloth bytes.Buffer

	if err := png.Encode(&cloth, image.NewGray(image.Rect(0, 0, 1, 1))); err != nil {
		t.Fatal(err)
	}

	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{"Flag.gltf": {Data: []byte(flag)}, "cloth.png": {Data: cloth.Bytes()}}); err != nil {
		t.Fatal(err)
	}

	page := browsertest.Launch(t).NewPage(browsertest.Screen{Width: 568, Height: 320, PixelRatio: 1})
	page.Open(address)
	page.WaitForGame()
	drop(page, filepath.Join(folder, "Flag.gltf"))
	page.WaitFor(`JSON.parse(localStorage["farshore/profile.json"] ?? "null")?.data.character === "file:Flag"`)
	drop(page, filepath.Join(folder, "cloth.png"))
	page.WaitUntil("the picture to join its model", func() bool {
		return browsertest.Evaluate[string](page, keptFiles) == "Flag.gltf,maps/cloth.png"
	})
}
