//go:build !js

package library_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"farshore/assets/model"
	"farshore/game/library"
)

func pictureOf(t *testing.T, shade color.RGBA) *fstest.MapFile {
	t.Helper()

	var file bytes.Buffer

	picture := image.NewRGBA(image.Rect(0, 0, 1, 1))
	picture.SetRGBA(0, 0, shade)
	check(t, png.Encode(&file, picture))

	return &fstest.MapFile{Data: file.Bytes()}
}

func skinOf(t *testing.T, file *fstest.MapFile) library.Model {
	t.Helper()

	offered, err := library.Find(fstest.MapFS{"Night.PNG": file})
	check(t, err)

	if !offered[0].IsPicture() {
		t.Fatal("a PNG is not taken for a skin")
	}

	return offered[0]
}

func TestASkinMakesANewCharacterThatLasts(t *testing.T) {
	red, blue := color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}
	data, given := t.TempDir(), files("Hero.gltf", "")
	given["skin.png"] = pictureOf(t, red)

	dressed, err := keep(t, data, given).Given(skinOf(t, pictureOf(t, blue))).Load(noPause)
	check(t, err)

	_, err = library.Open(data).Keep(dressed, noPause)
	check(t, err)

	kept, err := library.Open(data).List()
	check(t, err)

	if len(kept) != 2 {
		t.Fatalf("the library has %v", kept)
	}

	for _, character := range kept {
		loaded, err := character.Load(noPause)
		check(t, err)

		want := map[string]color.RGBA{"Hero": red, "Night": blue}[character.Name]
		if got := loaded.Parts[0].Material.Texture.Image.At(0, 0); got != want || loaded.Incomplete {
			t.Errorf("%s is %v, and incomplete is %t", character.Name, got, loaded.Incomplete)
		}
	}
}

func TestASkinThatCannotBeWornSaysWhy(t *testing.T) {
	plain, textured := files("Plain.gltf", ""), files("Hero.gltf", "")
	textured["skin.png"] = pictureOf(t, color.RGBA{A: 255})

	_, err := keep(t, t.TempDir(), plain).Given(skinOf(t, textured["skin.png"])).Load(noPause)
	if !errors.Is(err, model.ErrNoTexture) {
		t.Errorf("on a plain character: %v", err)
	}

	_, err = keep(t, t.TempDir(), textured).Given(skinOf(t, &fstest.MapFile{Data: []byte("<html>")})).Load(noPause)
	if err == nil || !strings.Contains(err.Error(), "not a PNG") {
		t.Errorf("with a web page for a picture: %v", err)
	}
}

func TestAMissingPictureCompletesTheModel(t *testing.T) {
	red := color.RGBA{R: 255, A: 255}
	whole := files("Hero.gltf", "")
	whole["skin.png"] = pictureOf(t, red)

	for way, given := range map[string]fstest.MapFS{
		"alone":        {"Skin.png": whole["skin.png"]},
		"among others": {"other.jpg": {}, "skin.png": whole["skin.png"]},
		"with it":      whole,
	} {
		data := t.TempDir()
		white := keep(t, data, files("Hero.gltf", ""))

		offered, err := library.Find(given)
		check(t, err)

		if offered[0].IsPicture() {
			offered[0] = white.Given(slices.Clone(offered)...)
		}

		loaded, err := offered[0].Load(noPause)
		check(t, err)

		_, err = library.Open(data).Keep(loaded, noPause)
		check(t, err)
		expectFiles(t, data, "Hero/.imported", "Hero/Hero.gltf", "Hero/data/shape.bin", "Hero/skin.png")

		loaded, err = list(t, data, "Hero")[0].Load(noPause)
		check(t, err)

		if loaded.Incomplete || loaded.Parts[0].Material.Texture.Image.At(0, 0) != red {
			t.Errorf("dropped %s, the picture is not worn", way)
		}
	}
}

func TestAPictureIsReadBeforeItsWearer(t *testing.T) {
	var photo bytes.Buffer

	check(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 1, 1)), nil))

	offered, err := library.Find(fstest.MapFS{"broken.glb": {}})
	check(t, err)

	for data, want := range map[string]string{"junk": "it is not a PNG", photo.String(): "empty"} {
		pictures, err := library.Find(fstest.MapFS{"skin.jpeg": {Data: []byte(data)}})
		check(t, err)

		if _, err := offered[0].Given(pictures...).Load(noPause); !pictures[0].IsPicture() || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want one with %q", err, want)
		}
	}
}

func TestASceneHasItsFoldersNameFromInsideIt(t *testing.T) {
	t.Chdir(filepath.Join(onDisk(t, files("red_fox/scene.gltf", "")), "red_fox"))

	models, err := library.FindPaths("scene.gltf")
	check(t, err)

	if models[0].Name != "red_fox" {
		t.Errorf("it is called %q", models[0].Name)
	}
}
