//go:build !js

package library_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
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

	if !offered[0].IsSkin() {
		t.Fatal("a PNG is not taken for a skin")
	}

	return offered[0]
}

func TestASkinMakesANewCharacterThatLasts(t *testing.T) {
	red, blue := color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}
	data, given := t.TempDir(), files("Hero.gltf", "")
	given["skin.png"] = pictureOf(t, red)

	dressed, err := keep(t, data, given).Wearing(skinOf(t, pictureOf(t, blue))).Load(noPause)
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

	_, err := keep(t, t.TempDir(), plain).Wearing(skinOf(t, textured["skin.png"])).Load(noPause)
	if !errors.Is(err, model.ErrNoTexture) {
		t.Errorf("on a plain character: %v", err)
	}

	_, err = keep(t, t.TempDir(), textured).Wearing(skinOf(t, &fstest.MapFile{Data: []byte("<html>")})).Load(noPause)
	if err == nil || !strings.Contains(err.Error(), "not a PNG") {
		t.Errorf("with a web page for a picture: %v", err)
	}
}
