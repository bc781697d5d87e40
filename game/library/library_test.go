//go:build !js

package library_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"farshore/game/library"
)

// triangle is a model whose buffer is in a subfolder, and whose texture is beside it.
const triangle = `{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
	"meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
	"materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
	"textures": [{"source": 0}], "images": [{"uri": "skin.png"}],
	"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
		{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}],
	"bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "data/shape.bin", "byteLength": 36}]}`

// files returns the triangle under a name, without its texture. Each tail makes a different buffer.
func files(name, tail string) fstest.MapFS {
	const zero, one = "\x00\x00\x00\x00", "\x00\x00\x80\x3f"

	return fstest.MapFS{
		name: {Data: []byte(triangle)},
		filepath.Join(filepath.Dir(name), "data/shape.bin"): {Data: []byte(zero + zero + zero + one + zero + zero + zero + one + zero + tail)},
		"notes.txt": {},
	}
}

func noPause() {}

func check(t *testing.T, err error) {
	t.Helper()

	if err != nil {
		t.Fatal(err)
	}
}

func onDisk(t *testing.T, content fs.FS) string {
	t.Helper()

	folder := t.TempDir()
	check(t, os.CopyFS(folder, content))

	return folder
}

func keep(t *testing.T, data string, given fs.FS) library.Model {
	t.Helper()

	models, err := library.Find(given)
	check(t, err)

	loaded, err := models[0].Load(noPause)
	check(t, err)

	kept, err := library.Open(data).Keep(loaded, noPause)
	check(t, err)

	return kept
}

func list(t *testing.T, data string, names ...string) []library.Model {
	t.Helper()

	models, err := library.Open(data).List()
	check(t, err)

	if !slices.EqualFunc(models, names, func(kept library.Model, name string) bool { return kept.Name == name }) {
		t.Fatalf("the library has %v, want %q", models, names)
	}

	return models
}

func expectFiles(t *testing.T, data string, want ...string) {
	t.Helper()

	var got []string

	check(t, fs.WalkDir(os.DirFS(filepath.Join(data, "characters")), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			got = append(got, name)
		}

		return err
	}))

	if !slices.Equal(got, want) {
		t.Errorf("the folder has %q, want %q", got, want)
	}
}

func TestAnImportIsKeptWithOnlyTheFilesThatItNeeds(t *testing.T) {
	data := t.TempDir()
	list(t, data)
	keep(t, data, files("download/Hero.GLTF", ""))
	expectFiles(t, data, "Hero/.imported", "Hero/Hero.gltf", "Hero/data/shape.bin")

	loaded, err := list(t, data, "Hero")[0].Load(noPause)
	check(t, err)

	if !loaded.Incomplete || !strings.Contains(strings.Join(loaded.Warnings, " "), "skin.png") {
		t.Errorf("the missing texture gives the warnings %q", loaded.Warnings)
	}
}

func TestFilesPickedWithoutTheirSubfoldersAreFound(t *testing.T) {
	data, picked := t.TempDir(), files("Hero.gltf", "")
	picked["shape.bin"] = picked["data/shape.bin"]
	delete(picked, "data/shape.bin")

	keep(t, data, picked)
	expectFiles(t, data, "Hero/.imported", "Hero/Hero.gltf", "Hero/data/shape.bin")
}

func TestANamesakeNeverReplacesAnImport(t *testing.T) {
	data := t.TempDir()

	for _, turn := range []struct{ file, tail, want string }{
		{"Hero.gltf", "a", "Hero"}, {"Hero.gltf", "b", "Hero 2"}, {"hero.gltf", "a", "Hero"}, {"Hero.gltf", "b", "Hero 2"},
	} {
		if kept := keep(t, data, files(turn.file, turn.tail)); kept.Name != turn.want {
			t.Errorf("%+v is kept as %q", turn, kept.Name)
		}
	}

	list(t, data, "Hero", "Hero 2")
}

func TestAnImportLeavesAFolderOfItsNameAlone(t *testing.T) {
	data := onDisk(t, fstest.MapFS{"characters/Hero/Hero.blend": {}})
	keep(t, data, files("Hero.gltf", ""))
	check(t, library.Open(data).Remove(list(t, data, "Hero 2")[0], noPause))
	expectFiles(t, data, "Hero/Hero.blend")
}

func TestAnyFileNameGivesANameThatLasts(t *testing.T) {
	for file, want := range map[string]string{
		"red_fox/scene.gltf":               "red_fox",
		"scene.gltf":                       "scene",
		"what? <b>\u202e.gltf":             "what b",
		"*.gltf":                           "Character",
		"騎士.gltf":                          "騎士",
		strings.Repeat("é", 100) + ".gltf": strings.Repeat("é", 48),
	} {
		data := t.TempDir()
		keep(t, data, files(file, ""))
		list(t, data, want)
	}
}

func TestWhatAnEarlierGameKeptIsListedAndRemoved(t *testing.T) {
	data := onDisk(t, fstest.MapFS{
		"characters/Fox/.imported": {}, "characters/Fox/Fox.gltf": {}, "characters/Fox/fur/red.png": {},
		"characters/.importing-1/Half.glb": {}, "characters/._Owl.glb": {},
		"characters/Owl.glb": {}, "characters/mine/Owl.glb": {}, "characters/mine/Owl.blend": {},
		"characters/Owl.glb.removed": {},
	})

	for _, kept := range list(t, data, "Fox", "Owl", "Owl 2") {
		check(t, library.Open(data).Remove(kept, noPause))
	}

	expectFiles(t, data, "._Owl.glb", ".importing-1/Half.glb", "Owl.glb.removed", "Owl.glb.removed.removed",
		"mine/Owl.blend", "mine/Owl.glb.removed")
	list(t, data)
}

func TestAPathBringsTheFilesBesideItButNoneOutside(t *testing.T) {
	folder := onDisk(t, files("Hero.gltf", ""))

	models, err := library.FindPaths(filepath.Join(folder, "Hero.gltf"), filepath.Join(folder, "notes.txt"))
	check(t, err)

	if _, err := models[0].Load(noPause); err != nil || len(models) != 1 {
		t.Fatalf("of %d models, the first fails with %v", len(models), err)
	}

	outside := filepath.Join(t.TempDir(), "data")
	check(t, os.Rename(filepath.Join(folder, "data"), outside))
	check(t, os.Symlink(outside, filepath.Join(folder, "data")))

	if _, err := models[0].Load(noPause); err == nil {
		t.Error("the model reads a file outside its folder")
	}
}

func TestWhatCannotBeImportedIsRefusedWithItsCause(t *testing.T) {
	crowd := fstest.MapFS{}
	for number := range library.MaxAtOnce + 1 {
		crowd[strconv.Itoa(number)+".glb"] = &fstest.MapFile{}
	}

	huge := onDisk(t, fstest.MapFS{"huge.glb": {}})
	check(t, os.Truncate(filepath.Join(huge, "huge.glb"), 1<<30))

	for cause, given := range map[string]fs.FS{
		"no .glb or .gltf": fstest.MapFS{"a.txt": {}, "b.txt": {}},
		"100 models":       crowd,
		"128 MiB":          os.DirFS(huge),
		"web page":         fstest.MapFS{"page.glb": {Data: []byte("<!DOCTYPE html><html></html>")}},
		"shape.bin":        fstest.MapFS{"Hero.gltf": {Data: []byte(triangle)}},
	} {
		models, err := library.Find(given)
		if err == nil {
			_, err = models[0].Load(noPause)
		}

		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("the error is %v, want one with %q", err, cause)
		}
	}
}

func TestModelsAreInTheOrderThatPeopleCount(t *testing.T) {
	data := onDisk(t, fstest.MapFS{"characters/g100.glb": {}, "characters/g98.glb": {}, "characters/Zed.glb": {}, "characters/z/ant.glb": {}})
	list(t, data, "ant", "g98", "g100", "Zed")
}

func TestAModelPutInTheFolderLaterIsDiscovered(t *testing.T) {
	data := onDisk(t, fstest.MapFS{"characters/old/Hero.glb": {}})
	known := list(t, data, "Hero")
	check(t, os.WriteFile(filepath.Join(data, "characters", "Hero.glb"), nil, 0o600))

	found, err := library.Open(data).Discover(known, noPause)
	check(t, err)

	if len(found) != 1 || found[0].Name != "Hero 2" {
		t.Errorf("found %+v", found)
	}
}
